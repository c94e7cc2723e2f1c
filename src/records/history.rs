//! All finished games: the recent ones whole, the rest as totals and best-list entries.

use super::{DailyResult, Detail, Entry, Timestamp, Totals};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const KEPT_GAMES: usize = 5_000;
const KEPT_REPLAYS: usize = 100;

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

/// The totals of one origin's games up to and including `through`. Of two archives of one origin
/// the further one holds the other, which is why an import never counts a game twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Archive {
    origin: String,
    through: (u32, Timestamp, String),
    totals: Totals,
}

impl Archive {
    fn holds(&self, entry: &Entry) -> bool {
        let (serial, finished, id) = &self.through;
        entry.origin == self.origin
            && (entry.serial, entry.finished, &entry.id) <= (*serial, *finished, id)
    }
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
            self.archives.iter().filter(|it| it.origin == self.origin).map(|it| it.through.0);
        entry.serial = kept.chain(archived).max().unwrap_or(0).saturating_add(1);
        entry.origin.clone_from(&self.origin);
        self.games.push(entry);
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
        for theirs in &other.archives {
            match self.archives.iter_mut().find(|ours| ours.origin == theirs.origin) {
                Some(ours) if ours.through < theirs.through => ours.clone_from(theirs),
                Some(_) => {}
                None => self.archives.push(theirs.clone()),
            }
        }
        let mut known: BTreeSet<&str> = self.every_game().map(|entry| entry.id.as_str()).collect();
        let new: Vec<Entry> =
            other.every_game().filter(|entry| known.insert(&entry.id)).cloned().collect();
        let needs_sorting = !new.is_empty() && self.every_game().next().is_some();
        let mut all: Vec<Entry> =
            self.older_best.drain(..).chain(self.games.drain(..)).chain(new).collect();
        if needs_sorting {
            all.sort_by_key(|entry| entry.finished);
        }
        (self.older_best, self.games) =
            all.into_iter().partition(|entry| self.archives.iter().any(|it| it.holds(entry)));
        other.daily.iter().for_each(|&result| self.merge_daily(result));
    }

    /// Keeps the last 5,000 summaries, and the moves of the last 100 games and of listed ones.
    pub(super) fn trim(&mut self) {
        self.archive_oldest(self.games.len().saturating_sub(KEPT_GAMES));
        let placings = self.all_placings();
        let listed: BTreeSet<&str> =
            placings.iter().map(|placing| placing.entry.id.as_str()).collect();
        let is_listed: Vec<bool> =
            self.every_game().map(|entry| listed.contains(entry.id.as_str())).collect();
        let mut is_listed = is_listed.into_iter();
        self.older_best.retain(|_| is_listed.next() == Some(true));
        let old = self.games.len().saturating_sub(KEPT_REPLAYS);
        for (entry, _) in self.games[..old].iter_mut().zip(is_listed).filter(|(_, listed)| !listed)
        {
            entry.moves = None;
        }
    }

    fn archive_oldest(&mut self, count: usize) {
        for entry in self.games.drain(..count) {
            let through = (entry.serial, entry.finished, entry.id.clone());
            let index = self
                .archives
                .iter()
                .position(|archive| archive.origin == entry.origin)
                .unwrap_or_else(|| {
                    let (origin, through) = (entry.origin.clone(), through.clone());
                    self.archives.push(Archive { origin, through, totals: Totals::default() });
                    self.archives.len() - 1
                });
            let archive = &mut self.archives[index];
            archive.totals.count(&entry);
            archive.through = through.max(archive.through.clone());
            self.older_best.push(entry);
        }
    }

    /// Gives up the least precious part of an oversized history: moves first, the longest logs
    /// before the others, then old summaries. Returns whether there was anything to give up.
    pub(super) fn shed(&mut self) -> bool {
        let length = |entry: &Entry| entry.moves.as_ref().map_or(0, String::len);
        let longest = self.every_game().map(length).max().unwrap_or(0);
        if longest > 0 {
            let is_long = |entry: &&mut Entry| length(entry) > longest / 2;
            let long: Vec<&mut Entry> =
                self.older_best.iter_mut().chain(&mut self.games).filter(is_long).collect();
            let count = long.len().div_ceil(8);
            long.into_iter().take(count).for_each(|entry| entry.moves = None);
            return true;
        }
        let count = self.games.len() / 8;
        self.archive_oldest(count);
        self.trim();
        count > 0
    }
}
