//! The records as JSON, for store version 2 and for exports.
//!
//! Every stored name is spelled here, so no change to the model can change the format. Fields are
//! read one by one: an odd value costs that value alone, and an unknown one is written back.

mod current;
mod games;
mod history;
mod journal;
mod json;
pub mod move_log;
mod settings;

pub use history::{Purpose, read_history, write_history};
pub use json::{Fields, Object, Stored, Wrong};
