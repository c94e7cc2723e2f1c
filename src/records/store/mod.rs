//! Keeps the records safe. Each save reads what is stored under the lock and applies the changes
//! to that, so running copies never undo each other. `docs/formats.md` has the layout.

mod attachments;
pub mod envelope;
#[cfg(feature = "internals")]
pub mod memory;
mod mirrored;
mod notice;
mod paged_history;
mod pages;
pub mod storage;
mod version_1;

pub(super) use attachments::loaded;
pub use notice::Notice;

use super::change::{Change, Kept};
use super::format::Stored;
use super::{Current, Entry, Records, Settings};
use crate::chance::Chance;
use envelope::Packing;
use mirrored::Mirrored;
use paged_history::PagedHistory;
use std::hash::Hasher;
use std::sync::Arc;
use storage::Storage;

/// What a name and its wrapping take at most, beside the text.
const NAME_BYTES: usize = 60;
/// For the settings and the unfinished games with their spare, where room is short.
const CURRENT_BYTES: usize = 120_000;
/// Holds the origin of the store that it belongs to. It is left out of a phone's backup, so a
/// restored store takes an origin of its own.
const DEVICE: &str = "device";

/// A number for one ending of one game, whose id can be any text. Frozen: it names attachments.
fn fingerprint(entry: &Entry) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(entry.id().as_bytes());
    hasher.write(&entry.finished.unix_millis().to_le_bytes());
    hasher.finish()
}

/// The answer to one [`Store::save`].
#[derive(Clone, Debug)]
pub struct Report {
    pub notices: Vec<Notice>,
    /// Every change so far is stored.
    pub saved: bool,
    /// The finished games are stored, even if the settings and the unfinished games are not.
    pub games_saved: bool,
    /// The records with every change so far, stored or not, and how many changes that is.
    pub(super) kept: Kept,
    pub(super) changes: usize,
}

pub struct Store {
    storage: Box<dyn Storage>,
    lock_patience_millis: u64,
    ids: Chance,
    history: PagedHistory,
    stored_current: Mirrored,
    /// If nothing readable is stored, the one in memory stands.
    current: Current,
    /// Changes wait here until a save succeeds.
    pending: Vec<Change>,
    changes: usize,
    has_unsaved_games: bool,
    /// The last reading failed.
    is_unread: bool,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, entropy: u64, lock_patience_millis: u64) -> Self {
        Self {
            storage,
            lock_patience_millis,
            ids: Chance::new(entropy),
            history: PagedHistory::new(),
            stored_current: Mirrored::new("current"),
            current: Current::default(),
            pending: Vec::new(),
            changes: 0,
            has_unsaved_games: false,
            is_unread: false,
        }
    }

    /// Never waits and never fails: what cannot be read starts empty. The first save, even of no
    /// changes, repairs and migrates the store and tells of any trouble.
    pub fn load(&mut self) -> Records {
        let _ = self.read();
        Records::new(self.stored(), self.storage.reopen(), Chance::new(self.ids.next_u64()))
    }

    /// Whether the storage may hold games that could not be read.
    pub fn is_blind(&self) -> bool {
        self.is_unread || self.history.is_partial()
    }

    /// The settings alone. It takes no lock and changes nothing.
    pub fn peek_settings(&mut self) -> &Settings {
        let _ = self.read_current();
        &self.current.settings
    }

    /// Stores these changes and any that failed before, and catches up with other copies.
    pub fn save(&mut self, changes: Vec<Change>) -> Report {
        self.changes += changes.len();
        for change in changes {
            self.has_unsaved_games |= change.touches_history();
            change.queue_in(&mut self.pending);
        }
        let mut notices = Vec::new();
        let outcome = self.write_if_needed(&mut notices);
        self.storage.unlock();
        let saved = outcome.is_ok();
        notices.extend(outcome.err());
        let kept = self.with_pending(self.stored());
        Report { notices, saved, games_saved: !self.has_unsaved_games, kept, changes: self.changes }
    }

    fn read_current(&mut self) -> Result<(), Notice> {
        self.stored_current.read(&*self.storage, true, &mut |json| {
            Current::read(json).map(|current| self.current = current).is_ok()
        })
    }

    /// The unfinished games come first: one that ends meanwhile is then in the history.
    fn read(&mut self) -> Result<(), Notice> {
        let read = [self.read_current(), self.history.read(&*self.storage)];
        self.is_unread = read.iter().any(Result::is_err);
        read.into_iter().collect()
    }

    fn stored(&self) -> Kept {
        Kept::new(self.history.history.clone(), self.current.clone())
    }

    fn with_pending(&self, mut kept: Kept) -> Kept {
        for change in &self.pending {
            change.apply(&mut kept);
        }
        kept
    }

    fn needs_upkeep(&self) -> bool {
        self.history.is_damaged()
            || self.history.is_due()
            || self.stored_current.is_damaged()
            || self.stored_current.is_old()
    }

    fn write_if_needed(&mut self, told: &mut Vec<Notice>) -> Result<(), Notice> {
        if self.pending.is_empty() {
            self.read()?;
            if !self.needs_upkeep() {
                return Ok(());
            }
        }
        let locked = self.storage.lock(self.lock_patience_millis);
        self.read()?;
        locked?;
        self.history.repair(&mut *self.storage, told)?;
        self.stored_current.repair(&mut *self.storage, told)?;

        let mut kept = self.stored();
        let mut claimed = None;
        if self.has_unsaved_games {
            claimed = self.storage.read(DEVICE).unwrap_or_default();
            if claimed.as_ref() != Some(&kept.history.origin) {
                Arc::make_mut(&mut kept.history).origin = self.ids.id();
            }
        }
        let Kept { history, current } = self.with_pending(kept);
        if self.has_unsaved_games && claimed.as_ref() != Some(&history.origin) {
            self.storage.write(DEVICE, &history.origin)?;
        }
        if history != self.history.history || self.history.is_due() {
            let is_sweeping = self.pending.iter().any(Change::is_sweeping);
            let history = Arc::unwrap_or_clone(history);
            self.history.write(&mut *self.storage, history, is_sweeping, &mut self.ids)?;
        }
        self.has_unsaved_games = false;
        self.pending.retain(Change::touches_current);
        // A game that has ended is passed over when read, so an ending alone writes no more.
        if current != self.stored().current || self.stored_current.is_old() {
            self.write_current(current)?;
        }
        self.pending.clear();
        Ok(())
    }

    /// Only games of tens of thousands of moves can be too large, and first cost the spare.
    fn write_current(&mut self, current: Current) -> Result<(), Notice> {
        let text = envelope::wrap(current.to_json().as_bytes(), Packing::Quick);
        let room = self.storage.capacity().bytes / storage::Capacity::BROWSER.bytes * CURRENT_BYTES
            - 2 * NAME_BYTES;
        if text.len() > room {
            return Err(Notice::TooLong);
        }
        let has_spare = 2 * text.len() <= room;
        self.stored_current.write(&mut *self.storage, text, has_spare)?;
        self.current = current;
        Ok(())
    }
}
