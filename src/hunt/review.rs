//! Where a game lost its par. The losses add up to all that the score is short of it.

use super::advice::{Advice, advise};
use super::logic::Knowledge;
use super::par::best_plans;
use super::{Action, Field, Game, MISTAKE_COST, Outcome, Position, ScoredRow, Tally};
use crate::mines::Square;
use crate::yatzy::{Die, Row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Mistake(Square),
    /// The die was needed in another hand. `better` is a hand that would have lost nothing.
    Take {
        square: Square,
        die: Die,
        better: ScoredRow,
    },
    Score {
        row: Row,
        better: ScoredRow,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// How many moves came before it.
    pub moves_before: usize,
    pub points: u16,
    pub fault: Fault,
}

/// The score that the best split of the remaining dice would end with.
fn within_reach(game: &Game) -> i32 {
    game.score() + i32::from(game.position().best_plans().total)
}

/// Of the hands that keep the best split, the one that a hint would have gone for.
fn better_hand(position: &Position) -> Option<ScoredRow> {
    match advise(position, &mut Knowledge::of(position)) {
        Some(Advice::Play(_, aim)) if !aim.is_second_best => Some(aim.plan),
        Some(Advice::Play(..) | Advice::Dig(_)) | None => {
            position.best_plans().plans.first().copied()
        }
    }
}

pub fn review(game: &Game) -> Vec<Loss> {
    let mut losses = Vec::new();
    let mut replay = game.rewound(0);
    let mut reach = within_reach(&replay);
    for (moves_before, &step) in game.moves().iter().enumerate() {
        let before = replay.position().clone();
        let outcome = replay.play(step);
        if matches!(outcome, Ok(Outcome::Opened(_) | Outcome::Marked)) {
            continue;
        }
        let is_mistake = matches!(outcome, Ok(Outcome::Mistake(_)));
        let points = if is_mistake { MISTAKE_COST } else { (reach - within_reach(&replay)) as u16 };
        reach -= i32::from(points);
        let fault = match (outcome, step.action) {
            _ if points == 0 => None,
            (Ok(Outcome::Mistake(square)), _) => Some(Fault::Mistake(square)),
            (_, Action::Take(square, die)) => {
                better_hand(&before).map(|better| Fault::Take { square, die, better })
            }
            (_, Action::Score(row)) => {
                better_hand(&before).map(|better| Fault::Score { row, better })
            }
            (_, Action::Dig(_) | Action::Mark(..) | Action::Chord(_)) => None,
        };
        losses.extend(fault.map(|fault| Loss { moves_before, points, fault }));
    }
    losses
}

/// One split of a field's dice that gives par, in the card's order.
pub fn best_split(field: &Field) -> Vec<ScoredRow> {
    let mut hand: Tally = field.hand.iter().copied().collect();
    let mut hidden = field.tally();
    let mut open = field.card;
    let mut split: Vec<ScoredRow> = Vec::new();
    while let Some(&plan) = best_plans(hand, hidden, open).plans.first() {
        hidden = hidden.plus(std::mem::take(&mut hand)).minus(plan.dice);
        open = open.without(plan.row);
        let place = split.partition_point(|it| it.row < plan.row);
        split.insert(place, plan);
    }
    split
}
