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
mod mask;
mod proof;
mod sweep;
mod verdict;
mod weight;

pub use analysis::{Analysis, analyse};
#[cfg(feature = "internals")]
pub use guess::best;
pub use hint::{Hint, Reason, hint};
pub use verdict::{Verdict, judge};

pub(super) use count::Counter;
pub(super) use guess::best_guess;
pub(super) use logic::{Known, Logic, Place};

/// No arrangement of the mines fits the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible;
