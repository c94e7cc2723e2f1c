//! The best play of one turn by any measure, and the endings that it leads to.

use super::progress::Sheet;
use super::scoring::{BestEnds, Scoring, TurnEnd};
use super::values::MOST_KEEPS;
use crate::job::Pace;
use crate::yatzy::Counts;
use std::sync::Arc;

/// Of weighing one throw, and of following one, in [`Pace`]'s units.
const WEIGHING_COST: u64 = 30_000;
pub const FOLLOWING_COST: u64 = 3_000;
/// A smaller chance is not followed.
pub const NEGLIGIBLE: f64 = 1e-10;

pub struct Strategy {
    scoring: Arc<Scoring>,
    /// By the throws that are saved.
    ends: Vec<BestEnds>,
    /// By the throws that are left after this one.
    throws: Vec<Throw>,
}

struct Throw {
    /// For each keep before it, the sum from `Keeps::throw`.
    sums: Vec<f64>,
    /// For each hand that it gives, the part to keep. All of it ends the turn.
    best_parts: Vec<u16>,
}

#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub end: TurnEnd,
    pub saved_throws: u8,
    pub chance: f64,
}

impl Strategy {
    /// For a turn of up to so many throws, on a sheet that is not full. `worth` prices an ending
    /// with the throws that it leaves.
    pub async fn new(
        scoring: Arc<Scoring>,
        sheet: Sheet,
        throw_count: u8,
        worth: &dyn Fn(TurnEnd, u8) -> f64,
        pace: &mut Pace,
    ) -> Self {
        let keeps = &scoring.keeps;
        let mut values = Box::new([0.0; MOST_KEEPS]);
        let mut ends = Vec::<BestEnds>::new();
        let mut throws = Vec::new();
        for throws_left in 0..throw_count {
            if throws_left == 0 || scoring.rules.saved_throws {
                ends.push(scoring.best_ends(sheet, &|end| worth(end, throws_left)));
            }
            values[keeps.hands()].copy_from_slice(&ends[ends.len() - 1].worths);
            let best_parts = if throws_left == 0 {
                keeps.hands().map(|hand| hand as u16).collect()
            } else {
                keeps.choose_parts(&mut values)
            };
            keeps.throw(&mut *values);
            throws.push(Throw { sums: values[..keeps.hands().start].to_vec(), best_parts });
            pace.spend(WEIGHING_COST).await;
        }
        Self { scoring, ends, throws }
    }

    /// The mean worth of throwing the dice that are not in a keep, if there is such a throw.
    pub fn worth_of_keep(&self, keep: usize, throws_left: u8) -> Option<f64> {
        let throw = self.throws.get(usize::from(throws_left).checked_sub(1)?)?;
        Some(throw.sums[keep] * self.scoring.keeps.chance(keep))
    }

    /// How the turn ends when the dice that are not kept are thrown, and the rest is played so.
    pub fn endings(&self, kept: Counts, throws_left: u8) -> Vec<Ending> {
        let keeps = &self.scoring.keeps;
        let mut chances = [0.0; MOST_KEEPS];
        chances[keeps.place_of(kept)] = 1.0;
        let mut endings = Vec::new();
        let mut ended = Vec::new();
        for (left, throw) in self.throws.iter().enumerate().take(throws_left.into()).rev() {
            let saved = left.min(self.ends.len() - 1);
            let best = &self.ends[saved];
            ended.resize(best.ends.len(), 0.0);
            keeps.scatter(&mut chances);
            for (place, hand) in keeps.hands().enumerate() {
                let chance = std::mem::take(&mut chances[hand]);
                let part = usize::from(throw.best_parts[place]);
                if part == hand {
                    ended[usize::from(best.chosen[place])] += chance;
                } else {
                    chances[part] += chance;
                }
            }
            // Throws that are not saved make no difference to an ending, so those are added up.
            if saved == left {
                for (&end, chance) in best.ends.iter().zip(ended.drain(..)) {
                    if chance > NEGLIGIBLE {
                        endings.push(Ending { end, saved_throws: saved as u8, chance });
                    }
                }
            }
        }
        endings
    }
}
