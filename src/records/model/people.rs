//! Each person's figures in Yatzy. A person is a name, so they are read off the games.

use super::Meetings;
use super::Timestamp;
use super::{Entry, History, Seat};
use crate::yatzy::{Rules, Skill};
use std::collections::{BTreeMap, HashSet};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Person(String),
    Computer(Skill),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub games: u32,
    /// Games with rivals of whom none scored more.
    pub wins: u32,
    pub points: u32,
    pub best: u16,
    pub bonuses: u32,
    /// The points lost to mistakes in each reviewed game, oldest first.
    pub losses: Vec<(Timestamp, f32)>,
    pub opponents: BTreeMap<Opponent, Meetings>,
    /// All that the person has played under.
    pub rules: Vec<Rules>,
}

impl Person {
    fn count(&mut self, seats: &[Seat], own: usize, finished: Timestamp) {
        let seat = &seats[own];
        self.games += 1;
        self.wins += u32::from(seats.len() > 1 && seats.iter().all(|it| it.score <= seat.score));
        self.points += u32::from(seat.score);
        self.best = self.best.max(seat.score);
        self.bonuses += u32::from(seat.bonus > 0);
        self.losses.extend(seat.lost_tenths.map(|tenths| (finished, f32::from(tenths) / 10.0)));
        for other in seats.iter().filter(|it| !it.is_person() || it.name.text != seat.name.text) {
            let rival = other
                .computer
                .map_or(Opponent::Person(other.name.text.clone()), Opponent::Computer);
            self.opponents.entry(rival).or_default().count(seat.score.cmp(&other.score));
        }
    }
}

impl History {
    /// The names of those who have played Yatzy, the latest first.
    pub fn people(&self) -> Vec<String> {
        let mut seen = HashSet::from([""]);
        let seats = self.every_game().rev().filter_map(Entry::yatzy).flat_map(|game| &game.players);
        let names = seats.filter(|seat| seat.is_person()).map(|seat| seat.name.text.as_str());
        names.filter(|name| seen.insert(name)).map(String::from).collect()
    }

    /// Over the kept games, under the given rules or under any.
    pub fn person(&self, name: &str, rules: Option<Rules>) -> Person {
        let mut person = Person::default();
        for (game, finished) in
            self.every_game().filter_map(|entry| Some((entry.yatzy()?, entry.finished)))
        {
            for (own, seat) in game.players.iter().enumerate() {
                if !seat.is_person() || seat.name.text != name {
                    continue;
                }
                if !person.rules.contains(&game.rules) {
                    person.rules.push(game.rules);
                }
                if rules.is_none_or(|rules| rules == game.rules) {
                    person.count(&game.players, own, finished);
                }
            }
        }
        person
    }
}
