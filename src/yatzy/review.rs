//! A player's game, split into the best possible mean, luck and mistakes.

use super::stake::Comparison;
use super::{Action, Choice, ChoiceKind, Dice, Game, Situation, Solution, Stake, Standing};
use crate::job::Pace;
use std::mem::discriminant;
use std::rc::Rc;
use strum::VariantArray;

/// In [`Pace`]'s units.
const MOVE_COST: u64 = 20_000;

/// `best_mean + luck - mistakes` is the final score, or in an unfinished game its best mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub best_mean: f64,
    /// How much better than the mean the throws fell.
    pub luck: f64,
    /// The sum of the steps' costs.
    pub mistakes: f64,
    pub steps: Vec<JudgedChoice>,
    /// Otherwise the mean and the costs of the earlier turns are estimates.
    pub is_exact: bool,
    /// With rivals: the chance to win before each turn of the game, and after the last.
    pub win_chances: Vec<f64>,
}

/// One choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JudgedChoice {
    /// The place among the game's moves of the throw or the scoring that made it final.
    pub move_index: usize,
    /// From 0.
    pub turn: usize,
    pub dice: Dice,
    pub chosen: Choice,
    /// The same as `chosen` wherever that was one of the best.
    pub best: Choice,
    /// How far the choice lowered the mean.
    pub cost: f64,
    /// The row would have had more points with the dice that were left on the table.
    pub dice_left_out: bool,
    /// Whether each of the two choices is a row that the dice give nothing in.
    pub chosen_is_zero: bool,
    pub best_is_zero: bool,
    /// Why the best was better, where that was another choice.
    pub stake: Option<Stake>,
}

impl JudgedChoice {
    /// Whether the cost shows in two decimals.
    pub fn is_mistake(&self) -> bool {
        self.cost >= 0.005
    }

    /// The skill that a better choice would have taken.
    pub fn kind(&self) -> Option<ChoiceKind> {
        Some(ChoiceKind::of(self.chosen, self.best, self.stake?))
    }

    /// Whether it is of the same turn as another, or would be told in the same words.
    fn repeats(&self, other: &Self) -> bool {
        let reason = |step: &Self| step.stake.as_ref().map(discriminant);
        self.turn == other.turn || self.best == other.best || reason(self) == reason(other)
    }
}

impl Review {
    /// The worst first.
    pub fn mistakes_by_cost(&self) -> Vec<JudgedChoice> {
        let mut steps: Vec<JudgedChoice> =
            self.steps.iter().copied().filter(JudgedChoice::is_mistake).collect();
        steps.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        steps
    }

    /// At most three that each have something else to teach, the worst first.
    pub fn costliest(&self) -> Vec<JudgedChoice> {
        let mut costliest: Vec<JudgedChoice> = Vec::new();
        for step in self.mistakes_by_cost() {
            if costliest.len() < 3 && !costliest.iter().any(|known| step.repeats(known)) {
                costliest.push(step);
            }
        }
        costliest
    }

    pub fn lost_to(&self, kind: ChoiceKind) -> f64 {
        self.steps.iter().filter(|step| step.kind() == Some(kind)).map(|step| step.cost).sum()
    }

    /// The kind of choice that lost the most, if any lost something.
    pub fn weakest(&self) -> Option<ChoiceKind> {
        let kinds = ChoiceKind::VARIANTS.iter().copied().filter(|&kind| self.lost_to(kind) > 0.0);
        kinds.max_by(|&a, &b| self.lost_to(a).total_cmp(&self.lost_to(b)))
    }
}

async fn win_chances(game: &Game, seat: usize, solution: &Solution) -> Vec<f64> {
    let mut replay = game.rewound(0);
    let mut chances = Vec::new();
    let mut pace = Pace::default();
    let mut moves = game.moves().iter();
    while game.players().len() > 1 {
        let turns: usize = replay.cards().iter().map(|card| card.filled().len()).sum();
        if turns >= chances.len() {
            let own = Standing::of_seat(&replay, seat);
            let rivals = Standing::of_rivals(&replay, seat);
            chances.push(solution.win_chance(own, &rivals).await);
            pace.spend(5 * MOVE_COST).await;
        }
        if moves.next().is_none_or(|&step| replay.play(step).is_err()) {
            break;
        }
    }
    chances
}

