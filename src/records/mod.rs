//! All that outlives a run: history, best lists, settings and unfinished games.
//!
//! `model` is what is kept, as the game uses it. `format` spells it as JSON, `store` keeps that
//! safe, and `transfer` moves it between devices. [`Records`] is the game's view of it all.

mod change;
mod format;
mod live;
mod model;
pub mod store;
mod transfer;

pub use change::Change;
pub use live::Records;
pub use model::*;
pub use store::{Notice, Report, Store};
pub use transfer::{Challenge, Effort, Export, ImportError, Imported, Opened, Shared};
