//! A position as text: `mines N`, then rows of `?`, `F` and `0` to `8`.

use super::rows::{Alphabet, Rows};
use super::{Fault, ReadError};
use crate::mines::{Cell, Position};
use crate::text::{HEADING_LIMIT, Lines, is_blank, is_underline, is_words};

const LETTERS: &str = "?f012345678";
static ALPHABET: Alphabet = Alphabet::new(LETTERS, Fault::PositionSquare);

/// The lines of a position, each with its line end.
pub fn write_position(position: &Position) -> String {
    let mut text = format!("mines {}\n", position.mine_count());
    let letters = position.cells().iter().map(|cell| match *cell {
        Cell::Hidden => '?',
        Cell::Flagged => 'F',
        Cell::Open(number) => char::from(b'0' + number),
    });
    super::rows::write_rows(position.size(), letters, &mut text);
    text
}

/// A stream of positions.
pub struct Positions<'a> {
    lines: Lines<'a>,
    rows: Rows,
    line: usize,
}

impl<'a> Positions<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, rows: Rows::default(), line: 0 }
    }

    /// The line on which the last position began.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The next position, as soon as its empty line is read. Input with none at all is an error.
    pub fn read(&mut self) -> Result<Option<Position>, ReadError> {
        let Some(mines) = self.read_heading()? else {
            return Ok(None);
        };
        self.rows.squares.clear();
        self.rows.height = 0;
        while let Some(line) = self.lines.read()? {
            if line.text.is_empty() {
                if self.rows.height > 0 {
                    break;
                }
            } else if let Err(error) = self.rows.push(line, &ALPHABET) {
                mine_count(line.text).ok_or(error)?;
                self.lines.unread();
                break;
            }
        }
        let size = self.rows.size().ok_or(Fault::NoPosition.at(self.line))?;
        if mines > size.area() {
            return Err(Fault::TooManyMines { squares: size.area() }.at(self.line));
        }
        let cells = self.rows.squares.iter().map(|&square| match square {
            b'?' => Cell::Hidden,
            b'f' => Cell::Flagged,
            digit => Cell::Open(digit - b'0'),
        });
        Ok(Some(Position::from_cells(size, mines, cells)))
    }

    /// Reads past any titles to the mine count.
    fn read_heading(&mut self) -> Result<Option<usize>, ReadError> {
        let mut first_title = None;
        for _ in 0..=HEADING_LIMIT {
            let Some(line) = self.lines.read_filled()? else {
                break;
            };
            if let Some(mines) = mine_count(line.text) {
                self.line = line.number;
                return Ok(Some(mines));
            }
            let underlines = first_title.is_some() && is_underline(line.text);
            if !is_words(line.text, LETTERS) && !underlines {
                return Err(Fault::NoMineCount.at(first_title.unwrap_or(line.number)));
            }
            first_title.get_or_insert(line.number);
        }
        match first_title {
            Some(line) => Err(Fault::NoMineCount.at(line)),
            None if self.line == 0 => Err(Fault::NoPosition.into()),
            None => Ok(None),
        }
    }
}

/// The N of `mines N`. One too large for any board is kept so, to be refused as such.
fn mine_count(line: &str) -> Option<usize> {
    let (word, rest) = line.split_at_checked(5)?;
    let digits = rest.trim_start_matches(|letter| is_blank(letter) || matches!(letter, ':' | '='));
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (word.eq_ignore_ascii_case("mines") && is_number).then(|| digits.parse().unwrap_or(usize::MAX))
}
