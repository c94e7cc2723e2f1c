//! As much of a card as bears on the points still to come.

use super::scoring::TurnEnd;
use crate::yatzy::{Card, Counts, Row, RowSet, Rules};

/// A card without its points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sheet {
    pub filled: RowSet,
    /// The Yatzy row holds 50, under rules where that earns extra points later.
    pub earns_extra: bool,
}

impl Sheet {
    /// What scoring the dice in the row gives.
    pub fn end(self, rules: &Rules, row: Row, dice: Counts) -> TurnEnd {
        let extra = rules.extra(self.filled, self.earns_extra, dice);
        TurnEnd { row, points: rules.points_on_card(self.filled, row, dice), extra }
    }

    #[inline(always)]
    pub fn after(self, rules: &Rules, row: Row, points: u16) -> Self {
        let earned = row == Row::Yatzy && points > 0 && rules.extra_yatzy().is_some();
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

/// A card between two turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    pub sheet: Sheet,
    pub upper_sum: u16,
    pub saved_throws: u8,
}

impl Progress {
    pub fn of(card: &Card) -> Self {
        let earns_extra = card.yatzy_scored() && card.rules().extra_yatzy().is_some();
        Self {
            sheet: Sheet { filled: card.filled(), earns_extra },
            upper_sum: card.upper_sum(),
            saved_throws: card.saved_throws(),
        }
    }

    pub fn after(self, rules: &Rules, row: Row, points: u16, throws_left: u8) -> Self {
        Self {
            sheet: self.sheet.after(rules, row, points),
            upper_sum: self.upper_sum + if row.face().is_some() { points } else { 0 },
            saved_throws: if rules.saved_throws { throws_left } else { 0 },
        }
    }

    /// Of the next turn.
    pub fn throws(self) -> u8 {
        self.saved_throws + Rules::THROWS
    }

    pub fn open(self, rules: &Rules) -> RowSet {
        rules.rows().minus(self.sheet.filled)
    }

    /// The bonus, if the upper sum has reached it.
    pub fn bonus(self, rules: &Rules) -> u16 {
        if self.upper_sum >= rules.bonus_from { rules.bonus } else { 0 }
    }
}
