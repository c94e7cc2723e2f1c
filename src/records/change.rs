//! One change to the records. It is applied in memory at once, and to the storage when saved.

use super::desk::Desk;
use super::{
    DailyResult, Entry, Export, History, MinesPlay, MinesResult, MinesSummary, Settings, YatzyPlay,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Settings(Box<Settings>),
    Mines(Box<MinesPlay>),
    Yatzy(Box<YatzyPlay>),
    /// The unfinished game with this id is given up without a record.
    Dropped(String),
    Exported,
    Finished(Box<Entry>),
    Daily(DailyResult),
    Renamed {
        id: String,
        seat: usize,
        name: String,
    },
    Reviewed {
        id: String,
        seat: usize,
        lost_tenths: u16,
    },
    Imported(Box<Export>),
    /// The history starts afresh under a new origin.
    Cleared {
        origin: String,
    },
}

impl Change {
    /// Whether it holds a result that the player is shown.
    pub fn ends_game(&self) -> bool {
        let is_abandoned = |game: &MinesSummary| game.result == MinesResult::Abandoned;
        matches!(self, Self::Finished(entry) if !entry.mines().is_some_and(is_abandoned))
    }

    pub(super) fn touches_history(&self) -> bool {
        !matches!(
            self,
            Self::Settings(_) | Self::Mines(_) | Self::Yatzy(_) | Self::Dropped(_) | Self::Exported
        )
    }

    pub(super) fn apply_to_history(&self, history: &mut History) {
        match self {
            Self::Finished(entry) => history.add(Entry::clone(entry)),
            Self::Daily(result) => history.add_daily(*result),
            Self::Renamed { id, seat, name } => history.rename(id, *seat, name),
            Self::Reviewed { id, seat, lost_tenths } => {
                history.note_review(id, *seat, *lost_tenths)
            }
            Self::Imported(export) => history.merge(&export.history),
            Self::Cleared { origin } => *history = History::new(origin.clone()),
            _ => {}
        }
    }

    pub(super) fn apply_to_desk(&self, desk: &mut Desk) {
        match self {
            Self::Settings(settings) => desk.settings.clone_from(settings),
            Self::Mines(play) => desk.mines = Some(MinesPlay::clone(play)),
            Self::Yatzy(play) => desk.yatzy = Some(YatzyPlay::clone(play)),
            Self::Dropped(id) => desk.drop_game(id),
            Self::Exported => desk.mark_exported(),
            Self::Imported(export) => desk.fill_from(&export.current),
            _ => {}
        }
    }

    /// Whether this makes an earlier change needless.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        matches!(self, Self::Settings(_) | Self::Mines(_) | Self::Yatzy(_))
            && std::mem::discriminant(self) == std::mem::discriminant(earlier)
    }
}
