//! Best times, high scores and row records. They are read off the games, never stored apart.

use super::{Entry, History, MinesResult, MinesSummary, Seat};
use crate::mines::Spec;
use crate::words::{Named, Text};
use crate::yatzy::{Row, Rules};
use std::collections::BTreeMap;

/// In each best list.
pub(super) const PLACES: usize = 10;

/// Which best times a game competes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MinesList {
    pub spec: Spec,
    pub no_guess: bool,
    pub is_lucky: bool,
    pub played_in_terminal: bool,
}

/// What a list of Minesweeper wins goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Ranking {
    #[default]
    Time,
    Speed,
    Efficiency,
}

impl Named for Ranking {
    fn text(&self) -> Text {
        match self {
            Self::Time => Text::FigureTime,
            Self::Speed => Text::FigureSpeed,
            Self::Efficiency => Text::FigureEfficiency,
        }
    }
}

impl Ranking {
    /// Milliseconds, or thousandths of a 3BV for each second or click.
    fn value(self, game: &MinesSummary) -> u32 {
        let per = |whole: u32, unit: u64| {
            (u64::from(game.bbbv_done) * unit / u64::from(whole.max(1))) as u32
        };
        match self {
            Self::Time => game.millis,
            Self::Speed => per(game.millis, 1_000_000),
            Self::Efficiency => per(game.clicks, 1_000),
        }
    }
}

/// Which high scores a game competes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct YatzyList {
    pub rules: Rules,
    pub played_in_terminal: bool,
}

/// One line of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing<'a> {
    pub entry: &'a Entry,
    pub seat: usize,
    pub name: &'a str,
    /// Points, or as the [`Ranking`] has it.
    pub value: u32,
}

/// The highest points in each row, where anyone has scored.
pub type RowRecords<'a> = [Option<Placing<'a>>; Row::COUNT];

impl MinesSummary {
    pub fn list(&self, played_in_terminal: bool) -> Option<MinesList> {
        let spec = Spec::new(self.width.into(), self.height.into(), self.mines.into()).ok()?;
        Some(MinesList {
            spec,
            no_guess: self.no_guess,
            is_lucky: self.is_lucky,
            played_in_terminal,
        })
    }
}

/// Puts a placing behind all that are at least as good, so that on a tie the older stays ahead.
fn place<'a>(list: &mut Vec<Placing<'a>>, new: Placing<'a>, beats: fn(&u32, &u32) -> bool) {
    let place = list.partition_point(|old| !beats(&new.value, &old.value));
    if place < PLACES {
        list.truncate(PLACES - 1);
        list.insert(place, new);
    }
}

fn note_rows<'a>(records: &mut RowRecords<'a>, placing: Placing<'a>, seat: &Seat) {
    for (record, points) in records.iter_mut().zip(seat.rows.map(u32::from)) {
        if points > record.map_or(0, |old| old.value) {
            *record = Some(Placing { value: points, ..placing });
        }
    }
}

impl History {
    fn ranked_wins(&self, ranking: Ranking) -> impl Iterator<Item = (MinesList, Placing<'_>)> {
        self.every_game().filter(|entry| entry.info.is_ranked()).filter_map(move |entry| {
            let game = entry.mines().filter(|game| game.result == MinesResult::Won)?;
            let placing =
                Placing { entry, seat: 0, name: &game.name.text, value: ranking.value(game) };
            Some((game.list(entry.info.played_in_terminal)?, placing))
        })
    }

    pub(super) fn each_ranked_person<'a>(
        &'a self,
        visit: &mut dyn FnMut(YatzyList, Placing<'a>, &'a Seat),
    ) {
        for entry in self.every_game().filter(|entry| entry.info.is_ranked()) {
            let Some(game) = entry.yatzy() else {
                continue;
            };
            let list =
                YatzyList { rules: game.rules, played_in_terminal: entry.info.played_in_terminal };
            for (index, seat) in game.players.iter().enumerate().filter(|(_, it)| it.is_person()) {
                let value = seat.score.into();
                visit(list, Placing { entry, seat: index, name: &seat.name.text, value }, seat);
            }
        }
    }

    /// Every list that has a time in it.
    pub fn all_best_times(&self) -> BTreeMap<MinesList, Vec<Placing<'_>>> {
        self.best_wins(Ranking::Time, &|_| true)
    }

    /// The same by any ranking, among the games that count.
    pub fn best_wins(
        &self,
        ranking: Ranking,
        counts: &dyn Fn(&Entry) -> bool,
    ) -> BTreeMap<MinesList, Vec<Placing<'_>>> {
        let beats = if ranking == Ranking::Time { u32::lt } else { u32::gt };
        let mut lists = BTreeMap::new();
        for (list, placing) in self.ranked_wins(ranking).filter(|(_, it)| counts(it.entry)) {
            place(lists.entry(list).or_default(), placing, beats);
        }
        lists
    }

    pub fn best_times(&self, list: MinesList) -> Vec<Placing<'_>> {
        self.all_best_times().remove(&list).unwrap_or_default()
    }

    /// Every list that has a score in it.
    pub fn all_high_scores(&self) -> BTreeMap<YatzyList, Vec<Placing<'_>>> {
        let mut lists = BTreeMap::new();
        self.each_ranked_person(&mut |list, placing, _| {
            place(lists.entry(list).or_default(), placing, u32::gt);
        });
        lists
    }

    pub fn high_scores(&self, list: YatzyList) -> Vec<Placing<'_>> {
        self.all_high_scores().remove(&list).unwrap_or_default()
    }

    fn all_row_records(&self) -> BTreeMap<YatzyList, RowRecords<'_>> {
        let mut lists = BTreeMap::new();
        self.each_ranked_person(&mut |list, placing, seat| {
            note_rows(lists.entry(list).or_default(), placing, seat);
        });
        lists
    }

    pub fn row_records(&self, list: YatzyList) -> RowRecords<'_> {
        self.all_row_records().remove(&list).unwrap_or_default()
    }
}
