//! How the points still to come on a card are spread, when it is played for the best mean.

use super::curves::Curves;
use super::progress::Progress;
use super::strategy::{Ending, FOLLOWING_COST, NEGLIGIBLE};
use super::upper_sums::most_to_come;
use super::{MeanTurn, Means, Solution};
use crate::job::Pace;
use crate::yatzy::{Counts, Order, Rules};
use std::collections::HashMap;
use std::sync::{Arc, MutexGuard, PoisonError};

/// About 25 MB. Past this many chances the known spreads are forgotten.
const MOST_KEPT: usize = 6_000_000;
/// In [`Pace`]'s units.
const CURVES_COST: u64 = 1_500;

/// The points include the bonus, whether it is earned yet or not.
pub enum Spread {
    True(Arc<Points>),
    Estimated(Curves),
}

/// The chance of each number of points, from the least.
pub struct Points {
    pub least: usize,
    pub chances: Vec<f32>,
}

#[derive(Default)]
pub struct KnownSpreads {
    /// By a card's key, then by its saved throws.
    by_card: HashMap<Progress, Vec<Arc<Points>>>,
    chance_count: usize,
}

impl Spread {
    /// For each total below `end`, the chance to finish with less, from `base` points.
    pub fn chances_below(&self, base: usize, end: usize) -> Vec<f64> {
        match self {
            Self::True(points) => {
                let whole: f64 = points.chances.iter().map(|&chance| f64::from(chance)).sum();
                let mut below = vec![0.0; base + points.least + 1];
                let mut sum = 0.0;
                for &chance in &points.chances {
                    sum += f64::from(chance);
                    below.push(sum / whole);
                }
                below.resize(end, 1.0);
                below
            }
            Self::Estimated(curves) => {
                let below = |total: usize| {
                    let points = total as f64 - 0.5 - base as f64;
                    curves.iter().map(|curve| curve.chance_below(points)).sum()
                };
                (0..end).map(below).collect()
            }
        }
    }

    /// Points that the card all but never passes.
    pub fn reach(&self) -> usize {
        match self {
            Self::True(points) => points.least + points.chances.len(),
            Self::Estimated(curves) => {
                curves.iter().map(|curve| curve.reach() as usize).max().unwrap_or(0)
            }
        }
    }

    /// The variance of the widest of its curves, if it has any.
    pub fn widest_curve(&self) -> f64 {
        match self {
            Self::True(_) => 0.0,
            Self::Estimated(curves) => curves.iter().map(|it| it.variance).fold(0.0, f64::max),
        }
    }
}

impl Points {
    /// The points of a turn's endings, each followed by those of the card that it leaves.
    fn mixed<'a>(endings: &[Ending], later: impl Fn(&Ending) -> &'a Points) -> Self {
        let mut chances = Vec::<f32>::new();
        for ending in endings {
            let later = later(ending);
            let least = usize::from(ending.end.gain()) + later.least;
            chances.resize(chances.len().max(least + later.chances.len()), 0.0);
            for (sum, later) in chances[least..].iter_mut().zip(&later.chances) {
                *sum += ending.chance as f32 * later;
            }
        }
        let counts = |chance: &f32| f64::from(*chance) > NEGLIGIBLE;
        let least = chances.iter().position(counts).unwrap_or(0);
        let end = chances.iter().rposition(counts).map_or(0, |last| last + 1);
        Self { least, chances: chances[least..end].to_vec() }
    }
}

impl KnownSpreads {
    /// Cards whose bonus is settled differ no more by their upper sums.
    fn key(rules: &Rules, card: Progress) -> Progress {
        let is_lost = card.upper_sum + most_to_come(rules, card.sheet.filled) < rules.bonus_from;
        let upper_sum = if is_lost { 0 } else { card.upper_sum.min(rules.bonus_from) };
        Progress { sheet: card.sheet, upper_sum, saved_throws: 0 }
    }

    fn get(&self, rules: &Rules, card: Progress) -> Option<Arc<Points>> {
        self.by_card.get(&Self::key(rules, card))?.get(usize::from(card.saved_throws)).cloned()
    }

    fn keep(&mut self, rules: &Rules, card: Progress, by_saved_throws: Vec<Arc<Points>>) {
        if self.chance_count > MOST_KEPT {
            *self = Self::default();
        }
        self.chance_count += by_saved_throws.iter().map(|it| it.chances.len()).sum::<usize>();
        self.by_card.insert(Self::key(rules, card), by_saved_throws);
    }
}

/// Whether the true spread is quick enough to work out. Its cost grows with the square of the throws.
pub fn has_true_spread(rules: &Rules, card: Progress) -> bool {
    const MANY_SAVED_THROWS: u8 = 12;
    let mut most_rows = if rules.dice() == 5 { 5 } else { 4 };
    if rules.saved_throws {
        most_rows -= if card.saved_throws > MANY_SAVED_THROWS { 3 } else { 2 };
    }
    rules.order == Order::Forced || card.open(rules).len() <= most_rows
}

impl Solution {
    /// The card must be one that `means` knows, and `mean` is its own.
    pub(super) async fn spread(
        &self,
        card: Progress,
        mean: f64,
        means: &Means,
        pace: &mut Pace,
    ) -> Spread {
        let rules = self.rules();
        if has_true_spread(rules, card) {
            return Spread::True(self.true_spread(card, means, pace).await);
        }
        pace.spend(means.cost() + CURVES_COST).await;
        Spread::Estimated(self.curves.curves(rules, card, mean))
    }

    fn known_spreads(&self) -> MutexGuard<'_, KnownSpreads> {
        self.spreads.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works back from the last turns. One strategy serves fewer saved throws too, so the card is
    /// worked out with each number up to its own.
    async fn true_spread(&self, card: Progress, means: &Means, pace: &mut Pace) -> Arc<Points> {
        let rules = self.rules();
        if card.open(rules).is_empty() {
            return Arc::new(Points { least: card.bonus(rules).into(), chances: vec![1.0] });
        }
        if let Some(known) = self.known_spreads().get(rules, card) {
            return known;
        }
        let MeanTurn { next, strategy, .. } = self.mean_turn(card, means, pace).await;
        let mut later = Vec::new();
        // The most saved throws first, which settles the others.
        for &next in next.cards.iter().rev() {
            later.push(Box::pin(self.true_spread(next, means, pace)).await);
        }
        later.reverse();

        let mut by_saved_throws = Vec::new();
        for throws in Rules::THROWS..=card.throws() {
            let endings = strategy.endings(Counts::default(), throws);
            let points = Points::mixed(&endings, |ending| {
                &later[next.place_after(ending.end, ending.saved_throws)]
            });
            let mixing_cost = (endings.len() * points.chances.len() / 2) as u64;
            by_saved_throws.push(Arc::new(points));
            pace.spend(u64::from(throws) * FOLLOWING_COST + mixing_cost).await;
        }
        let own = by_saved_throws[usize::from(card.saved_throws)].clone();
        self.known_spreads().keep(rules, card, by_saved_throws);
        own
    }
}
