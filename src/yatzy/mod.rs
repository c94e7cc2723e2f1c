//! Yatzy, with no knowledge of clocks, files or pixels.

mod card;
mod dice;
mod game;
mod rules;

pub use card::Card;
pub use dice::{Counts, Dice, Die, Places};
pub use game::{Action, Game, Move, Outcome, Player, Refusal, Skill};
pub use rules::{Order, Row, RowSet, RuleSet, Rules};
