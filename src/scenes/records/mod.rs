//! The scenes that show the records.

mod details;
mod goals;
mod history;
mod lists;
mod menu;
mod people;
mod result_name;
mod rewards;
mod statistics;
mod transfer;

pub use details::Details;
pub use goals::cover_of;
pub use lists::{GameList, RankLine, top_ten};
pub use menu::RecordsMenu;
pub use people::PeoplePage;
pub use result_name::ResultName;
pub use rewards::Rewards;
pub use statistics::{share_text, two_charts};
pub use transfer::{ask_to_clear, export, tell_of_full_storage};
