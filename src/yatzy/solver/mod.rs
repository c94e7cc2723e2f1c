//! The solver: the best mean from any state of a game. See `docs/yatzy-solver.md`.

mod filling;
mod keeps;
mod progress;
mod scoring;
mod situation;
mod table;
mod turn;
mod upper_sums;
mod values;

pub use situation::{Impossible, Situation};
pub(super) use turn::Turn;
pub use turn::{Advice, Choice};

use super::{Card, Rules};
use crate::job::end_slice;
use fearless_simd::Level;
use progress::Progress;
use scoring::Scoring;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use table::Table;

/// What the solver knows of one rule set.
#[derive(Clone)]
pub struct Solution {
    scoring: Arc<Scoring>,
    table: Arc<Table>,
}

/// Solves a rule set in slices, while `share` goes from 0 to 1.
pub async fn solve(rules: Rules, threads: usize, share: Rc<Cell<f32>>) -> Solution {
    let scoring = Arc::new(Scoring::new(rules));
    end_slice().await;
    let table = Table::new(scoring.clone(), Progress::default(), Level::new());
    end_slice().await;
    Solution { scoring, table: filling::fill(table, threads, &share).await }
}

impl Solution {
    pub fn rules(&self) -> &Rules {
        &self.scoring.rules
    }

    /// The mean of a whole game under best play.
    pub fn mean(&self) -> f64 {
        self.table.mean(Progress::default())
    }

    /// Every legal choice, best first. The situation must be under these rules.
    pub async fn advise(&self, situation: &Situation) -> Vec<Advice> {
        debug_assert_eq!(situation.rules, *self.rules());
        self.turn_from(situation.progress, 1.0).await.advise(situation.dice, situation.throws_left)
    }

    /// The next turn on a card that is not full, with later turns weighted by `foresight`.
    pub(super) async fn turn(&self, card: &Card, foresight: f64) -> Turn {
        self.turn_from(Progress::of(card), foresight).await
    }

    async fn turn_from(&self, progress: Progress, foresight: f64) -> Turn {
        Turn::new(self.scoring.clone(), progress, foresight, &mut |next| self.table.mean(next))
    }
}
