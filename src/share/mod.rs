//! What one player can hand to another as a code: a board, or the dice of a game.

mod deal;
pub mod rules_code;

pub use deal::{FIRST_RULES, Shared};
