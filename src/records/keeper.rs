//! Writes changes to the storage. Each save reads what is there under the lock and applies the
//! changes to that, so running copies never undo each other.

use super::desk::Desk;
use super::live::new_id;
use super::shelf::{Shelf, pack};
use super::storage::Storage;
use super::{Change, History, Notice, Records, Settings, Standing, Unranked};
use crate::chance::Chance;
use std::sync::Arc;

/// Two copies of the history and the desk's two together stay under 2 MB.
const HISTORY_BYTES: usize = 850_000;
const BOTH_DESKS_BYTES: usize = 295_000;
/// What the desk takes at most without its Minesweeper game.
const SMALL_DESK_BYTES: usize = 15_000;

/// The answer to one [`Keeper::save`].
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub notices: Vec<Notice>,
    /// Every change so far is stored.
    pub saved: bool,
    /// The finished games are stored, even if the settings and the unfinished games are not.
    pub games_saved: bool,
    /// The stored history, and how many changes to it this keeper had been given by then.
    pub(super) history: Option<(Arc<History>, usize)>,
}

pub struct Keeper {
    storage: Box<dyn Storage + Send>,
    ids: Chance,
    history: Shelf<History>,
    desk: Shelf<Desk>,
    /// Changes wait here until a save succeeds.
    pending: Vec<Change>,
    /// How many of the pending changes have reached the history, but not yet the desk.
    in_history: usize,
    history_changes: usize,
    /// Why the history could not be read when it was last tried.
    unread: Option<Notice>,
}

impl Keeper {
    pub fn new(storage: Box<dyn Storage + Send>, entropy: u64) -> Self {
        let mut ids = Chance::new(entropy);
        Self {
            storage,
            history: Shelf::new(["history", "history-spare"], History::new(new_id(&mut ids))),
            desk: Shelf::new(["current", "current-spare"], Desk::default()),
            ids,
            pending: Vec::new(),
            in_history: 0,
            history_changes: 0,
            unread: None,
        }
    }

    /// Never fails: what cannot be read starts empty, with a notice.
    pub fn load(&mut self) -> Records {
        let mut notices = Vec::new();
        let locked = self.storage.lock();
        let read = self.read(true);
        let outcome = read.and_then(|()| match locked {
            Ok(()) => self.mend(&mut notices),
            Err(error) if self.history.copies.is_damaged() || self.desk.copies.is_damaged() => {
                Err(Notice::Damaged(error.cause()))
            }
            Err(error) => Err(error.into()),
        });
        self.storage.unlock();
        notices.extend(outcome.err());
        let mut desk = Desk::clone(&self.desk.document);
        desk.clamp();
        desk.drop_finished(&self.history.document);
        Records::new(self.history.document.clone(), desk, notices, Chance::new(self.ids.next_u64()))
    }

    /// Whether the storage may hold games that the last [`Keeper::load`] could not give.
    pub fn is_blind(&self) -> bool {
        self.unread.is_some() || self.history.copies.is_lost()
    }

    /// The settings alone. It takes no lock and changes nothing.
    pub fn peek_settings(&mut self) -> &Settings {
        let _ = self.desk.read(&mut *self.storage);
        &self.desk.document.settings
    }

    /// Stores these changes and any that failed before. With none, it looks for other copies' games.
    pub fn save(&mut self, changes: Vec<Change>) -> Report {
        let look_only = changes.is_empty();
        let mut fresh = self.pending.split_off(self.in_history);
        for change in changes {
            self.history_changes += usize::from(change.touches_history());
            fresh.retain(|earlier| !change.replaces(earlier));
            fresh.push(change);
        }
        self.pending.append(&mut fresh);
        let mut report = Report::default();
        let locked = self.storage.lock().map_err(Notice::from);
        let outcome = locked.and_then(|()| self.store(look_only, &mut report));
        self.storage.unlock();
        report.saved = outcome.is_ok();
        report.games_saved = !self.has_games_to_save();
        report.notices.extend(outcome.err());
        report
    }

    fn has_games_to_save(&self) -> bool {
        self.pending[self.in_history..].iter().any(Change::touches_history)
    }

    /// The large history is read only when wanted, or while it may be a newer version's.
    fn read(&mut self, with_history: bool) -> Result<(), Notice> {
        let desk = self.desk.read(&mut *self.storage);
        if with_history || self.unread.is_some() {
            self.unread = self.history.read(&mut *self.storage).err();
        }
        self.unread.clone().map_or(desk, Err)
    }

    fn mend(&mut self, notices: &mut Vec<Notice>) -> Result<(), Notice> {
        self.history.copies.mend(&mut *self.storage, notices)?;
        self.desk.copies.mend(&mut *self.storage, notices)
    }

    fn store(&mut self, look_only: bool, report: &mut Report) -> Result<(), Notice> {
        let has_games = self.has_games_to_save();
        let with_history = has_games || look_only || self.history.copies.is_damaged();
        self.read(with_history)?;
        self.mend(&mut report.notices)?;

        // Another copy may have given a game away, or taken a hint in it, while this one played it.
        let mut desk = Desk::clone(&self.desk.document);
        let stored: Vec<Standing> = desk.standings().map(|it| it.clone()).collect();
        if has_games {
            self.store_history(&stored)?;
        }
        if with_history {
            report.history = Some((self.history.document.clone(), self.history_changes));
        }

        self.pending.iter().for_each(|change| change.apply_to_desk(&mut desk));
        desk.standings().for_each(|it| add_stored_reasons(&it.id, &mut it.unranked, &stored));
        desk.drop_finished(&self.history.document);
        if desk != *self.desk.document {
            self.store_desk(desk)?;
        }
        self.pending.clear();
        self.in_history = 0;
        Ok(())
    }

    fn store_history(&mut self, stored: &[Standing]) -> Result<(), Notice> {
        let mut history = History::clone(&self.history.document);
        for change in &mut self.pending[self.in_history..] {
            if let Change::Finished(entry) = change {
                add_stored_reasons(&entry.id, &mut entry.unranked, stored);
            }
            change.apply_to_history(&mut history);
        }
        history.trim();
        if history != *self.history.document {
            let mut text = pack(&history);
            while text.len() > HISTORY_BYTES && history.shed(text.len() - HISTORY_BYTES) {
                text = pack(&history);
            }
            self.history.copies.write(&mut *self.storage, text, None)?;
            self.history.document = Arc::new(history);
        }
        self.in_history = self.pending.len();
        Ok(())
    }

    /// Only a Minesweeper game of tens of thousands of moves can make the desk too large. It is
    /// first left out of the spare, and then kept as it last fitted.
    fn store_desk(&mut self, mut desk: Desk) -> Result<(), Notice> {
        let mut text = pack(&desk);
        if text.len() > BOTH_DESKS_BYTES - SMALL_DESK_BYTES {
            desk.mines.clone_from(&self.desk.document.mines);
            text = pack(&desk);
        }
        let spare = (text.len() > BOTH_DESKS_BYTES / 2)
            .then(|| pack(&Desk { mines: None, ..desk.clone() }));
        self.desk.copies.write(&mut *self.storage, text, spare)?;
        self.desk.document = Arc::new(desk);
        Ok(())
    }
}

fn add_stored_reasons(id: &str, reasons: &mut Vec<Unranked>, stored: &[Standing]) {
    for reason in stored.iter().filter(|it| it.id == id).flat_map(|it| &it.unranked) {
        if !reasons.contains(reason) {
            reasons.push(*reason);
        }
    }
}
