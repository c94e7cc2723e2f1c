//! What each hand is worth when the turn ends with it.

use super::keeps::{Group, HANDS, Keeps, group_hands};
use super::standing::Sheet;
use super::values::{Slot, Values};
use crate::yatzy::{Counts, Row, Rules};

/// A rule set's scoring, turned inside out: by row and points, with the zeros left out.
pub struct Scoring {
    pub rules: &'static Rules,
    groups: [Vec<Group>; Row::ALL.len()],
    fives_of_a_kind: Vec<(Slot, Counts)>,
}

impl Scoring {
    pub fn new(rules: &'static Rules, keeps: &Keeps) -> Self {
        let groups = Row::ALL.map(|row| group_hands(&|hand| rules.points(row, keeps.dice(hand))));
        let hands = HANDS.map(|hand| (Slot::of(hand), keeps.dice(hand)));
        let fives_of_a_kind = hands.filter(|(_, dice)| dice.faces_with(5).count() > 0).collect();
        Self { rules, groups, fives_of_a_kind }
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
        let open = self.rules.rows_in_turn(sheet.filled);
        let mut floor = zero;
        for row in open.iter() {
            floor = V::max(floor, future(row, 0));
        }
        for hand in HANDS {
            values.set(Slot::of(hand), zero);
        }
        for row in open.iter() {
            let mut gain = zero;
            for (index, group) in self.groups[row as usize].iter().enumerate() {
                // In a lower row, all scores above zero have the same future.
                if index == 0 || row.face().is_some() {
                    gain = future(row, group.number) - floor;
                }
                let worth = gain + values.constant(group.number.into());
                // A score that is no better than that zero changes nothing.
                if !values.is_gain(worth) {
                    continue;
                }
                for &hand in &group.hands {
                    values.set(hand, V::max(values.get(hand), worth));
                }
            }
        }
        if self.rules.has_jokers(sheet.filled) {
            for &(hand, dice) in &self.fives_of_a_kind {
                let mut best = zero;
                for row in self.rules.legal_rows(sheet.filled, dice).iter() {
                    let (points, extra) = sheet.points(self.rules, row, dice);
                    best = V::max(
                        best,
                        future(row, points) + values.constant((points + extra).into()),
                    );
                }
                values.set(hand, best - floor);
            }
        }
        floor
    }
}
