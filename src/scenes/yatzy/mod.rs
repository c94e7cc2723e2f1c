//! Yatzy's scenes.

mod advice;
mod ending;
mod felt;
mod gallery;
mod game;
mod high_scores;
mod layout;
mod replay;
mod review;
mod scoreboard;
mod setup;

pub use gallery::{Gallery, look_of};
pub use game::YatzyGame;
pub use high_scores::HighScores;
pub use replay::YatzyReplay;
pub use review::YatzyReview;
pub use setup::{YatzySetup, seated};
