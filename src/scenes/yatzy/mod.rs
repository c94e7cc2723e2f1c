//! Yatzy's scenes.

mod advice;
mod card_picture;
mod comparison;
mod drill;
mod ending;
mod felt;
mod gallery;
mod game;
mod high_scores;
mod house_rules;
mod layout;
mod name_picker;
mod podium;
mod points_picker;
mod replay;
mod review;
mod row_picture;
mod scoreboard;
mod scorepad;
mod seat_tabs;
mod setup;

pub use comparison::compare_choices;
pub use drill::YatzyDrill;
pub use gallery::{Gallery, look_of};
pub use game::YatzyGame;
pub use high_scores::HighScores;
pub use replay::YatzyReplay;
pub use review::YatzyReview;
pub use scorepad::Scorepad;
pub use setup::{YatzySetup, seated};
