//! The merge of all events that a run has met. It comes out the same in whichever order they come,
//! and however often.

mod family;
mod games;
mod setup;
mod unfinished;

pub use games::{Games, ReplayPart, ReplayPlace};
pub use setup::Setup;
pub use unfinished::UnfinishedGames;

use super::format::event::{Event, EventKind, Merging};
use super::format::notes::Note;
use super::format::unfinished::Unfinished;
use super::{Current, History, Journal, Key};
use fnv::FnvHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

/// For each key, the highest life that has been deleted.
#[derive(Default)]
pub struct Deletions(FnvHashMap<Key, u64>);

impl Deletions {
    /// Returns whether it is news.
    pub fn note(&mut self, deletion: &Event) -> bool {
        let is_news = !self.has(deletion.key, deletion.number);
        if is_news {
            self.0.insert(deletion.key, deletion.number);
        }
        is_news
    }

    pub fn has(&self, key: Key, life: u64) -> bool {
        self.0.get(&key).is_some_and(|&deleted| life <= deleted)
    }

    /// The life in which an import brings something back.
    pub fn next_life(&self, key: Key) -> u64 {
        self.0.get(&key).map_or(0, |deleted| deleted.saturating_add(1))
    }
}

pub struct StoredNote {
    pub event: Event,
    pub note: Note,
}

#[derive(Default)]
pub struct Ledger {
    pub deletions: Deletions,
    pub setup: Setup,
    pub games: Games,
    pub unfinished: UnfinishedGames,
    /// Daily results, the journal and unknown fields.
    pub notes: BTreeMap<Key, StoredNote>,
    have_notes_changed: bool,

    /// These are up to date after [`Ledger::refresh`].
    pub current: Current,
    pub history: Arc<History>,
    pub journal: Journal,
}

impl Ledger {
    /// `segment` is where the event is stored, if it is.
    pub fn take(&mut self, event: Event, segment: Option<Key>) {
        if event.kind.merging() == Merging::UntilDeleted
            && self.deletions.has(event.key, event.number)
        {
            return;
        }
        match event.kind {
            EventKind::Game => self.games.take_game(event),
            EventKind::Seat => self.games.take_seat(event),
            EventKind::Archive => self.games.take_archive(event),
            EventKind::Moves | EventKind::Pointer => self.games.take_replay(event, segment),
            EventKind::Daily | EventKind::Note | EventKind::Extra => self.take_note(event),
            EventKind::Deleted => self.take_deletion(&event),
            EventKind::Setting | EventKind::HouseRules | EventKind::Person => {
                self.setup.take(event)
            }
            EventKind::GivenUp => self.unfinished.close(event.key, event.number),
            EventKind::Playing => {
                if let Some(save) = Unfinished::read(&event.body) {
                    self.unfinished.take(save);
                }
            }
            EventKind::Replaces => {}
        }
    }

    fn take_note(&mut self, event: Event) {
        if self.notes.get(&event.key).is_none_or(|known| known.event.number < event.number) {
            let note = Note::read(event.kind, &event.body);
            self.notes.insert(event.key, StoredNote { event, note });
            self.have_notes_changed = true;
        }
    }

    fn take_deletion(&mut self, deletion: &Event) {
        if !self.deletions.note(deletion) {
            return;
        }
        self.games.delete(deletion.key, deletion.number);
        if self.notes.get(&deletion.key).is_some_and(|it| it.event.number <= deletion.number) {
            self.notes.remove(&deletion.key);
            self.have_notes_changed = true;
        }
        // A game's deletion names its unfinished saves, so that an old one cannot come back.
        if let Ok(saves) = deletion.body.parse() {
            self.unfinished.close(saves, u64::MAX);
        }
    }

    /// Brings the views up to date. Returns the saves of games that have turned out to be over.
    pub fn refresh(&mut self) -> Vec<Unfinished> {
        if self.setup.refresh(&mut self.current) {
            self.games.show_all_again();
        }
        if self.games.has_changed() {
            let history = Arc::make_mut(&mut self.history);
            self.games.refresh(history, &self.current.people, &self.deletions);
        }
        if std::mem::take(&mut self.have_notes_changed) {
            self.refresh_notes();
        }
        let over = self.unfinished.remove_closed(|id| self.games.has_ending_of(id));
        self.current.unfinished = self.unfinished.shown(&self.current.people);
        over
    }

    fn refresh_notes(&mut self) {
        let mut daily = Vec::new();
        let mut journal = Journal::default();
        for StoredNote { note, .. } in self.notes.values() {
            match note.clone() {
                Note::Daily(result) => daily.push(result),
                Note::Drill(answer) => journal.drills.push(answer),
                Note::Log(log) => journal.logs.push(log),
                Note::Challenge(result) => journal.challenges.push(result),
                Note::Unknown => {}
            }
        }
        self.journal = journal.sorted();
        Arc::make_mut(&mut self.history).set_daily(daily);
    }
}
