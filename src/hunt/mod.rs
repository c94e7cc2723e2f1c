//! Dice Hunt, with no knowledge of clocks, files or pixels.
//!
//! The mines are dice, a number is the sum of the pips around it, and the dice that are taken make
//! Yatzy hands.

mod advice;
mod field;
mod game;
mod generator;
mod greedy;
mod hint;
mod level;
mod levels;
mod logic;
mod par;
mod review;
mod spelling;
mod tally;

pub use advice::Aim;
pub use field::{Field, FieldSize, Variant};
pub use game::{Action, Cell, Game, MISTAKE_COST, Move, Outcome, Position, Refusal};
pub use generator::{generate, solve};
pub use hint::{Hint, Told};
pub use level::Level;
pub use logic::{Reason, Step};
pub use par::{HAND, ScoredRow, points};
pub use review::{Fault, Loss, best_split, review};
pub use tally::Tally;
#[cfg(feature = "internals")]
pub use {
    generator::{Recipe, Solution},
    greedy::{Sight, greed_may_reach_par},
    logic::Knowledge,
};
