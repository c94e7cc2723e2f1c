//! The solver. It sees a [`Position`](super::Position), never a board, and trusts no flag.
//!
//! [`logic`] applies the one- and two-number rules, and [`count`] counts the arrangements of what
//! they leave. All else is built on those two. `docs/mines-solver.md` has the method.

mod analysis;
mod coin_flips;
mod conflict;
mod count;
mod endgame;
mod estimate;
mod groups;
mod guess;
mod hint;
mod logic;
mod lucky;
mod mask;
mod pattern;
mod proof;
mod reasoner;
mod referee;
mod rules;
mod signs;
mod step;
mod sweep;
mod verdict;
mod weight;

pub use analysis::{Analysis, analyse};
pub use conflict::{Conflict, conflict, safe_by_numbers};
pub use hint::{Guess, Hint, hint_from_scratch, hint_near, why, why_by_numbers};
pub use lucky::lucky_board;
pub use pattern::Pattern;
pub use step::{Clash, ProofStep, Reason};
pub use verdict::{Judgement, Verdict};
#[cfg(feature = "internals")]
pub use {guess::best, hint::hint, referee::judge};

pub(super) use count::Counter;
pub(super) use guess::best_guess;
pub(super) use logic::{Known, Logic, Place};
pub(super) use referee::Referee;
pub(super) use verdict::Guesses;

/// What `fit_guess` works with.
#[cfg(feature = "internals")]
pub mod fitting {
    pub use super::coin_flips::{Flips, chains, weigh as weigh_flips};
    pub use super::guess::{look_ahead, search_closed_area, whole_endgame, with_outcomes};
    pub use super::signs::{Sign, Signs};
    pub use super::{analysis::Study, count::Counter, logic::Place};
}

/// No arrangement of the mines fits the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;

/// The least reasoning that proves a square safe.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// Single numbers, or that every mine is found.
    Simple,
    /// Two numbers that share hidden squares.
    Patterns,
    /// Three or more numbers at once, or any other use of the mine count.
    Deep,
}
