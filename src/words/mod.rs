//! Every text that a player reads, in English and Finnish.

mod catalogue;
mod problems;

pub use catalogue::Language;
pub use problems::{Problem, on_line};
