//! Every keep of up to five dice, linked to the keeps with one die more and one die fewer.
//!
//! The links let keeps share their work: throwing several dice is throwing one and then the
//! rest, and the best part of a hand is the hand or the best part of it less one die.

use super::values::{KEEPS, Links, Slot, Values};
use crate::yatzy::{Counts, Die};
use std::ops::Range;

/// Where the keeps of each size start. Those of five dice are the hands.
const FIRST: [usize; 7] = [0, 1, 7, 28, 84, 210, KEEPS];
pub const HANDS: Range<usize> = FIRST[5]..KEEPS;
/// From five alike to five different.
const HAND_SHAPES: usize = 7;
/// The chance of one sequence of faces, by the number of dice kept.
const CHANCE: [f64; 6] = [1.0 / 7776.0, 1.0 / 1296.0, 1.0 / 216.0, 1.0 / 36.0, 1.0 / 6.0, 1.0];

pub struct Keeps {
    dice: Vec<Counts>,
    /// For each keep short of a hand, those with one more die, by its face.
    larger: Vec<Links>,
    runs: Vec<Run>,
}

/// Keeps of one shape, such as a pair and two odd dice. They lie side by side and have equally many
/// links, so a loop over them has no branches and stores in order.
struct Run {
    first: usize,
    /// How many sequences of faces give each.
    ways: u16,
    faces: usize,
    chance: f64,
    /// For each, the keeps with one die fewer: one for each face.
    smaller: Vec<Links>,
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
        let mut larger = vec![Links::default(); HANDS.start];
        let mut runs = Vec::new();
        for size in 1..=5 {
            let mut unplaced = grow(&dice, FIRST[size - 1]);
            while let Some(&(model, _)) = unplaced.first() {
                let (first, ways, mut smaller) = (dice.len(), ways(model), Vec::new());
                for (keep, links) in unplaced.extract_if(.., |(keep, _)| self::ways(*keep) == ways)
                {
                    let mut down = Links::default();
                    for (place, (below, die)) in links.into_iter().enumerate() {
                        larger[below].add(die.index(), dice.len());
                        down.add(place, below);
                    }
                    smaller.push(down);
                    dice.push(keep);
                }
                let faces = model.faces_with(1).count();
                runs.push(Run { first, ways, faces, chance: CHANCE[size], smaller });
            }
        }
        Self { dice, larger, runs }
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
                parts.push(self.larger[part].slots()[die.index()].keep());
            }
        }
        parts.pop();
        parts
    }

    /// From the hands' values, sums each keep's over all the ways that the other dice can fall.
    #[inline(always)]
    pub fn throw(&self, values: &mut impl Values) {
        for (keep, larger) in self.larger[..HANDS.start].iter().enumerate().rev() {
            let [a, b, c, d, e, f] = larger.slots();
            let low = values.get(a) + values.get(b) + values.get(c);
            let high = values.get(d) + values.get(e) + values.get(f);
            values.set(Slot::of(keep), low + high);
        }
    }

    /// The mean of a keep, from the sums of [`Self::throw`].
    pub fn mean_of(sums: &[f64], keep: usize) -> f64 {
        sums[keep] * CHANCE[size(keep)]
    }

    /// After [`Self::throw`], gives each hand the mean of its best part.
    #[inline(always)]
    pub fn choose<V: Values>(&self, values: &mut V) {
        Self::choose_in(&self.runs, values);
    }

    /// The mean of what [`Self::choose`] would give the hands, over a throw of all five dice.
    #[inline(always)]
    pub fn mean<V: Values>(&self, values: &mut V) -> V::Points {
        let (parts, hands) = self.runs.split_at(self.runs.len() - HAND_SHAPES);
        Self::choose_in(parts, values);
        let mut total = values.constant(0.0);
        for run in hands {
            let mut sum = values.constant(0.0);
            run.each_best(
                values,
                #[inline(always)]
                |_, _, best| sum = sum + best,
            );
            total = total + sum * values.constant(run.ways.into());
        }
        total * values.constant(CHANCE[0])
    }

    #[inline(always)]
    fn choose_in<V: Values>(runs: &[Run], values: &mut V) {
        values.set(Slot::of(0), values.get(Slot::of(0)) * values.constant(CHANCE[0]));
        for run in runs {
            run.each_best(
                values,
                #[inline(always)]
                |values, slot, best| values.set(slot, best),
            );
        }
    }
}

impl Run {
    /// Hands `take` the mean of each keep's best part, once the smaller keeps hold theirs.
    #[inline(always)]
    fn each_best<V: Values>(&self, values: &mut V, take: impl FnMut(&mut V, Slot, V::Points)) {
        match self.faces {
            1 => self.each_best_of::<1, V>(values, take),
            2 => self.each_best_of::<2, V>(values, take),
            3 => self.each_best_of::<3, V>(values, take),
            4 => self.each_best_of::<4, V>(values, take),
            _ => self.each_best_of::<5, V>(values, take),
        }
    }

    #[inline(always)]
    fn each_best_of<const FACES: usize, V: Values>(
        &self,
        values: &mut V,
        mut take: impl FnMut(&mut V, Slot, V::Points),
    ) {
        let chance = values.constant(self.chance);
        for (keep, smaller) in (self.first..).zip(&self.smaller) {
            // Written out, since a build for size unrolls no loops.
            let [a, b, c, d, e, _] = smaller.slots();
            let mut best = V::max(values.get(Slot::of(keep)) * chance, values.get(a));
            best = if FACES > 1 { V::max(best, values.get(b)) } else { best };
            best = if FACES > 2 { V::max(best, values.get(c)) } else { best };
            best = if FACES > 3 { V::max(best, values.get(d)) } else { best };
            best = if FACES > 4 { V::max(best, values.get(e)) } else { best };
            take(values, Slot::of(keep), best);
        }
    }
}

/// Each keep that one more die makes of those from `first` on, with the keeps and dice that do.
fn grow(keeps: &[Counts], first: usize) -> Vec<(Counts, Vec<(usize, Die)>)> {
    let mut grown = Vec::<(Counts, Vec<_>)>::new();
    for (below, keep) in keeps.iter().enumerate().skip(first) {
        for die in Die::ALL {
            let keep: Counts = keep.dice().chain([die]).collect();
            match grown.iter_mut().rfind(|(known, _)| *known == keep) {
                Some((_, links)) => links.push((below, die)),
                None => grown.push((keep, vec![(below, die)])),
            }
        }
    }
    grown
}

/// How many sequences of faces give these dice. Among keeps of one size, that tells the shape.
fn ways(keep: Counts) -> u16 {
    const FACTORIAL: [u16; 6] = [1, 1, 2, 6, 24, 120];
    let repeats: u16 = Die::ALL.iter().map(|&die| FACTORIAL[usize::from(keep.of(die))]).product();
    FACTORIAL[keep.dice().count()] / repeats
}

fn size(keep: usize) -> usize {
    FIRST.partition_point(|&first| first <= keep) - 1
}
