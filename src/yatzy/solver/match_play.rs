//! Playing for the match: each choice is priced by the chance to win, with a tie as half a win.
//!
//! [`Contest::chance`] gives the chance between two turns. That of a choice is its mean over the
//! rest of the turn, so a hint and the review's chart cannot disagree.

use super::curves::CurveNetwork;
use super::next_cards::NextCards;
use super::progress::Sheet;
use super::scoring::{Scoring, TurnEnd};
use super::spread::{Spread, has_true_spread};
use super::stakes::{Outlook, Stakes};
use super::strategy::Strategy;
use super::{Advice, Choice, EXACT_ROWS, Solution, Standing};
use crate::job::Pace;
use crate::yatzy::{Counts, Order, Rules, Skill};
use std::sync::Arc;

/// The worth of a point of the mean. It only decides between choices that win equally often.
const TIE_BREAK: f64 = 1e-11;
/// An allowance for rounding, which puts a scoring before a throw that is no better.
const SCORING_FIRST: f64 = 1e-14;
/// For each rival, in [`Pace`]'s units.
const STAKES_COST: u64 = 150_000;

/// What one seat is up against.
struct Contest {
    stakes: Stakes,
    /// The seat's odds against the rivals are this much better than their cards alone say.
    edge: f64,
}

impl Contest {
    /// Of a seat with so many turns still to begin.
    fn new(
        rules: &Rules,
        own: Standing,
        turns: usize,
        rivals: &[Standing],
        stakes: Stakes,
    ) -> Self {
        let strength = |seat: &Standing, turns| {
            1.0 + if seat.skill == Skill::Champion { edge(rules, turns, rivals.len()) } else { 0.0 }
        };
        let theirs: f64 = rivals.iter().map(|it| strength(it, it.turns_left(rules))).sum();
        let edge = if rivals.is_empty() {
            1.0
        } else {
            strength(&own, turns) * rivals.len() as f64 / theirs
        };
        Self { stakes, edge }
    }

    fn chance(&self, base: u16, spread: &Spread) -> f64 {
        let by_cards = self.stakes.chance(base.into(), spread).clamp(0.0, 1.0);
        self.edge * by_cards / (self.edge * by_cards + (1.0 - by_cards))
    }
}

/// The share by which playing so many turns to win, and not for the mean, improves a seat's odds.
/// Nearly all of it is earned in the last three. The weights are read off games against Perfect.
fn edge(rules: &Rules, turns: usize, rivals: usize) -> f64 {
    let in_a_duel = match (rules.order, rules.saved_throws) {
        (Order::Free | Order::UpperFirst, false) => 0.11,
        (Order::Free | Order::UpperFirst, true) => 0.17,
        (Order::Forced, false) => 0.025,
        (Order::Forced, true) => 0.5,
    };
    in_a_duel * (0.88 + 0.12 * rivals as f64) * turns.min(3) as f64 / 3.0
}

pub struct MatchTurn {
    prices: Prices,
    strategy: Strategy,
}

/// What each way to end a turn is worth.
struct Prices {
    scoring: Arc<Scoring>,
    own: Standing,
    contest: Contest,
    next: NextCards,
    /// For each of the next cards.
    later: Vec<Later>,
}

/// The points that are still to come on a card.
struct Later {
    mean: f64,
    spread: Spread,
}

impl Solution {
    async fn outlook(&self, standing: Standing, pace: &mut Pace) -> Outlook {
        // As the turn that left this card saw it: that had one more row open.
        let wants_exact = standing.turns_left(self.rules()) < EXACT_ROWS;
        let means = self.means_from(standing.progress, wants_exact).await;
        let mean = means.of(self.rules(), standing.progress);
        let spread = self.spread(standing.progress, mean, &means, pace).await;
        Outlook {
            base: standing.base.into(),
            shortfall: standing.shortfall(self.rules(), mean),
            spread,
        }
    }

    async fn stakes(
        &self,
        rivals: &[Standing],
        own_shortfall: usize,
        most_variance: f64,
        pace: &mut Pace,
    ) -> Stakes {
        let mut outlooks = Vec::new();
        for &rival in rivals {
            outlooks.push(self.outlook(rival, pace).await);
            pace.spend(STAKES_COST).await;
        }
        Stakes::against(&outlooks, own_shortfall, most_variance)
    }