/// Reviews the play of one seat.
pub async fn review(game: Game, seat: usize, solution: Rc<Solution>) -> Review {
    /// Equal choices differ by less than this, from rounding in the table.
    const TIE: f64 = 1e-4;
    let is_exact = game.rules().is_solved_exactly();
    let mut review = Review {
        best_mean: solution.mean(),
        luck: 0.0,
        mistakes: 0.0,
        steps: vec![],
        is_exact,
        win_chances: win_chances(&game, seat, &solution).await,
    };
    let mut pace = Pace::default();
    let mut replay = game.rewound(0);
    // The mean of the final score, as it stood after the last choice or throw.
    let mut outlook = review.best_mean;
    let mut weighed = None;
    for (move_index, &step) in game.moves().iter().enumerate() {
        let card = *replay.card();
        let dice = replay.dice();
        let held = replay.held();
        let counted = replay.scoring_dice();
        let throws_left = replay.throws_left();
        let situation = Situation::of(&replay);
        let is_own = replay.seat() == seat;
        let is_by_hand =
            matches!(step.action, Action::ScoreDice { .. } | Action::Write { .. } | Action::Sign);
        if is_by_hand {
            weighed = None;
        }
        if replay.play(step).is_err()
            || !is_own
            || is_by_hand
            || matches!(step.action, Action::Hold(_))
        {
            continue;
        }
        let turn = match weighed.take() {
            Some(turn) => turn,
            None => solution.turn(&card, 1.0).await,
        };
        let banked = f64::from(card.banked());
        if let Some((dice, counted)) = dice.zip(counted) {
            let chosen = match step.action {
                Action::Score(row) => Choice::Score(row),
                _ => Choice::Keep(dice.counts_at(held)),
            };
            let advice = turn.advise(dice.counts(), throws_left);
            let best = advice[0];
            let listed = advice.iter().find(|advice| advice.choice == chosen).unwrap_or(&best);
            let expected = match chosen {
                Choice::Score(row) => turn.scoring(row, counted, throws_left),
                Choice::Keep(_) => listed.expected,
            };
            let cost = best.expected - expected;
            review.mistakes += cost;
            outlook = banked + expected;
            let better = if best.expected - listed.expected < TIE { chosen } else { best.choice };
            let mut stake = None;
            if let Some(situation) = situation.filter(|_| better != chosen) {
                let choices = [chosen, better];
                let comparison =
                    Comparison::new(&solution, &turn, &situation, choices, counted).await;
                stake = comparison.stake(choices, cost);
                pace.spend(10 * MOVE_COST).await;
            }
            let is_zero = |choice, dice| match choice {
                Choice::Score(row) => card.rules().points_on_card(card.filled(), row, dice) == 0,
                Choice::Keep(_) => false,
            };
            review.steps.push(JudgedChoice {
                stake,
                chosen_is_zero: is_zero(chosen, counted),
                best_is_zero: is_zero(better, dice.counts()),
                move_index,
                turn: card.filled().len(),
                dice,
                chosen,
                best: better,
                cost,
                dice_left_out: expected < listed.expected,
            });
        }
        if let Some(landed) = replay.dice() {
            let after = banked + turn.advise(landed.counts(), replay.throws_left())[0].expected;
            review.luck += after - outlook;
            outlook = after;
            weighed = Some(turn);
        }
        pace.spend(MOVE_COST).await;
    }
    if game.has_real_dice() && game.is_full() {
        // What was corrected by hand is no one's mistake.
        review.luck += f64::from(game.cards()[seat].total()) - outlook;
    }
    review
}
