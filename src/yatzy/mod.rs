//! Yatzy, with no knowledge of clocks, files or pixels.

mod card;
mod computer;
mod dice;
mod game;
mod habits;
mod match_hint;
mod review;
mod row;
mod rule_text;
mod rules;
mod solver;
mod stake;

pub use card::Card;
pub use computer::{Scores, autoplay, computer_move, play_match};
pub use dice::{Counts, Dice, Die, Places};
pub use game::{Action, Game, Move, Outcome, Player, Refusal, Skill};
pub use match_hint::MatchHint;
pub use review::{JudgedChoice, Review, review};
pub use row::{Row, RowSet};
pub use rule_text::{RuleKey, RuleTextError};
pub use rules::{Family, Order, Rules};
pub use solver::{Advice, Choice, Impossible, Situation, Solution, Standing, solve};
pub use stake::{ChoiceKind, Contrast, Stake};
#[cfg(feature = "internals")]
pub use {computer::play_turn, solver::fitting};
