//! Replays as other Minesweeper programs know them: a board, and what the mouse did on it.

mod avf;
mod buttons;
mod classic;
mod evf;
mod figures;
mod mvf;
mod own_game;
mod rawvf;
mod reader;
mod rmv;
mod trace;

pub use super::formats::{Flaw, Format};
pub use classic::{Clicks, Played, Pointer};
pub use figures::Figures;
pub use trace::{SampleKind, Trace};

use super::Board;
use super::formats::{Fault, ReadError};
use strum::VariantArray;

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_EVENTS: usize = 1_000_000;
/// The longest time that a game can have: 49 days.
pub const MAX_MILLIS: u32 = u32::MAX;
/// The side of a square, in the pixels that paths are measured in.
pub const SQUARE: i32 = 16;
const MAKER: &str = concat!("Pipsweeper ", env!("CARGO_PKG_VERSION"));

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gesture {
    #[default]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MouseEvent {
    /// In milliseconds. Events before the first dig may be below zero.
    pub at: i64,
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

/// What neither format has a field for. It is written after the program's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Remark {
    LuckyGuesses,
    /// Some clicks are in the middle of their squares, since the pointer's path is not known.
    MadeUpPath,
    /// The game was won by flags, and the digs at its last moment are not the player's.
    FinishingDigs,
}

impl Remark {
    fn words(self) -> &'static str {
        match self {
            Self::LuckyGuesses => "lucky guesses",
            Self::MadeUpPath => "clicks and path made up from the moves",
            Self::FinishingDigs => "won by flags, last digs added",
        }
    }

    fn all_in(maker: &str) -> Vec<Self> {
        Self::VARIANTS.iter().copied().filter(|remark| maker.contains(remark.words())).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub board: Board,
    pub events: Vec<MouseEvent>,
    pub square_pixels: i32,
    pub question_marks: bool,
    /// A left click on an open square is a chord.
    pub left_click_chords: bool,
    /// Whether the file says that the game was won, if it says.
    pub stated_win: Option<bool>,
    pub player: String,
    pub fairness: Fairness,
    pub remarks: Vec<Remark>,
}

impl Replay {
    fn new(board: Board) -> Self {
        Self {
            board,
            events: Vec::new(),
            square_pixels: SQUARE,
            question_marks: false,
            left_click_chords: false,
            stated_win: None,
            player: String::new(),
            fairness: Fairness::default(),
            remarks: Vec::new(),
        }
    }

    fn remark(&mut self, remark: Remark) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// This program's name, and the remarks.
    fn maker(&self) -> String {
        let remarks: Vec<&str> = self.remarks.iter().map(|remark| remark.words()).collect();
        if remarks.is_empty() { MAKER.into() } else { format!("{MAKER} ({})", remarks.join("; ")) }
    }

    /// Far-off places are brought nearer, so that no sum of them overflows.
    fn push(&mut self, at: i64, gesture: Gesture, x: i32, y: i32) -> Result<(), Flaw> {
        if self.events.len() >= MAX_EVENTS {
            return Err(Flaw::TooLong);
        }
        if at.unsigned_abs() > MAX_MILLIS.into() {
            return Err(Flaw::Time);
        }
        let [x, y] = [x, y].map(|it| it.clamp(-0xffff, 0xffff));
        self.events.push(MouseEvent { at, gesture, x, y });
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
