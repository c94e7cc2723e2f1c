//! The records, for a command: each save is done, or has failed, before the command goes on.

use super::{Context, Failure, tell};
use crate::records::{Notice, Progress, Records, Store, Timestamp};
use crate::session::Moment;
use crate::words::{Language, Problem};
use crate::{matches, platform};

pub struct SavedRecords {
    store: Store,
    pub records: Records,
    language: Language,
}

pub fn now() -> Moment {
    let now = platform::now();
    Moment { steady: now.steady, time: Timestamp::from_unix_millis(now.unix) }
}

/// For a command that only reads, and so writes nothing. It fails if it would miss any records.
pub fn read_records(context: &Context) -> Result<Records, Failure> {
    let mut records = context.store().load();
    let notices = records.take_notices();
    for notice in notices.iter().filter(|notice| Some(*notice) != records.unread()) {
        tell(&notice.describe(context.language()));
    }
    match records.unread() {
        Some(cause) => Err(Failure::of(cause, context.language())),
        None => Ok(records),
    }
}

impl SavedRecords {
    /// Tells of any damage that was found. Nothing is written before the first save.
    pub fn open(context: &Context) -> Self {
        let mut store = context.store();
        let mut records = store.load();
        matches::take_in_released_games(&mut records, now().time);
        let mut opened = Self { store, records, language: context.language() };
        opened.tell_notices();
        opened
    }

    fn tell_notices(&mut self) {
        for notice in self.records.take_notices() {
            tell(&notice.describe(self.language));
        }
    }

    /// For a game that goes on whether or not it can be saved. Returns whether it was.
    pub fn save_or_warn(&mut self) -> bool {
        let report = self.store.save(self.records.take_changes());
        self.records.absorb(report);
        self.tell_notices();
        self.records.failure().is_none()
    }

    /// Fails if a finished game could not be stored, and warns once if anything else could not.
    pub fn save(&mut self) -> Result<(), Failure> {
        let mut report = self.store.save(self.records.take_changes());
        let fatal = report.notices.extract_if(.., |it| it.is_failure() && !report.games_saved);
        let fatal: Option<Notice> = fatal.last();
        self.records.absorb(report);
        while matches!(self.records.progress(), Progress::Reading | Progress::Tidying)
            && fatal.is_none()
        {
            let report = self.store.save(self.records.take_changes());
            self.records.absorb(report);
        }
        self.tell_notices();
        fatal.map_or(Ok(()), |notice| Err(Failure::of(&notice, self.language)))
    }
}
