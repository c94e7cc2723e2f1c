//! How the points still to come on a card are spread, when it is played for the best mean.

use super::progress::Progress;
use super::scoring::{Scoring, TurnEnd};
use super::upper_sums::most_to_come;
use super::{Means, Solution};
use crate::job::Pace;
use crate::yatzy::{Counts, Row, RowSet, Rules};
use std::collections::HashMap;
use std::sync::{Arc, PoisonError};

/// With no more open rows than this, the true spread is worked out: for five dice, and for six.
const TRUE_ROWS: [usize; 2] = [5, 3];
/// About 25 MB. Past this the known spreads are forgotten.
const MOST_KEPT: usize = 70_000;
/// In [`Pace`]'s units.
const CARD_COST: u64 = 20_000;
/// Seven points that stand for the normal distribution, as deviations and chances.
const NORMAL_POINTS: [(f64, f64); 7] = [
    (-3.750_44, 0.000_548_27),
    (-2.366_76, 0.030_757_12),
    (-1.154_41, 0.240_123_18),
    (0.0, 0.457_142_86),
    (1.154_41, 0.240_123_18),
    (2.366_76, 0.030_757_12),
    (3.750_44, 0.000_548_27),
];

pub type KnownSpreads = HashMap<Progress, Arc<[f32]>>;

/// The points include the bonus, whether it is earned yet or not.
pub enum Spread {
    /// The chance of each number of points.
    True(Arc<[f32]>),
    /// Normal curves around four means, with their chances: with and without the bonus and a Yatzy.
    Estimated { means: [(f64, f64); 4], deviation: f64 },
}

fn normal_below(z: f64) -> f64 {
    1.0 / (1.0 + (-1.5976 * z * (1.0 + 0.04417 * z * z)).exp())
}

impl Spread {
    /// For each total below `end`, the chance to finish with less, from `base` points.
    pub fn chances_below(&self, base: usize, end: usize) -> Vec<f64> {
        match self {
            Self::True(chances) => {
                let whole: f64 = chances.iter().map(|&chance| f64::from(chance)).sum();
                let mut below = vec![0.0; base + 1];
                for &chance in chances.iter() {
                    below.push(below[below.len() - 1] + f64::from(chance) / whole);
                }
                below.resize(end, 1.0);
                below
            }
            Self::Estimated { means, deviation } => {
                let below = |total: usize| {
                    let points = total as f64 - 0.5 - base as f64;
                    let parts = means.iter().filter(|(_, chance)| *chance > 0.0);
                    parts
                        .map(|(mean, chance)| chance * normal_below((points - mean) / deviation))
                        .sum()
                };
                (0..end).map(below).collect()
            }
        }
    }

    /// The mean of `worths`, which has a value for each total, from `base` points.
    pub fn mean_of(&self, worths: &[f64], base: usize) -> f64 {
        let worth = |total: usize| worths[total.min(worths.len() - 1)];
        match self {
            Self::True(chances) => {
                // Counted from the first, so that a match that is decided comes out exactly so.
                let gains = chances
                    .iter()
                    .zip(base..)
                    .map(|(&chance, total)| f64::from(chance) * (worth(total) - worth(base)));
                worth(base) + gains.sum::<f64>()
            }
            Self::Estimated { means, deviation } => {
                let mut sum = 0.0;
                for (mean, chance) in means.iter().filter(|(_, chance)| *chance > 0.0) {
                    for (z, weight) in NORMAL_POINTS {
                        let total = (base as f64 + mean + z * deviation).max(0.0);
                        let (low, high) = (worth(total as usize), worth(total as usize + 1));
                        sum += chance * weight * (low + (high - low) * total.fract());
                    }
                }
                sum
            }
        }
    }
}

impl Progress {
    pub(super) fn ended(self, rules: &Rules, ending: TurnEnd, throws_left: u8) -> Self {
        self.after(rules, ending.row, ending.points, throws_left)
    }

    /// Cards whose bonus is settled differ no more by their upper sums.
    fn key(self, rules: &Rules) -> Self {
        let is_lost = self.upper_sum + most_to_come(rules, self.sheet.filled) < rules.bonus_from;
        Self { upper_sum: if is_lost { 0 } else { self.upper_sum.min(rules.bonus_from) }, ..self }
    }
}

/// What one turn for one row gives: the chance of any points, and their variance.
#[derive(Clone, Copy, Default)]
pub struct LoneRow {
    hit: f64,
    variance: f64,
}

impl LoneRow {
    pub fn of(scoring: &Scoring, row: Row) -> Self {
        let mut last = Progress::default().sheet;
        last.filled = scoring.rules.rows().without(row);
        let endings =
            scoring.chances_of_endings(last, Counts::default(), Rules::THROWS, &mut |it| {
                it.points.into()
            });
        let mean_of = |value: fn(f64) -> f64| {
            endings.iter().map(|(it, chance)| chance * value(it.points.into())).sum::<f64>()
        };
        Self {
            hit: mean_of(|it| it.min(1.0)),
            variance: mean_of(|it| it * it) - mean_of(|it| it).powi(2),
        }
    }
}

