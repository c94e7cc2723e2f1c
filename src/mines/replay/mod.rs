//! Replays as other Minesweeper programs know them: a board, and what the mouse did on it.

mod avf;
mod classic;
mod evf;
mod figures;
mod mvf;
mod rawvf;
mod reader;
mod rmv;
mod trace;

pub use classic::{Clicks, Played};
pub use figures::Figures;
pub use trace::{SampleKind, Trace};

use super::Board;
use super::formats::{Fault, ReadError};

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_EVENTS: usize = 1_000_000;
/// The side of a square, in the pixels that paths are measured in.
pub const SQUARE: i32 = 16;
const MAKER: &str = concat!("Pipsweeper ", env!("CARGO_PKG_VERSION"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Format {
    Avf,
    Rmv,
    Evf,
    Mvf,
    Rawvf,
}

impl Format {
    /// How much of a file that starts with these four bytes tells whether it is a binary replay.
    /// A pipe is not waited on for more than that.
    pub(super) fn telling_bytes(start: &[u8]) -> usize {
        match *start {
            [.., mines] if mvf::OLD_STARTS.iter().any(|old| old == start) => {
                5 + 2 * usize::from(mines)
            }
            [0..=8, flags, ..] if flags & 7 == 0 => 12,
            [0x11, b'M', b'i', b'n'] => 12,
            [b' '..=b'?', ..] if !start.ends_with(b"\n\n") => 6,
            _ => 4,
        }
    }

    pub(super) fn of_binary(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [b'*', b'r', b'm', b'v', ..] => Some(Self::Rmv),
            _ if mvf::is_one(bytes) => Some(Self::Mvf),
            _ if evf::is_one(bytes) => Some(Self::Evf),
            _ if avf::is_one(bytes) => Some(Self::Avf),
            _ => None,
        }
    }
}

/// Why a file of a known format cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Cut,
    Version(u16),
    Board,
    Event,
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// Both buttons are now down, or the left one with Shift.
    BothDown,
    /// A flag that stood before the recording began.
    EarlyFlag,
    ToggleQuestionMarks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseEvent {
    /// In milliseconds. Events before the first dig may be below zero.
    pub at: i32,
    pub gesture: Gesture,
    /// In pixels from the board's top left corner.
    pub x: i32,
    pub y: i32,
}

/// How far the game was a fair test of skill, for the programs that ask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fairness {
    Classic,
    NoGuess,
    /// The board could be known.
    KnownBoard,
    Helped,
    /// It comes from another program's file, which this one cannot vouch for.
    #[default]
    Converted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub board: Board,
    pub events: Vec<MouseEvent>,
    pub square_pixels: i32,
    pub question_marks: bool,
    /// Clicks before the first dig count even where they have left nothing on the board.
    pub counts_early_clicks: bool,
    /// Whether the file says that the game was won, if it says.
    pub stated_win: Option<bool>,
    pub player: String,
    pub fairness: Fairness,
}

impl Replay {
    fn new(board: Board) -> Self {
        Self {
            board,
            events: Vec::new(),
            square_pixels: SQUARE,
            question_marks: false,
            counts_early_clicks: false,
            stated_win: None,
            player: String::new(),
            fairness: Fairness::default(),
        }
    }

    /// Far-off places and times are brought nearer, so that no sum of them overflows.
    fn push(&mut self, at: i64, gesture: Gesture, x: i32, y: i32) -> Result<(), Flaw> {
        if self.events.len() >= MAX_EVENTS {
            return Err(Flaw::TooLong);
        }
        let [x, y] = [x, y].map(|it| it.clamp(-0xffff, 0xffff));
        self.events.push(MouseEvent { at: at.clamp(-1 << 29, 1 << 29) as i32, gesture, x, y });
        Ok(())
    }

    /// Reads a file in any of the formats. `None` if it is no replay at all.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, ReadError>> {
        Self::read_binary(bytes).or_else(|| rawvf::read(bytes))
    }

    pub(super) fn read_binary(bytes: &[u8]) -> Option<Result<Self, ReadError>> {
        let format = Format::of_binary(bytes)?;
        let read = match format {
            _ if bytes.len() > MAX_BYTES => Err(Flaw::TooLong),
            Format::Rmv => rmv::read(bytes),
            Format::Mvf => mvf::read(bytes),
            Format::Evf => evf::read(bytes),
            Format::Avf | Format::Rawvf => avf::read(bytes),
        };
        // These formats have no signature, so a board can begin as they do.
        if read.is_err() && super::formats::is_whole_mbf(bytes) {
            return None;
        }
        Some(read.map_err(|flaw| Fault::Replay(format, flaw).into()))
    }

    pub fn to_evf(&self) -> Vec<u8> {
        evf::write(self)
    }

    pub fn to_rawvf(&self) -> Vec<u8> {
        rawvf::write(self).into_bytes()
    }
}
