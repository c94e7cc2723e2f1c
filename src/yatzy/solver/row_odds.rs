//! What one more throw can bring in each row, as anyone can see without a thought of later turns.

use super::scoring::Scoring;
use super::values::MOST_KEEPS;
use crate::yatzy::{Counts, Row};
use std::sync::Arc;
use strum::VariantArray;

/// Means that differ by less than this differ by rounding.
const ROUNDING: f64 = 1e-9;

pub struct RowOdds {
    scoring: Arc<Scoring>,
    /// By row, then by keep.
    odds: Vec<Vec<Odds>>,
}

/// Of one row's points, when the dice that are not kept are thrown once.
#[derive(Clone, Copy)]
struct Odds {
    least: u16,
    mean: f64,
    chance_of_any: f64,
}

impl RowOdds {
    pub(super) fn new(scoring: Arc<Scoring>) -> Self {
        let Scoring { keeps, rules, .. } = &*scoring;
        let odds_in = |&row: &Row| {
            let mut points = [0.0; MOST_KEEPS];
            for hand in keeps.hands() {
                points[hand] = f64::from(rules.points(row, keeps.dice(hand)));
            }
            let least = keeps.least(points);
            let mut any = points.map(|points| points.min(1.0));
            keeps.throw(&mut points);
            keeps.throw(&mut any);
            let odds_of = |keep: usize| Odds {
                least: least[keep] as u16,
                mean: points[keep] * keeps.chance(keep),
                chance_of_any: any[keep] * keeps.chance(keep),
            };
            (0..keeps.hands().end).map(odds_of).collect()
        };
        let odds = Row::VARIANTS.iter().map(odds_in).collect();
        Self { scoring, odds }
    }

    fn of(&self, keep: Counts, row: Row) -> Odds {
        self.odds[row as usize][self.scoring.keeps.place_of(keep)]
    }

    /// Whether the row has a use for every die: each brings it more points, or points more often.
    pub fn has_use_for(&self, keep: Counts, row: Row) -> bool {
        let with = self.of(keep, row);
        keep.faces_with(1).all(|face| {
            let without = self.of(keep.less_one(face), row);
            with.mean > without.mean + ROUNDING
                || with.chance_of_any > without.chance_of_any + ROUNDING
        })
    }

    /// Whether a throw of all the dice seldom scores in the row.
    pub fn is_rare(&self, row: Row) -> bool {
        self.of(Counts::default(), row).chance_of_any < 0.1
    }

    /// Whether the row has these points however the other dice fall.
    pub fn secures(&self, keep: Counts, row: Row, points: u16) -> bool {
        self.of(keep, row).least >= points
    }

    /// Whether the row's mean after the throw is above these points.
    pub fn improves_on(&self, keep: Counts, row: Row, points: u16) -> bool {
        self.of(keep, row).mean > f64::from(points) + ROUNDING
    }
}
