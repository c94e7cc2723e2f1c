//! The records as scenes and commands see them. A change shows here at once, and is queued for
//! the [`super::Store`].

mod finished;
mod friends;
mod opening;
mod people;
mod replays;
mod unfinished;

use super::format::event::Event;
use super::format::notes::Note;
use super::format::settings;
use super::ledger::Ledger;
use super::store::storage::Storage;
use super::store::{Arrival, Drafts, ReplayReader, Task};
use super::{
    Change, Current, DrillAnswer, GameInfo, History, Journal, MatchLog, Notice, Progress, Report,
    Settings, Timestamp,
};
use crate::chance::Chance;
use std::cell::RefCell;
use std::sync::Arc;

pub struct Records {
    ledger: Ledger,
    /// An import writes to it as it streams.
    storage: Box<dyn Storage>,
    replays: RefCell<ReplayReader>,
    ids: Chance,
    changes: Vec<Change>,
    change_count: usize,
    revision: u64,
    progress: Progress,
    has_been_read: bool,
    unread: Option<Notice>,
    notices: Vec<Notice>,
    /// The failure that the player was last told of, so that it is not told at every move.
    failure: Option<Notice>,
}

impl Records {
    fn new(storage: Box<dyn Storage>, ids: Chance) -> Self {
        Self {
            ledger: Ledger::default(),
            replays: RefCell::new(ReplayReader::new(storage.reopen())),
            storage,
            ids,
            changes: Vec::new(),
            change_count: 0,
            revision: 0,
            progress: Progress::Reading,
            has_been_read: false,
            unread: None,
            notices: Vec::new(),
            failure: None,
        }
    }

    pub fn history(&self) -> &Arc<History> {
        &self.ledger.history
    }

    pub fn current(&self) -> &Current {
        &self.ledger.current
    }

    pub fn settings(&self) -> &Settings {
        &self.current().settings
    }

    pub fn journal(&self) -> &Journal {
        &self.ledger.journal
    }

    /// For a new ranked game in the window.
    pub fn new_info(&mut self) -> GameInfo {
        GameInfo { id: self.ids.id(), ..GameInfo::default() }
    }

    /// Stores only what differs, so that what another copy has changed stays.
    pub fn set_settings(&mut self, after: Settings) {
        let before = self.settings();
        if after == *before {
            return;
        }
        let mut clocks = self.ledger.setup.next_clock()..;
        let mut clock = || clocks.next().unwrap_or(u64::MAX);
        let mut events = Vec::new();
        let old_values = settings::fields_of(before);
        for (name, value) in &settings::fields_of(&after).0 {
            if old_values.0.get(name).is_none_or(|old| old.get() != value.get()) {
                events.push(settings::event(name, value, clock()));
            }
        }
        for gone in before.house_rules.iter().filter(|it| !after.house_rules.contains(it)) {
            events.push(settings::house_rules_event(gone.rules, None, clock()));
        }
        for new in after.house_rules.iter().filter(|it| !before.house_rules.contains(it)) {
            events.push(settings::house_rules_event(new.rules, Some(&new.name), clock()));
        }
        self.add(events);
    }

    pub fn note_drill(&mut self, answer: DrillAnswer) {
        self.add_note(Note::Drill(answer));
    }

    /// A log that is known already is noted again only if there is more to say of it.
    pub fn note_log(&mut self, log: MatchLog) {
        let says_as_much = |known: &MatchLog| {
            (known.person, known.digest, known.marks) == (log.person, log.digest, log.marks)
                && known.is_sent >= log.is_sent
                && known.role >= log.role
        };
        if !self.journal().logs_of(log.id).iter().any(says_as_much) {
            self.add_note(Note::Log(log));
        }
    }

    fn add_note(&mut self, note: Note) {
        let event = note.event();
        self.add(vec![Event { number: self.ledger.deletions.next_life(event.key), ..event }]);
    }

    pub(super) fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(super) fn new_drafts(&mut self, now: Timestamp) -> Drafts {
        Drafts::new(self.storage.reopen(), Chance::new(self.ids.next_u64()), now)
    }

    pub(super) fn add(&mut self, events: Vec<Event>) {
        for event in events {
            self.ledger.take(event.clone(), None);
            self.queue(Task::Add(event));
        }
        self.refresh();
    }

    pub(super) fn take_arrivals(&mut self, arrivals: Vec<Arrival>) {
        if arrivals.is_empty() {
            return;
        }
        for Arrival { segment, events } in arrivals {
            for event in events {
                self.ledger.take(event, segment);
            }
        }
        self.refresh();
    }

    /// Grows with every change, made here or by another copy.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn refresh(&mut self) {
        self.revision += 1;
        for save in self.ledger.refresh() {
            self.queue(Task::RemoveSaves { key: save.key(), progress: save.progress });
        }
    }

    fn queue(&mut self, task: Task) {
        self.change_count += 1;
        self.changes.push(Change(task));
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// How many changes have been made since the start.
    pub fn change_count(&self) -> usize {
        self.change_count
    }

    /// Takes in a save's outcome, and with it what other copies have stored.
    pub fn absorb(&mut self, report: Report) {
        self.take_arrivals(report.arrivals);
        self.progress = report.progress;
        self.has_been_read |= report.progress > Progress::Reading;
        self.unread = report.unread;
        if report.saved {
            self.failure = None;
        }
        for notice in report.notices {
            if !notice.is_failure() || self.failure.replace(notice.clone()).is_none() {
                self.notices.push(notice);
            }
        }
    }

    /// How far the store had come at its last report.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Until it has, the history and the journal may have only a part of what is stored.
    pub fn has_been_read(&self) -> bool {
        self.has_been_read
    }

    /// Why some stored records are missing from these, if so.
    pub fn unread(&self) -> Option<&Notice> {
        self.unread.as_ref()
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }
}
