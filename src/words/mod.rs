//! Every text that a player reads, in every language.

mod catalogue;
mod findings;
mod hints;
pub mod hunt;
mod names;
mod problems;
mod rules;
mod screenshots;
mod stakes;

pub use catalogue::{Language, Named, Text};
pub use findings::{finding_text, finding_title, judgement_text, overall_text, remark_text};
pub use hints::{named_step_text, risk_text, step_text, steps_with_squares};
pub use names::is_numbered_player;
pub use problems::Problem;
pub use rules::{describe_rules, skill_under};
pub use stakes::stake_text;
