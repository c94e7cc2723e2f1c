//! The scenes that show the records.

mod charts;
mod details;
mod history;
mod lists;
mod menu;
mod people;
mod statistics;
mod transfer;

pub use details::Details;
pub use lists::{Line, game_list, played_rules, top_ten};
pub use menu::RecordsMenu;
pub use people::PeoplePage;
pub use transfer::{ask_to_clear, clear, export, export_after_asking};
