//! The commands that only a game with real dice has.

use super::{Event, YatzySession};
use crate::records::Records;
use crate::session::Moment;
use crate::yatzy::{Action, Dice, Die, Refusal, Row};

impl YatzySession {
    /// On a scorepad: a turn's last dice, once all have been tapped in.
    pub fn tapped_in(&self) -> Option<Dice> {
        let entered = &self.play.entered;
        (entered.len() == self.game().rules().dice()).then(|| entered.iter().copied().collect())
    }

    /// A real table has no combination area, so all of its dice count.
    pub(super) fn score_real_dice(
        &mut self,
        row: Row,
        records: &mut Records,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        if let Some(dice) = self.tapped_in() {
            return self.make_move(Action::ScoreDice { row, dice }, records, now);
        }
        let game = self.game();
        if game.rules().scores_held_only && game.legal_rows().contains(row) {
            self.make_move(Action::Hold(game.rules().all_places()), records, now)?;
        }
        self.make_move(Action::Score(row), records, now)
    }

    /// Erasing a further Yatzy also takes back what it earned.
    pub(super) fn write(
        &mut self,
        seat: usize,
        row: Row,
        points: Option<u16>,
        records: &mut Records,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        self.game().check_cell(seat, row)?;
        let yatzy_cell = self.game().cards()[seat].yatzy_cell_without(row);
        if points.is_none() && yatzy_cell.is_some() {
            self.make_move(
                Action::Write { seat, row: Row::Yatzy, points: yatzy_cell },
                records,
                now,
            )?;
        }
        self.make_move(Action::Write { seat, row, points }, records, now)
    }

    /// For one who enters each throw, the last die makes the throw.
    pub(super) fn enter(
        &mut self,
        die: Die,
        records: &mut Records,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        self.game().check_throw()?;
        let loose: Vec<usize> = self.game().loose().iter().collect();
        if self.play.entered.len() >= loose.len() {
            return Err(Refusal::DiceCount);
        }
        self.play.entered.push(die);
        let is_a_throw = self.play.is_entering_throws() || self.game().dice().is_some();
        if !is_a_throw || self.play.entered.len() < loose.len() {
            self.save(records);
            return Ok(Vec::new());
        }
        let mut faces = vec![die; self.game().rules().dice()];
        for (&place, &entered) in loose.iter().zip(&self.play.entered) {
            faces[place] = entered;
        }
        self.make_move(Action::Throw(faces.into_iter().collect()), records, now)
    }

    pub(super) fn take_back_entry(&mut self, records: &mut Records) -> Vec<Event> {
        if self.play.entered.pop().is_none() {
            self.play.game = self.game().rewound(self.game().moves().len().saturating_sub(1));
            self.forget_turn();
        }
        self.save(records);
        vec![Event::Undone]
    }
}
