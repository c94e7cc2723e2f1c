//! The fields that the binary formats are made of. All their numbers are big-endian.

use super::Flaw;
use crate::mines::{Board, Size, Square};

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Flaw> {
        self.0.split_off(..count).ok_or(Flaw::Cut)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Flaw> {
        self.bytes(N)?.try_into().map_err(|_| Flaw::Cut)
    }

    pub fn byte(&mut self) -> Result<u8, Flaw> {
        Ok(self.array::<1>()?[0])
    }

    pub fn word(&mut self) -> Result<u16, Flaw> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn three_bytes(&mut self) -> Result<u32, Flaw> {
        let [high, middle, low] = self.array()?;
        Ok(u32::from_be_bytes([0, high, middle, low]))
    }

    /// Bytes after one that tells how many they are.
    pub fn counted(&mut self) -> Result<&'a [u8], Flaw> {
        let count = self.byte()?;
        self.bytes(count.into())
    }

    /// The bytes before `end`, which is passed over.
    pub fn until(&mut self, end: &[u8]) -> Result<&'a [u8], Flaw> {
        let length = self.0.windows(end.len()).position(|it| it == end).ok_or(Flaw::Cut)?;
        Ok(&self.bytes(length + end.len())?[..length])
    }

    /// `place` gives the column and the row of a mine from its two bytes.
    pub fn mines(
        &mut self,
        size: Option<Size>,
        count: u16,
        place: fn(u8, u8) -> Square,
    ) -> Result<Board, Flaw> {
        let size = size.ok_or(Flaw::Board)?;
        let (pairs, _) = self.bytes(2 * usize::from(count))?.as_chunks();
        let board = Board::new(size, pairs.iter().map(|&[first, second]| place(first, second)));
        if board.mine_count() == usize::from(count) { Ok(board) } else { Err(Flaw::Board) }
    }

    /// The width, the height, the mine count and the mines.
    pub fn board(&mut self, place: fn(u8, u8) -> Square) -> Result<Board, Flaw> {
        let [width, height] = self.array()?.map(usize::from);
        let count = self.word()?;
        self.mines(Size::new(width, height), count, place)
    }
}

/// A player's name. Old programs wrote it in their system's encoding, which the file does not tell.
pub fn name(bytes: &[u8]) -> String {
    let name = str::from_utf8(bytes).unwrap_or_default().trim_matches([' ', '\0']);
    name.chars().filter(|letter| !letter.is_control()).take(64).collect()
}
