//! The finished games, their replays and the archived totals, and the history that they make.

use super::Deletions;
use super::family::{Family, Joined};
use crate::records::format::archive;
use crate::records::format::event::{Event, EventKind};
use crate::records::format::game::GameCopy;
use crate::records::model::Archive;
use crate::records::{Entry, History, Key, People, Totals};
use fnv::{FnvHashMap, FnvHashSet};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A game's moves, or its pointer's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReplayPart {
    pub key: Key,
    pub kind: EventKind,
}

pub enum ReplayPlace {
    InMemory(Box<str>),
    InSegment(Key),
}

struct StoredReplay {
    life: u64,
    place: ReplayPlace,
}

pub struct StoredArchive {
    pub archive: Archive,
    pub event: Event,
}

#[derive(Default)]
pub struct Games {
    families: FnvHashMap<u32, Family>,
    replays: FnvHashMap<ReplayPart, StoredReplay>,
    /// The furthest of each store, deleted or not.
    archives: BTreeMap<String, StoredArchive>,
    /// The families of games whose released replay may yet arrive, by its key.
    awaiting_replays: FnvHashMap<Key, u32>,
    /// In the order of arrival, which is nearly that of the history.
    changed: Vec<u32>,
    have_all_changed: bool,
}

impl Games {
    pub(super) fn take_game(&mut self, event: Event) {
        let family = event.key.family();
        if let Some(copy) = GameCopy::of_event(event)
            && self.families.entry(family).or_default().add(copy)
        {
            self.changed.push(family);
        }
    }

    pub(super) fn take_seat(&mut self, change: Event) {
        self.changed.push(change.key.family());
        self.families.entry(change.key.family()).or_default().add_seat(change);
    }

    pub(super) fn take_archive(&mut self, mut event: Event) {
        let Ok(archive) = archive::read(&event.body) else {
            return;
        };
        self.have_all_changed = true;
        if let Some(known) = self.archives.get_mut(&archive.store) {
            event.number = event.number.max(known.event.number);
            known.event.number = event.number;
            if !archive.goes_beyond(&known.archive) {
                return;
            }
        }
        self.archives.insert(archive.store.clone(), StoredArchive { archive, event });
    }

    /// An event that is not stored yet has the replay's text.
    pub(super) fn take_replay(&mut self, event: Event, segment: Option<Key>) {
        let part = ReplayPart { key: event.key, kind: event.kind };
        let known_life = self.replays.get(&part).map(|known| known.life);
        if known_life > Some(event.number) {
            return;
        }
        let place = match segment {
            Some(segment) => ReplayPlace::InSegment(segment),
            None => ReplayPlace::InMemory(event.body.into()),
        };
        self.replays.insert(part, StoredReplay { life: event.number, place });
        if known_life.is_none() && event.kind == EventKind::Moves {
            self.note_change_of(event.key);
        }
    }

    fn note_change_of(&mut self, key: Key) {
        self.changed.extend(self.families.contains_key(&key.family()).then_some(key.family()));
        self.changed.extend(self.awaiting_replays.remove(&key));
    }

    pub(super) fn delete(&mut self, key: Key, life: u64) {
        if let Some(family) = self.families.get_mut(&key.family()) {
            family.delete(key, life);
        }
        for part in [EventKind::Moves, EventKind::Pointer].map(|kind| ReplayPart { key, kind }) {
            if self.replays.get(&part).is_some_and(|replay| replay.life <= life) {
                self.replays.remove(&part);
            }
        }
        self.note_change_of(key);
        self.have_all_changed |= self.archives.values().any(|stored| stored.event.key == key);
    }

    pub fn has_ending_of(&self, id: &str) -> bool {
        self.copies_under(id).any(|copy| !copy.entry.is_abandoned())
    }

    pub fn copies_under<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a GameCopy> {
        let family = self.families.get(&Key::of(id).family());
        family.into_iter().flat_map(|it| &it.copies).filter(move |copy| copy.entry.id() == id)
    }

