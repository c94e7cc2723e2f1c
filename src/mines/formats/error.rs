//! Why a file is not a board or a position.

use crate::code::CodeError;
use crate::mines::replay::{Flaw, Format};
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
    YatzyCode,
    ChallengeCode,
    NoReplay,
    Replay(Format, Flaw),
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
