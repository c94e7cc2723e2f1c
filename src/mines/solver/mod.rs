//! The solver. It sees a [`Position`](super::Position), never a board, and trusts no flag.
//!
//! [`logic`] applies the one- and two-number rules, and [`count`] counts the arrangements of what
//! they leave. All else is built on those two. `docs/mines-solver.md` has the method.

mod analysis;
mod coin_flips;
mod count;
mod endgame;
mod estimate;
mod guess;
mod hint;
mod logic;
mod lucky;
mod mask;
mod proof;
mod sweep;
mod verdict;
mod weight;

pub use analysis::{Analysis, analyse};
#[cfg(feature = "internals")]
pub use guess::best;
pub use hint::{Hint, Reason, hint, hint_near, why_a_mine};
pub use lucky::lucky_board;
pub use verdict::{Judgement, Verdict, judge};

pub(super) use count::Counter;
pub(super) use guess::best_guess;
pub(super) use logic::{Known, Logic, Place};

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
