//! Writes changes to the storage. Each save reads what is there under the lock and applies the
//! changes to that, so running copies never undo each other.

use super::desk::Desk;
use super::envelope::{self, Fault};
use super::storage::{Storage, StorageError};
use super::{
    DailyResult, Entry, Export, History, MinesPlay, Records, Settings, Unranked, YatzyPlay,
};
use crate::chance::Chance;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::sync::Arc;

/// With its spare copy and the small store, this keeps all that is stored under 2 MB.
const MAX_HISTORY_BYTES: usize = 900_000;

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
    pub fn ends_game(&self) -> bool {
        matches!(self, Self::Finished(_))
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

/// What the player must be told about the storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A damaged store was moved to `place`. `recovered` says that a good copy stood in for it.
    SetAside {
        place: String,
        recovered: bool,
    },
    /// The store is from a newer version. It is left untouched, and nothing is saved.
    Newer,
    CannotSave(String),
}

/// The answer to one [`Keeper::save`].
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub notices: Vec<Notice>,
    /// Every change so far is stored.
    pub saved: bool,
    /// The stored history, and how many changes to it this keeper had been given by then.
    pub(super) history: Option<(Arc<History>, usize)>,
}

/// One document, stored twice.
struct Shelf<T> {
    name: &'static str,
    /// The text last seen in the storage, to spare parsing it again.
    text: Option<String>,
    document: Arc<T>,
}

impl<T: Serialize + DeserializeOwned> Shelf<T> {
    fn spare(&self) -> String {
        format!("{}-spare", self.name)
    }

    /// Reads the document, or else its spare copy. With neither, the one in memory stands.
    fn refresh(
        &mut self,
        storage: &mut dyn Storage,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        let mut damaged = Vec::new();
        let mut found = false;
        for name in [self.name.to_owned(), self.spare()] {
            match self.read(storage, &name)? {
                Ok(true) => {
                    found = true;
                    break;
                }
                Ok(false) => {}
                Err(Fault::Damaged) => damaged.push(name),
                Err(Fault::Newer) => return Err(Notice::Newer),
            }
        }
        for name in &damaged {
            notices.push(Notice::SetAside { place: storage.set_aside(name)?, recovered: found });
        }
        Ok(())
    }

    /// Whether there was a document under the name.
    fn read(
        &mut self,
        storage: &mut dyn Storage,
        name: &str,
    ) -> Result<Result<bool, Fault>, Notice> {
        let text = match storage.read(name) {
            Err(StorageError::Damaged) => return Ok(Err(Fault::Damaged)),
            other => other?,
        };
        let Some(text) = text else {
            return Ok(Ok(false));
        };
        if self.text.as_ref() == Some(&text) {
            return Ok(Ok(true));
        }
        let document = envelope::unwrap(&text)
            .and_then(|json| serde_json::from_slice(&json).map_err(|_| Fault::Damaged));
        Ok(document.map(|document| {
            (self.text, self.document) = (Some(text), Arc::new(document));
            true
        }))
    }

    fn write(
        &mut self,
        storage: &mut dyn Storage,
        document: T,
        text: String,
    ) -> Result<(), Notice> {
        storage.write(self.name, &text)?;
        // The change is stored by now, so a spare that does not fit is no failure.
        let _ = storage.write(&self.spare(), &text);
        (self.text, self.document) = (Some(text), Arc::new(document));
        Ok(())
    }
}

fn pack(document: &impl Serialize) -> String {
    envelope::wrap(&serde_json::to_vec(document).unwrap_or_default())
}

impl From<StorageError> for Notice {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Failed(cause) => Self::CannotSave(cause),
            StorageError::Damaged => Self::CannotSave(String::new()),
        }
    }
}

pub struct Keeper {
    storage: Box<dyn Storage + Send>,
    ids: Chance,
    history: Shelf<History>,
    desk: Shelf<Desk>,
    /// Changes wait here until a save succeeds.
    pending: Vec<Change>,
    history_changes: usize,
}

impl Keeper {
    pub fn new(storage: Box<dyn Storage + Send>, entropy: u64) -> Self {
        let mut ids = Chance::new(entropy);
        let history = Shelf {
            name: "history",
            text: None,
            document: Arc::new(History::new(super::live::new_id(&mut ids))),
        };
        let desk = Shelf { name: "current", text: None, document: Arc::default() };
        Self { storage, ids, history, desk, pending: Vec::new(), history_changes: 0 }
    }

    /// Never fails: what cannot be read starts empty, with a notice.
    pub fn load(&mut self) -> Records {
        let mut notices = Vec::new();
        let locked = self.storage.lock().map_err(Notice::from);
        let history = self.history.refresh(&mut *self.storage, &mut notices);
        let desk = self.desk.refresh(&mut *self.storage, &mut notices);
        self.storage.unlock();
        notices.extend(history.and(desk).and(locked).err());
        let mut desk = Desk::clone(&self.desk.document);
        desk.drop_finished(&self.history.document);
        Records::new(self.history.document.clone(), desk, notices, Chance::new(self.ids.next_u64()))
    }

    /// Stores these changes and any that failed before. With none, it looks for other copies' games.
    pub fn save(&mut self, changes: Vec<Change>) -> Report {
        let look_only = changes.is_empty();
        for change in changes {
            self.history_changes += usize::from(change.touches_history());
            self.pending.retain(|earlier| !change.replaces(earlier));
            self.pending.push(change);
        }
        let mut report = Report::default();
        let outcome = self
            .storage
            .lock()
            .map_err(Notice::from)
            .and_then(|()| self.store(look_only, &mut report));
        self.storage.unlock();
        report.saved = outcome.is_ok();
        report.notices.extend(outcome.err());
        report
    }

    fn store(&mut self, look_only: bool, report: &mut Report) -> Result<(), Notice> {
        let storage = &mut *self.storage;
        self.desk.refresh(storage, &mut report.notices)?;
        let mut desk = Desk::clone(&self.desk.document);
        let exported: Vec<String> = desk
            .standings()
            .filter(|it| it.unranked.contains(&Unranked::Exported))
            .map(|it| it.id.clone())
            .collect();

        let history_changed = self.pending.iter().any(Change::touches_history);
        if history_changed || look_only {
            self.history.refresh(storage, &mut report.notices)?;
        }
        if history_changed {
            let mut history = History::clone(&self.history.document);
            for change in &mut self.pending {
                // Another copy may have exported the game while this one played it.
                if let Change::Finished(entry) = change
                    && exported.contains(&entry.id)
                    && entry.is_ranked()
                {
                    entry.unranked.push(Unranked::Exported);
                }
                change.apply_to_history(&mut history);
            }
            history.trim();
            let mut text = pack(&history);
            while text.len() > MAX_HISTORY_BYTES && history.shed() {
                text = pack(&history);
            }
            self.history.write(storage, history, text)?;
        }
        if history_changed || look_only {
            report.history = Some((self.history.document.clone(), self.history_changes));
        }

        self.pending.iter().for_each(|change| change.apply_to_desk(&mut desk));
        self.pending.retain(|change| !change.touches_history());
        desk.standings()
            .filter(|it| exported.contains(&it.id))
            .for_each(|it| it.unrank(Unranked::Exported));
        desk.drop_finished(&self.history.document);
        if desk != *self.desk.document {
            let text = pack(&desk);
            self.desk.write(storage, desk, text)?;
        }
        self.pending.clear();
        Ok(())
    }
}
