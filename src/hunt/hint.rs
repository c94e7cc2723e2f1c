//! A hint, as a few things to tell one after another.

use super::advice::{Advice, advise};
use super::logic::Knowledge;
use super::{Action, Aim, Cell, Position, Step};
use crate::mines::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Told {
    Proof(Step),
    /// Which die to take or which row to score, and why.
    Choice(Action, Aim),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Never empty.
    pub parts: Vec<Told>,
    /// The move that it all leads to.
    pub action: Action,
}

impl Hint {
    /// A wrong mark is put right before anything else. `None` if nothing can be proved.
    pub fn of(position: &Position) -> Option<Self> {
        let mut known = Knowledge::of(position);
        let advice = advise(position, &mut known)?;
        let correction = correction(position, &known.steps).filter(|_| !position.is_hand_full());
        let (action, aim) = match (correction, advice) {
            (Some(action), _) => (action, None),
            (None, Advice::Dig(squares)) => (Action::Dig(*squares.first()?), None),
            (None, Advice::Play(action, aim)) => (action, Some(aim)),
        };
        let mut parts = proof(position, &known.steps, action.square());
        parts.extend(aim.map(|aim| Told::Choice(action, aim)));
        Some(Self { parts, action })
    }

    /// All the numbers that its proof reads.
    pub fn numbers(&self) -> impl Iterator<Item = Square> {
        let numbers = self.parts.iter().flat_map(|part| match part {
            Told::Proof(step) => step.numbers.as_slice(),
            Told::Choice(..) => &[],
        });
        numbers.copied()
    }
}

/// The move that puts right the first mark that a step proves wrong.
fn correction(position: &Position, steps: &[Step]) -> Option<Action> {
    for step in steps {
        for &square in &step.squares {
            if matches!(position.cell(square), Cell::Marked(die) if Some(die) != step.die) {
                return Some(match step.die {
                    Some(_) => Action::Mark(square, step.die),
                    None => Action::Dig(square),
                });
            }
        }
    }
    None
}

/// The steps that a square rests on. A die that the player has marked rightly needs no telling.
fn proof(position: &Position, steps: &[Step], square: Option<Square>) -> Vec<Told> {
    let mut wanted = Vec::from_iter(square);
    let mut parts = Vec::new();
    for step in steps.iter().rev() {
        let is_news = |it: &Square| step.die.is_none() || position.cell(*it).mark() != step.die;
        if step.squares.iter().any(|it| wanted.contains(it) && is_news(it)) {
            wanted.extend(step.numbers.iter().flat_map(|&it| position.size.neighbours(it)));
            parts.insert(0, Told::Proof(step.clone()));
        }
    }
    parts
}
