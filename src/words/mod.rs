//! Every text that a player reads, in every language.

mod catalogue;
mod findings;
mod hints;
mod names;
mod problems;
mod rules;

pub use catalogue::{Language, Named, Text};
pub use findings::{finding_text, judgement_text};
pub use hints::{hint_text, hint_text_with_squares, risk_text};
pub use names::is_numbered_player;
pub use problems::Problem;
pub use rules::{describe_rules, skill_under};
