//! Every keep of up to five dice, linked to the keeps with one die more and one die fewer.
//!
//! The links let keeps share their work: throwing several dice is throwing one and then the
//! rest, and the best part of a hand is the hand or the best part of it less one die.

use super::values::{KEEPS, Slot, Values};
use crate::yatzy::{Counts, Die};
use std::ops::Range;

/// Where the keeps of each size start. Those of five dice are the hands.
const FIRST: [usize; 7] = [0, 1, 7, 28, 84, 210, KEEPS];
pub const HANDS: Range<usize> = FIRST[5]..KEEPS;
/// The chance of one sequence of faces, by the number of dice kept.
const CHANCE: [f64; 6] = [1.0 / 7776.0, 1.0 / 1296.0, 1.0 / 216.0, 1.0 / 36.0, 1.0 / 6.0, 1.0];

pub struct Keeps {
    dice: Vec<Counts>,
    /// For each keep short of a hand, those with one more die, by its face.
    larger: Vec<[Slot; 6]>,
    /// By size, then by the number of faces, so that the loops over them have no branches:
    /// each keep, followed by those with one die fewer.
    smaller: [[Vec<Slot>; 5]; 5],
    /// The hands, grouped by how many of the 7,776 throws give each.
    hands: Vec<Group>,
}

/// The hands that have some number in common.
pub struct Group {
    pub number: u16,
    pub hands: Vec<Slot>,
}

/// Groups the hands by a number, leaving out the zeros.
pub fn group_hands(number_of: &dyn Fn(usize) -> u16) -> Vec<Group> {
    let mut groups = Vec::<Group>::new();
    for hand in HANDS {
        let (number, slot) = (number_of(hand), Slot::of(hand));
        match groups.iter_mut().find(|group| group.number == number) {
            Some(group) => group.hands.push(slot),
            None if number > 0 => groups.push(Group { number, hands: vec![slot] }),
            None => {}
        }
    }
    groups
}

impl Keeps {
    pub fn new() -> Self {
        let mut dice = vec![Counts::default()];
        let mut larger = vec![[Slot::default(); 6]; HANDS.start];
        let mut below = vec![Vec::new(); KEEPS];
        let mut ways = [0; KEEPS];
        ways[0] = 1;
        for keep in 0..HANDS.start {
            for die in Die::ALL {
                let grown: Counts = dice[keep].dice().chain([die]).collect();
                let above = dice.iter().rposition(|&known| known == grown).unwrap_or_else(|| {
                    dice.push(grown);
                    dice.len() - 1
                });
                larger[keep][die.index()] = Slot::of(above);
                below[above].push(Slot::of(keep));
                ways[above] += ways[keep];
            }
        }
        let mut smaller = [const { [const { Vec::new() }; 5] }; 5];
        for (keep, below) in below.iter().enumerate().skip(1) {
            let links = &mut smaller[size(keep) - 1][below.len() - 1];
            links.push(Slot::of(keep));
            links.extend_from_slice(below);
        }
        Self { dice, larger, smaller, hands: group_hands(&|hand| ways[hand]) }
    }

    pub fn dice(&self, keep: usize) -> Counts {
        self.dice[keep]
    }

    /// Each different part of a hand that leaves a die to throw.
    pub fn parts(&self, hand: Counts) -> Vec<usize> {
        let mut parts = Vec::with_capacity(32);
        parts.push(0);
        for die in Die::ALL {
            for index in 0..parts.len() * usize::from(hand.of(die)) {
                let part: usize = parts[index];
                parts.push(self.larger[part][die.index()].keep());
            }
        }
        parts.pop();
        parts
    }

    /// From the hands' values, sums each keep's over all the ways that the other dice can fall.
    #[inline(always)]
    pub fn throw(&self, values: &mut impl Values) {
        for (keep, larger) in self.larger[..HANDS.start].iter().enumerate().rev() {
            values.set(Slot::of(keep), sum_of_six(values, larger));
        }
    }

    /// The mean of a keep, from the sums of [`Self::throw`].
    pub fn mean_of(sums: &[f64], keep: usize) -> f64 {
        sums[keep] * CHANCE[size(keep)]
    }

    /// After [`Self::throw`], gives each hand the mean of its best part.
    #[inline(always)]
    pub fn choose(&self, values: &mut impl Values) {
        values.set(Slot::of(0), values.get(Slot::of(0)) * values.constant(CHANCE[0]));
        for (links, &chance) in self.smaller.iter().zip(&CHANCE[1..]) {
            choose_among::<2, _>(&links[0], chance, values);
            choose_among::<3, _>(&links[1], chance, values);
            choose_among::<4, _>(&links[2], chance, values);
            choose_among::<5, _>(&links[3], chance, values);
            choose_among::<6, _>(&links[4], chance, values);
        }
    }

    /// The mean of the hands' values over a throw of all five dice.
    #[inline(always)]
    pub fn mean<V: Values>(&self, values: &V) -> V::Points {
        let mut total = values.constant(0.0);
        for Group { number: ways, hands } in &self.hands {
            // Every group's size is a multiple of six. Adding in sixes keeps the chain short.
            let mut sum = values.constant(0.0);
            for six in hands.as_chunks().0 {
                sum = sum + sum_of_six(values, six);
            }
            total = total + sum * values.constant((*ways).into());
        }
        total * values.constant(CHANCE[0])
    }
}

fn size(keep: usize) -> usize {
    FIRST.partition_point(|&first| first <= keep) - 1
}

#[inline(always)]
fn choose_among<const N: usize, V: Values>(links: &[Slot], chance: f64, values: &mut V) {
    let chance = values.constant(chance);
    for keeps in links.as_chunks::<N>().0 {
        let mut best = values.get(keeps[0]) * chance;
        for &smaller in &keeps[1..] {
            best = V::max(best, values.get(smaller));
        }
        values.set(keeps[0], best);
    }
}

#[inline(always)]
fn sum_of_six<V: Values>(values: &V, &[a, b, c, d, e, f]: &[Slot; 6]) -> V::Points {
    (values.get(a) + values.get(b) + values.get(c))
        + (values.get(d) + values.get(e) + values.get(f))
}
