//! The records, for a command: each save is done, or has failed, before the command goes on.

use super::{Context, Failure, tell};
use crate::platform;
use crate::records::{GameInfo, Notice, Records, Store, Timestamp, Unranked};
use crate::session::Moment;
use crate::words::{Language, Problem};

pub struct SavedRecords {
    store: Store,
    pub records: Records,
    language: Language,
    /// Why nothing can be saved, until the user has been told.
    failure: Option<Notice>,
}

pub fn now() -> Moment {
    let now = platform::now();
    Moment { steady: now.steady, time: Timestamp::from_unix_millis(now.unix) }
}

impl SavedRecords {
    /// Tells of any damage that was found.
    pub fn open(context: &Context) -> Self {
        let mut store = context.store();
        let records = store.load();
        let mut opened = Self { store, records, language: context.language(), failure: None };
        opened.write();
        opened
    }

    /// Returns whether the finished games are stored.
    fn write(&mut self) -> bool {
        let mut report = self.store.save(self.records.take_changes());
        self.failure = None;
        for notice in std::mem::take(&mut report.notices) {
            if notice.is_failure() {
                self.failure = Some(notice);
            } else {
                tell(&notice.describe(self.language));
            }
        }
        let games_saved = report.games_saved;
        self.records.absorb(report);
        games_saved
    }

    fn fail_if_untold(&mut self) -> Result<(), Failure> {
        match self.failure.take() {
            Some(notice) => Err(Failure::Refused(notice.describe(self.language))),
            None => Ok(()),
        }
    }

    /// For a command that goes on whether or not it can save.
    pub fn warn(&mut self) {
        if let Some(notice) = self.failure.take() {
            tell(&notice.describe(self.language));
        }
    }

    /// For a command that only reads. A read-only folder is no trouble to it.
    pub fn check_read(&mut self) -> Result<(), Failure> {
        if self.store.is_blind() {
            return self.fail_if_untold();
        }
        self.failure.take_if(|notice| matches!(notice, Notice::CannotSave(_)));
        self.warn();
        Ok(())
    }

    /// Fails if a game could not be stored, and warns if anything else could not.
    pub fn save(&mut self) -> Result<(), Failure> {
        if self.write() {
            self.warn();
        }
        self.fail_if_untold()
    }

    /// For a new text game.
    pub fn new_info(&mut self, context: &Context) -> GameInfo {
        let mut info = GameInfo { played_in_terminal: true, ..self.records.new_info() };
        if context.is_seeded() {
            info.unrank(Unranked::Seed);
        }
        info
    }
}
