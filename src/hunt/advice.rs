//! A careful player, who sees only the position. It gives the hints, and a field is dealt only if
//! this player reaches par on it. So a change here changes the fields that seeds give.

use super::logic::Knowledge;
use super::{Action, Position, ScoredRow, Tally, par};
use crate::mines::Square;
use crate::yatzy::Die;

/// The hand that a take or a scoring is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub plan: ScoredRow,
    /// All its dice are in the hand or proven. If not, the take is to show more of the field.
    pub is_on_offer: bool,
    /// No proven die belongs to the best split, so this is the least loss.
    pub is_second_best: bool,
}

pub enum Advice {
    /// Every square that is known to be empty.
    Dig(Vec<Square>),
    Play(Action, Aim),
}

/// `None` if nothing can be proved, which never happens on a field that the game has dealt.
/// Three numbers are put together only when nothing simpler leads to the best split.
pub fn advise(position: &Position, known: &mut Knowledge) -> Option<Advice> {
    if position.is_hand_full() {
        let plan = *position.best_plans().plans.first()?;
        let aim = Aim { plan, is_on_offer: true, is_second_best: false };
        return Some(Advice::Play(Action::Score(plan.row), aim));
    }
    let mut plans = None;
    loop {
        let empty = Vec::from_iter(known.empty_squares());
        if !empty.is_empty() {
            return Some(Advice::Dig(empty));
        }
        let plans = plans.get_or_insert_with(|| position.best_plans().plans);
        if let Some(advice) = take_for(plans, position, known, false) {
            return Some(advice);
        }
        if !known.deepen() {
            return take_for(&second_best_plans(position, known), position, known, true);
        }
    }
}

/// Goes for the hand that lacks the fewest dice, and takes first the die that may show the most.
fn take_for(
    plans: &[ScoredRow],
    position: &Position,
    known: &Knowledge,
    is_second_best: bool,
) -> Option<Advice> {
    let dice = known.dice();
    let offered: Tally = dice.iter().map(|&(_, die)| die).collect();
    let wanted = |plan: &ScoredRow| plan.dice.minus(position.held());
    let lacking = |plan: &ScoredRow| wanted(plan).minus(offered).count();
    let plan = *plans.iter().min_by_key(|plan| lacking(plan))?;
    let is_unknown = |it: &Square| !position.cell(*it).is_open() && !known.is_known(*it);
    let (square, die) = dice
        .into_iter()
        .filter(|&(_, die)| wanted(&plan).of(die) > 0)
        .max_by_key(|&(square, _)| position.size.neighbours(square).filter(is_unknown).count())?;
    let aim = Aim { plan, is_on_offer: lacking(&plan) == 0, is_second_best };
    Some(Advice::Play(Action::Take(square, die), aim))
}

/// The best plans that have a use for a die on offer.
fn second_best_plans(position: &Position, known: &Knowledge) -> Vec<ScoredRow> {
    let offered: Tally = known.dice().into_iter().map(|(_, die)| die).collect();
    let after_taking = |die: Die| {
        let hidden = position.tally.without(die);
        par::best_plans(position.held().with(die), hidden, position.open_rows)
    };
    let options = Die::ALL.into_iter().filter(|&die| offered.of(die) > 0).map(after_taking);
    options.max_by_key(|best| best.total).map(|best| best.plans).unwrap_or_default()
}
