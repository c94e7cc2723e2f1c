//! A position as text: `mines N`, then rows of `?`, `F` and `0` to `8`. A `.mine` and a code are
//! read too.

use super::message::{CodeSearch, Message};
use super::rows::{Alphabet, Rows};
use super::{Fault, ReadError, dot_mine, position_from_number};
use crate::code::CodeKind;
use crate::mines::{Cell, Position};
use crate::text::{HEADING_LIMIT, Lines, is_blank, is_words};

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
    message: Message<'a>,
    rows: Rows,
    line: usize,
    /// The last position was of a form that words may follow.
    is_in_message: bool,
}

impl<'a> Positions<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { message: Message::new(lines), rows: Rows::default(), line: 0, is_in_message: false }
    }

    /// The line on which the last position began, or 0 if none has.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The next position, as soon as its empty line is read. Input with none at all is an error.
    pub fn read(&mut self) -> Result<Option<Position>, ReadError> {
        let mut first_title = None;
        // A line that may be a row. It is passed over only if a fence parts it from the position.
        let mut stray = None;
        let mut code = CodeSearch::default();
        for _ in 0..=HEADING_LIMIT {
            let Some(line) = self.message.read_filled()? else {
                if code.failure().is_none() && self.is_in_message {
                    return Ok(None);
                }
                break;
            };
            if let Some(mines) = mine_count(line.text) {
                let number = line.number;
                if stray.is_some() && self.message.fence <= stray {
                    break;
                }
                self.line = number;
                let position = self.read_rows(mines)?;
                self.is_in_message = self.message.fence.is_some();
                return Ok(Some(position));
            }
            if let Some(header) = dot_mine::Header::of(line.text) {
                self.line = line.number;
                self.is_in_message = true;
                return Ok(Some(header.read(self.line, &mut self.message)?.position()));
            }
            if let Some((kind, number)) = code.read(line)? {
                if kind != CodeKind::Position {
                    return Err(Fault::NoPositionCode.at(line.number));
                }
                self.line = line.number;
                self.is_in_message = true;
                let position = position_from_number(number);
                return position.map(Some).map_err(|error| Fault::Code(error).at(self.line));
            }
            let has_squares = line.text.contains(|it: char| it == '?' || it.is_ascii_digit());
            let first = *first_title.get_or_insert(line.number);
            if has_squares && !is_words(line.text, LETTERS) && code.failure().is_none() {
                let number = line.number;
                let is_row = Rows::default().push(line, &ALPHABET).is_ok();
                if self.message.is_in_fence || (is_row && !self.message.is_past_fence(number)) {
                    return Err(Fault::NoMineCount.at(first));
                }
                stray = Some(number);
            }
        }
        match first_title {
            Some(line) => Err(code.failure().unwrap_or(Fault::NoMineCount.at(line))),
            None if self.line == 0 => Err(Fault::NoPosition.into()),
            None => Ok(None),
        }
    }

    fn read_rows(&mut self, mines: usize) -> Result<Position, ReadError> {
        self.rows.squares.clear();
        self.rows.height = 0;
        while let Some(line) = self.message.read()? {
            if line.text.is_empty() {
                if self.rows.height > 0 {
                    break;
                }
            } else if let Err(error) = self.rows.push(line, &ALPHABET) {
                mine_count(line.text).ok_or(error)?;
                self.message.unread();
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
        Ok(Position::from_cells(size, mines, cells))
    }
}

/// The N of `mines N`. One too large for any board is kept so, to be refused as such.
fn mine_count(line: &str) -> Option<usize> {
    let (word, rest) = line.split_at_checked(5)?;
    let digits = rest.trim_start_matches(|letter| is_blank(letter) || matches!(letter, ':' | '='));
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (word.eq_ignore_ascii_case("mines") && is_number).then(|| digits.parse().unwrap_or(usize::MAX))
}
