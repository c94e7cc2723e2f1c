//! History, best lists and settings, and the stored documents that hold them.

mod best;
mod calendar;
mod daily;
mod desk;
mod entry;
mod envelope;
mod export;
mod history;
mod keeper;
mod live;
#[cfg(feature = "internals")]
pub mod memory;
mod move_log;
mod plays;
mod rewards;
mod settings;
mod share;
pub mod storage;
mod totals;

pub use best::{MinesList, Placing, YatzyList};
pub use calendar::{Day, Timestamp};
pub use daily::DailyResult;
pub use entry::{Detail, Entry, Kind, MinesResult, MinesSummary, Seat, Unranked, YatzySummary};
pub use export::{Export, ImportError};
pub use history::History;
pub use keeper::{Change, Keeper, Notice, Report};
pub use live::Records;
pub use plays::{MinesPlay, Standing, YatzyPlay};
pub use rewards::{DiceSet, Goal};
pub use settings::{MAX_NAME_CHARS, Settings, Speed, Theme};
pub use share::Shared;
pub use totals::{MinesTotals, Totals, YatzyTotals};
