//! As much of a card as bears on the points still to come.

use crate::yatzy::{Card, Counts, Row, RowSet, Rules};

/// A card without its points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub filled: RowSet,
    /// The Yatzy row holds 50, in a rule set where that earns extra points later.
    pub earns_extra: bool,
}

impl Sheet {
    /// A bound on [`Self::index`].
    pub fn count(rules: &Rules) -> usize {
        if rules.extra_yatzy.is_some() { 1 << 16 } else { 1 << 15 }
    }

    pub fn index(self) -> usize {
        usize::from(self.filled.bits()) | usize::from(self.earns_extra) << 15
    }

    /// What the dice give in the row, and what they give beside it.
    pub fn points(self, rules: &Rules, row: Row, dice: Counts) -> (u16, u16) {
        let extra = rules.extra(self.filled, self.earns_extra, dice);
        (rules.points_on_card(self.filled, row, dice), extra)
    }

    pub fn after(self, rules: &Rules, row: Row, points: u16) -> Self {
        let earned = row == Row::Yatzy && points > 0 && rules.extra_yatzy.is_some();
        Self { filled: self.filled.with(row), earns_extra: self.earns_extra || earned }
    }

    /// Calls `visit` with each sheet that one more turn can give, perhaps more than once.
    pub fn each_next(self, rules: &Rules, mut visit: impl FnMut(Self)) {
        for row in rules.rows_in_turn(self.filled).iter() {
            visit(self.after(rules, row, 0));
            if row == Row::Yatzy {
                visit(self.after(rules, row, 1));
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub sheet: Sheet,
    pub upper_sum: u16,
}

impl Standing {
    pub fn new(rules: &Rules, filled: RowSet, upper_sum: u16, yatzy_scored: bool) -> Self {
        let earns_extra = yatzy_scored && rules.extra_yatzy.is_some();
        Self { sheet: Sheet { filled, earns_extra }, upper_sum }
    }

    pub fn of(rules: &Rules, card: &Card) -> Self {
        Self::new(rules, card.filled(), card.upper_sum(), card.yatzy_scored())
    }

    pub fn after(self, rules: &Rules, row: Row, points: u16) -> Self {
        let upper_sum = self.upper_sum + if row.face().is_some() { points } else { 0 };
        Self { sheet: self.sheet.after(rules, row, points), upper_sum }
    }

    /// The bonus, if the upper sum has reached it.
    pub fn bonus(self, rules: &Rules) -> u16 {
        if self.upper_sum >= rules.bonus_from { rules.bonus } else { 0 }
    }
}
