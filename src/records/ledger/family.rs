//! All that is stored under one game's id: its endings, each device's copy of them, and what its
//! seats have gained since. Different games that came with one id are in it too.

use crate::records::format::event::Event;
use crate::records::format::game::{GameCopy, SeatChange};
use crate::records::{Detail, Entry, Key, Name};
use std::cmp::Reverse;

#[derive(Clone, Default)]
pub struct Family {
    /// The ending that stands comes first.
    pub copies: Vec<GameCopy>,
    seats: Vec<Event>,
    pub is_in_history: bool,
}

/// One game, from all accounts of it.
pub struct Joined<'a> {
    pub standing: &'a GameCopy,
    pub entry: Entry,
}

/// A game is known by its id and its deal.
fn is_same_game(a: &GameCopy, b: &GameCopy) -> bool {
    let is_same_setting = match (&a.entry.detail, &b.entry.detail) {
        (Detail::Mines(a), Detail::Mines(b)) => {
            (a.width, a.height, a.mines) == (b.width, b.height, b.mines)
        }
        (Detail::Yatzy(a), Detail::Yatzy(b)) => {
            a.rules == b.rules && a.players.len() == b.players.len()
        }
        (Detail::Hunt(a), Detail::Hunt(b)) => (a.variant, a.par) == (b.variant, b.par),
        (Detail::Mines(_) | Detail::Yatzy(_) | Detail::Hunt(_), _) => false,
    };
    let id = a.entry.id();
    let is_same_deal = match (a.deal, b.deal) {
        (Some(a), Some(b)) => a == b,
        // Our own ids are drawn at random. Another program may number every file from 1.
        _ => a.entry.key == b.entry.key || (id.len() == 16 && id.parse::<Key>().is_ok()),
    };
    id == b.entry.id() && is_same_setting && is_same_deal
}

impl Family {
    /// Returns whether it is news.
    pub fn add(&mut self, copy: GameCopy) -> bool {
        // The first ending stands, unless that was an abandonment.
        fn rank(copy: &GameCopy) -> impl Ord {
            let Entry { finished, key, .. } = *copy.entry;
            let fullness = Reverse((copy.life, copy.deal, copy.json.len(), &copy.json));
            (copy.entry.is_abandoned(), finished, key, fullness)
        }
        let place = self.copies.binary_search_by(|known| rank(known).cmp(&rank(&copy)));
        if let Err(place) = place {
            self.copies.reserve_exact(1);
            self.copies.insert(place, copy);
        }
        place.is_err()
    }

    pub fn add_seat(&mut self, change: Event) {
        if !self.seats.contains(&change) {
            self.seats.push(change);
        }
    }

    pub fn delete(&mut self, key: Key, life: u64) {
        self.copies.retain(|copy| copy.entry.key != key || copy.life > life);
        self.seats.retain(|change| change.key != key || change.number > life);
    }

    pub fn copies_of<'a>(&'a self, game: &'a GameCopy) -> impl Iterator<Item = &'a GameCopy> {
        self.copies.iter().filter(move |copy| is_same_game(game, copy))
    }

    /// Most families are one account of one game.
    pub fn only_copy(&mut self) -> Option<&mut GameCopy> {
        match &mut self.copies[..] {
            [only] if self.seats.is_empty() => Some(only),
            _ => None,
        }
    }

    pub fn games(&self) -> Vec<Joined<'_>> {
        let mut games: Vec<Joined> = Vec::with_capacity(1);
        for copy in &self.copies {
            match games.iter_mut().find(|game| is_same_game(game.standing, copy)) {
                Some(game) => game.entry.learn_from(&copy.entry),
                None => games.push(Joined { standing: copy, entry: Entry::clone(&copy.entry) }),
            }
        }
        for game in &mut games {
            for change in &self.seats {
                if self.copies_of(game.standing).any(|copy| copy.entry.key == change.key) {
                    change_seat(&mut game.entry, &change.body);
                }
            }
        }
        games
    }
}

fn change_seat(entry: &mut Entry, json: &str) {
    let Ok(SeatChange { seat, name, person, renamed, lost_tenths }) = serde_json::from_str(json)
    else {
        return;
    };
    entry.note_review(seat, lost_tenths);
    if let Some(old) = entry.names_mut().get_mut(seat) {
        old.take_if_later(&Name { text: name, person, changed: renamed });
    }
}
