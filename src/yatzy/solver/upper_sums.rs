//! The upper sums that need telling apart.

use super::values::LANES;
use crate::yatzy::{Row, RowSet, Rules};

/// Bit n tells whether the upper ones of these rows can add up to n.
pub fn possible_sums(rows: RowSet) -> u128 {
    rows.iter()
        .filter_map(Row::face)
        .fold(1, |sums, face| (0..=5).fold(0, |more, count| more | sums << (count * face.pips())))
}

/// The sums that some filled rows can hold, in classes. Two sums are of one class if the open rows
/// cannot bring the bonus to one without bringing it to the other.
pub struct UpperSums {
    /// One sum of each class, the last repeated to fill a vector.
    pub samples: Vec<u8>,
    classes: [u8; 256],
}

impl UpperSums {
    pub fn new(rules: &Rules, filled: RowSet) -> Self {
        let (held, to_come) = (possible_sums(filled), possible_sums(RowSet::UPPER.minus(filled)));
        let ways_to_bonus = |sum: u8| (to_come << sum >> rules.bonus_from).count_ones();
        let (mut samples, mut classes) = (vec![0], [0; 256]);
        let mut sample = 0;
        for sum in (0..128).filter(|sum| held >> sum & 1 == 1) {
            if ways_to_bonus(sum) != ways_to_bonus(sample) {
                sample = sum;
                samples.push(sum);
            }
            classes[usize::from(sum)] = samples.len() as u8 - 1;
        }
        samples.resize(samples.len().next_multiple_of(LANES), sample);
        Self { samples, classes }
    }

    #[inline(always)]
    pub fn class_of(&self, sum: u8) -> usize {
        self.classes[usize::from(sum)].into()
    }
}
