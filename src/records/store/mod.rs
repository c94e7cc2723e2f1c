//! Keeps the records safe. The store is the merge of the files that are there, and no file is ever
//! changed, so copies need no lock. `docs/formats.md` has the layout.

mod documents;
mod drafts;
pub mod envelope;
#[cfg(feature = "internals")]
pub mod memory;
mod notice;
mod reading;
mod released;
mod replays;
mod segment;
pub mod storage;
mod upkeep;

pub(super) use drafts::Drafts;
pub use notice::Notice;
pub(super) use replays::ReplayReader;

use super::format::event::{Event, EventKind};
use super::ledger::Deletions;
use super::{Key, Timestamp};
use crate::chance::Chance;
use documents::{Document, Listing, Shelf};
use released::Migration;
use segment::{NewSegment, Summary};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use storage::{Storage, StorageError};

/// Something that the records have asked the store to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change(pub(super) Task);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Add(Event),
    /// The saves of an unfinished game, up to this far, are no longer needed.
    RemoveSaves {
        key: Key,
        progress: u64,
    },
}

impl Change {
    /// Whether it holds a result that the player is shown.
    pub fn ends_game(&self) -> bool {
        matches!(&self.0, Task::Add(event) if event.kind == EventKind::Game)
    }
}

/// Events that the records have yet to meet.
#[derive(Clone, Debug)]
pub(super) struct Arrival {
    /// `None` if they are in no segment yet.
    pub segment: Option<Key>,
    pub events: Vec<Event>,
}

/// How far the store has come with its work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// The storage has yet to open.
    Waiting,
    #[default]
    Reading,
    /// All is read, and there are files to merge, mend or migrate.
    Tidying,
    Done,
}

/// The answer to one [`Store::save`].
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub notices: Vec<Notice>,
    /// Every change so far is stored.
    pub saved: bool,
    /// The finished games are stored, even if the settings and the unfinished games are not.
    pub games_saved: bool,
    /// Until it is `Done`, the next save goes on with the work.
    pub progress: Progress,
    /// Why some stored records could not be read, if so.
    pub(super) unread: Option<Notice>,
    pub(super) arrivals: Vec<Arrival>,
}

