//! Best times, high scores and row records. They are read off the games, never stored apart.

use super::{Entry, History, MinesResult, MinesSummary, Seat};
use crate::mines::Spec;
use crate::yatzy::{Row, RuleSet};

const PLACES: usize = 10;

/// Which best times a game competes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MinesList {
    pub spec: Spec,
    pub no_guess: bool,
    pub text: bool,
}

/// Which high scores a game competes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct YatzyList {
    pub rules: RuleSet,
    pub text: bool,
}

/// One line of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing<'a> {
    pub entry: &'a Entry,
    pub seat: usize,
    pub name: &'a str,
    /// Milliseconds or points.
    pub value: u32,
}

impl MinesSummary {
    pub fn list(&self, text: bool) -> Option<MinesList> {
        let spec = Spec::new(self.width.into(), self.height.into(), self.mines.into()).ok()?;
        Some(MinesList { spec, no_guess: self.no_guess, text })
    }
}

/// Puts a placing behind all that are at least as good, so that on a tie the older stays ahead.
fn place<'a>(list: &mut Vec<Placing<'a>>, new: Placing<'a>, beats: fn(&u32, &u32) -> bool) {
    list.insert(list.partition_point(|old| !beats(&new.value, &old.value)), new);
    list.truncate(PLACES);
}

impl History {
    /// Every list that has a time in it, in order of size.
    pub fn all_best_times(&self) -> Vec<(MinesList, Vec<Placing<'_>>)> {
        let mut lists: Vec<(MinesList, Vec<Placing>)> = Vec::new();
        for entry in self.every_game().filter(|entry| entry.is_ranked()) {
            let won = entry.mines().filter(|game| game.result == MinesResult::Won);
            let Some((game, key)) = won.and_then(|game| Some((game, game.list(entry.text)?)))
            else {
                continue;
            };
            let index = lists.binary_search_by_key(&key, |(key, _)| *key).unwrap_or_else(|index| {
                lists.insert(index, (key, Vec::new()));
                index
            });
            place(
                &mut lists[index].1,
                Placing { entry, seat: 0, name: &game.name, value: game.millis },
                u32::lt,
            );
        }
        lists
    }

    pub fn best_times(&self, list: MinesList) -> Vec<Placing<'_>> {
        self.all_best_times()
            .into_iter()
            .find(|(key, _)| *key == list)
            .map(|(_, times)| times)
            .unwrap_or_default()
    }

    pub fn high_scores(&self, list: YatzyList) -> Vec<Placing<'_>> {
        let mut scores = Vec::new();
        self.each_ranked_seat(list, &mut |placing, _| place(&mut scores, placing, u32::gt));
        scores
    }

    /// The highest points in each row, in scoreboard order.
    pub fn row_records(&self, list: YatzyList) -> [Option<Placing<'_>>; Row::ALL.len()] {
        let mut records = [None; _];
        self.each_ranked_seat(list, &mut |placing, seat| {
            for (record, points) in records.iter_mut().zip(seat.rows.map(u32::from)) {
                if points > record.map_or(0, |old: Placing| old.value) {
                    *record = Some(Placing { value: points, ..placing });
                }
            }
        });
        records
    }

    fn each_ranked_seat<'a>(
        &'a self,
        list: YatzyList,
        visit: &mut dyn FnMut(Placing<'a>, &'a Seat),
    ) {
        for entry in self.every_game().filter(|entry| entry.is_ranked() && entry.text == list.text)
        {
            let seats = entry
                .yatzy()
                .filter(|game| game.rules == list.rules)
                .map_or(&[][..], |game| &game.players);
            for (index, seat) in
                seats.iter().enumerate().filter(|(_, seat)| seat.computer.is_none())
            {
                visit(
                    Placing { entry, seat: index, name: &seat.name, value: seat.score.into() },
                    seat,
                );
            }
        }
    }

    /// Every line of every list.
    pub(super) fn all_placings(&self) -> Vec<Placing<'_>> {
        let mut placings: Vec<Placing> =
            self.all_best_times().into_iter().flat_map(|(_, times)| times).collect();
        for list in RuleSet::ALL
            .into_iter()
            .flat_map(|rules| [false, true].map(|text| YatzyList { rules, text }))
        {
            placings.extend(self.high_scores(list));
            placings.extend(self.row_records(list).into_iter().flatten());
        }
        placings
    }
}
