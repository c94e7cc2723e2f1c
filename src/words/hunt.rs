//! Dice Hunt in words, for the window and the terminal alike.

use super::{Language, Named, Text};
use crate::hunt::{
    Action, Cell, Fault, FieldSize, Loss, MISTAKE_COST, Outcome, Position, Reason, ScoredRow, Step,
    Told, Variant,
};
use crate::yatzy::Die;

impl Named for FieldSize {
    fn text(&self) -> Text {
        match self {
            Self::Small => Text::HuntSmall,
            Self::Medium => Text::HuntMedium,
            Self::Large => Text::HuntLarge,
        }
    }
}

pub fn variant(variant: Variant, language: Language) -> String {
    match variant {
        Variant::Free(size) => language.text(size).to_owned(),
        Variant::Level(level) => language.hunt_level(level.number()),
    }
}

/// Such as "2 2 5".
pub fn faces(dice: &mut dyn Iterator<Item = Die>) -> String {
    Vec::from_iter(dice.map(|die| die.pips().to_string())).join(" ")
}

pub fn hand(position: &Position, language: Language) -> String {
    if position.hand.is_empty() {
        return language.text(Text::HuntEmptyHand).to_owned();
    }
    language.hunt_hand(faces(&mut position.hand.iter().copied()))
}

pub fn tally(position: &Position, language: Language) -> String {
    let count = |die: Die| format!("{}: {}", die.pips(), position.tally.of(die));
    language.hunt_tally(Die::ALL.map(count).join(", "))
}

pub fn cell(cell: Cell, language: Language) -> String {
    match cell {
        Cell::Hidden => language.text(Text::SquareHidden).to_owned(),
        Cell::Marked(die) => language.hunt_marked(die.pips()),
        Cell::Shown(die) => language.hunt_shown(die.pips()),
        Cell::Open(0) => language.text(Text::SquareEmpty).to_owned(),
        Cell::Open(sum) => sum.to_string(),
    }
}

/// What a move came to. `position` is the one after it.
pub fn outcome(
    action: Action,
    outcome: Outcome,
    position: &Position,
    language: Language,
) -> String {
    match outcome {
        Outcome::Opened(count) => language.hunt_opened(count),
        Outcome::Taken(die) => {
            format!("{} {}", language.hunt_took(die.pips()), hand(position, language))
        }
        Outcome::Marked => match action.square().and_then(|it| position.cell(it).mark()) {
            Some(die) => language.hunt_noted(die.pips()),
            None => language.text(Text::HuntUnmarked).to_owned(),
        },
        Outcome::Mistake(square) => match position.cell(square).mark() {
            Some(die) => language.hunt_was_die(die.pips(), MISTAKE_COST),
            None => language.hunt_was_empty(MISTAKE_COST),
        },
        Outcome::Scored(ScoredRow { row, points, .. }) => {
            language.hunt_scored(language.text(row), points)
        }
    }
}

/// One sentence of a hint.
pub fn told(told: &Told, position: &Position, language: Language) -> String {
    let (action, aim) = match told {
        Told::Proof(step) => return proof(step, position, language),
        Told::Choice(action, aim) => (action, aim),
    };
    let ScoredRow { row, dice, points } = aim.plan;
    let row = language.text(row);
    let dice = faces(&mut dice.dice());
    match action {
        Action::Take(_, die) if aim.is_second_best => language.hunt_take_least(die.pips(), row),
        Action::Take(_, die) if aim.is_on_offer => language.hunt_take_for(die.pips(), dice, row),
        Action::Take(_, die) => language.hunt_take_to_see(die.pips(), dice, row),
        Action::Score(_) | Action::Dig(_) | Action::Mark(..) | Action::Chord(_) => {
            language.hunt_score_in(row, points)
        }
    }
}

fn proof(step: &Step, position: &Position, language: Language) -> String {
    let count = step.squares.len();
    let so = match step.die {
        None => language.hunt_so_empty(count),
        Some(_) if count > 1 => language.text(Text::HuntSoSixes).to_owned(),
        Some(die) => language.hunt_so_die(die.pips()),
    };
    let number = |place: usize| cell(position.cell(step.numbers[place]), language);
    let pips = count * usize::from(step.die.map_or(0, Die::pips));
    match step.reason {
        Reason::OneNumber if pips == 0 => language.hunt_why_full(number(0), so),
        Reason::OneNumber => language.hunt_why_needs(number(0), pips, count, so),
        Reason::Difference if pips == 0 => {
            language.hunt_why_same(number(0), number(1), step.lacking[0], so)
        }
        Reason::Difference => language.hunt_why_more(number(0), pips, number(1), so),
        Reason::LessTwo if pips == 0 => {
            language.hunt_why_filled(number(1), number(2), number(0), so)
        }
        Reason::TwoLessOne if pips == 0 => {
            language.hunt_why_fills(number(2), number(0), number(1), so)
        }
        Reason::LessTwo => language.hunt_why_less_two(number(0), pips, number(1), number(2), so),
        Reason::TwoLessOne => language.hunt_why_two_less(number(0), number(1), pips, number(2), so),
    }
}

pub fn loss(loss: &Loss, language: Language) -> String {
    let instead = |plan: ScoredRow| {
        language.hunt_loss_instead(faces(&mut plan.dice.dice()), language.text(plan.row))
    };
    match loss.fault {
        Fault::Mistake(_) => language.hunt_loss_mistake(loss.points),
        Fault::Take { die, better, .. } => {
            format!("{} {}", language.hunt_loss_take(die.pips(), loss.points), instead(better))
        }
        Fault::Score { row, better } => {
            let cost = language.hunt_loss_score(language.text(row), loss.points);
            format!("{cost} {}", instead(better))
        }
    }
}
