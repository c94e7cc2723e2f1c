//! The bulk of the history, in pages that are written once and never changed.

use super::Notice;
use super::envelope::{self, Packing};
use super::mirrored::Mirrored;
use super::storage::Storage;
use crate::chance::Chance;
use crate::records::format::{Fields, Object, Purpose, read_history, write_history};
use crate::records::{Entry, History};
use std::sync::Arc;

pub const PAGE: &str = "page-";
/// The mean number of games on a page.
const GAMES_ON_A_PAGE: u64 = 199;

#[derive(Clone)]
pub struct Page {
    pub stored: Mirrored,
    pub part: History,
}

impl Page {
    fn read(storage: &dyn Storage, name: &str) -> Result<Self, Notice> {
        let mut page = Self { stored: Mirrored::new(name), part: History::default() };
        page.stored.read(storage, false, &mut |json| {
            read_part(json).map(|part| page.part = part).is_some()
        })?;
        Ok(page)
    }

    fn new(part: History, ids: &mut Chance) -> Self {
        let mut json = Vec::new();
        write_part(&part, &mut json);
        let name = format!("{PAGE}{}", ids.id());
        Self { stored: Mirrored::with_text(&name, envelope::wrap(&json, Packing::Tight)), part }
    }

    /// Whether neither copy could be read.
    pub fn is_lost(&self) -> bool {
        self.stored.text().is_none()
    }

    pub fn bytes(&self) -> usize {
        self.stored.text().map_or(0, str::len) + self.stored.name.len() + super::NAME_BYTES
    }
}

/// Parsing pages is most of a start-up, so each core takes a share.
pub fn read_all(storage: &dyn Storage, names: &[&String]) -> Result<Vec<Page>, Notice> {
    let read = |storage: &dyn Storage, names: &[&String]| {
        names.iter().map(|name| Page::read(storage, name)).collect::<Result<Vec<_>, _>>()
    };
    if cfg!(target_family = "wasm") || names.len() < 2 {
        return read(storage, names);
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    #[expect(clippy::disallowed_methods, reason = "the browser has returned above")]
    std::thread::scope(|scope| {
        let readers = Vec::from_iter(names.chunks(names.len().div_ceil(cores)).map(|share| {
            let storage = storage.reopen();
            scope.spawn(move || read(&*storage, share))
        }));
        let mut pages = Vec::new();
        for reader in readers {
            pages.extend(reader.join().expect("reading a page does not panic")?);
        }
        Ok(pages)
    })
}

pub fn read_part(json: &str) -> Option<History> {
    let mut fields = Fields::of(json).ok()?;
    let mut part = read_history(&mut fields, Purpose::Store).ok()?;
    part.origin = fields.or_default("origin");
    part.unknown = fields.unknown();
    Some(part)
}

pub fn write_part(part: &History, json: &mut Vec<u8>) {
    let mut object = Object::new(json);
    object.put_unless_default("origin", &part.origin);
    write_history(&mut object, part, Purpose::Store);
    object.end_with(&part.unknown);
}

/// The history that the pages hold together.
pub fn join(pages: &[Page]) -> History {
    let mut history = History::default();
    for Page { part, .. } in pages {
        history.games.extend_from_slice(&part.games);
        history.older_best.extend_from_slice(&part.older_best);
        history.archives.extend_from_slice(&part.archives);
        history.daily.extend_from_slice(&part.daily);
        history.unknown_games.extend_from_slice(&part.unknown_games);
        history.unknown.take_in(&part.unknown);
    }
    history
}

/// Pages for a history. Those of `old` that hold what they should are used again.
pub fn split(history: &History, old: &[Page], ids: &mut Chance) -> Vec<Page> {
    // A page ends at a game that its id picks, so the pages before and after a change stay the same.
    let ends_page = |entry: &Arc<Entry>| super::fingerprint(entry).is_multiple_of(GAMES_ON_A_PAGE);
    let rest = History {
        origin: String::new(),
        games: Vec::new(),
        older_best: Vec::new(),
        ..history.clone()
    };
    let mut parts = vec![rest];
    for games in history.older_best.split_inclusive(ends_page) {
        parts.push(History { older_best: games.to_vec(), ..History::default() });
    }
    for games in history.games.split_inclusive(ends_page) {
        parts.push(History { games: games.to_vec(), ..History::default() });
    }
    let page_of = |part| match old.iter().find(|page| page.part == part) {
        Some(page) => page.clone(),
        None => Page::new(part, ids),
    };
    parts.into_iter().filter(|part| *part != History::default()).map(page_of).collect()
}
