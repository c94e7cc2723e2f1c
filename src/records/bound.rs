//! What keeps the history from growing without end.

use super::archive::Archive;
use super::{Entry, History};
use crate::mines::Level;
use std::collections::BTreeMap;

pub const KEPT_GAMES: usize = 5_000;
const KEPT_REPLAYS: usize = 100;
/// Room for the moves of 100 Hard games and of the best lists. Moves beyond it go before any
/// summary does.
const MOVES_SHARE: usize = 220_000;
/// Past these, which no one reaches by playing, the oldest go.
const KEPT_CUSTOM_TIMES: usize = 3_000;
pub const KEPT_ORIGINS: usize = 500;
pub const KEPT_DAILY: usize = 40_000;

impl History {
    /// Keeps the last 5,000 summaries, and the moves of the last 100 games and of listed ones.
    pub(super) fn trim(&mut self) {
        self.archive_oldest(self.games.len().saturating_sub(KEPT_GAMES));
        self.fold_archives(KEPT_ORIGINS);
        self.daily.drain(..self.daily.len().saturating_sub(KEPT_DAILY));
        let mut listed = BTreeMap::new();
        for placing in self.all_placings() {
            listed.insert(placing.entry.id.clone(), placing.seat);
        }
        self.older_best.retain(|entry| listed.contains_key(&entry.id));
        let old = self.games.len().saturating_sub(KEPT_REPLAYS);
        for entry in &mut self.games[..old] {
            entry.moves.take_if(|_| !listed.contains_key(&entry.id));
        }
    }

    fn archive_oldest(&mut self, count: usize) {
        for entry in self.games.drain(..count) {
            match self.archives.iter_mut().find(|archive| archive.origin == entry.origin) {
                Some(archive) => archive.count(&entry),
                None => self.archives.push(Archive::of(&entry)),
            }
            self.older_best.push(entry);
        }
    }

    /// Adds the oldest archives together. Their totals stay, but their origins are forgotten.
    fn fold_archives(&mut self, kept: usize) {
        while self.archives.len() > kept.max(1) {
            let later = self.archives.remove(1);
            self.archives[0].totals.add(&later.totals);
        }
    }

    /// Gives up the least precious part of a history that is `excess` bytes too large. Returns
    /// whether there was anything to give up.
    pub(super) fn shed(&mut self, excess: usize) -> bool {
        let moves: usize = self.every_game().map(moves_length).sum();
        if moves > MOVES_SHARE {
            // A little more than is needed, so that the next saves fit at the first try.
            self.drop_moves((excess + MOVES_SHARE / 10).min(moves - MOVES_SHARE));
        } else if self.older_best.iter().filter(|entry| is_custom(entry)).count()
            > KEPT_CUSTOM_TIMES
        {
            self.drop_custom_times();
        } else if self.games.len() > KEPT_REPLAYS {
            self.archive_oldest(self.games.len() / 8);
            self.trim();
        } else if moves > 0 {
            self.drop_moves(excess);
        } else if self.daily.len() > 1 || self.archives.len() > 1 {
            self.daily.drain(..self.daily.len() / 2);
            self.fold_archives(self.archives.len() / 2);
        } else {
            return false;
        }
        true
    }

    /// Drops at least `amount` of moves: the oldest of the long logs first.
    fn drop_moves(&mut self, mut amount: usize) {
        let mut long = self.every_game().map(moves_length).max().unwrap_or(0);
        while amount > 0 && long > 0 {
            long /= 2;
            for entry in self.older_best.iter_mut().chain(&mut self.games) {
                if amount > 0 && moves_length(entry) > long {
                    amount = amount.saturating_sub(moves_length(entry));
                    entry.moves = None;
                }
            }
        }
    }

    /// Each custom board has a list of its own, so only they can make the lists this long.
    fn drop_custom_times(&mut self) {
        let mut surplus = self.older_best.len() / 8;
        self.older_best.retain(|entry| {
            let goes = surplus > 0 && is_custom(entry);
            surplus -= usize::from(goes);
            !goes
        });
    }
}

fn moves_length(entry: &Entry) -> usize {
    entry.moves.as_ref().map_or(0, String::len)
}

fn is_custom(entry: &Entry) -> bool {
    entry.mines().is_some_and(|game| game.level == Level::Custom)
}