    /// The game whose standing ending has this key, with its seats as they are stored.
    pub fn joined(&self, key: Key) -> Option<Joined<'_>> {
        self.families.get(&key.family())?.games().into_iter().find(|game| game.entry.key == key)
    }

    /// Every account of that game.
    pub fn copies_of(&self, key: Key) -> Vec<&GameCopy> {
        let family = self.families.get(&key.family());
        let both = family.zip(self.joined(key));
        both.map_or_else(Vec::new, |(family, game)| family.copies_of(game.standing).collect())
    }

    /// Whether the games would be any different with this copy.
    pub fn would_learn_from(&self, copy: &GameCopy) -> bool {
        let Some(family) = self.families.get(&copy.entry.key.family()) else {
            return true;
        };
        let mut with_it = family.clone();
        with_it.add(copy.clone());
        let gist = |game: Joined| {
            let mut entry = game.entry;
            // An export has people's names as they are now, and the store as they were.
            for name in entry.names_mut().into_iter().filter(|name| name.person.is_some()) {
                name.text.clear();
            }
            entry.is_archived |= self.archive_of(game.standing).is_some();
            entry.has_replay = false;
            entry
        };
        !family.games().into_iter().map(gist).eq(with_it.games().into_iter().map(gist))
    }

    pub fn replay(&self, entry: &Entry, kind: EventKind) -> Option<(ReplayPart, &ReplayPlace)> {
        let under = |key| {
            let part = ReplayPart { key, kind };
            Some((part, &self.replays.get(&part)?.place))
        };
        under(entry.key).or_else(|| under(Key::of_released_replay(entry.id(), entry.finished)))
    }

    pub fn has_replay_under(&self, key: Key) -> bool {
        let parts = [EventKind::Moves, EventKind::Pointer].map(|kind| ReplayPart { key, kind });
        parts.iter().any(|part| self.replays.contains_key(part))
    }

    pub fn archive_from(&self, store: &str) -> Option<&StoredArchive> {
        self.archives.get(store)
    }

    pub fn archives(&self) -> impl Iterator<Item = &StoredArchive> {
        self.archives.values()
    }

    /// The archive that has counted the game.
    pub fn archive_of(&self, copy: &GameCopy) -> Option<&StoredArchive> {
        let stored = self.archive_from(&copy.provenance.store)?;
        (copy.entry.is_archived || stored.archive.has_counted(&copy.entry, &copy.provenance))
            .then_some(stored)
    }

    pub(super) fn show_all_again(&mut self) {
        self.have_all_changed = true;
    }

    pub(super) fn has_changed(&self) -> bool {
        self.have_all_changed || !self.changed.is_empty()
    }

    /// Ending a game takes no longer in a long history, since only what has changed is made anew.
    pub(super) fn refresh(&mut self, history: &mut History, people: &People, gone: &Deletions) {
        let mut changed = std::mem::take(&mut self.changed);
        let mut distinct = FnvHashSet::with_capacity_and_hasher(changed.len(), Default::default());
        changed.retain(|&family| distinct.insert(family));
        if std::mem::take(&mut self.have_all_changed) {
            changed.extend(self.families.keys().filter(|family| !distinct.contains(family)));
            history.games.clear();
            history.archived = self.archived_totals(gone);
        } else if changed.iter().any(|family| self.families[family].is_in_history) {
            history.games.retain(|entry| !distinct.contains(&entry.key.family()));
        }
        let unchanged = history.games.len();
        for family in changed {
            let first = history.games.len();
            match self.as_it_is_stored(family, people) {
                Some(entry) => history.games.push(entry),
                None => self.show(&self.families[&family], &mut history.games, people, gone),
            }
            self.families.entry(family).or_default().is_in_history = true;
            for entry in history.games[first..].iter().filter(|entry| !entry.has_replay) {
                let key = Key::of_released_replay(entry.id(), entry.finished);
                self.awaiting_replays.insert(key, family);
            }
        }
        let order = |entry: &Arc<Entry>| (entry.listed, entry.key);
        history.games[unchanged..].sort_by_cached_key(order);
        if !history.games[unchanged.saturating_sub(1)..].is_sorted_by_key(order) {
            history.games.sort_by_key(order);
        }
    }

    fn archived_totals(&self, gone: &Deletions) -> Totals {
        let is_kept = |it: &&StoredArchive| !gone.has(it.event.key, it.event.number);
        let mut archives: Vec<&Archive> =
            self.archives().filter(is_kept).map(|it| &it.archive).collect();
        archives.sort_by_cached_key(|archive| (archive.latest, &archive.latest_id));
        let mut totals = Totals::default();
        for archive in archives {
            totals.add(&archive.totals);
        }
        totals
    }

    /// A game that has gained nothing since it was stored takes no second place in memory.
    fn as_it_is_stored(&mut self, family: u32, people: &People) -> Option<Arc<Entry>> {
        let first = self.families.get(&family)?.copies.first()?;
        let has_replay = self.replay(&first.entry, EventKind::Moves).is_some();
        let is_plain = !first.entry.is_archived
            && self.archive_of(first).is_none()
            && people.are_up_to_date(&first.entry.names());
        let only = self.families.get_mut(&family)?.only_copy().filter(|_| is_plain)?;
        if only.entry.has_replay != has_replay {
            Arc::make_mut(&mut only.entry).has_replay = has_replay;
        }
        Some(only.entry.clone())
    }

    fn show(
        &self,
        family: &Family,
        shown: &mut Vec<Arc<Entry>>,
        people: &People,
        gone: &Deletions,
    ) {
        let first = shown.len();
        for Joined { standing, mut entry } in family.games() {
            let archive = family.copies_of(standing).find_map(|copy| self.archive_of(copy));
            let is_cleared = archive.is_some_and(|it| gone.has(it.event.key, it.event.number));
            if is_cleared && standing.life == 0 {
                continue;
            }
            entry.is_archived = archive.is_some() && !is_cleared;
            entry.has_replay = self.replay(&entry, EventKind::Moves).is_some();
            people.update_seats(&mut entry.names_mut());
            // The scenes find a game by its id.
            if shown[first..].iter().any(|other| other.id() == entry.id()) {
                entry.info.id = format!("{}~{}", entry.id(), entry.key);
            }
            shown.push(Arc::new(entry));
        }
    }
}