pub struct Store {
    storage: Box<dyn Storage>,
    ids: Chance,
    started: Timestamp,
    /// Those that have been read or written, and are still there.
    segments: BTreeMap<Document, Summary>,
    deletions: Deletions,
    has_new_deletions: bool,
    /// Changes wait here until they are stored.
    pending: Vec<Event>,
    needless_saves: Vec<(Key, u64)>,
    migration: Migration,
    /// Files that are not to be read again in this run, and those of them that are to be set aside.
    passed_over: HashSet<String>,
    damaged: Vec<String>,
    has_newer_files: bool,
    /// What was there once all had been read. A later file that lacks a copy may be being written.
    at_start: Option<BTreeSet<Document>>,
    has_checked_files: bool,
    /// Tidying has failed, and waits until a save shows that there is room.
    is_tidying_stuck: bool,
    told: Vec<Notice>,
    report: Report,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>, entropy: u64, now: Timestamp) -> Self {
        Self {
            storage,
            ids: Chance::new(entropy),
            started: now,
            segments: BTreeMap::new(),
            deletions: Deletions::default(),
            has_new_deletions: false,
            pending: Vec::new(),
            needless_saves: Vec::new(),
            migration: Migration::default(),
            passed_over: HashSet::new(),
            damaged: Vec::new(),
            has_newer_files: false,
            at_start: None,
            has_checked_files: false,
            is_tidying_stuck: false,
            told: Vec::new(),
            report: Report::default(),
        }
    }

    /// Another way to the storage, and ids that the store will not draw itself.
    pub(super) fn lend(&mut self) -> (Box<dyn Storage>, Chance) {
        (self.storage.reopen(), Chance::new(self.ids.next_u64()))
    }

    /// Reads only what a start needs.
    pub(super) fn read_first(&mut self) -> Report {
        self.read_more(0);
        self.take_report()
    }

    pub(super) fn read_slice(&mut self) -> Report {
        self.read_more(reading::SLICE_BYTES);
        self.take_report()
    }

    /// Stores these changes and any that failed before, and does a slice of the other work: it
    /// catches up with other copies, or else tidies.
    pub fn save(&mut self, changes: Vec<Change>) -> Report {
        let is_idle = changes.is_empty();
        for Change(task) in changes {
            self.queue(task);
        }
        let written = self.write_pending();
        if let Err(error) = written.clone().and(self.storage.check_writes()) {
            self.report.notices.push(error.into());
        }
        self.is_tidying_stuck &= is_idle || written.is_err();
        let listing = self.read_more(reading::SLICE_BYTES);
        if self.report.progress == Progress::Done && written.is_ok() && !self.is_tidying_stuck {
            // A move's save is not kept waiting.
            match self.next_chore(&listing) {
                Some(chore) if is_idle => {
                    self.is_tidying_stuck = self.do_chore(chore, &listing).is_err();
                    self.report.progress = Progress::Tidying;
                }
                Some(_) => self.report.progress = Progress::Tidying,
                None => {}
            }
        }
        self.take_report()
    }

    fn take_report(&mut self) -> Report {
        let mut report = std::mem::take(&mut self.report);
        report.saved = self.pending.is_empty() && !report.notices.iter().any(Notice::is_failure);
        report.games_saved =
            self.pending.iter().all(|event| segment::shelf_of(event.kind) != Shelf::Games);
        report
    }

    /// Once in a run.
    fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.report.notices.push(notice);
        }
    }

    /// A later save of a game takes the place of one that waits, so the queue stays short.
    fn queue(&mut self, task: Task) {
        match task {
            Task::Add(event) => {
                if event.kind == EventKind::Playing {
                    self.drop_pending_saves(event.key, event.number);
                }
                self.pending.push(event);
            }
            Task::RemoveSaves { key, progress } => {
                self.drop_pending_saves(key, progress);
                self.needless_saves.push((key, progress));
            }
        }
    }

    fn drop_pending_saves(&mut self, key: Key, progress: u64) {
        self.pending.retain(|old| {
            old.kind != EventKind::Playing || old.key != key || old.number > progress
        });
    }

    /// People come before the games that name them, and an ending before its saves are removed.
    fn write_pending(&mut self) -> Result<(), StorageError> {
        let mut pending = std::mem::take(&mut self.pending);
        let setup = self.write_shelf(Shelf::Setup, &mut pending);
        let games = self.write_shelf(Shelf::Games, &mut pending);
        let playing = self.write_shelf(Shelf::Playing, &mut pending);
        self.pending = pending;
        if games.is_ok() {
            for (key, progress) in std::mem::take(&mut self.needless_saves) {
                self.remove_saves(key, progress, None);
            }
        }
        games.and(setup).and(playing)
    }

    /// Takes out of `events` those of one shelf that it has stored.
    fn write_shelf(&mut self, shelf: Shelf, events: &mut Vec<Event>) -> Result<(), StorageError> {
        let mut own: Vec<Event> =
            events.extract_if(.., |event| segment::shelf_of(event.kind) == shelf).collect();
        while !own.is_empty() {
            let count = if shelf == Shelf::Playing { 1 } else { segment::fill(&own) };
            match self.write_segment(shelf, &own[..count], &[]) {
                Ok(written) if shelf == Shelf::Playing => {
                    self.remove_saves(own[0].key, own[0].number, Some(written.document));
                }
                Ok(_) => {}
                Err(error) => {
                    events.append(&mut own);
                    return Err(error);
                }
            }
            own.drain(..count);
        }
        Ok(())
    }

    /// The records know the events already, and learn only where the replays now are.
    fn write_segment(
        &mut self,
        shelf: Shelf,
        events: &[Event],
        unknown_lines: &[String],
    ) -> Result<NewSegment, StorageError> {
        let document = Document { shelf, id: Key(self.ids.next_u64()) };
        let segment = NewSegment::new(document, events, unknown_lines, &*self.storage);
        segment.write(&mut *self.storage, "")?;
        self.note_segment(document, &segment.events);
        let replays = segment.events.iter().filter(|event| event.kind.is_replay());
        let events = replays.cloned().collect();
        self.report.arrivals.push(Arrival { segment: Some(document.id), events });
        Ok(segment)
    }

    fn note_segment(&mut self, document: Document, events: &[Event]) {
        let mut summary = Summary::of(events);
        summary.needs_rewriting = summary.holds_any_of(&self.deletions);
        self.segments.insert(document, summary);
        for deletion in events.iter().filter(|event| event.kind == EventKind::Deleted) {
            self.has_new_deletions |= self.deletions.note(deletion);
        }
    }

    /// They go at the next listing, which knows all their copies.
    fn remove_saves(&mut self, key: Key, progress: u64, except: Option<Document>) {
        for (document, summary) in &mut self.segments {
            let is_outdone = |&(game, reached): &(Key, u64)| game == key && reached <= progress;
            summary.is_needless |= document.shelf == Shelf::Playing
                && Some(*document) != except
                && summary.held.iter().any(is_outdone);
        }
    }

    fn remove_needless(&mut self, listing: &mut Listing) {
        for (document, _) in self.segments.iter().filter(|(_, summary)| summary.is_needless) {
            for name in listing.copies.remove(document).unwrap_or_default() {
                if !name.contains(documents::SET_ASIDE) && !self.damaged.contains(&name) {
                    self.storage.remove(&name);
                }
            }
        }
    }
}
