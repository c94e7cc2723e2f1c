//! What one player can hand to another: a board, the dice of a Yatzy game, or a field.

use super::rules_code;
use crate::code::{self, CodeError, CodeKind, Digits};
use crate::hunt::{self, Field};
use crate::mines::{self, Board, Fault, ReadError, TooDense};
use crate::records::{Day, GameKind};
use crate::text::{self, Lines};
use crate::yatzy::Rules;
use crate::yatzy::{Game, Player, Skill};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Mines(Board),
    /// With no players it is for one person. A code holds their kinds, and no names.
    Yatzy {
        rules: Rules,
        seed: u64,
        players: Vec<Player>,
    },
    Hunt(Field),
}

/// Frozen: the rule sets of release 1's codes, which are only read.
pub const FIRST_RULES: [Rules; 4] =
    [Rules::UPPER_FIRST, Rules::SCANDINAVIAN, Rules::FORCED, Rules::AMERICAN];
const SEAT_BASE: usize = 8;

/// Frozen, with room for more.
fn seat_code(computer: Option<Skill>) -> usize {
    match computer {
        None => 0,
        Some(Skill::Easy) => 1,
        Some(Skill::Normal) => 2,
        Some(Skill::Perfect) => 3,
        Some(Skill::Champion) => 4,
    }
}

fn seat_of_code(code: usize) -> Option<Player> {
    let mut kinds = Skill::VARIANTS.iter().copied().map(Some).chain([None]);
    let computer = kinds.find(|&kind| seat_code(kind) == code)?;
    Some(Player { name: String::new(), computer })
}

impl Shared {
    pub fn dice_of(game: &Game) -> Self {
        Self::Yatzy { rules: *game.rules(), seed: game.seed(), players: game.players().to_vec() }
    }

    /// The board, the dice or the field of a day, with no one seated.
    pub async fn of_day(day: Day, kind: GameKind) -> Result<Self, TooDense> {
        Ok(match kind {
            GameKind::Mines => {
                let (first, seed) = day.mines_deal();
                Self::Mines(mines::no_guess_board(Day::DAILY_BOARD, first, seed).await?)
            }
            GameKind::Hunt => Self::Hunt(hunt::generate(day.hunt_size(), day.hunt_seed()).await),
            GameKind::Yatzy => {
                Self::Yatzy { rules: Day::DAILY_RULES, seed: day.yatzy_seed(), players: Vec::new() }
            }
        })
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Mines(_) => GameKind::Mines,
            Self::Yatzy { .. } => GameKind::Yatzy,
            Self::Hunt(_) => GameKind::Hunt,
        }
    }

    pub fn code(&self) -> String {
        match self {
            Self::Mines(board) => mines::write_code(board),
            Self::Hunt(field) => {
                let mut number = Digits::default();
                field.push_onto(&mut number);
                code::write(CodeKind::Hunt, &number)
            }
            Self::Yatzy { rules, seed, players } => {
                let mut number = Digits((*seed).into());
                for player in players.iter().rev() {
                    number.push(seat_code(player.computer), SEAT_BASE);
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
                let rules = FIRST_RULES[number.pop(FIRST_RULES.len())];
                let seed = u64::try_from(number.0).map_err(|_| CodeError::Unknown)?;
                Ok(Self::Yatzy { rules, seed, players: Vec::new() })
            }
            (CodeKind::Hunt, mut number) => {
                let field = Field::pop_from(&mut number).filter(|_| number.is_empty());
                field.map(Self::Hunt).ok_or(CodeError::Unknown)
            }
            (CodeKind::Challenge | CodeKind::Match, _) => Err(CodeError::Match),
            (CodeKind::Position, _) => Err(CodeError::Position),
            (CodeKind::YatzyTable, mut number) => {
                let rules = rules_code::pop(&mut number).ok_or(CodeError::Unknown)?;
                let mut players = Vec::new();
                for _ in 0..number.pop(Game::MAX_PLAYERS + 1) {
                    players.push(seat_of_code(number.pop(SEAT_BASE)).ok_or(CodeError::Unknown)?);
                }
                let seed = u64::try_from(number.0).map_err(|_| CodeError::Unknown)?;
                Ok(Self::Yatzy { rules, seed, players })
            }
        }
    }

    /// Reads the first board of a file in any format, or a code of any game.
    pub fn from_file(bytes: &[u8]) -> Result<Self, ReadError> {
        let error = match mines::read_board(bytes) {
            Err(error) if matches!(error.fault, Fault::YatzyCode | Fault::HuntCode) => error,
            other => return other.map(Self::Mines),
        };
        let mut lines = Lines::new(bytes);
        while let Some(line) = lines.read()? {
            if Some(line.number) == error.line {
                let whole = || Self::from_code(&text::decode(bytes));
                let shared = Self::from_code(line.text).or_else(|_| whole());
                return shared.map_err(|cause| ReadError { fault: Fault::Code(cause), ..error });
            }
        }
        Err(error)
    }
}
