//! The scenes that show the records.

mod details;
mod goals;
mod history;
mod lists;
mod menu;
mod people;
mod statistics;
mod transfer;

pub use details::Details;
pub use goals::{cover_of, tell_new_goals};
pub use lists::{Line, game_list, played_rules, top_ten};
pub use menu::RecordsMenu;
pub use people::PeoplePage;
pub use transfer::{ask_to_clear, clear, export, export_after_asking};
