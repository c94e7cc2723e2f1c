//! One player's column of the scoreboard.

use super::{Counts, Order, Row, RowSet, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    rules: Rules,
    filled: RowSet,
    points: [u16; Row::COUNT],
    extra: u16,
    /// The rows whose dice earned some of `extra`.
    extra_rows: RowSet,
    saved_throws: u8,
}

impl Card {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            filled: RowSet::NONE,
            points: [0; Row::COUNT],
            extra: 0,
            extra_rows: RowSet::NONE,
            saved_throws: 0,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn filled(&self) -> RowSet {
        self.filled
    }

    pub fn open(&self) -> RowSet {
        self.rules.rows().minus(self.filled)
    }

    pub fn row(&self, row: Row) -> Option<u16> {
        self.filled.contains(row).then_some(self.points[row as usize])
    }

    pub fn upper_sum(&self) -> u16 {
        RowSet::UPPER.iter().filter_map(|row| self.row(row)).sum()
    }

    /// Whether the Yatzy row holds its points.
    pub fn yatzy_scored(&self) -> bool {
        self.points[Row::Yatzy as usize] > 0
    }

    /// The bonus row, once it is written. Where the upper rows come first it waits for the sixth
    /// of them; elsewhere it is written as soon as it is earned.
    pub fn bonus(&self) -> Option<u16> {
        let is_earned = self.upper_sum() >= self.rules.bonus_from;
        let is_upper_done = RowSet::UPPER.minus(self.filled).is_empty();
        let is_written = is_upper_done || (is_earned && self.rules.order != Order::UpperFirst);
        is_written.then_some(if is_earned { self.rules.bonus } else { 0 })
    }

    /// The points from further Yatzys.
    pub fn extra(&self) -> u16 {
        self.extra
    }

    /// What a scorepad has in a cell: further Yatzys are written in the Yatzy row.
    pub fn written(&self, row: Row) -> Option<u16> {
        Some(self.row(row)? + if row == Row::Yatzy { self.extra } else { 0 })
    }

    /// What the Yatzy cell should hold without a row's dice, if they were a further Yatzy.
    pub fn yatzy_cell_without(&self, row: Row) -> Option<u16> {
        let earned = self.rules.extra_yatzy().filter(|_| self.extra_rows.contains(row))?;
        Some(self.row(Row::Yatzy)? + self.extra.checked_sub(earned)?)
    }

    /// The throws that earlier turns left over.
    pub fn saved_throws(&self) -> u8 {
        self.saved_throws
    }

    pub fn total(&self) -> u16 {
        self.points.iter().sum::<u16>() + self.bonus().unwrap_or(0) + self.extra
    }

    /// The total, with a bonus that is earned but not yet written.
    pub fn banked(&self) -> u16 {
        let is_earned = self.upper_sum() >= self.rules.bonus_from;
        self.total() + if is_earned && self.bonus().is_none() { self.rules.bonus } else { 0 }
    }

    pub fn is_full(&self) -> bool {
        self.open().is_empty()
    }

    /// Scores the dice in a row that the caller has checked, and returns the row's points.
    pub(super) fn score(&mut self, row: Row, dice: Counts, throws_left: u8) -> u16 {
        let extra = self.rules.extra(self.filled, self.yatzy_scored(), dice);
        if extra > 0 {
            self.extra += extra;
            self.extra_rows = self.extra_rows.with(row);
        }
        let points = self.rules.points_on_card(self.filled, row, dice);
        self.points[row as usize] = points;
        self.filled = self.filled.with(row);
        if self.rules.saved_throws {
            self.saved_throws = throws_left;
        }
        points
    }

    /// Writes or erases a cell by hand. Points beyond a Yatzy's own are for further Yatzys.
    pub(super) fn write(&mut self, row: Row, points: Option<u16>) {
        let mut written = points.unwrap_or(0);
        if row == Row::Yatzy && self.rules.extra_yatzy().is_some() {
            self.extra = written.saturating_sub(self.rules.yatzy);
            written -= self.extra;
        }
        if points.is_none() {
            self.extra_rows = self.extra_rows.without(row);
        }
        self.points[row as usize] = written;
        self.filled =
            if points.is_some() { self.filled.with(row) } else { self.filled.without(row) };
        self.saved_throws = self.saved_throws.min((Rules::THROWS - 1) * self.filled.len() as u8);
    }
}
