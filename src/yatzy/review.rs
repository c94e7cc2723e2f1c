//! A player's game, split into the best possible mean, luck and mistakes.

use super::solver::Turn;
use super::stake::Comparison;
use super::{
    Action, Choice, ChoiceKind, Counts, Dice, Game, Places, Situation, Solution, Stake, Standing,
};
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
    if game.players().len() == 1 {
        return Vec::new();
    }
    let mut replay = game.rewound(0);
    let mut chances = Vec::new();
    let mut pace = Pace::default();
    let mut moves = game.moves().iter();
    loop {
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

/// The table as it was when a choice was made.
struct Faced {
    situation: Situation,
    turn: usize,
    dice: Dice,
    held: Places,
    /// The dice that a row would count.
    counted: Counts,
}

impl Faced {
    /// `None` before a turn's first throw.
    fn in_game(game: &Game) -> Option<Self> {
        Some(Self {
            situation: Situation::of(game)?,
            turn: game.card().filled().len(),
            dice: game.dice()?,
            held: game.held(),
            counted: game.scoring_dice()?,
        })
    }

    /// Judges a throw or a scoring. Also returns the mean of the points to come after it.
    async fn judge(
        &self,
        move_index: usize,
        action: Action,
        turn: &Turn,
        solution: &Solution,
        pace: &mut Pace,
    ) -> (JudgedChoice, f64) {
        /// Equal choices differ by less than this, from rounding in the table.
        const TIE: f64 = 1e-4;
        let Self { situation, dice, counted, .. } = *self;
        let chosen = match action {
            Action::Score(row) => Choice::Score(row),
            _ => Choice::Keep(dice.counts_at(self.held)),
        };
        let advice = turn.advise(situation.dice, situation.throws_left);
        let best = advice[0];
        let listed = advice.iter().find(|advice| advice.choice == chosen).unwrap_or(&best);
        let expected = match chosen {
            Choice::Score(row) => turn.scoring(row, counted, situation.throws_left),
            Choice::Keep(_) => listed.expected,
        };
        let cost = best.expected - expected;
        let better = if best.expected - listed.expected < TIE { chosen } else { best.choice };
        let mut stake = None;
        if better != chosen {
            let comparison =
                Comparison::new(solution, turn, &situation, chosen, better, counted).await;
            stake = comparison.stake(chosen, better, cost);
            pace.spend(10 * MOVE_COST).await;
        }
        let is_zero = |choice, dice| match choice {
            Choice::Score(row) => situation.end(row, dice).points == 0,
            Choice::Keep(_) => false,
        };
        let judged = JudgedChoice {
            move_index,
            turn: self.turn,
            dice,
            chosen,
            best: better,
            cost,
            dice_left_out: expected < listed.expected,
            chosen_is_zero: is_zero(chosen, counted),
            best_is_zero: is_zero(better, situation.dice),
            stake,
        };
        (judged, expected)
    }
}

/// Reviews the play of one seat.
pub async fn review(game: Game, seat: usize, solution: Rc<Solution>) -> Review {
    let mut review = Review {
        best_mean: solution.mean(),
        luck: 0.0,
        mistakes: 0.0,
        steps: Vec::new(),
        is_exact: game.rules().is_solved_exactly(),
        win_chances: win_chances(&game, seat, &solution).await,
    };
    let mut pace = Pace::default();
    let mut replay = game.rewound(0);
    // The mean of the final score, as it stood after the last choice or throw.
    let mut outlook = review.best_mean;
    let mut turn_under_way = None;
    for (move_index, &step) in game.moves().iter().enumerate() {
        let card = *replay.card();
        let faced = Faced::in_game(&replay);
        let is_own = replay.seat() == seat;
        let is_judged = match step.action {
            Action::Throw(_) | Action::Score(_) => is_own,
            Action::Hold(_) => false,
            Action::ScoreDice { .. } | Action::Write { .. } | Action::Sign => {
                turn_under_way = None;
                false
            }
        };
        if replay.play(step).is_err() || !is_judged {
            continue;
        }
        let turn = match turn_under_way.take() {
            Some(turn) => turn,
            None => solution.turn(&card, 1.0).await,
        };
        let banked = f64::from(card.banked());
        if let Some(faced) = faced {
            let (judged, expected) =
                faced.judge(move_index, step.action, &turn, &solution, &mut pace).await;
            review.mistakes += judged.cost;
            review.steps.push(judged);
            outlook = banked + expected;
        }
        if let Some(landed) = replay.dice() {
            let after = banked + turn.advise(landed.counts(), replay.throws_left())[0].expected;
            review.luck += after - outlook;
            outlook = after;
            turn_under_way = Some(turn);
        }
        pace.spend(MOVE_COST).await;
    }
    if game.has_real_dice() && game.is_full() {
        // What was corrected by hand is no one's mistake.
        review.luck += f64::from(game.cards()[seat].total()) - outlook;
    }
    review
}
