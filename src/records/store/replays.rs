//! Reading replays, which are fetched only when one is wanted.

use super::documents::{self, Document, Listing, Shelf, Thoroughness};
use super::storage::Storage;
use crate::records::Key;
use crate::records::format::event::Event;
use crate::records::ledger::ReplayPart;
use fnv::FnvHashMap;
use std::collections::{HashSet, VecDeque};

/// An export goes through the games by their time, and so through several segments side by side.
const KEPT_SEGMENTS: usize = 16;

struct Twin {
    segment: Key,
    texts: FnvHashMap<ReplayPart, String>,
}

pub struct ReplayReader {
    storage: Box<dyn Storage>,
    /// The latest to be read comes first.
    kept: VecDeque<Twin>,
    /// What a search has found: another copy may have moved a replay since the records heard of it.
    searched: HashSet<Key>,
    found: FnvHashMap<ReplayPart, Key>,
}

impl ReplayReader {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            kept: VecDeque::new(),
            searched: HashSet::new(),
            found: FnvHashMap::default(),
        }
    }

    pub fn read(&mut self, part: ReplayPart, segment: Key) -> Option<String> {
        if let Some(text) = self.kept.iter().find_map(|twin| twin.texts.get(&part)) {
            return Some(text.clone());
        }
        let listing = Listing::of(&*self.storage).ok()?;
        for segment in [Some(segment), self.found.get(&part).copied()].into_iter().flatten() {
            if let Some(text) = self.fetch(segment, &listing).and_then(|it| it.texts.get(&part)) {
                return Some(text.clone());
            }
        }
        self.search(part, &listing)
    }

    fn search(&mut self, part: ReplayPart, listing: &Listing) -> Option<String> {
        for Document { id, .. } in listing.on(Shelf::Replays) {
            if self.searched.insert(id) && self.fetch(id, listing).is_some() {
                let texts = &self.kept[0].texts;
                self.found.extend(texts.keys().map(|&part| (part, id)));
                if let Some(text) = texts.get(&part) {
                    return Some(text.clone());
                }
            }
        }
        None
    }

    fn fetch(&mut self, segment: Key, listing: &Listing) -> Option<&Twin> {
        let copies = listing.copies_of(Document { shelf: Shelf::Replays, id: segment });
        let content =
            documents::read(&*self.storage, copies, Thoroughness::FirstSoundCopy).content?;
        let events = content.lines().filter_map(Event::read);
        let texts = events.map(|it| (ReplayPart { key: it.key, kind: it.kind }, it.body)).collect();
        self.kept.retain(|twin| twin.segment != segment);
        self.kept.truncate(KEPT_SEGMENTS - 1);
        self.kept.push_front(Twin { segment, texts });
        self.kept.front()
    }
}
