//! The games that are under way. Of two saves of one game, the longer log stands.

use crate::records::format::unfinished::Unfinished;
use crate::records::{Key, Name, People, Play};
use fnv::FnvHashMap;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct UnfinishedGames {
    saves: BTreeMap<Key, Unfinished>,
    /// How far each game had come when it was given up. One that has gone further since stays.
    closed: FnvHashMap<Key, u64>,
}

impl UnfinishedGames {
    pub fn get(&self, id: &str) -> Option<&Unfinished> {
        self.saves.get(&Key::of(id))
    }

    pub fn take(&mut self, mut save: Unfinished) {
        let rank = |it: &Unfinished| (it.progress, it.clock, it.play.revision());
        match self.saves.get_mut(&save.key()) {
            Some(known) if rank(known) >= rank(&save) => {
                known.play.info_mut().take_reasons(save.play.info());
            }
            known => {
                if let Some(known) = known {
                    save.play.info_mut().take_reasons(known.play.info());
                }
                self.saves.insert(save.key(), save);
            }
        }
    }

    pub(super) fn close(&mut self, key: Key, progress: u64) {
        let closed = self.closed.entry(key).or_default();
        *closed = progress.max(*closed);
    }

    pub fn is_closed(&self, save: &Unfinished) -> bool {
        self.closed.get(&save.key()).is_some_and(|&closed| save.progress <= closed)
    }

    pub fn next_clock(&self) -> u64 {
        self.saves.values().map(|save| save.clock).max().unwrap_or(0) + 1
    }

    pub(super) fn remove_closed(&mut self, has_ended: impl Fn(&str) -> bool) -> Vec<Unfinished> {
        let is_over = |save: &&Unfinished| self.is_closed(save) || has_ended(save.play.id());
        let over: Vec<Key> = self.saves.values().filter(is_over).map(Unfinished::key).collect();
        over.iter().filter_map(|key| self.saves.remove(key)).collect()
    }

    /// The one that was played last comes last. All have their players' names as they are now.
    pub fn shown_saves(&self, people: &People) -> Vec<Unfinished> {
        let mut saves: Vec<Unfinished> = self.saves.values().cloned().collect();
        saves.sort_by_cached_key(|save| save.clock);
        for save in &mut saves {
            update_players(&mut save.play, people);
        }
        saves
    }

    pub(super) fn shown(&self, people: &People) -> Vec<Play> {
        self.shown_saves(people).into_iter().map(|save| save.play).collect()
    }
}

fn update_players(play: &mut Play, people: &People) {
    let mut names = play.names();
    people.update_seats(&mut names.iter_mut().collect::<Vec<&mut Name>>());
    for (seat, name) in names.iter().enumerate() {
        play.rename_player(seat, &name.text);
    }
}
