//! Tidying the store, one chore at a time. Nothing is removed before what it holds has been
//! written anew and read back, so a kill at any moment loses nothing.

use super::documents::{self, Document, Listing, SET_ASIDE, Shelf, Thoroughness};
use super::segment::FULL_BYTES;
use super::storage::StorageError;
use super::{Notice, Store, drafts};
use crate::records::Key;
use crate::records::format::event::{Event, EventKind, Merging};
use std::collections::{HashMap, HashSet};

/// So many segments of about one size are merged into one. A game is thus rewritten three times at
/// most, and a segment past the largest size is left alone.
const MERGED_AT_ONCE: usize = 8;
const SIZES: [usize; 3] = [FULL_BYTES / 64, FULL_BYTES / 8, FULL_BYTES / 2];
/// Each run checks every copy of so many segments, which is all of them in a small store.
const CHECKED_IN_A_RUN: usize = 12;

pub(super) enum Chore {
    SetAside,
    Migrate,
    CheckFiles,
    /// Files that this segment has replaced have come back, or were never removed.
    RemoveReplaced(Document),
    Rewrite(Vec<Document>),
}

impl Store {
    pub(super) fn next_chore(&mut self, listing: &Listing) -> Option<Chore> {
        if !self.damaged.is_empty() {
            return Some(Chore::SetAside);
        }
        if !self.migration.is_done() {
            return Some(Chore::Migrate);
        }
        let is_there = |document: &Document| listing.count(*document) > 0;
        for (&newer, summary) in &self.segments {
            if summary.replaces.iter().any(is_there) {
                return Some(Chore::RemoveReplaced(newer));
            }
        }
        if !self.has_checked_files {
            return Some(Chore::CheckFiles);
        }
        if std::mem::take(&mut self.has_new_deletions) {
            for summary in self.segments.values_mut() {
                summary.needs_rewriting |= summary.holds_any_of(&self.deletions);
            }
        }
        let is_due = |(document, summary): (&Document, &super::Summary)| {
            (summary.needs_rewriting && !summary.is_needless).then(|| vec![*document])
        };
        self.segments.iter().find_map(is_due).or_else(|| self.crowd(listing)).map(Chore::Rewrite)
    }

    /// Segments that are many enough to be merged.
    fn crowd(&self, listing: &Listing) -> Option<Vec<Document>> {
        let size_of = |bytes: usize| SIZES.iter().position(|&size| bytes < size);
        let on = |shelf| {
            self.segments.iter().filter(move |(document, summary)| {
                // Its own file is written last, and a sync program may bring its twin later.
                let is_whole = || {
                    listing.copies_of(**document).contains(&document.to_string())
                        && (!summary.has_replays || listing.count(document.on(Shelf::Replays)) > 0)
                };
                document.shelf == shelf && is_whole()
            })
        };
        let of_size = |size| on(Shelf::Games).filter(move |it| size_of(it.1.bytes) == Some(size));
        let mut crowds = vec![Vec::from_iter(on(Shelf::Setup))];
        crowds.extend((0..SIZES.len()).map(|size| of_size(size).collect()));
        let crowd = crowds.into_iter().find(|crowd| crowd.len() >= MERGED_AT_ONCE)?;
        let mut merged = Vec::new();
        let mut bytes = 0;
        for (document, summary) in crowd {
            if bytes < FULL_BYTES || merged.len() < 2 {
                bytes += summary.bytes;
                merged.push(*document);
            }
        }
        Some(merged)
    }

    pub(super) fn do_chore(&mut self, chore: Chore, listing: &Listing) -> Result<(), StorageError> {
        match chore {
            Chore::SetAside => self.set_aside(),
            Chore::Migrate => return self.migrate(),
            Chore::CheckFiles => return self.check_files(listing),
            Chore::RemoveReplaced(newer) => self.remove_replaced(newer, listing),
            Chore::Rewrite(documents) => return self.rewrite(&documents, listing),
        }
        Ok(())
    }

    /// A file that cannot be renamed stays where it is, and is told of again at the next start.
    fn set_aside(&mut self) {
        for name in std::mem::take(&mut self.damaged) {
            let aside = format!("{name}{SET_ASIDE}{}", self.ids.id());
            if self.storage.rename(&name, &aside).is_ok() {
                self.passed_over.remove(&name);
            }
            self.passed_over.insert(aside);
        }
    }

    fn remove_replaced(&mut self, newer: Document, listing: &Listing) {
        let summary = self.segments.entry(newer).or_default();
        let replaced = std::mem::take(&mut summary.replaces);
        let twin = listing.copies_of(newer.on(Shelf::Replays));
        // A sync program may have brought only a part of the newer one.
        if summary.has_replays
            && documents::read(&*self.storage, twin, Thoroughness::FirstSoundCopy).content.is_none()
        {
            return;
        }
        for document in replaced {
            let copies = listing.copies_of(document);
            let found = documents::read(&*self.storage, copies, Thoroughness::EveryCopy);
            found.sound.iter().for_each(|name| self.storage.remove(name));
        }
    }

