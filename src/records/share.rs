//! What one player can hand to another: a board, or the dice of a Yatzy game.

use crate::code::{self, CodeError, Digits, Kind};
use crate::mines::{self, Board, Fault, ReadError};
use crate::text::{self, Lines};
use crate::yatzy::RuleSet;

/// Frozen: the order gives each its digit in a code.
const RULE_SETS: [RuleSet; 4] =
    [RuleSet::UpperFirst, RuleSet::Scandinavian, RuleSet::Forced, RuleSet::American];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Mines(Board),
    Yatzy { rule_set: RuleSet, seed: u64 },
}

impl Shared {
    pub fn code(&self) -> String {
        match self {
            Self::Mines(board) => mines::write_code(board),
            Self::Yatzy { rule_set, seed } => {
                let mut number = Digits::default();
                seed.to_be_bytes().into_iter().for_each(|byte| number.push(byte.into(), 256));
                number.push(*rule_set as usize, RULE_SETS.len());
                code::write(Kind::Yatzy, &number)
            }
        }
    }

    /// Reads a typed or pasted code, or a link that has one.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        match code::read(text)? {
            (Kind::Mines, number) => mines::board_from_number(number).map(Self::Mines),
            (Kind::Yatzy, mut number) => {
                let rule_set = RULE_SETS[number.pop(RULE_SETS.len())];
                let seed = u64::from_le_bytes(std::array::from_fn(|_| number.pop(256) as u8));
                number
                    .is_empty()
                    .then_some(Self::Yatzy { rule_set, seed })
                    .ok_or(CodeError::Unknown)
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
