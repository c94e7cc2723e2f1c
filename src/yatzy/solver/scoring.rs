//! What each hand is worth when the turn ends with it.

use super::keeps::{HANDS, Keeps, Points, Values, slot};
use super::standing::Sheet;
use crate::yatzy::{Counts, Row, Rules};

/// The hands that give a row the same points.
struct Group {
    points: u16,
    hands: Vec<u16>,
}

/// A rule set's scoring, turned inside out: by row and points, with the zeros left out.
pub struct Scoring {
    pub rules: &'static Rules,
    groups: [Vec<Group>; Row::ALL.len()],
    fives_of_a_kind: Vec<(usize, Counts)>,
}

impl Scoring {
    pub fn new(rules: &'static Rules, keeps: &Keeps) -> Self {
        let hands = || HANDS.map(|hand| (hand, keeps.dice(hand)));
        let mut groups = [const { Vec::<Group>::new() }; Row::ALL.len()];
        for row in rules.rows.iter() {
            let groups = &mut groups[row as usize];
            for (hand, dice) in hands() {
                let points = rules.points(row, dice);
                match groups.iter_mut().find(|group| group.points == points) {
                    Some(group) => group.hands.push(hand as u16),
                    None if points > 0 => groups.push(Group { points, hands: vec![hand as u16] }),
                    None => {}
                }
            }
        }
        let fives_of_a_kind = hands().filter(|(_, dice)| dice.faces_with(5).count() > 0).collect();
        Self { rules, groups, fives_of_a_kind }
    }

    /// Gives each hand the worth of its best row, where `future` tells what is still to come
    /// once a row has some points.
    ///
    /// The worths are counted from that of the best zero, which is returned. More points in a row
    /// never hurt, so no other zero needs a look; and small numbers lose less in rounding.
    #[inline(always)]
    pub fn score<V: Points>(
        &self,
        sheet: Sheet,
        future: impl Fn(Row, u16) -> V,
        values: &mut Values<V>,
    ) -> V {
        let zero = values[0].constant(0.0);
        let open = self.rules.rows_in_turn(sheet.filled);
        let mut floor = zero;
        for row in open.iter() {
            floor = floor.larger(future(row, 0));
        }
        values[HANDS].fill(zero);
        for row in open.iter() {
            let mut gain = zero;
            for (index, group) in self.groups[row as usize].iter().enumerate() {
                // In a lower row, all scores above zero have the same future.
                if index == 0 || row.face().is_some() {
                    gain = future(row, group.points) - floor;
                }
                let worth = gain + zero.constant(group.points.into());
                for &hand in &group.hands {
                    values[slot(hand)] = values[slot(hand)].larger(worth);
                }
            }
        }
        if self.rules.has_jokers(sheet.filled) {
            for &(hand, dice) in &self.fives_of_a_kind {
                let mut best = zero;
                for row in self.rules.legal_rows(sheet.filled, dice).iter() {
                    let (points, extra) = sheet.points(self.rules, row, dice);
                    best =
                        best.larger(future(row, points) + zero.constant((points + extra).into()));
                }
                values[hand] = best - floor;
            }
        }
        floor
    }
}
