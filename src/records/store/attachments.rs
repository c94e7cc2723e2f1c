//! Move logs and pointer paths, each under a name of its own, so that start-up reads none of them.

use super::Notice;
use super::storage::Storage;
use crate::records::{Attachment, Entry, History};
use std::sync::Arc;

pub const MOVES: &str = "moves-";
pub const POINTER: &str = "pointer-";

fn name(kind: &str, entry: &Entry) -> String {
    format!("{kind}{:016x}", super::fingerprint(entry))
}

fn read(storage: &dyn Storage, kind: &str, entry: &Entry, attachment: &Attachment) -> Attachment {
    match attachment {
        Attachment::InStorage { .. } => match storage.read(&name(kind, entry)) {
            Ok(Some(text)) => Attachment::InMemory(text.into()),
            _ => Attachment::Missing,
        },
        other => other.clone(),
    }
}

/// The game with its attachments in memory.
pub fn loaded(storage: &dyn Storage, entry: &Entry) -> Entry {
    Entry {
        moves: read(storage, MOVES, entry, &entry.moves),
        pointer: read(storage, POINTER, entry, &entry.pointer),
        ..entry.clone()
    }
}

/// The attachments that are only in memory, by name. The history takes them as stored.
pub fn take_unstored(history: &mut History) -> Vec<(String, Arc<str>)> {
    let is_unstored = |it: &Attachment| matches!(it, Attachment::InMemory(_));
    let mut taken = Vec::new();
    for entry in
        history.every_game_mut().filter(|it| is_unstored(&it.moves) || is_unstored(&it.pointer))
    {
        let names = [name(MOVES, entry), name(POINTER, entry)];
        let entry = Arc::make_mut(entry);
        for (name, attachment) in names.into_iter().zip([&mut entry.moves, &mut entry.pointer]) {
            if let Attachment::InMemory(text) = attachment.clone() {
                *attachment = Attachment::InStorage { bytes: text.len() as u32 };
                taken.push((name, text));
            }
        }
    }
    taken
}

pub fn write(storage: &mut dyn Storage, texts: &[(String, Arc<str>)]) -> Result<(), Notice> {
    for (name, text) in texts {
        storage.write(name, text)?;
    }
    Ok(())
}

pub fn names_in_use(history: &History) -> Vec<String> {
    let mut names = Vec::new();
    for entry in history.every_game() {
        names.extend(entry.moves.is_kept().then(|| name(MOVES, entry)));
        names.extend(entry.pointer.is_kept().then(|| name(POINTER, entry)));
    }
    names
}
