//! The stored history: pages, and one small document that names them and holds what is newer.
//!
//! Ending a game writes only that document. Once it has grown, its games are sealed into pages:
//! new pages are written, the document is replaced, and only then are the old pages removed. So a
//! kill at any moment leaves one whole history.

use super::attachments::{self, MOVES, POINTER};
use super::envelope::{self, Packing};
use super::mirrored::Mirrored;
use super::pages::{self, PAGE, Page};
use super::storage::{Capacity, Storage};
use super::{NAME_BYTES, Notice};
use crate::chance::Chance;
use crate::records::format::{Fields, Object};
use crate::records::{History, Unknown};
use std::collections::HashSet;
use std::sync::Arc;

/// Past so many recent games, or so many bytes of their document, they are sealed.
const MOST_RECENT: usize = 24;
const MOST_ROOT_BYTES: usize = 12_000;
/// Room for the unfinished games and the small documents, with their spares.
const RESERVED_BYTES: usize = super::CURRENT_BYTES + 2 * MOST_ROOT_BYTES + 1_000;
/// Summaries go before replays have less than this, and spare pages before they have less than that.
const LEAST_REPLAY_BYTES: usize = 50_000;
const AMPLE_REPLAY_BYTES: usize = 300_000;

#[derive(Clone, Default)]
struct Root {
    pages: Vec<String>,
    /// The games and daily results that are new or changed since the pages were written.
    recent: History,
    /// What the pages and their spares leave for replays.
    replay_room: u64,
    unknown: Unknown,
}

impl Root {
    fn read(json: &str) -> Option<Self> {
        let mut fields = Fields::of(json).ok()?;
        Some(Self {
            pages: fields.required("pages").ok()?,
            recent: pages::read_part(fields.take_json("recent")?)?,
            replay_room: fields.or_default("replay_room"),
            unknown: fields.unknown(),
        })
    }

    fn text(&self) -> String {
        let mut json = Vec::new();
        let mut object = Object::new(&mut json);
        object.put("pages", &self.pages);
        pages::write_part(&self.recent, object.field("recent"));
        object.put("replay_room", &self.replay_room);
        object.end_with(&self.unknown);
        envelope::wrap(&json, Packing::Quick)
    }
}

pub struct PagedHistory {
    stored_root: Mirrored,
    root: Root,
    pages: Vec<Page>,
    /// What the pages hold.
    sealed: History,
    /// All of it. If nothing readable is stored, the one in memory stands.
    pub history: Arc<History>,
    /// The root has changed since `history` was made from it.
    is_stale: bool,
    /// The root is gone, and the history has been gathered from the pages that were found.
    is_salvaged: bool,
}

impl PagedHistory {
    pub fn new() -> Self {
        Self {
            stored_root: Mirrored::new("history"),
            root: Root::default(),
            pages: Vec::new(),
            sealed: History::default(),
            history: Arc::default(),
            is_stale: false,
            is_salvaged: false,
        }
    }

    /// Reads what has changed since the last call, and changes nothing that is stored.
    pub fn read(&mut self, storage: &dyn Storage) -> Result<(), Notice> {
        self.stored_root.read(storage, true, &mut |json| {
            let Some(root) = Root::read(json) else {
                return false;
            };
            self.root = root;
            self.is_stale = true;
            true
        })?;
        self.is_salvaged = self.stored_root.text().is_none();
        if self.is_salvaged {
            let names = storage.names().into_iter().filter(|name| name.starts_with(PAGE));
            self.root.pages = names.map(|name| name.replace(super::mirrored::SPARE, "")).collect();
            self.is_salvaged = !self.root.pages.is_empty();
        }
        // Without the lock, another copy may have been replacing a page that seemed lost.
        if self.is_stale || self.is_salvaged || self.has_lost_pages() {
            self.read_pages(storage)?;
            self.is_stale = false;
        }
        Ok(())
    }

    fn read_pages(&mut self, storage: &dyn Storage) -> Result<(), Notice> {
        let known = |name: &String| {
            self.pages.iter().find(|page| page.stored.name == *name && !page.is_lost())
        };
        let unread = Vec::from_iter(self.root.pages.iter().filter(|name| known(name).is_none()));
        let mut read = pages::read_all(storage, &unread)?.into_iter();
        let page_named = |name| known(name).cloned().or_else(|| read.next());
        self.pages = self.root.pages.iter().filter_map(page_named).collect();
        self.sealed = pages::join(&self.pages);
        // Pages that were found may be of different ages, and hold a game twice.
        let mut history = History::default();
        if self.is_salvaged {
            for page in &self.pages {
                history.merge(&page.part);
            }
        } else {
            history.clone_from(&self.sealed);
        }
        history.merge(&self.root.recent);
        history.origin.clone_from(&self.root.recent.origin);
        self.history = Arc::new(history);
        Ok(())
    }

    pub fn has_lost_pages(&self) -> bool {
        self.pages.iter().any(Page::is_lost)
    }

