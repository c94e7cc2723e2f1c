//! Taking in the files that are new to this run, a slice at a time.

use super::documents::{self, Document, Found, Listing, Shelf, Thoroughness};
use super::storage::StorageError;
use super::{Arrival, Notice, Progress, Store};
use crate::records::format::event::Event;

/// So much of the history takes a few milliseconds to merge.
pub const SLICE_BYTES: usize = 200_000;

impl Store {
    /// Reads all that a start needs, and about so many bytes of the history. Returns what was there.
    pub(super) fn read_more(&mut self, mut history_bytes: usize) -> Listing {
        self.report.progress = Progress::Done;
        let mut listing = match Listing::of(&*self.storage) {
            Ok(listing) => listing,
            Err(StorageError::Failed(cause)) => {
                self.note_unread(Notice::CannotRead(cause));
                return Listing::default();
            }
            Err(StorageError::Damaged | StorageError::Full) => return Listing::default(),
        };
        self.segments.retain(|document, _| listing.copies.contains_key(document));
        self.remove_needless(&mut listing);
        let is_open = self.storage.is_open();
        for (&document, copies) in &listing.copies {
            let is_known = self.segments.contains_key(&document)
                || copies.iter().all(|name| self.passed_over.contains(name));
            match document.shelf {
                _ if is_known => {}
                Shelf::Setup | Shelf::Playing => _ = self.read_segment(document, copies),
                Shelf::Games if is_open && history_bytes > 0 => {
                    history_bytes =
                        history_bytes.saturating_sub(self.read_segment(document, copies));
                }
                Shelf::Games => self.report.progress = Progress::Reading,
                Shelf::Replays => {}
            }
        }
        self.read_released(&listing, is_open && history_bytes > 0);
        if !is_open {
            self.report.progress = Progress::Waiting;
        }
        if self.has_newer_files {
            self.note_unread(Notice::Newer);
        }
        if self.report.progress == Progress::Done && self.at_start.is_none() {
            self.at_start = Some(listing.copies.keys().copied().collect());
            // A spare alone is only what a kill has left.
            let has_own_file = |twin: Document| listing.copies_of(twin).contains(&twin.to_string());
            if self.lone_twins(&listing).any(has_own_file) || self.has_lost_twin(&listing) {
                self.tell(Notice::Missing);
            }
        }
        listing
    }

    fn is_replaced(&self, document: Document) -> bool {
        self.segments.values().any(|summary| summary.replaces.contains(&document))
    }

    /// Replays whose games are not there.
    pub(super) fn lone_twins(&self, listing: &Listing) -> impl Iterator<Item = Document> {
        listing.on(Shelf::Replays).filter(|&twin| {
            listing.copies_of(twin.on(Shelf::Games)).is_empty()
                && listing.count(twin) > 0
                && !self.is_replaced(twin)
        })
    }

    fn has_lost_twin(&self, listing: &Listing) -> bool {
        self.segments.iter().any(|(&document, summary)| {
            let twin = document.on(Shelf::Replays);
            let is_replaced = || self.is_replaced(document) || self.is_replaced(twin);
            summary.has_replays && listing.copies_of(twin).is_empty() && !is_replaced()
        })
    }

    /// Returns how many bytes it had.
    fn read_segment(&mut self, document: Document, copies: &[String]) -> usize {
        let found = documents::read(&*self.storage, copies, Thoroughness::FirstSoundCopy);
        self.note_trouble(&found);
        let Some(content) = &found.content else {
            if found.failure.is_none() {
                // If it has just been merged into another, the next listing has that.
                self.passed_over.extend(copies.iter().cloned());
                self.report.progress = Progress::Reading;
            }
            return 0;
        };
        let events: Vec<Event> = content.lines().filter_map(Event::read).collect();
        self.note_segment(document, &events);
        self.segments.entry(document).or_default().needs_rewriting |= !found.damaged.is_empty();
        self.report.arrivals.push(Arrival { segment: Some(document.id), events });
        content.len()
    }

    pub(super) fn note_trouble(&mut self, found: &Found) {
        for name in &found.damaged {
            self.note_damage(name, found.content.is_some());
        }
        if found.content.is_none() {
            self.has_newer_files |= found.is_newer;
            if let Some(cause) = &found.failure {
                self.note_unread(Notice::CannotRead(cause.clone()));
            }
        }
    }

    pub(super) fn note_damage(&mut self, name: &str, recovered: bool) {
        if !self.damaged.iter().any(|known| known == name) {
            self.damaged.push(name.to_owned());
            self.tell(Notice::Damaged { place: self.storage.place(name), recovered });
        }
    }

    pub(super) fn note_unread(&mut self, cause: Notice) {
        self.tell(cause.clone());
        self.report.unread = Some(cause);
    }
}
