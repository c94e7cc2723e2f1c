//! An import's segments. They are written under names that no one reads, and renamed once the
//! whole file has been taken, so an import that fails or is killed changes nothing.

use super::Arrival;
use super::documents::{DRAFT, Document, Shelf};
use super::segment::{FULL_BYTES, NewSegment};
use super::storage::{Storage, StorageError};
use crate::chance::Chance;
use crate::records::format::event::Event;
use crate::records::{Key, Timestamp};

/// No import takes this long.
const STALE_MILLIS: u64 = 30 * 60_000;

pub struct Drafts {
    storage: Box<dyn Storage>,
    ids: Chance,
    /// Has the time at which the import began.
    prefix: String,
    waiting: Vec<Event>,
    waiting_bytes: usize,
    /// Without the prefix.
    names: Vec<String>,
    arrivals: Vec<Arrival>,
}

impl Drafts {
    pub fn new(storage: Box<dyn Storage>, ids: Chance, now: Timestamp) -> Self {
        Self {
            storage,
            ids,
            prefix: format!("{DRAFT}{}-", now.unix_millis()),
            waiting: Vec::new(),
            waiting_bytes: 0,
            names: Vec::new(),
            arrivals: Vec::new(),
        }
    }

    /// The events stay together.
    pub fn add(&mut self, events: Vec<Event>) -> Result<(), StorageError> {
        self.waiting_bytes += events.iter().map(|event| event.body.len()).sum::<usize>();
        self.waiting.extend(events);
        if self.waiting_bytes >= FULL_BYTES { self.write_waiting() } else { Ok(()) }
    }

    fn write_waiting(&mut self) -> Result<(), StorageError> {
        self.waiting_bytes = 0;
        let events = std::mem::take(&mut self.waiting);
        if !events.is_empty() {
            let document = Document { shelf: Shelf::Games, id: Key(self.ids.next_u64()) };
            let segment = NewSegment::new(document, &events, &[], &*self.storage);
            segment.write(&mut *self.storage, &self.prefix)?;
            self.names.extend(segment.files.into_iter().map(|(name, _)| name));
            self.arrivals.push(Arrival { segment: Some(document.id), events: segment.events });
        }
        Ok(())
    }

    pub(in crate::records) fn commit(mut self) -> Result<Vec<Arrival>, StorageError> {
        self.write_waiting()?;
        for name in &self.names {
            self.storage.rename(&format!("{}{name}", self.prefix), name)?;
        }
        self.names.clear();
        Ok(std::mem::take(&mut self.arrivals))
    }
}

impl Drop for Drafts {
    fn drop(&mut self) {
        for name in &self.names {
            self.storage.remove(&format!("{}{name}", self.prefix));
        }
    }
}

/// Returns whether there were any drafts, stale or not.
pub fn remove_stale(storage: &mut dyn Storage, drafts: &[String], now: Timestamp) -> bool {
    for name in drafts {
        let began = name.split('-').nth(1).and_then(|millis| millis.parse().ok());
        if began.is_some_and(|began| now.unix_millis().abs_diff(began) > STALE_MILLIS) {
            storage.remove(name);
        }
    }
    !drafts.is_empty()
}
