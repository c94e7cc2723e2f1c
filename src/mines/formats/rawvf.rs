//! The board of a RAWVF replay: `Name: value` lines, then `Board:` and rows of `*` and `0`.

use super::board_text::board_of;
use super::rows::{Alphabet, Rows};
use super::{Fault, ReadError};
use crate::mines::Board;
use crate::text::{Line, Lines};

static ALPHABET: Alphabet = Alphabet::new("*.012345678", Fault::ReplaySquare);
const FIELDS: [&str; 3] = ["Width", "Height", "Mines"];

#[derive(Default)]
pub struct Header {
    versioned: bool,
    is_at_first_row: bool,
    /// The value and the line of each of [`FIELDS`].
    stated: [Option<(usize, usize)>; 3],
}

fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (key, value) = line.split_once(':')?;
    key.trim_end().eq_ignore_ascii_case(name).then(|| value.trim_start())
}

pub(super) fn starts_replay(line: &str) -> bool {
    field(line, "RawVF_Version").is_some()
}

impl Header {
    /// Whether a version line has said that this is a replay.
    pub fn is_replay(&self) -> bool {
        self.versioned
    }

    /// Notes what the line says. Returns whether a replay's rows follow it.
    pub fn note(&mut self, line: Line) -> bool {
        self.versioned |= starts_replay(line.text);
        for (name, stated) in FIELDS.into_iter().zip(&mut self.stated) {
            if let Some(value) = field(line.text, name).and_then(|value| value.parse().ok()) {
                *stated = Some((value, line.number));
            }
        }
        let sized = self.stated[..2].iter().all(Option::is_some);
        let is_a_row = self.stated[0].is_some_and(|(width, _)| width == line.text.len())
            && line.text.bytes().all(|byte| byte == b'*' || byte == b'0');
        // The format's own parser writes no such line.
        self.is_at_first_row = self.versioned && is_a_row;
        self.is_at_first_row || (field(line.text, "Board") == Some("") && (self.versioned || sized))
    }

    pub fn read_board(&self, lines: &mut Lines) -> Result<Board, ReadError> {
        let mut rows = Rows::default();
        if self.is_at_first_row {
            lines.unread();
        }
        while let Some(line) = lines.read_filled()? {
            // FreeSweeper writes no `Events:` line.
            let is_an_event = rows.height > 0
                && line
                    .text
                    .split(' ')
                    .nth(1)
                    .is_some_and(|it| it.starts_with(char::is_alphabetic));
            if line.text.contains(':') || is_an_event {
                lines.unread();
                break;
            }
            rows.push(line, &ALPHABET)?;
        }
        let board = board_of(&rows)?;
        let found = [rows.width, rows.height, board.mine_count()];
        for ((field, stated), found) in FIELDS.into_iter().zip(self.stated).zip(found) {
            if let Some((stated, line)) = stated.filter(|&(stated, _)| stated != found) {
                return Err(Fault::ReplayHeader { field, stated, found }.at(line));
            }
        }
        Ok(board)
    }
}

/// Passes over a replay's events, up to the next replay if there is one.
pub(super) fn skip_events(lines: &mut Lines) -> Result<(), ReadError> {
    while let Some(line) = lines.read()? {
        if starts_replay(line.text) {
            lines.unread();
            break;
        }
    }
    Ok(())
}
