//! The player who always takes the best hand on offer, and never plans.

use super::logic::Knowledge;
use super::{Action, Field, Game, HAND, Move, Tally, par};
use crate::job::{Pace, end_slice};
use crate::mines::Square;
use crate::yatzy::Die;

/// A field on which greed has more ways than this to stay at par is taken to let it through.
const MOST_POSITIONS: usize = 60;
const POSITION_COST: u64 = 300_000;

/// The logic by which dice come on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    TwoNumbers,
    ThreeNumbers,
}

fn after(game: &Game, actions: impl IntoIterator<Item = Action>) -> Game {
    let mut game = game.clone();
    for action in actions {
        let _ = game.play(Move { action, at: 0 });
    }
    game
}

/// Digs all that is proven empty, and returns the dice that are then on offer.
fn dig_all(game: &mut Game, sight: Sight) -> Vec<(Square, Die)> {
    loop {
        let mut known = Knowledge::of(game.position());
        while sight == Sight::ThreeNumbers && known.deepen() {}
        if known.empty_squares().next().is_none() {
            return known.dice();
        }
        *game = after(game, known.empty_squares().map(Action::Dig));
    }
}

/// Every way to take these faces from the dice on offer.
fn ways_to_take(wanted: Tally, offer: &[(Square, Die)]) -> Vec<Vec<Action>> {
    if wanted.count() == 0 {
        return vec![Vec::new()];
    }
    let mut ways = Vec::new();
    for (place, &(square, die)) in offer.iter().enumerate().filter(|(_, it)| wanted.of(it.1) > 0) {
        for mut way in ways_to_take(wanted.without(die), &offer[place + 1..]) {
            way.push(Action::Take(square, die));
            ways.push(way);
        }
    }
    ways
}

/// Whether greed reaches par if every tie falls its way. While too few dice are on offer for a
/// hand, it takes any one of them.
pub async fn greed_may_reach_par(field: &Field, sight: Sight, pace: &mut Pace) -> bool {
    let par = i32::from(field.par());
    end_slice().await;
    let mut waiting = vec![Game::new(field.clone())];
    for _ in 0..MOST_POSITIONS {
        pace.spend(POSITION_COST).await;
        let Some(mut game) = waiting.pop() else {
            return false;
        };
        let best = game.position().best_plans();
        if game.score() + i32::from(best.total) < par {
            continue;
        }
        if game.is_over() {
            return true;
        }
        let offer = dig_all(&mut game, sight);
        let position = game.position();
        if position.hand.len() + offer.len() < HAND {
            waiting.extend(offer.iter().map(|&(at, die)| after(&game, [Action::Take(at, die)])));
            continue;
        }
        let offered = offer.iter().map(|&(_, die)| die).collect();
        let most = par::best_hand_points(position.held(), offered, position.open_rows);
        for plan in best.plans.iter().filter(|plan| Some(plan.points) == most) {
            for takes in ways_to_take(plan.dice.minus(position.held()), &offer) {
                if waiting.len() > MOST_POSITIONS {
                    return true;
                }
                waiting.push(after(&game, takes.into_iter().chain([Action::Score(plan.row)])));
            }
        }
    }
    true
}
