//! What a dropped, picked or pasted thing turns out to be.

use crate::code::{self, CodeKind};
use crate::matches::Link;
use crate::mines::replay::Replay;
use crate::mines::{self, Cell, Position, Positions, ReadError};
use crate::records::looks_like_export;
use crate::share::Shared;
use crate::text::{self, Lines};
use crate::words::Problem;

const MOST_MESSAGE_BYTES: usize = 64 << 10;

pub enum Opened {
    /// From a share code.
    Code(Shared),
    /// From a board's file.
    File(Shared),
    Match(Box<Link>),
    Position(Position),
    Replay(Box<Replay>),
    /// An export, which is read as it is imported.
    Records,
}

type Refusal = Box<dyn Problem>;

fn refusal(problem: impl Problem + 'static) -> Refusal {
    Box::new(problem)
}

impl Opened {
    /// The one place that says which format something has. The refusal is that of the reader that
    /// the content was most likely meant for.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if let Some(replay) = Replay::read(bytes).transpose().map_err(refusal)? {
            // A RAWVF with no events is a way to write a board.
            if !replay.events.is_empty() {
                return Ok(Self::Replay(replay.into()));
            }
        }
        // An export may hold a match's code. What the match commands print is JSON too.
        let board = Shared::from_file(bytes);
        let text = (bytes.len() < MOST_MESSAGE_BYTES).then(|| text::decode(bytes));
        let message = text.filter(|text| !text.contains("\"games\""));
        if let Some(link) = message.and_then(|text| Self::read_link(&text)) {
            return link;
        }
        if !matches!(board, Ok(Shared::Mines(_))) && looks_like_export(bytes) {
            return Ok(Self::Records);
        }
        // A `.mine` can be read as both. One with nothing dug is there to be played.
        let is_dug = |it: &Position| it.cells().iter().any(|cell| matches!(cell, Cell::Open(_)));
        match read_position(bytes) {
            Some(Ok(position)) if board.is_err() || is_dug(&position) => {
                return Ok(Self::Position(position));
            }
            Some(Err(error)) if board.is_err() => return Err(refusal(error)),
            _ => {}
        }
        Ok(match board.map_err(refusal)? {
            dice @ (Shared::Yatzy { .. } | Shared::Hunt(_)) => Self::Code(dice),
            board @ Shared::Mines(_) => Self::File(board),
        })
    }

    /// `None` if the text holds no code of a match or a position.
    fn read_link(text: &str) -> Option<Result<Self, Refusal>> {
        let read = match code::read(text).ok()? {
            (CodeKind::Match | CodeKind::Challenge, _) => {
                Link::read(text).map(|link| Self::Match(link.into()))
            }
            (CodeKind::Position, number) => mines::position_from_number(number).map(Self::Position),
            (CodeKind::Mines | CodeKind::Yatzy | CodeKind::YatzyTable | CodeKind::Hunt, _) => {
                return None;
            }
        };
        Some(read.map_err(refusal))
    }

    /// A paste is more likely a code than a file is.
    pub fn read_pasted(text: &str) -> Result<Self, Refusal> {
        let opened = Self::read(text.as_bytes());
        if matches!(opened, Ok(Self::Records)) {
            return opened;
        }
        if let Some(link) = Self::read_link(text) {
            return link;
        }
        let is_lone_line = !text.trim().contains('\n') && mines::board_in_line(text).is_none();
        let is_meant_as_code = is_lone_line || code::is_meant(text);
        match Shared::from_code(text) {
            Ok(shared) => Ok(Self::Code(shared)),
            Err(not_a_code) if opened.is_err() && is_meant_as_code => Err(refusal(not_a_code)),
            Err(_) => opened,
        }
    }
}

/// The first position of a file. `None` if nothing in it begins as one does.
fn read_position(bytes: &[u8]) -> Option<Result<Position, ReadError>> {
    let mut positions = Positions::new(Lines::new(bytes));
    let read = positions.read().transpose();
    read.filter(|_| positions.line() > 0)
}
