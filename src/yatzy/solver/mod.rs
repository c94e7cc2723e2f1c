//! The solver: the best mean from any state of a game. See `docs/yatzy-solver.md`.

mod curves;
mod estimate;
mod filling;
mod keeps;
mod match_play;
mod network;
mod next_cards;
mod progress;
mod row_odds;
mod scoring;
mod situation;
mod spread;
mod stakes;
mod standing;
mod strategy;
mod table;
mod turn;
mod upper_sums;
mod values;

pub use match_play::MatchTurn;
pub(super) use row_odds::RowOdds;
pub(super) use scoring::TurnEnd;
pub use situation::{Impossible, Situation};
pub use standing::Standing;
pub(super) use strategy::Ending;
pub(super) use turn::Turn;
pub use turn::{Advice, Choice};

use super::{Card, Game, Order, RowSet, Rules};
use crate::job::{Pace, end_slice};
use curves::CurveNetwork;
use estimate::MeanNetwork;
use fearless_simd::Level;
use next_cards::NextCards;
use progress::Progress;
use scoring::Scoring;
use spread::KnownSpreads;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use strategy::Strategy;
use table::Table;

/// With no more open rows than this, any rules are solved exactly.
const EXACT_ROWS: usize = 6;

/// What `fit_estimate` and the benchmarks work with.
#[cfg(feature = "internals")]
pub mod fitting {
    pub use super::scoring::{Scoring, TurnEnd};
    pub use super::strategy::{Ending, Strategy};
    pub use super::{MeanTurn, progress::Progress, turn::Turn};
    pub use super::{curves::*, estimate::*, network::*};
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
    curves: Arc<CurveNetwork>,
    row_odds: OnceLock<Arc<RowOdds>>,
}

/// Where the mean of a card, with its bonus, comes from.
#[derive(Clone)]
enum Means {
    Exact(Arc<Table>),
    Estimated(Arc<MeanNetwork>),
}

impl Means {
    fn of(&self, rules: &Rules, progress: Progress) -> f64 {
        match self {
            Self::Exact(table) => table.mean(progress),
            Self::Estimated(network) => network.mean(rules, progress),
        }
    }

    /// Of one card's mean, in [`Pace`]'s units.
    fn cost(&self) -> u64 {
        match self {
            Self::Exact(_) => 10,
            Self::Estimated(_) => 400,
        }
    }
}

/// One turn that is played for the best mean.
pub struct MeanTurn {
    pub next: NextCards,
    /// For each of the next cards.
    #[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "the fit reads them"))]
    pub means: Vec<f64>,
    pub strategy: Strategy,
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
        Means::Estimated(MeanNetwork::fitted_for(&rules).into())
    };
    let solution = Solution {
        scoring,
        whole_game,
        endgames: Arc::default(),
        spreads: Arc::default(),
        curves: CurveNetwork::fitted_for(&rules).into(),
        row_odds: OnceLock::new(),
    };
    if rules.order == Order::Forced && rules.saved_throws {
        // The first chance to win takes every card's true spread, which is too long for a move.
        solution
            .spread(
                Progress::default(),
                solution.mean(),
                &solution.whole_game,
                &mut Pace::default(),
            )
            .await;
    }
    solution
}

impl Solution {
    pub fn rules(&self) -> &Rules {
        &self.scoring.rules
    }

    /// The mean of a whole game under best play.
    pub fn mean(&self) -> f64 {
        self.whole_game.of(self.rules(), Progress::default())
    }

    pub(super) fn row_odds(&self) -> Arc<RowOdds> {
        self.row_odds.get_or_init(|| RowOdds::new(self.scoring.clone()).into()).clone()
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
        let means = self.means_from(progress, foresight == 1.0).await;
        let mut cards = 0;
        let turn = Turn::new(self.scoring.clone(), progress, foresight, &mut |next| {
            cards += 1;
            means.of(self.rules(), next)
        });
        Pace::default().spend(cards * means.cost()).await;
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

    async fn mean_turn(&self, card: Progress, means: &Means, pace: &mut Pace) -> MeanTurn {
        let next = NextCards::new(self.rules(), card);
        let mut later = Vec::new();
        for &card in &next.cards {
            later.push(means.of(self.rules(), card));
            pace.spend(means.cost()).await;
        }
        let worth = |end: TurnEnd, throws_left| {
            f64::from(end.gain()) + later[next.place_after(end, throws_left)]
        };
        let strategy =
            Strategy::new(self.scoring.clone(), card.sheet, card.throws(), &worth, pace).await;
        MeanTurn { next, means: later, strategy }
    }

    /// Against the means of the whole game, with no table made for the last rows.
    #[cfg(feature = "internals")]
    pub async fn turn_without_endgame(&self, card: Progress) -> MeanTurn {
        self.mean_turn(card, &self.whole_game, &mut Pace::default()).await
    }

    /// The play of this turn for the best mean, with all the throws that are left.
    pub async fn strategy(&self, situation: &Situation) -> Strategy {
        let means = self.means_from(situation.progress, true).await;
        self.mean_turn(situation.progress, &means, &mut Pace::default()).await.strategy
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
