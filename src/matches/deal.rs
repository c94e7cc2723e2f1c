//! What everyone in a match plays.

use super::Attempt;
use crate::chance::Chance;
use crate::hunt::{self, Field};
use crate::job::finish;
use crate::mines::{self, Board, Puzzle};
use crate::records::{Day, GameKind, PersonId};
use crate::share::Shared;
use crate::yatzy::{self, Player, Rules};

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

    /// A person's game before its first move.
    pub fn untouched(&self, person: PersonId, name: &str) -> Attempt {
        match *self {
            Self::Mines { ref board, flag_wins } => {
                Attempt::Mines(mines::Game::on_board(board.clone(), flag_wins))
            }
            Self::Yatzy { rules, seed, seat, has_own_dice } => {
                let own_seed = || Chance::stream(seed, person.number()).next_u64() >> 16;
                let seed = if has_own_dice { own_seed() } else { seed };
                let player = Player { name: name.to_owned(), computer: None };
                Attempt::Yatzy(yatzy::Game::alone_in_seat(rules, player, seed, seat))
            }
            Self::Hunt(ref field) => Attempt::Hunt(hunt::Game::new(field.clone())),
            Self::Puzzle(ref puzzle) => Attempt::Puzzle { puzzle: puzzle.clone(), answer: None },
        }
    }
}
