//! Playing together, each on their own device, with no server.
//!
//! A match is a deal and a log for each person. A log only grows, a link carries logs, and opening
//! one merges them. So links can come late, twice or in any order, and everyone who has seen the
//! same logs sees the same table.

mod attempt;
mod challenge;
mod code;
mod deal;
mod keeping;
mod link;
mod link_text;
mod log;
mod own_game;
mod picture;
mod released;
mod step;
mod step_code;
mod stored;
mod table;

pub use attempt::{Attempt, PuzzleAnswer};
pub use deal::Deal;
pub use keeping::{
    CannotSend, create, daily, host, new_id, note_answer, note_ending, of_entry, open, remove,
    send, take_in_released_games,
};
pub use link::{Link, Match};
#[cfg(feature = "internals")]
pub use log::Log;
pub use own_game::{id_of, own_play};
pub use picture::daily_picture;
#[cfg(feature = "internals")]
pub use step::{Move, Step};
pub use stored::load;
pub use table::{Friend, Standing, Table, Turn, friends, table_of, tables};
