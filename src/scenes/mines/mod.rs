//! Minesweeper's scenes.

mod best_times;
mod board_view;
mod coach;
mod difficulty;
mod ending;
mod figures;
mod game;
mod gestures;
mod layout;
mod lesson;
mod menu;
mod picture;
mod replay;
mod verdict;

pub use best_times::BestTimes;
pub use difficulty::{choose_level, edit_custom};
pub use figures::GameFigures;
pub use game::MinesGame;
pub use lesson::Lesson;
pub use menu::MinesMenu;
pub use picture::picture;
pub use replay::MinesReplay;
