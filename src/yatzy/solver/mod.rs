//! The solver: the best mean from any state of a game. See `docs/yatzy-solver.md`.

mod estimate;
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
use super::{Game, Order, RowSet};
use crate::job::Pace;
use crate::job::end_slice;
use estimate::Network;
use fearless_simd::Level;
use progress::Progress;
use scoring::Scoring;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::{Mutex, PoisonError};
use table::Table;

/// With no more open rows than this, any rules are solved exactly.
const EXACT_ROWS: usize = 6;
/// In [`Pace`]'s units.
const ESTIMATE_COST: u64 = 400;

/// What `examples/fit_estimate.rs` works with.
#[cfg(feature = "internals")]
pub mod fitting {
    pub use super::estimate::*;
    pub use super::{progress::Progress, scoring::Scoring, turn::Turn};
}

impl Rules {
    /// Whether a table of the whole game is small enough for any device.
    pub fn is_solved_exactly(&self) -> bool {
        match self.order {
            Order::Forced => true,
            Order::UpperFirst => self.dice() == 5,
            Order::Free => self.dice() == 5 && !self.saved_throws,
        }
    }

    /// Whether the advice on a card with these rows filled is exact.
    pub fn is_exact_with(&self, filled: RowSet) -> bool {
        self.is_solved_exactly() || self.rows().minus(filled).len() <= EXACT_ROWS
    }
}

/// What the solver knows of one rule set.
#[derive(Clone)]
pub struct Solution {
    scoring: Arc<Scoring>,
    whole_game: WholeGame,
    /// The latest tables that were made from a card in play, about one for each player.
    endgames: Arc<Mutex<Vec<Arc<Table>>>>,
}

#[derive(Clone)]
enum WholeGame {
    Exact(Arc<Table>),
    Estimated(Arc<Network>),
}

/// Solves a rule set in slices, while `share` goes from 0 to 1.
pub async fn solve(rules: Rules, threads: usize, share: Rc<Cell<f32>>) -> Solution {
    let scoring = Arc::new(Scoring::new(rules));
    end_slice().await;
    let whole_game = if rules.is_solved_exactly() {
        let table = Table::new(scoring.clone(), Progress::default(), Level::new());
        end_slice().await;
        WholeGame::Exact(filling::fill(table, threads, &share).await)
    } else {
        WholeGame::Estimated(Network::fitted_for(&rules).into())
    };
    Solution { scoring, whole_game, endgames: Arc::default() }
}

impl Solution {
    pub fn rules(&self) -> &Rules {
        &self.scoring.rules
    }

    /// The mean of a whole game under best play.
    pub fn mean(&self) -> f64 {
        match &self.whole_game {
            WholeGame::Exact(table) => table.mean(Progress::default()),
            WholeGame::Estimated(network) => network.mean(self.rules(), Progress::default()),
        }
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
        let rules = self.rules();
        // A player who looks only a little ahead has no use for an exact endgame.
        let wants_exact = foresight == 1.0 && rules.is_exact_with(progress.sheet.filled);
        let table = match &self.whole_game {
            WholeGame::Exact(table) if table.covers(progress) => table.clone(),
            WholeGame::Estimated(network) if !wants_exact => {
                let mut estimates = 0;
                let turn = Turn::new(self.scoring.clone(), progress, foresight, &mut |next| {
                    estimates += 1;
                    network.mean(rules, next)
                });
                Pace::default().spend(estimates * ESTIMATE_COST).await;
                return turn;
            }
            _ => self.table_from(progress).await,
        };
        Turn::new(self.scoring.clone(), progress, foresight, &mut |next| table.mean(next))
    }

    /// For an endgame, or for a scorepad's card whose rows were filled out of order.
    async fn table_from(&self, progress: Progress) -> Arc<Table> {
        let endgames = || self.endgames.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = endgames().iter().find(|table| table.covers(progress)) {
            return known.clone();
        }
        let table = Table::new(self.scoring.clone(), progress, Level::new());
        let table = filling::fill(table, 1, &Cell::default()).await;
        let mut endgames = endgames();
        endgames.insert(0, table.clone());
        endgames.truncate(Game::MAX_PLAYERS);
        table
    }
}