    /// Between two turns.
    pub async fn win_chance(&self, own: Standing, rivals: &[Standing]) -> f64 {
        let rules = self.rules();
        let mut pace = Pace::default();
        let Outlook { shortfall, spread, .. } = self.outlook(own, &mut pace).await;
        let stakes = self.stakes(rivals, shortfall, spread.widest_curve(), &mut pace).await;
        Contest::new(rules, own, own.turns_left(rules), rivals, stakes).chance(own.base, &spread)
    }

    /// Whether the chances are sure enough to choose by. Under house points the estimated spreads
    /// are not: a player who follows them seeks out their errors. The true spreads always are.
    pub fn can_play_to_win(&self, own: Standing, rivals: &[Standing]) -> bool {
        let rules = self.rules();
        let is_known = |card| has_true_spread(rules, card);
        let are_all_known = || {
            rivals.iter().all(|rival| is_known(rival.progress))
                && NextCards::new(rules, own.progress).cards.into_iter().all(is_known)
        };
        !rivals.is_empty() && (CurveNetwork::is_close_for(rules) || are_all_known())
    }

    /// The next turn on a card that is not full, of a seat that makes no mistakes.
    pub async fn match_turn(&self, own: Standing, rivals: &[Standing]) -> MatchTurn {
        let rules = self.rules();
        let mut pace = Pace::default();
        let means = self.means_from(own.progress, true).await;
        let next = NextCards::new(rules, own.progress);
        let mut later = Vec::new();
        // The most saved throws first, whose true spreads settle the others.
        for &card in next.cards.iter().rev() {
            let mean = means.of(rules, card);
            later.push(Later { mean, spread: self.spread(card, mean, &means, &mut pace).await });
        }
        later.reverse();

        let widest = later.iter().map(|it| it.spread.widest_curve()).fold(0.0, f64::max);
        let stakes = self.stakes(rivals, 0, widest, &mut pace).await;
        let later_turns = own.turns_left(rules).saturating_sub(1);
        let contest = Contest::new(rules, own, later_turns, rivals, stakes);
        let prices = Prices { scoring: self.scoring.clone(), own, contest, next, later };
        let worth = |end, throws_left| prices.worth(end, throws_left);
        let throws = own.progress.throws();
        let strategy =
            Strategy::new(self.scoring.clone(), prices.sheet(), throws, &worth, &mut pace).await;
        MatchTurn { prices, strategy }
    }
}

impl Prices {
    fn sheet(&self) -> Sheet {
        self.own.progress.sheet
    }

    fn worth(&self, end: TurnEnd, throws_left: u8) -> f64 {
        let Later { mean, spread } = &self.later[self.next.place_after(end, throws_left)];
        let base = self.own.base + end.gain();
        self.contest.chance(base, spread) + TIE_BREAK * (f64::from(base) + mean)
    }
}

impl MatchTurn {
    /// The chance before the first throw.
    #[cfg(feature = "internals")]
    pub fn prospect(&self) -> f64 {
        self.strategy.worth_of_keep(0, self.prices.own.progress.throws()).unwrap_or(0.0)
    }

    /// Every legal choice, best first, with its chance to win.
    pub fn advise(&self, hand: Counts, throws_left: u8) -> Vec<Advice> {
        let Scoring { keeps, rules, .. } = &*self.prices.scoring;
        let sheet = self.prices.sheet();
        let mut advice = Vec::new();
        for row in rules.legal_rows(sheet.filled, hand).iter() {
            let expected = self.prices.worth(sheet.end(rules, row, hand), throws_left);
            advice.push(Advice { choice: Choice::Score(row), expected: expected + SCORING_FIRST });
        }
        for keep in keeps.parts(hand).into_iter().rev() {
            if let Some(expected) = self.strategy.worth_of_keep(keep, throws_left) {
                advice.push(Advice { choice: Choice::Keep(keeps.dice(keep)), expected });
            }
        }
        advice.sort_by(|a, b| b.expected.total_cmp(&a.expected));
        for advice in &mut advice {
            advice.expected = advice.expected.clamp(0.0, 1.0);
        }
        advice
    }
}
