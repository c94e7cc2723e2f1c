//! Every text that a player reads, in English and Finnish.

mod catalogue;

pub use catalogue::Language;
