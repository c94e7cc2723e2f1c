//! Each person's figures in Yatzy, read off the games.

use super::{History, Meetings, PersonId, Seat, Timestamp};
use crate::yatzy::{Rules, Skill};
use std::collections::{BTreeMap, HashSet};

/// Someone who has a game in the history.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListedPerson {
    pub name: String,
    pub id: PersonId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Person(PersonId),
    Computer(Skill),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PersonFigures {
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

impl PersonFigures {
    fn count(&mut self, seats: &[Seat], seat: &Seat, finished: Timestamp) {
        self.games += 1;
        self.wins += u32::from(seats.len() > 1 && seats.iter().all(|it| it.score <= seat.score));
        self.points = self.points.saturating_add(seat.score.into());
        self.best = self.best.max(seat.score);
        self.bonuses += u32::from(seat.bonus > 0);
        self.losses.extend(seat.lost_tenths.map(|tenths| (finished, f32::from(tenths) / 10.0)));
        for other in seats {
            let rival = match (other.computer, other.name.counts_for()) {
                (Some(skill), _) => Opponent::Computer(skill),
                (None, Some(id)) if Some(id) != seat.name.counts_for() => Opponent::Person(id),
                (None, _) => continue,
            };
            self.opponents.entry(rival).or_default().count(seat.score.cmp(&other.score));
        }
    }
}

impl History {
    /// Everyone with a name, the latest to have played first.
    pub fn people(&self) -> Vec<ListedPerson> {
        let mut seen = HashSet::new();
        let mut people = Vec::new();
        for entry in self.every_game().rev() {
            for name in entry.named_seats().into_iter().map(|seat| entry.names()[seat]) {
                if let Some(id) = name.counts_for()
                    && !name.text.is_empty()
                    && seen.insert(id)
                {
                    people.push(ListedPerson { name: name.text.clone(), id });
                }
            }
        }
        people
    }

    /// Under the given rules, or under any.
    pub fn figures_of(&self, id: PersonId, rules: Option<Rules>) -> PersonFigures {
        let mut figures = PersonFigures::default();
        let is_theirs = |seat: &&Seat| seat.is_person() && seat.name.counts_for() == Some(id);
        for entry in self.every_game() {
            let Some(game) = entry.yatzy() else {
                continue;
            };
            let Some(seat) = game.players.iter().find(is_theirs) else {
                continue;
            };
            if !figures.rules.contains(&game.rules) {
                figures.rules.push(game.rules);
            }
            if rules.is_none_or(|rules| rules == game.rules) {
                figures.count(&game.players, seat, entry.finished);
            }
        }
        figures
    }
}
