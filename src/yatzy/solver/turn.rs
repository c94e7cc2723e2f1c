//! The worth of every choice within one turn.

use super::keeps::{HANDS, Keeps};
use super::standing::Standing;
use super::table::Table;
use super::values::KEEPS;
use crate::yatzy::{Counts, Row};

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

pub struct Turn<'a> {
    table: &'a Table,
    standing: Standing,
    foresight: f64,
    floor: f64,
    /// Each keep's sum from [`Keeps::throw`], with one throw left and with two.
    sums: [[f64; HANDS.start]; 2],
}

impl<'a> Turn<'a> {
    /// `foresight` is the weight of later turns: 1 for the truth, 0 for this turn's points alone.
    pub(super) fn new(table: &'a Table, standing: Standing, foresight: f64) -> Self {
        let mut turn = Self { table, standing, foresight, floor: 0.0, sums: [[0.0; _]; 2] };
        let mut values = [0.0; KEEPS];
        let future = |row, points| turn.future(row, points);
        turn.floor = table.scoring.score(standing.sheet, future, &mut values);
        table.keeps.throw(&mut values);
        turn.sums[0].copy_from_slice(&values[..HANDS.start]);
        table.keeps.choose(&mut values);
        table.keeps.throw(&mut values);
        turn.sums[1].copy_from_slice(&values[..HANDS.start]);
        turn
    }

    fn future(&self, row: Row, points: u16) -> f64 {
        let rules = self.table.scoring.rules;
        let mean = self.table.mean(self.standing.after(rules, row, points));
        self.foresight * (mean - f64::from(self.standing.bonus(rules)))
    }

    /// The mean before the first throw.
    pub fn prospect(&self) -> f64 {
        self.table.mean(self.standing) - f64::from(self.standing.bonus(self.table.scoring.rules))
    }

    /// The mean after the least harmful zero.
    pub fn floor(&self) -> f64 {
        self.floor
    }

    /// The mean after scoring these dice, which may be fewer than five.
    pub fn scoring(&self, row: Row, dice: Counts) -> f64 {
        let (points, extra) = self.standing.sheet.points(self.table.scoring.rules, row, dice);
        snapped(f64::from(points + extra) + self.future(row, points))
    }

    /// Every legal choice, best first. Among equals, scoring comes first, then higher dice.
    pub fn advise(&self, hand: Counts, throws_left: u8) -> Vec<Advice> {
        let Table { keeps, scoring, .. } = self.table;
        let mut advice: Vec<Advice> = Vec::with_capacity(48);
        let mut add = |choice, expected| {
            let place = advice.partition_point(|other| other.expected >= expected);
            advice.insert(place, Advice { choice, expected });
        };
        for row in scoring.rules.legal_rows(self.standing.sheet.filled, hand).iter() {
            add(Choice::Score(row), self.scoring(row, hand));
        }
        if let Some(sums) = self.sums.get(usize::from(throws_left).wrapping_sub(1)) {
            for keep in keeps.parts(hand).into_iter().rev() {
                add(
                    Choice::Keep(keeps.dice(keep)),
                    snapped(self.floor + Keeps::mean_of(sums, keep)),
                );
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
