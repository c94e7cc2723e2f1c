//! What one player can hand to another: a board, or the dice of a Yatzy game.

use crate::code::{self, CodeError, CodeKind, Digits};
use crate::mines::{self, Board, Fault, ReadError};
use crate::records::GameKind;
use crate::text::{self, Lines};
use crate::yatzy::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Mines(Board),
    Yatzy { rules: Rules, seed: u64 },
}

impl Shared {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Mines(_) => GameKind::Mines,
            Self::Yatzy { .. } => GameKind::Yatzy,
        }
    }

    pub fn code(&self) -> String {
        match self {
            Self::Mines(board) => mines::write_code(board),
            Self::Yatzy { rules, seed } => {
                let mut number = Digits((*seed).into());

                let place = Rules::CLASSIC.iter().position(|classic| classic == rules);
                number.push(place.unwrap_or(0), Rules::CLASSIC.len());
                code::write(CodeKind::Yatzy, &number)
            }
        }
    }

    /// Reads a typed or pasted code, or a link that has one.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        match code::read(text)? {
            (CodeKind::Mines, number) => mines::board_from_number(number).map(Self::Mines),
            (CodeKind::Yatzy, mut number) => {
                let rules = Rules::CLASSIC[number.pop(Rules::CLASSIC.len())];
                let seed = u64::try_from(number.0).map_err(|_| CodeError::Unknown)?;
                Ok(Self::Yatzy { rules, seed })
            }
        }
    }

    /// Reads the first board of a file in any format, or a code of either game.
    pub fn from_file(bytes: &[u8]) -> Result<Self, ReadError> {
        let error = match mines::read_board(bytes) {
            Err(error) if error.fault == Fault::YatzyCode => error,
            other => return other.map(Self::Mines),
        };
        let mut lines = Lines::new(bytes);
        while let Some(line) = lines.read()? {
            if Some(line.number) == error.line {
                let whole = || Self::from_code(&text::decode(bytes).text);
                let shared = Self::from_code(line.text).or_else(|_| whole());
                return shared.map_err(|cause| ReadError { fault: Fault::Code(cause), ..error });
            }
        }
        Err(error)
    }
}
