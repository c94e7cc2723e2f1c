//! A game that is only the scorepad of dice on a real table.

use super::{Action, Game, Outcome, Player, Refusal};
use crate::yatzy::{Dice, Row, Rules};

/// Only endless corrections reach this.
const MOST_WRITTEN_MOVES: usize = 5_000;

impl Game {
    pub fn with_real_dice(rules: Rules, players: Vec<Player>) -> Self {
        Self { has_real_dice: true, ..Self::new(rules, players, 0) }
    }

    pub(super) fn score_dice(&mut self, row: Row, dice: Dice) -> Result<Outcome, Refusal> {
        if !self.has_real_dice {
            return Err(Refusal::NotWritable);
        }
        if dice.len() != self.rules.dice() {
            return Err(Refusal::DiceCount);
        }
        // No one has counted this turn's throws, so the saved ones stay as they are.
        self.score_counted(row, dice.counts(), self.card().saved_throws())
    }

    /// Whether the order of the rows lets a cell be filled or corrected now. [`Self::play`] does
    /// not ask this, since stored scorepads have cells that were filled out of order.
    pub fn check_cell(&self, seat: usize, row: Row) -> Result<(), Refusal> {
        let card = self.cards.get(seat).ok_or(Refusal::NotWritable)?;
        if card.filled().contains(row) {
            return Ok(());
        }
        Self::check_row(card, row, self.rules.rows_in_turn(card.filled()))
    }

    pub(super) fn write(
        &mut self,
        seat: usize,
        row: Row,
        points: Option<u16>,
    ) -> Result<Outcome, Refusal> {
        let is_cell = seat < self.cards.len() && self.rules.rows().contains(row);
        let fills_a_gap = is_cell && points.is_some() && self.cards[seat].row(row).is_none();
        let has_room = fills_a_gap || self.moves.len() < MOST_WRITTEN_MOVES;
        let is_possible = |points| self.rules.possible_points(row).contains(&points);
        if !(self.has_real_dice && is_cell && has_room && points.is_none_or(is_possible)) {
            return Err(Refusal::NotWritable);
        }
        let open_before = self.card().open();
        self.cards[seat].write(row, points);
        // A mere correction leaves the dice on the table.
        if self.next_seat() != self.seat || self.card().open() != open_before {
            self.begin_turn();
        }
        Ok(Outcome::Written)
    }

    pub(super) fn sign(&mut self) -> Result<Outcome, Refusal> {
        if !self.is_full() {
            return Err(Refusal::NotWritable);
        }
        self.is_signed = true;
        Ok(Outcome::Written)
    }

    /// Whether every row of a seat was scored from throws that the game has seen.
    pub fn can_review(&self, seat: usize) -> bool {
        if !self.has_real_dice {
            return true;
        }
        let mut replay = self.rewound(0);
        let mut scorings = 0;
        for &step in &self.moves {
            if replay.seat == seat && matches!(step.action, Action::Score(_)) {
                scorings += 1;
            }
            if replay.play(step).is_err() {
                return false;
            }
        }
        scorings >= self.rules.rows().len()
    }
}
