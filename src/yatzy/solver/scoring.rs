//! What each hand is worth when the turn ends with it.

use super::keeps::Keeps;
use super::progress::Sheet;
use super::values::{Slot, Values};
use crate::yatzy::{Counts, Row, Rules};
use strum::VariantArray;

/// A rule set's scoring, turned inside out: by row and points, with the zeros left out.
pub struct Scoring {
    pub rules: Rules,
    pub keeps: Keeps,
    /// For each row.
    groups: Vec<Vec<Group>>,
    yatzys: Vec<(Slot, Counts)>,
}

/// The hands that give the same points in one row.
struct Group {
    points: u16,
    hands: Vec<Slot>,
}

impl Scoring {
    pub fn new(rules: Rules) -> Self {
        let keeps = Keeps::new(rules.dice());
        let hands = || keeps.hands().map(|hand| (Slot::of(hand), keeps.dice(hand)));
        let groups_of = |&row: &Row| {
            let mut groups = Vec::<Group>::new();
            for (slot, dice) in hands() {
                let points = rules.points(row, dice);
                match groups.iter_mut().find(|group| group.points == points) {
                    Some(group) => group.hands.push(slot),
                    None if points > 0 => groups.push(Group { points, hands: vec![slot] }),
                    None => {}
                }
            }
            groups
        };
        let groups = Row::VARIANTS.iter().map(groups_of).collect();
        let yatzys = hands().filter(|&(_, dice)| rules.points(Row::Yatzy, dice) > 0).collect();
        Self { rules, keeps, groups, yatzys }
    }

    /// Gives each hand the worth of its best row, where `future` tells what is still to come
    /// once a row has some points.
    ///
    /// The worths are counted from that of the best zero, which is returned. More points in a row
    /// never hurt, so no other zero needs a look; and small numbers lose less in rounding.
    #[inline(always)]
    pub fn score<V: Values>(
        &self,
        sheet: Sheet,
        future: impl Fn(Row, u16) -> V::Points,
        values: &mut V,
    ) -> V::Points {
        let zero = values.constant(0.0);
        let floor = self.best_zero(sheet, &future, values);
        for hand in self.keeps.hands() {
            values.set(Slot::of(hand), zero);
        }
        self.raise_above(
            zero,
            sheet,
            #[inline(always)]
            |row, points| future(row, points) - floor,
            values,
        );
        if self.rules.has_jokers(sheet.filled) {
            for &(hand, dice) in &self.yatzys {
                let mut best = zero;
                for row in self.rules.legal_rows(sheet.filled, dice).iter() {
                    let (points, extra) = sheet.points(&self.rules, row, dice);
                    let worth = future(row, points) + values.constant((points + extra).into());
                    best = V::max(best, worth);
                }
                values.set(hand, best - floor);
            }
        }
        floor
    }

    /// Raises each hand to the worth of its best row, for rules without jokers.
    #[inline(always)]
    pub fn raise<V: Values>(
        &self,
        sheet: Sheet,
        future: impl Fn(Row, u16) -> V::Points,
        values: &mut V,
    ) {
        let best_zero = self.best_zero(sheet, &future, values);
        for hand in self.keeps.hands().map(Slot::of) {
            values.set(hand, V::max(values.get(hand), best_zero));
        }
        self.raise_above(best_zero, sheet, future, values);
    }

    #[inline(always)]
    fn best_zero<V: Values>(
        &self,
        sheet: Sheet,
        future: &impl Fn(Row, u16) -> V::Points,
        values: &V,
    ) -> V::Points {
        let mut best = values.constant(0.0);
        for row in self.rules.rows_in_turn(sheet.filled).iter() {
            best = V::max(best, future(row, 0));
        }
        best
    }

    /// Every hand is worth `least` already, so a score that is no better changes nothing.
    #[inline(always)]
    fn raise_above<V: Values>(
        &self,
        least: V::Points,
        sheet: Sheet,
        future: impl Fn(Row, u16) -> V::Points,
        values: &mut V,
    ) {
        for row in self.rules.rows_in_turn(sheet.filled).iter() {
            let mut later = least;
            for (index, group) in self.groups[row as usize].iter().enumerate() {
                // In a lower row, all scores above zero have the same future.
                if index == 0 || row.face().is_some() {
                    later = future(row, group.points);
                }
                let worth = later + values.constant(group.points.into());
                if values.is_gain(worth - least) {
                    for &hand in &group.hands {
                        values.set(hand, V::max(values.get(hand), worth));
                    }
                }
            }
        }
    }
}
