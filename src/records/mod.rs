//! History, best lists and settings, and the stored documents that hold them.

mod archive;
mod best;
mod bound;
mod calendar;
mod change;
mod columns;
mod daily;
mod desk;
mod entry;
mod entry_fields;
pub mod envelope;
mod export;
mod history;
mod keeper;
mod live;
#[cfg(feature = "internals")]
pub mod memory;
mod move_log;
mod notice;
mod plays;
mod rewards;
mod settings;
mod share;
mod shelf;
pub mod storage;
mod totals;
mod varint;

pub use best::{MinesList, Placing, YatzyList};
pub use calendar::{Day, Timestamp};
pub use change::Change;
pub use daily::DailyResult;
pub use entry::{Detail, Entry, Kind, MinesResult, MinesSummary, Seat, Unranked, YatzySummary};
pub use export::{Export, ImportError};
pub use history::History;
pub use keeper::{Keeper, Report};
pub use live::Records;
pub use notice::Notice;
pub use plays::{MinesPlay, Standing, YatzyPlay};
pub use rewards::{DiceSet, Goal};
pub use settings::{MAX_NAME_CHARS, Settings, Speed, Theme};
pub use share::Shared;
pub use totals::Totals;
