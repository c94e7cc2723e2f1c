//! The upper sums that need telling apart.

use super::values::LANES;
use crate::yatzy::{Row, RowSet, Rules};

/// Bit n tells whether the upper ones of these rows can add up to n.
pub fn possible_sums(rules: &Rules, rows: RowSet) -> u128 {
    let mut sums = 1;
    for face in rows.iter().filter_map(Row::face) {
        sums = (0..=rules.dice() as u8).fold(0, |more, count| more | sums << (count * face.pips()));
    }
    sums
}

/// Some sums, in classes. Two sums are of one class if the open rows cannot bring the bonus to one
/// without bringing it to the other.
pub struct UpperSums {
    /// One sum of each class, the last repeated to fill a vector.
    pub samples: Vec<u8>,
    classes: [u8; 256],
    held: u128,
}

impl UpperSums {
    pub fn new(rules: &Rules, held: u128, open: RowSet) -> Self {
        let to_come = possible_sums(rules, open);
        let ways_to_bonus = |sum: u8| (to_come << sum >> rules.bonus_from).count_ones();
        let mut sample = held.trailing_zeros() as u8;
        let mut samples = vec![sample];
        let mut classes = [0; 256];
        for sum in (0..128).filter(|sum| held >> sum & 1 == 1) {
            if ways_to_bonus(sum) != ways_to_bonus(sample) {
                sample = sum;
                samples.push(sum);
            }
            classes[usize::from(sum)] = samples.len() as u8 - 1;
        }
        samples.resize(samples.len().next_multiple_of(LANES), sample);
        Self { samples, classes, held }
    }

    pub fn holds(&self, sum: u16) -> bool {
        self.held.unbounded_shr(sum.into()) & 1 == 1
    }

    #[inline(always)]
    pub fn class_of(&self, sum: u8) -> usize {
        self.classes[usize::from(sum)].into()
    }
}

/// The most that the open upper rows can add.
pub fn most_to_come(rules: &Rules, filled: RowSet) -> u16 {
    let faces = RowSet::UPPER.minus(filled).iter().filter_map(|row| row.face());
    faces.map(|face| u16::from(face.pips()) * rules.dice() as u16).sum()
}
