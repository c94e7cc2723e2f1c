//! The scenes that show the records.

mod details;
mod goals;
mod history;
mod lists;
mod menu;
mod people;
mod rewards;
mod statistics;
mod transfer;

pub use details::Details;
pub use goals::cover_of;
pub use lists::{GameList, RankLine, played_rules, top_ten};
pub use menu::RecordsMenu;
pub use people::PeoplePage;
pub use rewards::Rewards;
pub use transfer::{ask_to_clear, clear, export, export_after_asking};
