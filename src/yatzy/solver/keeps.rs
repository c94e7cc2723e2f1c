//! Every keep of up to five dice, linked to the keeps with one die more and one die fewer.
//!
//! The links let keeps share their work: throwing several dice is throwing one and then the
//! rest, and the best part of a hand is the hand or the best part of it less one die.

use crate::yatzy::{Counts, Die};
use std::ops::{Add, Mul, Range, Sub};

/// Where the keeps of each size start. Those of five dice are the hands.
const FIRST: [usize; 7] = [0, 1, 7, 28, 84, 210, 462];
pub const HANDS: Range<usize> = FIRST[5]..FIRST[6];
/// The chance of one sequence of faces, by the number of dice kept.
const CHANCE: [f64; 6] = [1.0 / 7776.0, 1.0 / 1296.0, 1.0 / 216.0, 1.0 / 36.0, 1.0 / 6.0, 1.0];

/// A value for each keep. The length is a power of two, so that a mask replaces the bounds check.
pub type Values<V> = [V; 512];

pub fn slot(keep: u16) -> usize {
    usize::from(keep) % 512
}

/// A number of points, or one for each of several upper sums.
pub trait Points: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    /// A value of the same kind that is `number` throughout.
    fn constant(self, number: f64) -> Self;
    fn larger(self, other: Self) -> Self;
}

impl Points for f64 {
    fn constant(self, number: f64) -> Self {
        number
    }

    fn larger(self, other: Self) -> Self {
        if self < other { other } else { self }
    }
}

#[derive(Clone, Copy, Default)]
struct Links {
    /// With one more die, by its face.
    larger: [u16; 6],
    /// With one die fewer: one for each face that the keep has.
    smaller: [u16; 5],
    faces: u8,
}

pub struct Keeps {
    dice: Vec<Counts>,
    links: Vec<Links>,
    /// How many of the 7,776 throws give each hand.
    ways: Vec<f64>,
}

impl Keeps {
    pub fn new() -> Self {
        let with = |keep: Counts, die| keep.dice().chain([die]).collect::<Counts>();
        let mut dice = vec![Counts::default()];
        let mut links = vec![Links::default(); HANDS.end];
        let mut ways = vec![0.0; HANDS.end];
        ways[0] = 1.0;
        for size in 0..5 {
            for keep in FIRST[size]..FIRST[size + 1] {
                for die in Die::ALL {
                    let grown = with(dice[keep], die);
                    let larger = dice.iter().rposition(|&known| known == grown);
                    let larger = larger.unwrap_or_else(|| {
                        dice.push(grown);
                        dice.len() - 1
                    });
                    links[keep].larger[die.index()] = larger as u16;
                    let Links { smaller, faces, .. } = &mut links[larger];
                    smaller[usize::from(*faces)] = keep as u16;
                    *faces += 1;
                    ways[larger] += ways[keep];
                }
            }
        }
        Self { dice, links, ways }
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
                parts.push(self.links[parts[index]].larger[die.index()].into());
            }
        }
        parts.pop();
        parts
    }

    /// From the hands' values, sums each keep's over all the ways that the other dice can fall.
    #[inline(always)]
    pub fn throw<V: Points>(&self, values: &mut Values<V>) {
        for (keep, links) in self.links[..HANDS.start].iter().enumerate().rev() {
            let [a, b, c, d, e, f] = links.larger;
            values[keep] = (values[slot(a)] + values[slot(b)])
                + (values[slot(c)] + values[slot(d)])
                + (values[slot(e)] + values[slot(f)]);
        }
    }

    /// The mean of a keep, after [`Self::throw`].
    pub fn mean_of(values: &[f64], keep: usize) -> f64 {
        values[keep] * CHANCE[FIRST.partition_point(|&first| first <= keep) - 1]
    }

    /// After [`Self::throw`], gives each hand the mean of its best part.
    #[inline(always)]
    pub fn choose<V: Points>(&self, values: &mut Values<V>) {
        for (size, &chance) in CHANCE.iter().enumerate() {
            let chance = values[0].constant(chance);
            let keeps = FIRST[size]..FIRST[size + 1];
            for (keep, links) in keeps.clone().zip(&self.links[keeps]) {
                let mut best = values[keep] * chance;
                for &smaller in &links.smaller[..usize::from(links.faces).min(5)] {
                    best = best.larger(values[slot(smaller)]);
                }
                values[keep] = best;
            }
        }
    }

    /// The mean of the hands' values over a throw of all five dice.
    #[inline(always)]
    pub fn mean<V: Points>(&self, values: &Values<V>) -> V {
        let zero = values[0].constant(0.0);
        // Four sums, so that an addition need not wait for the one before.
        let mut sums = [zero; 4];
        for (hands, ways) in values[HANDS].chunks_exact(4).zip(self.ways[HANDS].chunks_exact(4)) {
            for part in 0..4 {
                sums[part] = sums[part] + hands[part] * zero.constant(ways[part]);
            }
        }
        ((sums[0] + sums[1]) + (sums[2] + sums[3])) * zero.constant(CHANCE[0])
    }
}
