//! The board of a RAWVF replay: `Name: value` lines, then `Board:` and rows of `*` and `0`.

use super::board_text::board_of;
use super::rows::{Alphabet, Rows};
use super::{Fault, ReadError};
use crate::mines::Board;
use crate::text::{Line, Lines};

static ALPHABET: Alphabet = Alphabet::new("*.012345678", Fault::ReplaySquare);

#[derive(Default)]
pub struct Header {
    versioned: bool,
    is_at_first_row: bool,
    width: Option<Stated>,
    height: Option<Stated>,
    mines: Option<Stated>,
}

/// A number that the header gives, which the board must agree with.
#[derive(Clone, Copy)]
struct Stated {
    field: &'static str,
    value: usize,
    line: usize,
}

impl Stated {
    fn on(line: Line, name: &'static str) -> Option<Self> {
        Some(Self { field: name, value: field(line.text, name)?.parse().ok()?, line: line.number })
    }
}

fn check(stated: Option<Stated>, found: usize) -> Result<(), ReadError> {
    match stated {
        Some(Stated { field, value, line }) if value != found => {
            Err(Fault::ReplayHeader { field, stated: value, found }.at(line))
        }
        Some(_) | None => Ok(()),
    }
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
        self.width = Stated::on(line, "Width").or(self.width);
        self.height = Stated::on(line, "Height").or(self.height);
        self.mines = Stated::on(line, "Mines").or(self.mines);
        let sized = self.width.is_some() && self.height.is_some();
        let is_a_row = self.width.is_some_and(|width| width.value == line.text.len())
            && line.text.bytes().all(|byte| byte == b'*' || byte == b'0');
        // The format's own parser writes no `Board:` line.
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
            let second_word = line.text.split(' ').nth(1).unwrap_or("");
            let is_an_event = rows.height > 0 && second_word.starts_with(char::is_alphabetic);
            if line.text.contains(':') || is_an_event {
                lines.unread();
                break;
            }
            rows.push(line, &ALPHABET)?;
        }
        let board = board_of(&rows)?;
        check(self.width, rows.width)?;
        check(self.height, rows.height)?;
        check(self.mines, board.mine_count())?;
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
