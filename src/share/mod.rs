//! What one player can hand to another as a code: a board, the dice of a game, or a field.

mod deal;
pub mod rules_code;

pub use deal::{FIRST_RULES, Shared};
