//! The cards that one turn can leave.

use super::progress::Progress;
use super::scoring::TurnEnd;
use crate::yatzy::{Row, Rules};

pub struct NextCards {
    /// By the throws that are saved, then by row, then by the row's points.
    pub cards: Vec<Progress>,
    /// Where each row's cards lie, among those with as many saved throws.
    rows: [Span; Row::COUNT],
    cards_for_each_saving: usize,
    most_saved: u8,
}

#[derive(Clone, Copy, Default)]
struct Span {
    first: usize,
    /// The points from one card to the next.
    step: u16,
    /// No more steps than this change the card.
    most_steps: u16,
}

impl NextCards {
    pub fn new(rules: &Rules, progress: Progress) -> Self {
        let in_turn = rules.rows_in_turn(progress.sheet.filled);
        let mut rows = [Span::default(); Row::COUNT];
        let mut first = 0;
        for row in in_turn.iter() {
            let span = match row.face() {
                Some(face) => {
                    Span { first, step: face.pips().into(), most_steps: rules.dice() as u16 }
                }
                None => {
                    let earns_extra = row == Row::Yatzy && rules.extra_yatzy().is_some();
                    Span { first, step: 1, most_steps: earns_extra.into() }
                }
            };
            rows[row as usize] = span;
            first += usize::from(span.most_steps) + 1;
        }
        let most_saved = if rules.saved_throws { progress.throws() - 1 } else { 0 };
        let mut cards = Vec::new();
        for saved in 0..=most_saved {
            for row in in_turn.iter() {
                let Span { step, most_steps, .. } = rows[row as usize];
                let after = |steps| progress.after(rules, row, steps * step, saved);
                cards.extend((0..=most_steps).map(after));
            }
        }
        Self { cards, rows, cards_for_each_saving: first, most_saved }
    }

    /// The place among the cards of the one that an ending leaves.
    pub fn place_after(&self, end: TurnEnd, throws_left: u8) -> usize {
        let Span { first, step, most_steps } = self.rows[end.row as usize];
        let saved = usize::from(throws_left.min(self.most_saved));
        saved * self.cards_for_each_saving + first + usize::from(most_steps.min(end.points / step))
    }
}