    /// Looks for what no reading would notice: damaged or missing spares.
    fn check_files(&mut self, listing: &Listing) -> Result<(), StorageError> {
        self.has_checked_files = true;
        if drafts::remove_stale(&mut *self.storage, &listing.drafts, self.started) {
            self.tell(Notice::UnfinishedImport);
        }
        let wanted = if self.storage.needs_spares() { 2 } else { 1 };
        let share = CHECKED_IN_A_RUN as u32;
        let all = self.segments.len() as u32;
        let at_start = self.at_start.clone().unwrap_or_default();
        for document in Vec::from_iter(self.segments.keys().copied()) {
            if !at_start.contains(&document) {
                continue;
            }
            let mut parts = vec![document];
            if self.segments[&document].has_replays {
                parts.push(document.on(Shelf::Replays));
            }
            let is_checked = wanted > 1 && self.ids.below(all) < share;
            let mut is_whole = true;
            for part in parts {
                is_whole &= listing.count(part) == wanted;
                if is_checked {
                    let copies = listing.copies_of(part);
                    let found = documents::read(&*self.storage, copies, Thoroughness::EveryCopy);
                    is_whole &= found.damaged.is_empty();
                    self.note_trouble(&found);
                }
            }
            self.segments.entry(document).or_default().needs_rewriting |= !is_whole;
        }
        // Their replays are kept for the games, which may yet arrive.
        for twin in Vec::from_iter(self.lone_twins(listing).filter(|it| at_start.contains(it))) {
            self.rewrite(&[twin.on(Shelf::Games)], listing)?;
        }
        Ok(())
    }

    /// Writes one segment in the place of these, without what has been deleted or outdone.
    fn rewrite(&mut self, documents: &[Document], listing: &Listing) -> Result<(), StorageError> {
        let Some(shelf) = documents.first().map(|document| document.shelf) else {
            return Ok(());
        };
        let mut events = Vec::new();
        let mut unknown_lines = Vec::new();
        let mut replaced = Vec::new();
        for &document in documents {
            let twin = (shelf == Shelf::Games).then(|| document.on(Shelf::Replays));
            for part in twin.into_iter().chain([document]) {
                let copies = listing.copies_of(part);
                let found = documents::read(&*self.storage, copies, Thoroughness::EveryCopy);
                self.note_trouble(&found);
                if let Some(cause) = found.failure {
                    return Err(StorageError::Failed(cause));
                }
                let Some(content) = found.content else {
                    continue;
                };
                for line in content.lines() {
                    match Event::read(line) {
                        // The games only list the replays, whose texts are in the twin.
                        Some(event) if event.kind.is_replay() && part.shelf != Shelf::Replays => {}
                        Some(event) => events.push(event),
                        None => unknown_lines.push(line.to_owned()),
                    }
                }
                replaced.push((part, found.sound));
            }
        }
        let mut kept = self.worth_keeping(events);
        if !replaced.is_empty() {
            kept.extend(replaced.iter().map(|(part, _)| replacing(*part)));
            self.write_segment(shelf, &kept, &unknown_lines)?.read_back(&*self.storage)?;
        }
        for name in replaced.iter().flat_map(|(_, copies)| copies) {
            self.storage.remove(name);
        }
        // Whatever could not be removed is not to be rewritten again and again.
        for document in documents {
            self.segments.remove(document);
            self.passed_over.extend(listing.copies_of(*document).iter().cloned());
        }
        Ok(())
    }

    /// Games come before their replays.
    fn worth_keeping(&self, mut events: Vec<Event>) -> Vec<Event> {
        let mut highest = HashMap::new();
        for event in &events {
            let number = highest.entry((event.kind, event.key)).or_insert(0);
            *number = event.number.max(*number);
        }
        let mut seen = HashSet::new();
        events.retain(|event| {
            let counts = match event.kind.merging() {
                Merging::UntilDeleted => !self.deletions.has(event.key, event.number),
                Merging::Latest => event.number == highest[&(event.kind, event.key)],
                Merging::Always => event.kind != EventKind::Replaces,
            };
            counts && seen.insert((event.kind, event.key, event.number, Key::of(&event.body)))
        });
        events.sort_by_cached_key(|event| event.kind);
        events
    }
}

fn replacing(document: Document) -> Event {
    Event { kind: EventKind::Replaces, key: document.id, number: 0, body: document.to_string() }
}
