//! What keeps the history from growing without end.

use super::{Archive, Attachment, Entry, History};
use crate::mines::Level;
use std::collections::HashSet;
use std::sync::Arc;

pub const KEPT_GAMES: usize = 5_000;
/// No one reaches these by playing.
const KEPT_CUSTOM_TIMES: usize = 3_000;
pub const KEPT_DAILY: usize = 40_000;
/// When room runs out, so many games are the last to pass into the totals.
const LAST_KEPT_GAMES: usize = 100;

impl History {
    /// Keeps the last 5,000 summaries, and the replays of so many games and of listed ones.
    pub(in crate::records) fn trim(&mut self, kept_replays: usize) {
        self.archive_oldest(self.games.len().saturating_sub(KEPT_GAMES));
        self.daily.drain(..self.daily.len().saturating_sub(KEPT_DAILY));
        let listed = self.listed_ids();
        self.older_best.retain(|entry| listed.contains(entry.id()));
        let older =
            self.games.iter_mut().rev().filter(|entry| !entry.is_false_start()).skip(kept_replays);
        for entry in older.filter(|entry| entry.moves.is_kept() && !listed.contains(entry.id())) {
            drop_replay(entry);
        }
    }

    fn listed_ids(&self) -> HashSet<String> {
        self.listed_games().into_iter().map(|entry| entry.id().to_owned()).collect()
    }

    fn archive_oldest(&mut self, count: usize) {
        for entry in self.games.drain(..count) {
            match self.archives.iter_mut().find(|archive| archive.origin == entry.origin) {
                Some(archive) => archive.count(&entry),
                None => self.archives.push(Archive::of(&entry)),
            }
            self.older_best.push(entry);
        }
        if count > 0 {
            self.sort();
        }
    }

    pub(in crate::records) fn replay_bytes(&self) -> usize {
        self.every_game().map(|entry| entry.moves.bytes() + entry.pointer.bytes()).sum()
    }

    /// Frees so many bytes of replays: first the oldest paths of the pointer, with those of listed
    /// games last, and then the oldest of the long move logs.
    pub(in crate::records) fn drop_replays(&mut self, mut bytes: usize) {
        let listed = self.listed_ids();
        for spares_listed in [true, false] {
            for entry in self.every_game_mut().filter(|entry| entry.pointer.is_kept()) {
                if bytes > 0 && !(spares_listed && listed.contains(entry.id())) {
                    bytes = bytes.saturating_sub(entry.pointer.bytes());
                    Arc::make_mut(entry).pointer = Attachment::Missing;
                }
            }
        }
        let mut long = self.every_game().map(|entry| entry.moves.bytes()).max().unwrap_or(0);
        while bytes > 0 && long > 0 {
            long /= 2;
            for entry in self.every_game_mut().filter(|entry| entry.moves.bytes() > long) {
                if bytes > 0 {
                    bytes = bytes.saturating_sub(entry.moves.bytes());
                    drop_replay(entry);
                }
            }
        }
    }

    /// Gives up the least precious summaries. Returns whether there was anything to give up.
    pub(in crate::records) fn shrink(&mut self) -> bool {
        let is_custom =
            |entry: &Entry| entry.mines().is_some_and(|game| game.level == Level::Custom);
        // Each custom board has a list of its own, so only they can make the lists this long.
        if self.older_best.iter().filter(|entry| is_custom(entry)).count() > KEPT_CUSTOM_TIMES {
            let surplus = self.older_best.len() / 8;
            self.older_best.extract_if(.., |entry| is_custom(entry)).take(surplus).for_each(drop);
        } else if self.games.len() > LAST_KEPT_GAMES {
            self.archive_oldest(self.games.len() / 16);
            self.trim(KEPT_GAMES);
        } else if self.older_best.len() + self.daily.len() > 1 {
            self.older_best.drain(..self.older_best.len().div_ceil(8));
            self.daily.drain(..self.daily.len() / 8);
        } else {
            return false;
        }
        true
    }
}

fn drop_replay(entry: &mut Arc<Entry>) {
    let entry = Arc::make_mut(entry);
    entry.moves = Attachment::Missing;
    entry.pointer = Attachment::Missing;
}
