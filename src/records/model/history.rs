//! All finished games: the recent ones whole, the rest as totals and best-list entries.

use super::{Archive, DailyResult, Entry, Timestamp, Totals, Unknown};
use std::collections::HashMap;
use std::sync::Arc;

/// Copies that end games at the same moment may take their turns to save in another order. A game
/// that is further behind than this shows that the clock was set back, and keeps its place.
const OVERTAKING_MILLIS: i64 = 60_000;

/// Games are shared between clones, so a clone is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Names this store among all others.
    pub(in crate::records) origin: String,
    /// Oldest first.
    pub(in crate::records) games: Vec<Arc<Entry>>,
    /// Games that have passed into an archive but still hold a place in a list. Oldest first.
    pub(in crate::records) older_best: Vec<Arc<Entry>>,
    pub(in crate::records) archives: Vec<Archive>,
    /// By day and game.
    pub(in crate::records) daily: Vec<DailyResult>,
    /// The JSON of games that only a newer release can read.
    pub(in crate::records) unknown_games: Vec<String>,
    pub(in crate::records) unknown: Unknown,
}

impl History {
    /// The last 5,000 games or a few more, oldest first.
    pub fn games(&self) -> &[Arc<Entry>] {
        &self.games
    }

    /// The games, after the older ones that hold a place in a list.
    pub fn every_game(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.older_best.iter().chain(&self.games).map(Arc::as_ref)
    }

    pub(in crate::records) fn every_game_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = &mut Arc<Entry>> {
        self.older_best.iter_mut().chain(&mut self.games)
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.every_game().rfind(|entry| entry.id() == id)
    }

    pub(in crate::records) fn find_mut(&mut self, id: &str) -> Option<&mut Entry> {
        self.every_game_mut().rfind(|entry| entry.id() == id).map(Arc::make_mut)
    }

    /// Whether the game was played to its end, here or elsewhere.
    pub fn has_ending_of(&self, id: &str) -> bool {
        self.find(id).is_some_and(|entry| !entry.is_abandoned())
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for archive in &self.archives {
            totals.add(&archive.totals);
        }
        for entry in &self.games {
            totals.count(entry);
        }
        totals
    }

    /// Adds a game that ended here. An ending that is known already stands, unless it was an
    /// abandonment and this is not.
    pub(in crate::records) fn add(&mut self, mut entry: Entry) {
        let kept =
            self.every_game().filter(|game| game.origin == self.origin).map(|game| game.serial);
        let archived =
            self.archives.iter().filter(|it| it.origin == self.origin).map(|it| it.through);
        entry.serial = kept.chain(archived).max().unwrap_or(0).saturating_add(1);
        entry.origin.clone_from(&self.origin);
        if let Some(known) = self.find(entry.id()) {
            if entry.is_abandoned() || !known.is_abandoned() {
                return;
            }
            entry = entry.joined(known);
            self.games.retain(|game| game.id() != entry.id());
        }
        let is_latest = self.games.iter().all(|game| game.finished < entry.finished);
        self.games.push(Arc::new(entry));
        if !is_latest {
            self.sort();
        }
    }

    /// Puts all in an order that every device agrees on.
    pub(in crate::records) fn sort(&mut self) {
        self.archives.sort_by(|a, b| (&a.latest, &a.origin).cmp(&(&b.latest, &b.origin)));
        sort_games(&mut self.older_best, &[]);
        sort_games(&mut self.games, &self.archives);
    }
}

/// By time, but with each origin's games in the order in which they were played.
fn sort_games(games: &mut Vec<Arc<Entry>>, earlier: &[Archive]) {
    let mut by_serial: Vec<&Arc<Entry>> = games.iter().collect();
    by_serial.sort_by_key(|game| (game.serial, game.finished));
    let mut clocks: HashMap<&str, Timestamp> =
        earlier.iter().map(|archive| (archive.origin.as_str(), archive.latest.0)).collect();
    let mut timed = Vec::with_capacity(games.len());
    for game in by_serial {
        let clock = clocks.entry(&game.origin).or_default();
        let was_set_back = game.serial > 0 && game.finished.plus_millis(OVERTAKING_MILLIS) < *clock;
        timed.push((if was_set_back { *clock } else { game.finished }, game));
        *clock = game.finished.max(*clock);
    }
    timed.sort_by_key(|&(time, game)| (time, &game.origin));
    *games = timed.into_iter().map(|(_, game)| game.clone()).collect();
}
