//! Minesweeper's scenes.

mod best_times;
mod board_view;
mod coach;
mod diagram;
mod difficulty;
mod drill;
mod drill_menu;
mod ending;
mod figures;
mod game;
mod gestures;
mod layout;
mod lesson;
mod marks;
mod menu;
mod picture;
mod race;
mod replay;
mod review;
mod ripple;

pub use best_times::BestTimes;
pub use difficulty::{choose_level, edit_custom};
pub use drill::Drill;
pub use drill_menu::DrillMenu;
pub use figures::GameFigures;
pub use game::MinesGame;
pub use lesson::Lesson;
pub use menu::MinesMenu;
pub use picture::picture;
pub use race::{Race, progress_lines};
pub use replay::MinesReplay;
pub use review::MinesReview;
