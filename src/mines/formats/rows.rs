//! Rows of squares, which boards, positions and replays all are.

use super::{Fault, ReadError};
use crate::mines::Size;
use crate::text::{Line, NOT_TEXT, is_blank};

/// What the letters of one kind of row mean.
pub(super) struct Alphabet {
    /// For each byte, its square as a lower-case letter, or zero.
    squares: [u8; 256],
    fault: fn(char) -> Fault,
}

impl Alphabet {
    pub const fn new(letters: &str, fault: fn(char) -> Fault) -> Self {
        let mut squares = [0; 256];
        let mut rest = letters.as_bytes();
        while let [letter, others @ ..] = rest {
            squares[*letter as usize] = *letter;
            squares[letter.to_ascii_uppercase() as usize] = *letter;
            rest = others;
        }
        Self { squares, fault }
    }
}

/// A rectangle of squares, gathered row by row.
#[derive(Default)]
pub(super) struct Rows {
    pub squares: Vec<u8>,
    pub width: usize,
    pub height: usize,
}

impl Rows {
    /// Adds the line as a row, or changes nothing.
    pub fn push(&mut self, line: Line, alphabet: &Alphabet) -> Result<(), ReadError> {
        let old = self.squares.len();
        let added = self.append(line.text, alphabet);
        if added.is_err() {
            self.squares.truncate(old);
        }
        added.map_err(|fault| fault.at(line.number))
    }

    fn append(&mut self, text: &str, alphabet: &Alphabet) -> Result<(), Fault> {
        let old = self.squares.len();
        self.squares.extend(text.bytes().map(|byte| alphabet.squares[usize::from(byte)]));
        if self.squares[old..].contains(&0) {
            self.squares.truncate(old);
            self.append_loose(text, alphabet)?;
        }
        let found = self.squares.len() - old;
        if found > Size::MAX_SIDE || self.height == Size::MAX_SIDE {
            return Err(Fault::TooLarge);
        }
        if self.height > 0 && found != self.width {
            return Err(Fault::RaggedRow { found, expected: self.width });
        }
        self.width = found;
        self.height += 1;
        Ok(())
    }

    fn append_loose(&mut self, text: &str, alphabet: &Alphabet) -> Result<(), Fault> {
        for letter in text.chars().filter(|&letter| !is_blank(letter)) {
            // Word processors and phones join three dots.
            let (meant, count) = if letter == '…' { ('.', 3) } else { (letter, 1) };
            if letter == NOT_TEXT {
                return Err(Fault::NotText);
            }
            let square = alphabet.squares.get(meant as usize).filter(|&&square| square != 0);
            let square = *square.ok_or_else(|| (alphabet.fault)(letter))?;
            self.squares.resize(self.squares.len() + count, square);
        }
        Ok(())
    }

    /// `None` before the first row.
    pub fn size(&self) -> Option<Size> {
        Size::new(self.width, self.height)
    }
}

/// Writes one letter for each square, and a line end after each row.
pub(super) fn write_rows(size: Size, letters: impl Iterator<Item = char>, text: &mut String) {
    for (index, letter) in letters.enumerate() {
        text.push(letter);
        if (index + 1) % size.width() == 0 {
            text.push('\n');
        }
    }
}
