//! The store's documents, each of which may be there in several copies: its own file, a spare, and
//! whatever a sync program has made of either.

use super::envelope::{self, Unreadable};
use super::storage::{Storage, StorageError};
use crate::records::Key;
use std::collections::BTreeMap;
use std::fmt;
use strum::VariantArray;

pub const SPARE: &str = "-spare";
pub const DRAFT: &str = "draft-";
/// In the name of a file that the player has been told of. It is tried again at each start, since
/// it may only have been half copied.
pub const SET_ASIDE: &str = ".damaged-";

/// In the order in which they are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Shelf {
    Setup,
    Playing,
    Games,
    /// The twin of a document of games, with the same id.
    Replays,
}

impl Shelf {
    fn prefix(self) -> &'static str {
        match self {
            Self::Setup => "setup-",
            Self::Playing => "playing-",
            Self::Games => "games-",
            Self::Replays => "replays-",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Document {
    pub shelf: Shelf,
    pub id: Key,
}

impl Document {
    /// Whatever follows the id only tells the copies apart.
    pub fn named(name: &str) -> Option<Self> {
        Shelf::VARIANTS.iter().find_map(|&shelf| {
            Some(Self { shelf, id: name.strip_prefix(shelf.prefix())?.get(..16)?.parse().ok()? })
        })
    }

    pub fn on(self, shelf: Shelf) -> Self {
        Self { shelf, ..self }
    }
}

impl fmt::Display for Document {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.shelf.prefix(), self.id)
    }
}

/// What was there at one moment.
#[derive(Default)]
pub struct Listing {
    /// Each document's own name comes first, and those that were set aside last.
    pub copies: BTreeMap<Document, Vec<String>>,
    pub drafts: Vec<String>,
    pub others: Vec<String>,
}

impl Listing {
    pub fn of(storage: &dyn Storage) -> Result<Self, StorageError> {
        let mut listing = Self::default();
        for name in storage.names()? {
            match Document::named(&name) {
                Some(document) => listing.copies.entry(document).or_default().push(name),
                None if name.starts_with(DRAFT) => listing.drafts.push(name),
                None => listing.others.push(name),
            }
        }
        for names in listing.copies.values_mut() {
            names.sort_by_cached_key(|name| (name.contains(SET_ASIDE), name.len()));
        }
        listing.others.sort_unstable();
        Ok(listing)
    }

    pub fn copies_of(&self, document: Document) -> &[String] {
        self.copies.get(&document).map_or(&[], Vec::as_slice)
    }

    /// How many copies it has that have not been set aside.
    pub fn count(&self, document: Document) -> usize {
        self.copies_of(document).iter().filter(|name| !name.contains(SET_ASIDE)).count()
    }

    pub fn on(&self, shelf: Shelf) -> impl Iterator<Item = Document> {
        self.copies.keys().copied().filter(move |document| document.shelf == shelf)
    }
}

/// What came of reading a document's copies.
#[derive(Default)]
pub struct Found {
    pub content: Option<String>,
    pub sound: Vec<String>,
    /// Those that the player has yet to be told of.
    pub damaged: Vec<String>,
    pub is_newer: bool,
    /// Why a copy could not be opened.
    pub failure: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thoroughness {
    FirstSoundCopy,
    EveryCopy,
}

pub fn read(storage: &dyn Storage, copies: &[String], thoroughness: Thoroughness) -> Found {
    let mut found = Found::default();
    let mut sound_text = None;
    for name in copies {
        let checked = match storage.read(name) {
            Ok(None) => continue,
            Ok(text) if text == sound_text => Ok(()),
            Ok(Some(text)) => content_of(&text).map(|content| {
                found.content = Some(content);
                sound_text = Some(text);
            }),
            Err(StorageError::Damaged | StorageError::Full) => Err(Unreadable::Damaged),
            Err(StorageError::Failed(cause)) => {
                found.failure = Some(cause);
                continue;
            }
        };
        match checked {
            Ok(()) => found.sound.push(name.clone()),
            Err(_) if name.contains(SET_ASIDE) => {}
            Err(Unreadable::Damaged) => found.damaged.push(name.clone()),
            Err(Unreadable::Newer) => found.is_newer = true,
        }
        if found.content.is_some() && thoroughness == Thoroughness::FirstSoundCopy {
            break;
        }
    }
    found
}

fn content_of(text: &str) -> Result<String, Unreadable> {
    let unwrapped = envelope::unwrap(text)?;
    let content = String::from_utf8(unwrapped.content).ok();
    content.filter(|_| unwrapped.version == envelope::VERSION).ok_or(Unreadable::Damaged)
}
