//! The files of store versions 1 and 2. They are read whenever they appear, and removed once
//! segments hold them.
//!
//! `current` had the settings, the unfinished games and the journal. In version 1 `history` had
//! every game with its moves. In version 2 it named the `page-ID` files and had the newer games,
//! and a replay was in `moves-ID` and `pointer-ID`.

mod columns;
mod contents;

use super::documents::{Listing, SET_ASIDE, SPARE, Shelf};
use super::envelope::{self, MAX_CONTENT_BYTES, Unreadable};
use super::storage::StorageError;
use super::{Arrival, Notice, Progress, Store};
use crate::records::Key;
use crate::records::format::event::{Event, EventKind};
use contents::Contents;
use std::collections::HashMap;

const CURRENT: &str = "current";
const ROOT: &str = "history";
const PAGE: &str = "page-";
const DEVICE: &str = "device";
const MOVES: &str = "moves-";
const POINTER: &str = "pointer-";

/// What has been read and is in no segment yet.
#[derive(Default)]
pub struct Migration {
    events: Vec<Event>,
    /// Each file, with a hash of its text.
    files: HashMap<String, Key>,
}

impl Migration {
    pub fn is_done(&self) -> bool {
        self.files.is_empty()
    }
}

fn is_released(name: &str) -> bool {
    [CURRENT, ROOT, PAGE, DEVICE, MOVES, POINTER].iter().any(|it| name.starts_with(it))
}

/// The name without the mark of a spare or of a sync program's copy.
fn document_of(name: &str) -> &str {
    let length = [CURRENT, ROOT].into_iter().find(|it| name.starts_with(it)).map(str::len);
    name.get(..length.unwrap_or(PAGE.len() + 16)).unwrap_or(name)
}

fn json_of(text: &str) -> Result<String, Unreadable> {
    let unwrapped = envelope::unwrap(text)?;
    let json = match unwrapped.version {
        1 => columns::join(&unwrapped.content, MAX_CONTENT_BYTES),
        2 => Some(unwrapped.content),
        _ => None,
    };
    json.and_then(|json| String::from_utf8(json).ok()).ok_or(Unreadable::Damaged)
}

/// Takes one file's text in.
fn take(contents: &mut Contents, name: &str, text: &str, is_first: bool) -> Result<(), Unreadable> {
    if name.starts_with(DEVICE) {
        return Ok(());
    }
    for (prefix, kind) in [(MOVES, EventKind::Moves), (POINTER, EventKind::Pointer)] {
        if let Some(rest) = name.strip_prefix(prefix) {
            let key = rest.get(..16).and_then(|key| key.parse().ok());
            return contents.take_replay(kind, key.ok_or(Unreadable::Damaged)?, text);
        }
    }
    if !name.starts_with(CURRENT) {
        return contents.take_history(document_of(name), &json_of(text)?);
    }
    // Settings that come later are merged like an import's, below all that have been chosen since.
    let clock = match name.strip_prefix(CURRENT) {
        Some("") if is_first => 2,
        Some(SPARE) if is_first => 1,
        _ => 0,
    };
    contents.take_current(&json_of(text)?, clock)
}

impl Store {
    pub(super) fn read_released(&mut self, listing: &Listing, with_history: bool) {
        let is_unread = |name: &&String| {
            is_released(name)
                && !self.passed_over.contains(*name)
                && !self.migration.files.contains_key(*name)
        };
        let mut names: Vec<&String> = listing.others.iter().filter(is_unread).collect();
        if !with_history && names.iter().any(|name| !name.starts_with(CURRENT)) {
            names.retain(|name| name.starts_with(CURRENT));
            self.report.progress = Progress::Reading;
        }
        if names.is_empty() {
            return;
        }
        let mut contents = Contents::default();
        let mut damaged = Vec::new();
        let is_first = listing.on(Shelf::Setup).next().is_none();
        for &name in &names {
            match self.read_released_file(name, &mut contents, is_first) {
                Ok(()) => continue,
                Err(Unreadable::Damaged) if name.contains(SET_ASIDE) => {}
                Err(Unreadable::Damaged) => damaged.push(name),
                Err(Unreadable::Newer) => self.has_newer_files = true,
            }
            self.passed_over.insert(name.clone());
        }
        for name in damaged {
            let mut sound = self.migration.files.keys();
            let recovered = sound.any(|other| document_of(other) == document_of(name));
            self.note_damage(name, recovered);
        }
        let is_listed =
            |document: &str| listing.others.iter().any(|it| document_of(it) == document);
        let has_segments = listing.on(Shelf::Games).next().is_some();
        let lacks_root = !is_listed(ROOT) && contents.has_games_or_replays();
        if !has_segments && (lacks_root || !contents.named_pages().all(is_listed)) {
            self.tell(Notice::Missing);
        }
        let events = contents.into_events();
        self.migration.events.extend(events.iter().cloned());
        self.report.arrivals.push(Arrival { segment: None, events });
    }

    fn read_released_file(
        &mut self,
        name: &str,
        contents: &mut Contents,
        is_first: bool,
    ) -> Result<(), Unreadable> {
        let text = match self.storage.read(name) {
            Ok(Some(text)) => text,
            Ok(None) => {
                // Another copy has just migrated it, and the next listing has its segments.
                self.report.progress = Progress::Reading;
                self.passed_over.insert(name.to_owned());
                return Ok(());
            }
            Err(StorageError::Failed(cause)) => {
                self.note_unread(Notice::CannotRead(cause));
                return Ok(());
            }
            Err(StorageError::Damaged | StorageError::Full) => return Err(Unreadable::Damaged),
        };
        let hash = Key::of(&text);
        let own_hash = self.migration.files.get(document_of(name));
        if own_hash != Some(&hash) {
            take(contents, name, &text, is_first)?;
        }
        self.migration.files.insert(name.to_owned(), hash);
        Ok(())
    }

    pub(super) fn migrate(&mut self) -> Result<(), StorageError> {
        let mut events = std::mem::take(&mut self.migration.events);
        let shelves = [Shelf::Setup, Shelf::Games, Shelf::Playing];
        let written = shelves.into_iter().try_for_each(|it| self.write_shelf(it, &mut events));
        self.migration.events = events;
        written?;
        // The root goes last, since its absence would say that games are missing.
        let mut files = Vec::from_iter(std::mem::take(&mut self.migration.files));
        files.sort_by_cached_key(|(name, _)| (name.starts_with(ROOT), name.clone()));
        for (name, hash) in files {
            // One that has been replaced meanwhile is read again.
            if self.storage.read(&name).ok().flatten().is_some_and(|text| Key::of(&text) == hash) {
                self.storage.remove(&name);
                if self.storage.read(&name) != Ok(None) {
                    self.passed_over.insert(name);
                }
            }
        }
        Ok(())
    }
}
