//! What is kept, as the game uses it. Nothing here knows how it is stored.

mod archive;
mod best;
mod bound;
mod calendar;
mod current;
mod daily;
mod entry;
mod goals;
mod history;
mod info;
mod journal;
mod meetings;
mod name;
mod people;
mod plays;
mod rewards;
mod settings;
mod totals;

pub(super) use archive::Archive;
pub use best::{MinesList, Placing, Ranking, YatzyList};
pub(super) use bound::{KEPT_DAILY, KEPT_GAMES};
pub use calendar::{Day, Timestamp};
pub use current::Current;
pub use daily::DailyResult;
pub use entry::{Attachment, Detail, Entry, MinesResult, MinesSummary, Seat, YatzySummary};
pub use goals::{Goal, TileSet};
pub use history::History;
pub use info::{GameInfo, GameKind, Slot, Unranked};
pub use journal::{Attempt, DrillAnswer, Journal, result_text};
pub use meetings::Meetings;
pub use name::{MAX_NAME_CHARS, Name, clipped_name};
pub use people::{Opponent, Person};
pub use plays::{MinesPlay, Play, YatzyPlay};
pub use rewards::{DiceProgress, DiceSet, Unlock};
pub use settings::{HouseRules, Settings, Speed, Theme};
pub use totals::{MinesTotals, Totals, YatzyTotals};

/// Values that a newer release stored, as names and JSON. They are written back as they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unknown(pub(super) Vec<(String, String)>);

impl Unknown {
    /// Adds the values whose names are new.
    pub(super) fn take_in(&mut self, other: &Self) {
        for value in &other.0 {
            if !self.0.iter().any(|(name, _)| *name == value.0) {
                self.0.push(value.clone());
            }
        }
    }
}
