//! Why a file is not a board or a position.

use crate::code::CodeError;
use crate::text::TextError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// From 1. Binary files have no lines.
    pub line: Option<usize>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Text(TextError),
    Code(CodeError),
    Empty,
    /// The name of a format that holds no board.
    Foreign(&'static str),
    /// Bytes that are not text stand among the squares.
    NotText,
    NoBoard,
    NoPosition,
    BoardSquare(char),
    PositionSquare(char),
    ReplaySquare(char),
    RaggedRow {
        found: usize,
        expected: usize,
    },
    TooLarge,
    SecondFirstDig,
    /// A few single rows with empty lines between them: one board, or several?
    SpacedRows,
    NoMineCount,
    TooManyMines {
        squares: usize,
    },
    MbfSize {
        width: usize,
        height: usize,
    },
    MbfCut,
    MbfHex,
    MineOutside {
        x: u8,
        y: u8,
    },
    MineTwice {
        x: u8,
        y: u8,
    },
    /// A replay's header says one thing and its board another.
    ReplayHeader {
        field: &'static str,
        stated: usize,
        found: usize,
    },
    DotMineSquare(char),
    /// The rows of a `.mine` have this size, and its first line says another.
    OtherSize {
        width: usize,
        height: usize,
    },
    /// A stated width or height is zero, or past the limit.
    Sides,
    /// The digits of a link's or an id's mines.
    Length {
        found: usize,
        expected: usize,
    },
    Digit(char),
    /// An id's first dig is a mine, or off the board.
    FirstDig,
    /// An id has a seed in place of the mines.
    UnlaidId,
    Spoiler,
    /// A spoiler board's square, counted from 1, has another number than its mines give.
    Miscounted {
        column: usize,
    },
    /// A board was wanted.
    Position,
    /// A position was wanted.
    NoPositionCode,
    YatzyCode,
    HuntCode,
    ChallengeCode,
    NoReplay,
    Replay(Format, Flaw),
}

/// Of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Format {
    Avf,
    Rmv,
    Evf,
    Mvf,
    Rawvf,
}

/// Why a replay of a known format cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Cut,
    Version(u16),
    Board,
    Event,
    TooLong,
    /// An event is past the longest time that a game can have.
    Time,
    /// The game was played with this setting, under which clicks do what no rule here does.
    Setting(&'static str),
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        Fault::Text(error).into()
    }
}
