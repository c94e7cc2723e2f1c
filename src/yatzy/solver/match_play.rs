//! Playing for the match: each choice is priced by the chance to win, with a tie as half a win.
//!
//! This turn is played exactly. In later turns everyone is taken to play for the best mean.

use super::progress::Progress;
use super::scoring::{Scoring, TurnEnd};
use super::spread::Spread;
use super::values::MOST_KEEPS;
use super::{Advice, Choice, Impossible, Situation, Solution};
use crate::job::Pace;
use crate::yatzy::{Card, Counts, RowSet, Rules};
use std::sync::Arc;

/// The worth of a point of the mean. It only decides between choices that win equally often.
const TIE_BREAK: f64 = 1e-11;

/// As much of a card as bears on the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    progress: Progress,
    /// The points so far, less any bonus.
    base: u16,
}

impl Standing {
    /// `total` includes a bonus that is earned.
    pub fn new(
        rules: &Rules,
        filled: RowSet,
        upper_sum: u16,
        yatzy_scored: bool,
        total: u16,
    ) -> Result<Self, Impossible> {
        Self::with_total(rules, Progress::checked(rules, filled, upper_sum, yatzy_scored)?, total)
    }

    pub fn in_situation(situation: &Situation, total: u16) -> Result<Self, Impossible> {
        Self::with_total(&situation.rules, situation.progress, total)
    }

    fn with_total(rules: &Rules, progress: Progress, total: u16) -> Result<Self, Impossible> {
        const MOST_POINTS: u16 = 5_000;
        let base = total
            .checked_sub(progress.bonus(rules))
            .filter(|base| (progress.upper_sum..=MOST_POINTS).contains(base));
        Ok(Self { progress, base: base.ok_or(Impossible::Total)? })
    }

    pub fn of(card: &Card) -> Self {
        let progress = Progress::of(card);
        Self { progress, base: card.banked() - progress.bonus(card.rules()) }
    }

    /// One seat's, and all the others'.
    pub fn at_table(cards: &[Card], seat: usize) -> (Self, Vec<Self>) {
        let mut rivals: Vec<Self> = cards.iter().map(Self::of).collect();
        (rivals.remove(seat), rivals)
    }

    pub fn turns_left(&self, rules: &Rules) -> usize {
        self.progress.open(rules).len()
    }
}

pub struct MatchTurn {
    scoring: Arc<Scoring>,
    own: Standing,
    /// The chance to win with each final total.
    worths: Vec<f64>,
    /// The cards that this turn can leave, each with its mean.
    later: Vec<(Progress, f64, Spread)>,
    /// As in [`super::Turn`].
    sums: Vec<Vec<f64>>,
}

impl Solution {
    async fn own_spread(&self, standing: Standing, pace: &mut Pace) -> Spread {
        let means =
            self.means_from(standing.progress, self.has_true_spread(standing.progress)).await;
        self.spread(standing.progress, &means, pace).await
    }

    async fn worths_against(&self, rivals: &[Standing], pace: &mut Pace) -> Vec<f64> {
        let mut spreads = Vec::new();
        let mut end = 2;
        for &rival in rivals {
            let spread = self.own_spread(rival, pace).await;
            let reach = match &spread {
                Spread::True(chances) => chances.len(),
                Spread::Estimated { means, deviation } => (means[3].0 + 5.0 * deviation) as usize,
            };
            end = end.max(usize::from(rival.base) + reach + 2);
            spreads.push(spread);
        }
        let mut all_below = vec![1.0; end];
        for (rival, spread) in rivals.iter().zip(spreads) {
            let below = spread.chances_below(rival.base.into(), end);
            for (all, one) in all_below.iter_mut().zip(below) {
                *all *= one;
            }
        }
        all_below.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect()
    }

    /// Between two turns.
    pub async fn win_chance(&self, own: Standing, rivals: &[Standing]) -> f64 {
        let mut pace = Pace::default();
        let worths = self.worths_against(rivals, &mut pace).await;
        self.own_spread(own, &mut pace).await.mean_of(&worths, own.base.into()).clamp(0.0, 1.0)
    }

