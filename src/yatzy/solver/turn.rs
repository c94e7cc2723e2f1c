//! The worth of every choice within one turn.

use super::progress::Progress;
use super::scoring::Scoring;
use super::values::MOST_KEEPS;
use crate::yatzy::{Counts, Row, Rules};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Throws all dice but these.
    Keep(Counts),
    Score(Row),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub choice: Choice,
    /// The mean of the points still to come, this turn's included, and of a bonus not yet reached.
    pub expected: f64,
}

/// What is still to come after one row, by how many dice count in it. A lower row has two values:
/// after zero, and after any points.
type RowFutures = [f64; 7];

pub struct Turn {
    scoring: Arc<Scoring>,
    progress: Progress,
    /// By the throws that are saved, then by row.
    futures: Vec<[RowFutures; Row::COUNT]>,
    floor: f64,
    /// Each keep's sum from `Keeps::throw`: with one throw left, with two, and so on.
    sums: Vec<Vec<f64>>,
}

fn future_index(row: Row, points: u16) -> usize {
    usize::from(row.face().map_or(points.min(1), |face| points / u16::from(face.pips())))
}

impl Turn {
    /// `mean_of` gives the mean of a later card, with the bonus. `foresight` is the weight of later
    /// turns: 1 for the truth, 0 for this turn's points alone.
    pub fn new(
        scoring: Arc<Scoring>,
        progress: Progress,
        foresight: f64,
        mean_of: &mut dyn FnMut(Progress) -> f64,
    ) -> Self {
        let rules = scoring.rules;
        let most_left = progress.saved_throws + Rules::THROWS - 1;
        let earned = f64::from(progress.bonus(&rules));
        let mut futures = Vec::new();
        for saved in 0..=if rules.saved_throws { most_left } else { 0 } {
            let mut by_row = [RowFutures::default(); Row::COUNT];
            for row in rules.rows_in_turn(progress.sheet.filled).iter() {
                let (step, most) = row.face().map_or((1, 1), |face| (face.pips(), rules.dice()));
                for (count, future) in (0..).zip(&mut by_row[row as usize][..=most]) {
                    let next = progress.after(&rules, row, count * u16::from(step), saved);
                    if foresight > 0.0 {
                        *future = foresight * (mean_of(next) - earned);
                    }
                }
            }
            futures.push(by_row);
        }
        let mut turn = Self { scoring, progress, futures, floor: 0.0, sums: Vec::new() };
        turn.weigh_keeps(most_left);
        turn
    }

    fn weigh_keeps(&mut self, most_left: u8) {
        let keeps = &self.scoring.keeps;
        let sheet = self.progress.sheet;
        let mut values = [0.0; MOST_KEEPS];
        let floor =
            self.scoring.score(sheet, |row, points| self.future(row, points, 0), &mut values);
        let mut sums = Vec::new();
        for throws_left in 1..=most_left + 1 {
            keeps.throw(&mut values);
            sums.push(values[..keeps.hands().start].to_vec());
            if throws_left > most_left {
                break;
            }
            keeps.choose(&mut values);
            if self.scoring.rules.saved_throws {
                let future = |row, points| self.future(row, points, throws_left) - floor;
                self.scoring.raise(sheet, future, &mut values);
            }
        }
        self.floor = floor;
        self.sums = sums;
    }

    /// The mean of the later turns, once a row has these points.
    pub fn future(&self, row: Row, points: u16, throws_left: u8) -> f64 {
        let saved = usize::from(throws_left).min(self.futures.len() - 1);
        self.futures[saved][row as usize][future_index(row, points)]
    }

    /// The mean before the first throw, had the turn begun with so many saved throws.
    #[cfg(feature = "internals")]
    pub fn prospect(&self, saved_throws: u8) -> f64 {
        let sums = &self.sums[usize::from(saved_throws + Rules::THROWS - 1)];
        self.floor + sums[0] * self.scoring.keeps.chance(0)
    }

    /// The mean after the least harmful zero.
    pub fn floor(&self) -> f64 {
        self.floor
    }

    /// The mean after scoring these dice, which need not be all of them.
    pub fn scoring(&self, row: Row, dice: Counts, throws_left: u8) -> f64 {
        let end = self.progress.sheet.end(&self.scoring.rules, row, dice);
        snapped(f64::from(end.gain()) + self.future(row, end.points, throws_left))
    }

    /// Every legal choice, best first. Among equals, scoring comes first, then higher dice.
    pub fn advise(&self, hand: Counts, throws_left: u8) -> Vec<Advice> {
        let Scoring { keeps, rules, .. } = &*self.scoring;
        let mut advice: Vec<Advice> = Vec::with_capacity(48);
        let mut add = |choice, expected| {
            let place = advice.partition_point(|other| other.expected >= expected);
            advice.insert(place, Advice { choice, expected });
        };
        for row in rules.legal_rows(self.progress.sheet.filled, hand).iter() {
            add(Choice::Score(row), self.scoring(row, hand, throws_left));
        }
        if throws_left > 0 {
            let sums = &self.sums[usize::from(throws_left) - 1];
            for keep in keeps.parts(hand).into_iter().rev() {
                let mean = sums[keep] * keeps.chance(keep);
                add(Choice::Keep(keeps.dice(keep)), snapped(self.floor + mean));
            }
        }
        advice
    }
}

/// Rounds to a multiple of 2⁻³⁰. Equal choices then tie, and a review's sums are exact.
fn snapped(points: f64) -> f64 {
    const LARGE: f64 = (1 << 22) as f64;
    points + LARGE - LARGE
}
