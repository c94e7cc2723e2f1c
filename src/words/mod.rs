//! Every text that a player reads, in English and Finnish.

mod catalogue;
mod hints;
mod problems;

pub use catalogue::Language;
pub use hints::{hint_text, hint_text_with_squares, risk_text};
pub use problems::{Problem, on_line};