impl Solution {
    pub(super) fn has_true_spread(&self, progress: Progress) -> bool {
        let (rules, open) = (self.rules(), progress.open(self.rules()).len());
        open == 0 || (!rules.saved_throws && open <= TRUE_ROWS[rules.dice() - 5])
    }

    pub(super) async fn spread(
        &self,
        progress: Progress,
        means: &Means,
        pace: &mut Pace,
    ) -> Spread {
        match self.has_true_spread(progress) {
            true => Spread::True(self.true_spread(progress, means, pace).await),
            false => self.estimated_spread(progress, means.of(self.rules(), progress)),
        }
    }

    /// Works back from the last turns, through every card that best play can reach.
    async fn true_spread(&self, start: Progress, means: &Means, pace: &mut Pace) -> Arc<[f32]> {
        let rules = self.rules();
        let spreads = || self.spreads.lock().unwrap_or_else(PoisonError::into_inner);
        let known = |progress: Progress| match progress.open(rules).is_empty() {
            true => Some(
                (0..=progress.bonus(rules))
                    .map(|points| f32::from(points == progress.bonus(rules)))
                    .collect(),
            ),
            false => spreads().get(&progress.key(rules)).cloned(),
        };
        if spreads().len() > MOST_KEPT {
            spreads().clear();
        }
        let mut waiting: Vec<(Progress, Vec<(TurnEnd, f64)>)> = Vec::new();
        let mut wanted = Some(start);
        loop {
            if let Some(spread) = known(start) {
                return spread;
            }
            if let Some(card) = wanted.or(waiting.is_empty().then_some(start)) {
                let worth = &mut |it: TurnEnd| {
                    f64::from(it.points + it.extra) + means.of(rules, card.ended(rules, it, 0))
                };
                waiting.push((
                    card,
                    self.scoring.chances_of_endings(
                        card.sheet,
                        Counts::default(),
                        Rules::THROWS,
                        worth,
                    ),
                ));
                pace.spend(CARD_COST).await;
            }
            let (card, endings) = &waiting[waiting.len() - 1];
            let later: Result<Vec<Arc<[f32]>>, Progress> = endings
                .iter()
                .map(|&(ending, _)| card.ended(rules, ending, 0))
                .map(|next| known(next).ok_or(next))
                .collect();
            wanted = later.as_ref().err().copied();
            if let Ok(later) = later {
                spreads().insert(card.key(rules), mixed(endings, &later));
                waiting.pop();
            }
        }
    }

    /// The mean is the solver's. The rest are rules of thumb, checked by `benches/champion.rs`.
    fn estimated_spread(&self, progress: Progress, mean: f64) -> Spread {
        let (rules, open) = (self.rules(), progress.open(self.rules()));
        let lone_rows = self.lone_rows.get_or_init(|| {
            rules.rows().iter().map(|row| (row, LoneRow::of(&self.scoring, row))).collect()
        });
        let turns = open.len() as f64;
        let (mut variance, mut yatzy) = (1.0, 0.0);
        for (row, lone) in lone_rows.iter().filter(|(row, _)| open.contains(*row)) {
            match row {
                Row::Yatzy => yatzy = 1.0 - (1.0 - lone.hit).powf(turns.powf(0.87)),
                _ => variance += lone.variance * (1.0 + 0.035 * (turns - 1.0)),
            }
        }
        let bonus = bonus_chance(rules, progress, open);
        let (bonus_points, yatzy_points) = (f64::from(rules.bonus), f64::from(rules.yatzy));
        let least = mean - bonus * bonus_points - yatzy * yatzy_points;
        let means = [
            (least, (1.0 - bonus) * (1.0 - yatzy)),
            (least + bonus_points, bonus * (1.0 - yatzy)),
            (least + yatzy_points, (1.0 - bonus) * yatzy),
            (least + bonus_points + yatzy_points, bonus * yatzy),
        ];
        Spread::Estimated { means, deviation: variance.sqrt() }
    }
}

fn mixed(endings: &[(TurnEnd, f64)], later: &[Arc<[f32]>]) -> Arc<[f32]> {
    let mut chances = Vec::<f32>::new();
    for (&(ending, chance), later) in endings.iter().zip(later) {
        let points = usize::from(ending.points + ending.extra);
        chances.resize(chances.len().max(points + later.len()), 0.0);
        for (sum, later) in chances[points..].iter_mut().zip(later.iter()) {
            *sum += chance as f32 * later;
        }
    }
    chances.into()
}

fn bonus_chance(rules: &Rules, progress: Progress, open: RowSet) -> f64 {
    let needed = rules.bonus_from.saturating_sub(progress.upper_sum);
    if needed == 0 || needed > most_to_come(rules, progress.sheet.filled) {
        return f64::from(needed == 0);
    }
    let faces = || open.iter().filter_map(Row::face).map(|face| f64::from(face.pips()));
    // With more turns to spare, a row can wait for more dice.
    let dice_a_row = (2.1 + 0.55 * (open.len() as f64).ln()) * rules.dice() as f64 / 5.0;
    let deviation = faces().map(|pips| pips * pips).sum::<f64>().sqrt();
    normal_below((dice_a_row * faces().sum::<f64>() - f64::from(needed)) / deviation)
}
