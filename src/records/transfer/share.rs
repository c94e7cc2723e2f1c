//! What one player can hand to another: a board, or the dice of a Yatzy game.

use super::{Challenge, rules_code};
use crate::code::{self, CodeError, CodeKind, Digits};
use crate::mines::{self, Board, Fault, ReadError};
use crate::records::GameKind;
use crate::text::{self, Lines};
use crate::yatzy::Rules;
use crate::yatzy::{Game, Player, Skill};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Mines(Board),
    /// With no players it is for one person. A code holds their kinds, and no names.
    Yatzy {
        rules: Rules,
        seed: u64,
        players: Vec<Player>,
    },
}

/// Frozen, with room for more.
const SEAT_KINDS: [Option<Skill>; 5] =
    [None, Some(Skill::Easy), Some(Skill::Normal), Some(Skill::Perfect), Some(Skill::Champion)];
const SEAT_BASE: usize = 8;

impl Shared {
    pub fn dice_of(game: &Game) -> Self {
        Self::Yatzy { rules: *game.rules(), seed: game.seed(), players: game.players().to_vec() }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Mines(_) => GameKind::Mines,
            Self::Yatzy { .. } => GameKind::Yatzy,
        }
    }

    pub fn code(&self) -> String {
        match self {
            Self::Mines(board) => mines::write_code(board),
            Self::Yatzy { rules, seed, players } => {
                let mut number = Digits((*seed).into());
                let classic = Rules::CLASSIC.iter().position(|classic| classic == rules);
                if let (Some(place), ..=1) = (classic, players.len()) {
                    number.push(place, Rules::CLASSIC.len());
                    return code::write(CodeKind::Yatzy, &number);
                }
                for player in players.iter().rev() {
                    let kind = SEAT_KINDS.iter().position(|&kind| kind == player.computer);
                    number.push(kind.unwrap_or(0), SEAT_BASE);
                }
                number.push(players.len(), Game::MAX_PLAYERS + 1);
                rules_code::push(&mut number, rules);
                code::write(CodeKind::YatzyTable, &number)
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
                Ok(Self::Yatzy { rules, seed, players: Vec::new() })
            }
            (CodeKind::Challenge, _) => {
                Challenge::from_code(text)?.effort.shared().ok_or(CodeError::Unknown)
            }
            (CodeKind::YatzyTable, mut number) => {
                let rules = rules_code::pop(&mut number).ok_or(CodeError::Unknown)?;
                let mut players = Vec::new();
                for _ in 0..number.pop(Game::MAX_PLAYERS + 1) {
                    let computer =
                        *SEAT_KINDS.get(number.pop(SEAT_BASE)).ok_or(CodeError::Unknown)?;
                    players.push(Player { name: String::new(), computer });
                }
                let seed = u64::try_from(number.0).map_err(|_| CodeError::Unknown)?;
                Ok(Self::Yatzy { rules, seed, players })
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
