//! The solver: the best mean from any state of a game. See `docs/yatzy-solver.md`.

mod estimate;
mod filling;
mod keeps;
mod match_play;
mod progress;
mod scoring;
mod situation;
mod spread;
mod table;
mod turn;
mod upper_sums;
mod values;

pub use match_play::{MatchTurn, Standing};
pub use situation::{Impossible, Situation};
pub(super) use turn::Turn;
pub use turn::{Advice, Choice};

use super::{Card, Rules};
use super::{Counts, Row};
use super::{Game, Order, RowSet};
use crate::job::Pace;
use crate::job::end_slice;
use estimate::Network;
use fearless_simd::Level;
use progress::Progress;
use scoring::Scoring;
use scoring::TurnEnd;
use spread::{KnownSpreads, LoneRow};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::OnceLock;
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
    whole_game: Means,
    /// The latest tables that were made from a card in play, about one for each player.
    endgames: Arc<Mutex<Vec<Arc<Table>>>>,
    spreads: Arc<Mutex<KnownSpreads>>,
    lone_rows: OnceLock<Vec<(Row, LoneRow)>>,
}

/// Where the mean of a card, with its bonus, comes from.
#[derive(Clone)]
enum Means {
    Exact(Arc<Table>),
    Estimated(Arc<Network>),
}

impl Means {
    fn of(&self, rules: &Rules, progress: Progress) -> f64 {
        match self {
            Self::Exact(table) => table.mean(progress),
            Self::Estimated(network) => network.mean(rules, progress),
        }
    }
}

/// Solves a rule set in slices, while `share` goes from 0 to 1.
pub async fn solve(rules: Rules, threads: usize, share: Rc<Cell<f32>>) -> Solution {
    let scoring = Arc::new(Scoring::new(rules));
    end_slice().await;
    let whole_game = if rules.is_solved_exactly() {
        let table = Table::new(scoring.clone(), Progress::default(), Level::new());
        end_slice().await;
        Means::Exact(filling::fill(table, threads, &share).await)
    } else {
        Means::Estimated(Network::fitted_for(&rules).into())
    };
    Solution {
        scoring,
        whole_game,
        endgames: Arc::default(),
        spreads: Arc::default(),
        lone_rows: OnceLock::new(),
    }
}

impl Solution {
    pub fn rules(&self) -> &Rules {
        &self.scoring.rules
    }

    /// The mean of a whole game under best play.
    pub fn mean(&self) -> f64 {
        self.whole_game.of(self.rules(), Progress::default())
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
        // A player who looks only a little ahead has no use for an exact endgame.
        let (means, mut cards) = (self.means_from(progress, foresight == 1.0).await, 0);
        let turn = Turn::new(self.scoring.clone(), progress, foresight, &mut |next| {
            cards += 1;
            means.of(self.rules(), next)
        });
        if matches!(means, Means::Estimated(_)) {
            Pace::default().spend(cards * ESTIMATE_COST).await;
        }
        turn
    }

    /// The means of a card and of all that can follow it.
    async fn means_from(&self, progress: Progress, wants_exact: bool) -> Means {
        let is_full = progress.open(self.rules()).is_empty();
        match &self.whole_game {
            Means::Exact(table) if is_full || table.covers(progress) => self.whole_game.clone(),
            Means::Estimated(_)
                if is_full
                    || !(wants_exact && self.rules().is_exact_with(progress.sheet.filled)) =>
            {
                self.whole_game.clone()
            }
            _ => Means::Exact(self.table_from(progress).await),
        }
    }

    /// The row that a keep most often ends with points in, and how often.
    pub(super) async fn aim(
        &self,
        card: &Card,
        keep: Counts,
        throws_left: u8,
    ) -> Option<(Row, f64)> {
        let (rules, progress) = (self.rules(), Progress::of(card));
        let means = self.means_from(progress, true).await;
        let worth = &mut |it: TurnEnd| {
            f64::from(it.points + it.extra) + means.of(rules, progress.ended(rules, it, 0))
        };
        let endings =
            self.scoring.chances_of_endings(progress.sheet, keep, throws_left.min(2), worth);
        let chance = |row| {
            endings
                .iter()
                .filter(|(it, _)| it.row == row && it.points > 0)
                .map(|(_, chance)| chance)
                .sum()
        };
        card.open().iter().map(|row| (row, chance(row))).max_by(|a, b| f64::total_cmp(&a.1, &b.1))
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
