//! All finished games.

use super::{DailyResult, Entry, Totals};
use std::sync::Arc;

/// Games are shared between clones, so a clone is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Oldest first.
    pub(in crate::records) games: Vec<Arc<Entry>>,
    /// Of the games that releases 1 and 2 kept only as totals.
    pub(in crate::records) archived: Totals,
    /// By day and game.
    pub(in crate::records) daily: Vec<DailyResult>,
}

impl History {
    /// Oldest first.
    pub fn games(&self) -> &[Arc<Entry>] {
        &self.games
    }

    pub fn every_game(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games.iter().map(Arc::as_ref)
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.every_game().rfind(|entry| entry.id() == id)
    }

    pub fn totals(&self) -> Totals {
        let mut totals = self.archived.clone();
        for entry in self.every_game().filter(|entry| !entry.is_archived) {
            totals.count(entry);
        }
        totals
    }
}