    pub fn is_damaged(&self) -> bool {
        self.stored_root.is_damaged() || self.pages.iter().any(|page| page.stored.is_damaged())
    }

    /// Whether stored games may be missing from the history that was read.
    pub fn is_partial(&self) -> bool {
        self.has_lost_pages()
            || (self.stored_root.is_damaged() && self.stored_root.text().is_none())
    }

    /// Whether it should be written even if nothing has changed.
    pub fn is_due(&self) -> bool {
        self.stored_root.is_old() || self.is_salvaged || self.has_lost_pages()
    }

    pub fn repair(
        &mut self,
        storage: &mut dyn Storage,
        told: &mut Vec<Notice>,
    ) -> Result<(), Notice> {
        self.stored_root.repair(storage, told)?;
        for page in &mut self.pages {
            if page.is_lost() && !page.stored.is_damaged() && !told.contains(&Notice::Missing) {
                told.push(Notice::Missing);
            }
            page.stored.repair(storage, told)?;
        }
        Ok(())
    }

    /// `is_sweeping` says that more has changed than the last few games.
    pub fn write(
        &mut self,
        storage: &mut dyn Storage,
        mut history: History,
        is_sweeping: bool,
        ids: &mut Chance,
    ) -> Result<(), Notice> {
        let mut unstored = attachments::take_unstored(&mut history);
        let mut root = Root { recent: history.changes_since(&self.sealed), ..self.root.clone() };
        let is_full = || {
            root.recent.every_game().count() > MOST_RECENT
                || replay_bytes(&history) as u64 > root.replay_room
        };
        if !(is_sweeping || self.is_due() || is_full()) {
            let text = root.text();
            if text.len() <= MOST_ROOT_BYTES {
                attachments::write(storage, &unstored)?;
                self.stored_root.write(storage, text, true)?;
                self.root = root;
                self.history = Arc::new(history);
                return Ok(());
            }
        }

        let Fitted { pages, spares, replay_room } =
            fit(&mut history, &self.pages, storage.capacity(), ids);
        let mut wanted: HashSet<String> = attachments::names_in_use(&history).into_iter().collect();
        unstored.retain(|(name, _)| wanted.contains(name));
        attachments::write(storage, &unstored)?;
        let present: HashSet<String> = storage.names().into_iter().collect();
        for (place, Page { stored, .. }) in pages.iter().enumerate() {
            let spare = (place < spares).then(|| stored.spare_name());
            for name in [stored.name.clone()].into_iter().chain(spare) {
                if !present.contains(&name) {
                    storage.write(&name, stored.text().unwrap_or_default())?;
                }
                wanted.insert(name);
            }
        }
        root.pages = pages.iter().map(|page| page.stored.name.clone()).collect();
        root.recent = History { origin: history.origin.clone(), ..History::default() };
        root.replay_room = replay_room as u64;
        // While an old spare of the root stands, so must its pages.
        if self.stored_root.write(storage, root.text(), true)? {
            // Games that only a newer release can read may have attachments too.
            let kinds = if history.unknown_games.is_empty() {
                &[PAGE, MOVES, POINTER][..]
            } else {
                &[PAGE]
            };
            for name in present.difference(&wanted) {
                if kinds.iter().any(|kind| name.starts_with(kind)) {
                    storage.remove(name);
                }
            }
        }
        self.root = root;
        self.sealed = pages::join(&pages);
        self.pages = pages;
        self.history = Arc::new(history);
        self.is_salvaged = false;
        Ok(())
    }
}

fn replay_bytes(history: &History) -> usize {
    let count = history.every_game().filter(|entry| entry.moves.is_kept()).count();
    history.replay_bytes() + 2 * NAME_BYTES * count
}

struct Fitted {
    pages: Vec<Page>,
    /// So many of the first pages have room for a spare.
    spares: usize,
    replay_room: usize,
}

/// Trims the history until it fits.
fn fit(history: &mut History, old: &[Page], capacity: Capacity, ids: &mut Chance) -> Fitted {
    let room = capacity.bytes - RESERVED_BYTES;
    history.trim(capacity.replays);
    let mut pages = old.to_vec();
    loop {
        pages = pages::split(history, &pages, ids);
        let summaries: usize = pages.iter().map(Page::bytes).sum();
        if summaries + LEAST_REPLAY_BYTES > room && history.shrink() {
            continue;
        }
        let mut left = room.saturating_sub(summaries);
        let mut spares = 0;
        while let Some(page) = pages.get(spares)
            && page.bytes() + AMPLE_REPLAY_BYTES <= left
        {
            left -= page.bytes();
            spares += 1;
        }
        let (replays, replay_room) = (replay_bytes(history), left.min(capacity.replay_bytes));
        if replays <= replay_room {
            return Fitted { pages, spares, replay_room };
        }
        // A little more than is needed, so that the next games fit without sealing.
        history.drop_replays(replays - replay_room * 7 / 8);
    }
}
