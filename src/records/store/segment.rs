//! A segment: events that are written once, together, under a random id. The replays among them
//! go to a twin document, so that a start reads none of them.

use super::documents::{Document, SPARE, Shelf};
use super::envelope::{self, Packing};
use super::storage::{Storage, StorageError};
use crate::records::Key;
use crate::records::format::event::{Event, EventKind, Merging};
use crate::records::ledger::Deletions;
use std::fmt::Write;

/// A segment of this many bytes, before they are deflated, takes no more.
pub const FULL_BYTES: usize = 512 << 10;
/// What a line takes beside its body.
const LINE_BYTES: usize = 30;

pub fn shelf_of(kind: EventKind) -> Shelf {
    match kind {
        EventKind::Setting | EventKind::HouseRules | EventKind::Person => Shelf::Setup,
        EventKind::Playing => Shelf::Playing,
        EventKind::Game
        | EventKind::Moves
        | EventKind::Pointer
        | EventKind::Seat
        | EventKind::Daily
        | EventKind::Note
        | EventKind::Archive
        | EventKind::Extra
        | EventKind::Deleted
        | EventKind::GivenUp
        | EventKind::Replaces => Shelf::Games,
    }
}

/// How many of the first events fill a segment. A game is never parted from its replay.
pub fn fill(events: &[Event]) -> usize {
    let mut bytes = 0;
    let fits = |event: &&Event| {
        let is_full = bytes >= FULL_BYTES;
        bytes += event.body.len() + LINE_BYTES;
        !is_full || (event.kind.is_replay() && bytes < 16 * FULL_BYTES)
    };
    events.iter().take_while(fits).count()
}

/// What the store remembers of a segment that it has read.
#[derive(Default)]
pub struct Summary {
    /// With those of its twin.
    pub bytes: usize,
    /// The key and the number of each event that a deletion or a later save can take.
    pub held: Vec<(Key, u64)>,
    pub has_replays: bool,
    pub replaces: Vec<Document>,
    /// It is to be written anew, and can then be removed.
    pub needs_rewriting: bool,
    /// It is a save of an unfinished game that has been played on, or is over.
    pub is_needless: bool,
}

impl Summary {
    pub fn of(events: &[Event]) -> Self {
        let mut summary = Self::default();
        for event in events {
            let replay_bytes = event.kind.is_replay().then(|| event.body.parse().unwrap_or(0));
            let bytes = replay_bytes.unwrap_or(event.body.len());
            summary.bytes = summary.bytes.saturating_add(bytes).saturating_add(LINE_BYTES);
            summary.has_replays |= event.kind.is_replay();
            if event.kind.merging() == Merging::UntilDeleted || event.kind == EventKind::Playing {
                summary.held.push((event.key, event.number));
            }
            if event.kind == EventKind::Replaces {
                summary.replaces.extend(Document::named(&event.body));
            }
        }
        summary
    }

    pub fn holds_any_of(&self, deletions: &Deletions) -> bool {
        self.held.iter().any(|&(key, life)| deletions.has(key, life))
    }
}

pub struct NewSegment {
    pub document: Document,
    /// As they will be read: a replay's event has only the length of its text.
    pub events: Vec<Event>,
    /// Each file's name and text, in the order of writing.
    pub files: Vec<(String, String)>,
}

impl NewSegment {
    /// `unknown_lines` are a later release's.
    pub fn new(
        document: Document,
        events: &[Event],
        unknown_lines: &[String],
        storage: &dyn Storage,
    ) -> Self {
        let mut replays = String::new();
        let mut listed = Vec::with_capacity(events.len());
        for event in events {
            if event.kind.is_replay() {
                let _ = writeln!(replays, "{event}");
                listed.push(Event { body: event.body.len().to_string(), ..*event });
            } else {
                listed.push(event.clone());
            }
        }
        let lines = listed.iter().map(Event::to_string).chain(unknown_lines.iter().cloned());
        let content = lines.collect::<Vec<_>>().join("\n");
        let packing = if content.len() > FULL_BYTES / 64 { Packing::Tight } else { Packing::Quick };
        let mut own = Vec::new();
        if !replays.is_empty() {
            let text = envelope::wrap(replays.as_bytes(), Packing::Quick);
            own.push((document.on(Shelf::Replays).to_string(), text));
        }
        own.push((document.to_string(), envelope::wrap(content.as_bytes(), packing)));
        // Spares come first, so a kill never leaves a twin's own file alone, which is a sign of loss.
        let spares = own.iter().map(|(name, text)| (format!("{name}{SPARE}"), text.clone()));
        let mut files: Vec<_> = spares.filter(|_| storage.needs_spares()).collect();
        files.extend(own);
        Self { document, events: listed, files }
    }

    /// Writes all its files, with `prefix` before their names, or none.
    pub fn write(&self, storage: &mut dyn Storage, prefix: &str) -> Result<(), StorageError> {
        let mut written: Vec<String> = Vec::new();
        for (name, text) in &self.files {
            let name = format!("{prefix}{name}");
            if let Err(error) = storage.write(&name, text) {
                written.iter().rev().for_each(|name| storage.remove(name));
                return Err(error);
            }
            written.push(name);
        }
        Ok(())
    }

    pub fn read_back(&self, storage: &dyn Storage) -> Result<(), StorageError> {
        for (name, text) in &self.files {
            if storage.read(name)?.as_ref() != Some(text) {
                return Err(StorageError::Damaged);
            }
        }
        Ok(())
    }
}
