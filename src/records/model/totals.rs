//! Lifetime totals. The sums saturate, since an import can hold any numbers.

use super::{Detail, Entry, MinesResult};
use crate::mines::Level;
use crate::yatzy::Rules;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub mines: BTreeMap<Level, MinesTotals>,
    pub yatzy: BTreeMap<Rules, YatzyTotals>,
    /// How often each face came up.
    pub people_faces: [u32; 6],
    pub computer_faces: [u32; 6],
    /// Games among computers alone, which no other figure counts.
    pub computer_games: u32,
    pub hunt_games: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MinesTotals {
    pub played: u32,
    pub won: u32,
    /// Wins in a row that earn credit. Another win neither adds to it nor ends it.
    pub streak: u32,
    pub best_streak: u32,
}

/// People's games only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct YatzyTotals {
    pub games: u32,
    /// Columns filled: a game has one for each person.
    pub cards: u32,
    pub points: u32,
    pub bonuses: u32,
}

fn grow(total: &mut u32, more: impl Into<u32>) {
    *total = total.saturating_add(more.into());
}

fn grow_faces(totals: &mut [u32; 6], more: [u32; 6]) {
    for (total, more) in totals.iter_mut().zip(more) {
        grow(total, more);
    }
}

impl Totals {
    pub fn of_level(&self, level: Level) -> MinesTotals {
        self.mines.get(&level).copied().unwrap_or_default()
    }

    pub fn of_rules(&self, rules: &Rules) -> YatzyTotals {
        self.yatzy.get(rules).copied().unwrap_or_default()
    }

    pub fn yatzy_games(&self) -> u32 {
        self.yatzy.values().map(|totals| totals.games).fold(0, u32::saturating_add)
    }

    pub fn all_games(&self) -> u32 {
        let mines = self.mines.values().map(|totals| totals.played);
        mines
            .chain([self.yatzy_games(), self.computer_games, self.hunt_games])
            .fold(0, u32::saturating_add)
    }

    pub(super) fn count(&mut self, entry: &Entry) {
        match &entry.detail {
            Detail::Mines(game) => {
                let totals = self.mines.entry(game.level).or_default();
                grow(&mut totals.played, 1_u32);
                if game.result == MinesResult::Won {
                    grow(&mut totals.won, 1_u32);
                    grow(&mut totals.streak, entry.info.earns_credit());
                    totals.best_streak = totals.best_streak.max(totals.streak);
                } else {
                    totals.streak = 0;
                }
            }
            Detail::Hunt(_) => grow(&mut self.hunt_games, 1_u32),
            Detail::Yatzy(game) => {
                for seat in &game.players {
                    let faces = if seat.is_person() {
                        &mut self.people_faces
                    } else {
                        &mut self.computer_faces
                    };
                    grow_faces(faces, seat.faces.map(u32::from));
                }
                let mut people = game.players.iter().filter(|seat| seat.is_person()).peekable();
                if people.peek().is_none() {
                    return grow(&mut self.computer_games, 1_u32);
                }
                let totals = self.yatzy.entry(game.rules).or_default();
                grow(&mut totals.games, 1_u32);
                for seat in people {
                    grow(&mut totals.cards, 1_u32);
                    grow(&mut totals.points, seat.score);
                    grow(&mut totals.bonuses, seat.bonus > 0);
                }
            }
        }
    }

    /// Adds the totals of later games, whose running streaks take over.
    pub(in crate::records) fn add(&mut self, later: &Self) {
        for (&level, later) in &later.mines {
            let totals = self.mines.entry(level).or_default();
            grow(&mut totals.played, later.played);
            grow(&mut totals.won, later.won);
            totals.streak = later.streak;
            totals.best_streak = totals.best_streak.max(later.best_streak);
        }
        for (&rules, later) in &later.yatzy {
            let totals = self.yatzy.entry(rules).or_default();
            grow(&mut totals.games, later.games);
            grow(&mut totals.cards, later.cards);
            grow(&mut totals.points, later.points);
            grow(&mut totals.bonuses, later.bonuses);
        }
        grow_faces(&mut self.people_faces, later.people_faces);
        grow_faces(&mut self.computer_faces, later.computer_faces);
        grow(&mut self.computer_games, later.computer_games);
        grow(&mut self.hunt_games, later.hunt_games);
    }
}
