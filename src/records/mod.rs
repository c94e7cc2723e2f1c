//! All that outlives a run: history, best lists, people, settings and unfinished games.
//!
//! `model` is what is kept, as the game uses it. `format` spells it as events, `ledger` merges
//! those in any order, `store` keeps them safe, and `transfer` moves them between devices.
//! `intake` makes events of an export or a released store. [`Records`] is the game's view of it all.

mod format;
mod intake;
mod ledger;
mod live;
mod model;
pub mod store;
mod transfer;

pub use format::move_log::{row_code, row_of_code};
pub use live::Records;
pub use model::*;
pub use store::{Change, Notice, Progress, Report, Store};
#[cfg(feature = "internals")]
pub use transfer::Imported;
pub use transfer::{ImportError, MAX_EXPORT_BYTES, looks_like_export};
