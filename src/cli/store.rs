//! The records, for a command: each save is done, or has failed, before the command goes on.

use super::{Context, Failure, tell};
use crate::platform;
use crate::records::{Keeper, Notice, Records, Standing, Timestamp, Unranked};
use crate::words::{Language, Problem};

pub struct Store {
    keeper: Keeper,
    pub records: Records,
    language: Language,
    /// Why nothing can be saved, until the user has been told.
    failure: Option<Notice>,
}

pub fn now() -> Timestamp {
    Timestamp::from_unix_millis(platform::now().unix)
}

impl Store {
    /// Tells of any damage that was found.
    pub fn open(context: &Context) -> Self {
        let mut keeper = context.keeper();
        let mut records = keeper.load();
        let notices = records.take_notices();
        let mut store = Self { keeper, records, language: context.language(), failure: None };
        store.hear(notices);
        store
    }

    fn hear(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            match notice {
                Notice::SetAside { .. } => tell(&notice.describe(self.language)),
                _ => self.failure = Some(notice),
            }
        }
    }

    fn take_failure(&mut self) -> Option<String> {
        self.failure.take().map(|notice| notice.describe(self.language))
    }

    /// For a command that goes on whether or not it can save.
    pub fn warn(&mut self) {
        self.take_failure().iter().for_each(|message| tell(message));
    }

    /// For a command that only reads. A read-only folder is no trouble to it.
    pub fn check_read(&mut self) -> Result<(), Failure> {
        if self.keeper.is_blind() {
            return self.take_failure().map_or(Ok(()), |message| Err(Failure::Refused(message)));
        }
        self.failure.take_if(|notice| matches!(notice, Notice::CannotSave(_)));
        self.warn();
        Ok(())
    }

    /// Fails if a game could not be stored, and warns if anything else could not.
    pub fn save(&mut self) -> Result<(), Failure> {
        let mut report = self.keeper.save(self.records.take_changes());
        let games_saved = report.games_saved;
        self.failure = None;
        self.hear(std::mem::take(&mut report.notices));
        self.records.absorb(report);
        if games_saved {
            self.warn();
        }
        self.take_failure().map_or(Ok(()), |message| Err(Failure::Refused(message)))
    }

    /// The standing of a new text game.
    pub fn standing(&mut self, context: &Context) -> Standing {
        let mut standing = Standing { text: true, ..self.records.new_standing() };
        if context.is_seeded() {
            standing.unrank(Unranked::Seed);
        }
        standing
    }
}
