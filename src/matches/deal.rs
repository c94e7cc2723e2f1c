//! What everyone in a match plays.

use crate::hunt::Field;
use crate::job::finish;
use crate::mines::{Board, Puzzle};
use crate::records::{Day, GameKind};
use crate::share::Shared;
use crate::yatzy::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Deal {
    /// The board has its first dig.
    Mines {
        board: Board,
        flag_wins: bool,
    },
    /// The dice are those that the seed has for `seat`, unless each person has their own.
    Yatzy {
        rules: Rules,
        seed: u64,
        seat: usize,
        has_own_dice: bool,
    },
    Hunt(Field),
    Puzzle(Box<Puzzle>),
}

impl Deal {
    pub fn of_day(day: Day, kind: GameKind) -> Option<Self> {
        Some(match finish(Shared::of_day(day, kind)).ok()? {
            Shared::Hunt(field) => Self::Hunt(field),
            Shared::Mines(board) => Self::Mines { board, flag_wins: true },
            Shared::Yatzy { rules, seed, .. } => {
                Self::Yatzy { rules, seed, seat: 0, has_own_dice: false }
            }
        })
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Mines { .. } | Self::Puzzle(_) => GameKind::Mines,
            Self::Yatzy { .. } => GameKind::Yatzy,
            Self::Hunt(_) => GameKind::Hunt,
        }
    }
}
