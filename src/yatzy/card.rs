//! One player's column of the scoreboard.

use super::{Counts, Row, RowSet, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    rule_set: RuleSet,
    filled: RowSet,
    points: [u16; Row::ALL.len()],
    extra: u16,
}

impl Card {
    pub fn new(rule_set: RuleSet) -> Self {
        Self { rule_set, filled: RowSet::NONE, points: [0; Row::ALL.len()], extra: 0 }
    }

    pub fn filled(&self) -> RowSet {
        self.filled
    }

    pub fn row(&self, row: Row) -> Option<u16> {
        self.filled.contains(row).then_some(self.points[row as usize])
    }

    pub fn upper_sum(&self) -> u16 {
        RowSet::UPPER.iter().filter_map(|row| self.row(row)).sum()
    }

    /// Whether the Yatzy row holds 50.
    pub fn yatzy_scored(&self) -> bool {
        self.points[Row::Yatzy as usize] > 0
    }

    /// The bonus row, once it is written. Where the upper rows come first it waits for the sixth
    /// of them; elsewhere it is written as soon as it is earned.
    pub fn bonus(&self) -> Option<u16> {
        let rules = self.rule_set.rules();
        let earned = self.upper_sum() >= rules.bonus_from;
        let upper_done = RowSet::UPPER.minus(self.filled).is_empty();
        let written = upper_done || (earned && rules.order != super::Order::UpperFirst);
        written.then_some(if earned { rules.bonus } else { 0 })
    }

    /// The points from further fives of a kind.
    pub fn extra(&self) -> u16 {
        self.extra
    }

    pub fn total(&self) -> u16 {
        self.points.iter().sum::<u16>() + self.bonus().unwrap_or(0) + self.extra
    }

    pub fn is_full(&self) -> bool {
        self.filled == self.rule_set.rules().rows
    }

    /// Writes the dice in a row that the caller has checked, and returns the row's points.
    pub(super) fn write(&mut self, row: Row, dice: Counts) -> u16 {
        let rules = self.rule_set.rules();
        self.extra += rules.extra(self.filled, self.yatzy_scored(), dice);
        let points = rules.points_on_card(self.filled, row, dice);
        self.points[row as usize] = points;
        self.filled = self.filled.with(row);
        points
    }
}
