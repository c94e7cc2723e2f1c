//! All finished games: the recent ones whole, the rest as totals and best-list entries.

use super::archive::Archive;
use super::{DailyResult, Detail, Entry, Totals};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Copies that end games at the same moment may take their turns to save in another order. A game
/// that is further behind than this shows that the clock was set back, and keeps its place.
const OVERTAKING_MILLIS: i64 = 60_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// Names this store among all others.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) origin: String,
    /// Oldest first.
    pub(super) games: Vec<Entry>,
    /// Games that have passed into an archive but still hold a place in a list. Oldest first.
    #[serde(default)]
    pub(super) older_best: Vec<Entry>,
    #[serde(default)]
    pub(super) archives: Vec<Archive>,
    /// By day and game.
    #[serde(default)]
    pub(super) daily: Vec<DailyResult>,
}

impl History {
    pub(super) fn new(origin: String) -> Self {
        Self { origin, ..Self::default() }
    }

    /// The last 5,000 games, oldest first.
    pub fn games(&self) -> &[Entry] {
        &self.games
    }

    pub(super) fn every_game(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.older_best.iter().chain(&self.games)
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.every_game().rfind(|entry| entry.id == id)
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        self.archives.iter().for_each(|archive| totals.add(&archive.totals));
        self.games.iter().for_each(|entry| totals.count(entry));
        totals
    }

    /// Adds a game played here. If another copy has ended it already, that ending stands.
    pub(super) fn add(&mut self, mut entry: Entry) {
        if self.find(&entry.id).is_some() {
            return;
        }
        let kept =
            self.games.iter().filter(|game| game.origin == self.origin).map(|game| game.serial);
        let archived =
            self.archives.iter().filter(|it| it.origin == self.origin).map(|it| it.through);
        entry.serial = kept.chain(archived).max().unwrap_or(0).saturating_add(1);
        entry.origin.clone_from(&self.origin);
        let overtook = |game: &&Entry| {
            let lead = game.finished.unix_millis() - entry.finished.unix_millis();
            (1..=OVERTAKING_MILLIS).contains(&lead)
        };
        let place = self.games.len() - self.games.iter().rev().take_while(overtook).count();
        self.games.insert(place, entry);
    }

    fn detail_mut(&mut self, id: &str) -> Option<&mut Detail> {
        self.games.iter_mut().rfind(|entry| entry.id == id).map(|entry| &mut entry.detail)
    }

    pub(super) fn rename(&mut self, id: &str, seat: usize, name: &str) {
        let old = match self.detail_mut(id) {
            Some(Detail::Mines(game)) => Some(&mut game.name),
            Some(Detail::Yatzy(game)) => game.players.get_mut(seat).map(|seat| &mut seat.name),
            None => None,
        };
        old.into_iter().for_each(|old| name.clone_into(old));
    }

    pub(super) fn note_review(&mut self, id: &str, seat: usize, lost_tenths: u16) {
        if let Some(Detail::Yatzy(game)) = self.detail_mut(id)
            && let Some(seat) = game.players.get_mut(seat)
        {
            seat.lost_tenths = Some(lost_tenths);
        }
    }

    /// Takes in all that `other` knows and this does not.
    pub(super) fn merge(&mut self, other: &Self) {
        let was_empty = self.every_game().next().is_none();
        let mut taken_over = Vec::new();
        for theirs in &other.archives {
            match self.archives.iter_mut().find(|ours| ours.origin == theirs.origin) {
                Some(ours) if !theirs.goes_beyond(ours) => continue,
                Some(ours) => ours.clone_from(theirs),
                None => self.archives.push(theirs.clone()),
            }
            taken_over.push(theirs);
        }

        // Each game, and whether an archive counts it. Whoever supplies an origin's archive knows
        // that of its own games; only of the other side's must the archive be asked.
        let mut all: Vec<(Entry, bool)> =
            self.older_best.drain(..).map(|entry| (entry, true)).collect();
        for entry in self.games.drain(..) {
            let counted = taken_over.iter().any(|archive| archive.holds(&entry));
            all.push((entry, counted));
        }
        let mut places = BTreeMap::new();
        for (place, (entry, _)) in all.iter().enumerate() {
            places.insert(entry.id.clone(), place);
        }
        let known = all.len();
        for (index, entry) in other.every_game().enumerate() {
            let is_theirs = taken_over.iter().any(|archive| archive.origin == entry.origin);
            let counted = index < other.older_best.len()
                || (!is_theirs && self.archives.iter().any(|archive| archive.holds(entry)));
            match places.get(&entry.id).map(|&place| &mut all[place]) {
                None => {
                    places.insert(entry.id.clone(), all.len());
                    all.push((entry.clone(), counted));
                }
                Some((ours, ours_counted)) if ours.origin == entry.origin => {
                    *ours_counted = if is_theirs { counted } else { *ours_counted };
                }
                // One game was resumed in two stores. Its first ending stands.
                Some((ours, false)) if entry.finished < ours.finished => {
                    *ours =
                        Entry { origin: ours.origin.clone(), serial: ours.serial, ..entry.clone() };
                }
                Some((_, ours_counted)) => *ours_counted |= is_theirs && counted,
            }
        }

        // A store that is copied whole keeps its order, even across a change of the clock.
        let is_copy = was_empty && all.iter().all(|(entry, _)| !entry.origin.is_empty());
        if all.len() > known && !is_copy {
            all.sort_by_key(|(entry, _)| entry.finished);
        }
        for (entry, counted) in all {
            if counted { &mut self.older_best } else { &mut self.games }.push(entry);
        }
        other.daily.iter().for_each(|&result| self.merge_daily(result));
    }
}
