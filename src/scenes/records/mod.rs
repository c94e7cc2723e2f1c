//! The scenes that show the records.

mod charts;
mod details;
mod history;
mod lists;
mod menu;
mod statistics;

pub use details::Details;
pub use lists::{Line, game_list, top_ten};
pub use menu::RecordsMenu;
