//! JSMinesweeper's `.mine`: a line `WxHxMINES`, then rows of `H`, `F` and `0` to `8`.

use super::message::Message;
use super::rows::{Alphabet, Rows};
use super::{Fault, ReadError};
use crate::mines::{Board, Cell, Position, Size};
use crate::text::{is_blank, is_words};

/// `M` and `O` are flags too, and `I` and `?` are hidden.
const LETTERS: &str = "hfmoi?012345678";
static ALPHABET: Alphabet = Alphabet::new(LETTERS, Fault::DotMineSquare);

#[derive(Clone, Copy)]
pub(super) struct Header {
    width: usize,
    height: usize,
    mines: usize,
}

pub(super) struct DotMine {
    size: Size,
    mines: usize,
    letters: Vec<u8>,
}

impl Header {
    pub fn of(line: &str) -> Option<Self> {
        let mut numbers = line.split(['x', 'X', '×']).map(|it| it.trim_matches(is_blank).parse());
        let mut next = || numbers.next()?.ok();
        let header = Self { width: next()?, height: next()?, mines: next()? };
        numbers.next().is_none().then_some(header)
    }

    /// Reads the rows below a header that stood on line `start`.
    pub fn read(self, start: usize, message: &mut Message) -> Result<DotMine, ReadError> {
        let size = Size::new(self.width, self.height).ok_or(Fault::Sides.at(start))?;
        if self.mines > size.area() {
            return Err(Fault::TooManyMines { squares: size.area() }.at(start));
        }
        let mut rows = Rows::default();
        while let Some(line) = message.read()? {
            let is_whole = rows.height >= self.height;
            if line.text.is_empty() && is_whole {
                break;
            }
            if is_whole && is_words(line.text, LETTERS) || Self::of(line.text).is_some() {
                message.unread();
                break;
            }
            if !line.text.is_empty() {
                rows.push(line, &ALPHABET)?;
            }
        }
        if rows.size() != Some(size) {
            return Err(Fault::OtherSize { width: rows.width, height: rows.height }.at(start));
        }
        Ok(DotMine { size, mines: self.mines, letters: rows.squares })
    }
}

impl DotMine {
    pub fn position(&self) -> Position {
        let cells = self.letters.iter().map(|&letter| match letter {
            b'f' | b'm' | b'o' => Cell::Flagged,
            b'0'..=b'8' => Cell::Open(letter - b'0'),
            _ => Cell::Hidden,
        });
        Position::from_cells(self.size, self.mines, cells)
    }

    /// It is a board too if `F`, `M` and `?` mark as many mines as it has, and its numbers agree.
    pub fn board(&self) -> Option<Board> {
        let letter = |square| self.letters[self.size.index(square)];
        let marked = self.size.squares().filter(|&square| b"fm?".contains(&letter(square)));
        let board = Board::new(self.size, marked);
        let agrees = self.size.squares().all(|square| match letter(square) {
            digit @ b'0'..=b'8' => board.number(square) == Some(digit - b'0'),
            _ => true,
        });
        (agrees && board.mine_count() == self.mines).then_some(board)
    }
}
