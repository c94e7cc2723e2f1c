//! Every keep of some dice, linked to the keeps with one die more and one die fewer.
//!
//! The links let keeps share their work: throwing several dice is throwing one and then the
//! rest, and the best part of a hand is the hand or the best part of it less one die.

use super::values::{KeepSlot, Links, MOST_KEEPS, Values};
use crate::yatzy::{Counts, Die};
use std::ops::Range;

/// Where the keeps of each size start.
const FIRST: [usize; 8] = [0, 1, 7, 28, 84, 210, 462, MOST_KEEPS];

pub struct Keeps {
    dice: Vec<Counts>,
    /// The keeps of all the dice.
    hands: Range<usize>,
    /// For each keep, the chance of one sequence of faces of the other dice.
    chances: Vec<f64>,
    /// For each keep short of a hand, those with one more die, by its face.
    larger: Vec<Links>,
    runs: Vec<Run>,
    first_run_of_hands: usize,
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

impl Keeps {
    pub fn new(dice_count: usize) -> Self {
        let hands = FIRST[dice_count]..FIRST[dice_count + 1];
        let chance_with = |size: usize| 1.0 / f64::from(6_u32.pow((dice_count - size) as u32));
        let mut dice = vec![Counts::default()];
        let mut chances = vec![chance_with(0)];
        let mut larger = vec![Links::default(); hands.start];
        let mut runs = Vec::new();
        let mut first_run_of_hands = 0;
        for size in 1..=dice_count {
            first_run_of_hands = runs.len();
            let mut unplaced = grow(&dice, FIRST[size - 1]);
            while let Some(&(model, _)) = unplaced.first() {
                let first = dice.len();
                let ways = ways(model);
                let mut smaller = Vec::new();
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
                runs.push(Run { first, ways, faces, chance: chance_with(size), smaller });
            }
            chances.resize(dice.len(), chance_with(size));
        }
        Self { dice, hands, chances, larger, runs, first_run_of_hands }
    }

    #[inline(always)]
    pub fn hands(&self) -> Range<usize> {
        self.hands.clone()
    }

    pub fn dice(&self, keep: usize) -> Counts {
        self.dice[keep]
    }

    pub fn place_of(&self, dice: Counts) -> usize {
        dice.dice().fold(0, |keep, die| self.larger[keep].slots()[die.index()].keep())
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
        for (keep, larger) in self.larger.iter().enumerate().rev() {
            let [a, b, c, d, e, f] = larger.slots();
            let low = values.get(a) + values.get(b) + values.get(c);
            let high = values.get(d) + values.get(e) + values.get(f);
            values.set(KeepSlot::of(keep), low + high);
        }
    }

    /// From the hands' values, each keep's least over all the ways that the other dice can fall.
    pub fn least(&self, mut values: [f64; MOST_KEEPS]) -> [f64; MOST_KEEPS] {
        for (keep, larger) in self.larger.iter().enumerate().rev() {
            let with_one_more = larger.slots().map(|slot| values[slot.keep()]);
            values[keep] = with_one_more.into_iter().fold(f64::MAX, f64::min);
        }
        values
    }

    /// Moves each keep's chance on to the hands that throwing the other dice gives.
    pub fn scatter(&self, chances: &mut [f64; MOST_KEEPS]) {
        for (keep, larger) in self.larger.iter().enumerate() {
            let share = std::mem::take(&mut chances[keep]) / 6.0;
            for slot in larger.slots() {
                chances[slot.keep()] += share;
            }
        }
    }

    /// Like [`Self::choose`], and tells which part is each hand's best. Among equals it is the
    /// largest, and the whole hand is worth what it was.
    pub fn choose_parts(&self, values: &mut [f64; MOST_KEEPS]) -> Vec<u16> {
        let mut best = [0; MOST_KEEPS];
        values[0] *= self.chance(0);
        for run in &self.runs {
            for (keep, smaller) in (run.first..).zip(&run.smaller) {
                let mut part = keep;
                values[keep] *= run.chance;
                for slot in &smaller.slots()[..run.faces] {
                    part = if values[slot.keep()] > values[part] { slot.keep() } else { part };
                }
                values[keep] = values[part];
                best[keep] = if part == keep { keep as u16 } else { best[part] };
            }
        }
        best[self.hands()].to_vec()
    }

    /// What turns a keep's sum from [`Self::throw`] into its mean.
    #[inline(always)]
    pub fn chance(&self, keep: usize) -> f64 {
        self.chances[keep]
    }

    /// After [`Self::throw`], gives each hand the mean of its best part.
    #[inline(always)]
    pub fn choose<V: Values>(&self, values: &mut V) {
        self.choose_in(&self.runs, values);
    }

    /// The mean of what [`Self::choose`] would give the hands, over a throw of all the dice.
    #[inline(always)]
    pub fn mean<V: Values>(&self, values: &mut V) -> V::Points {
        let (parts, hands) = self.runs.split_at(self.first_run_of_hands);
        self.choose_in(parts, values);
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
        total * values.constant(self.chance(0))
    }

    #[inline(always)]
    fn choose_in<V: Values>(&self, runs: &[Run], values: &mut V) {
        values.set(KeepSlot::of(0), values.get(KeepSlot::of(0)) * values.constant(self.chance(0)));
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
    fn each_best<V: Values>(&self, values: &mut V, take: impl FnMut(&mut V, KeepSlot, V::Points)) {
        match self.faces {
            1 => self.each_best_of::<1, V>(values, take),
            2 => self.each_best_of::<2, V>(values, take),
            3 => self.each_best_of::<3, V>(values, take),
            4 => self.each_best_of::<4, V>(values, take),
            5 => self.each_best_of::<5, V>(values, take),
            _ => self.each_best_of::<6, V>(values, take),
        }
    }

    #[inline(always)]
    fn each_best_of<const FACES: usize, V: Values>(
        &self,
        values: &mut V,
        mut take: impl FnMut(&mut V, KeepSlot, V::Points),
    ) {
        let chance = values.constant(self.chance);
        for (keep, smaller) in (self.first..).zip(&self.smaller) {
            // Written out, since a build for size unrolls no loops.
            let [a, b, c, d, e, f] = smaller.slots();
            let mut best = V::max(values.get(KeepSlot::of(keep)) * chance, values.get(a));
            best = if FACES > 1 { V::max(best, values.get(b)) } else { best };
            best = if FACES > 2 { V::max(best, values.get(c)) } else { best };
            best = if FACES > 3 { V::max(best, values.get(d)) } else { best };
            best = if FACES > 4 { V::max(best, values.get(e)) } else { best };
            best = if FACES > 5 { V::max(best, values.get(f)) } else { best };
            take(values, KeepSlot::of(keep), best);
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
    const FACTORIAL: [u16; 7] = [1, 1, 2, 6, 24, 120, 720];
    let repeats: u16 = Die::ALL.iter().map(|&die| FACTORIAL[usize::from(keep.of(die))]).product();
    FACTORIAL[keep.dice().count()] / repeats
}