    /// The next turn on a card that is not full.
    pub async fn match_turn(&self, own: Standing, rivals: &[Standing]) -> MatchTurn {
        let (rules, progress, mut pace) = (self.rules(), own.progress, Pace::default());
        let worths = self.worths_against(rivals, &mut pace).await;
        let means = self.means_from(progress, true).await;
        let most_left = progress.saved_throws + Rules::THROWS - 1;
        let mut later: Vec<(Progress, f64, Spread)> = Vec::new();
        for saved in 0..=if rules.saved_throws { most_left } else { 0 } {
            for row in rules.rows_in_turn(progress.sheet.filled).iter() {
                let (step, most) =
                    row.face().map_or((1, 1), |face| (face.pips().into(), rules.dice() as u16));
                for next in (0..=most).map(|count| progress.after(rules, row, count * step, saved))
                {
                    if later.last().is_none_or(|(last, ..)| *last != next) {
                        later.push((
                            next,
                            means.of(rules, next),
                            self.spread(next, &means, &mut pace).await,
                        ));
                    }
                }
            }
            pace.spend(50_000).await;
        }
        let mut turn =
            MatchTurn { scoring: self.scoring.clone(), own, worths, later, sums: Vec::new() };
        turn.weigh_keeps(most_left, &mut pace).await;
        turn
    }
}

impl MatchTurn {
    fn worth(&self, ending: TurnEnd, throws_left: u8) -> f64 {
        let next = self.own.progress.ended(&self.scoring.rules, ending, throws_left);
        let base = self.own.base + ending.points + ending.extra;
        let known = self.later.iter().find(|(card, ..)| *card == next);
        known.map_or(0.0, |(_, mean, spread)| {
            spread.mean_of(&self.worths, base.into()) + TIE_BREAK * (f64::from(base) + mean)
        })
    }

    async fn weigh_keeps(&mut self, most_left: u8, pace: &mut Pace) {
        let (scoring, mut values) = (self.scoring.clone(), [0.0_f64; MOST_KEEPS]);
        for throws_left in 0..most_left {
            if throws_left == 0 || scoring.rules.saved_throws {
                let best = scoring.best_endings(self.own.progress.sheet, &mut |ending| {
                    self.worth(ending, throws_left)
                });
                for (hand, (worth, _)) in scoring.keeps.hands().zip(best) {
                    values[hand] = values[hand].max(worth);
                }
                pace.spend(100_000).await;
            }
            scoring.keeps.throw(&mut values);
            self.sums.push(values[..scoring.keeps.hands().start].to_vec());
            scoring.keeps.choose(&mut values);
        }
    }

    /// Playing the later turns for the match too wins about two games more in a hundred, and most
    /// of that is earned in the last four. The weights are read off `benches/champion.rs`.
    fn with_later_edge(&self, chance: f64) -> f64 {
        let later_turns = self.own.turns_left(&self.scoring.rules).saturating_sub(1).min(4);
        chance + later_turns as f64 / 4.0 * chance * (1.0 - chance) * (0.1 + 0.25 * (chance - 0.5))
    }

    /// Every legal choice, best first, with its chance to win.
    pub fn advise(&self, hand: Counts, throws_left: u8) -> Vec<Advice> {
        let (Scoring { keeps, rules, .. }, sheet) = (&*self.scoring, self.own.progress.sheet);
        let mut advice = Vec::new();
        for row in rules.legal_rows(sheet.filled, hand).iter() {
            let (points, extra) = sheet.points(rules, row, hand);
            // The allowance for rounding puts a scoring before a throw that is no better.
            let expected = self.worth(TurnEnd { row, points, extra }, throws_left) + 1e-14;
            advice.push(Advice { choice: Choice::Score(row), expected });
        }
        if let Some(sums) =
            usize::from(throws_left).checked_sub(1).and_then(|left| self.sums.get(left))
        {
            for keep in keeps.parts(hand).into_iter().rev() {
                advice.push(Advice {
                    choice: Choice::Keep(keeps.dice(keep)),
                    expected: sums[keep] * keeps.chance(keep),
                });
            }
        }
        advice.sort_by(|a, b| b.expected.total_cmp(&a.expected));
        advice
            .iter()
            .map(|it| Advice { expected: self.with_later_edge(it.expected.clamp(0.0, 1.0)), ..*it })
            .collect()
    }
}
