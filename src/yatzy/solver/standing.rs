//! A seat at the table, as far as it bears on the match.

use super::progress::Progress;
use super::{Impossible, Situation};
use crate::yatzy::{Game, RowSet, Rules, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub(super) progress: Progress,
    /// The points so far, less any bonus.
    pub(super) base: u16,
    /// In its later turns. Otherwise it is taken to play for the best mean.
    pub(super) plays_to_win: bool,
}

impl Standing {
    /// `total` includes a bonus that is earned.
    pub fn new(
        rules: &Rules,
        filled: RowSet,
        upper_sum: u16,
        yatzy_scored: bool,
        total: u16,
    ) -> Result<Self, Impossible> {
        Self::with_total(rules, Progress::checked(rules, filled, upper_sum, yatzy_scored)?, total)
    }

    pub fn in_situation(situation: &Situation, total: u16) -> Result<Self, Impossible> {
        Self::with_total(&situation.rules, situation.progress, total)
    }

    fn with_total(rules: &Rules, progress: Progress, total: u16) -> Result<Self, Impossible> {
        const MOST_POINTS: u16 = 5_000;
        let base = total
            .checked_sub(progress.bonus(rules))
            .filter(|base| (progress.upper_sum..=MOST_POINTS).contains(base));
        Ok(Self { progress, base: base.ok_or(Impossible::Total)?, plays_to_win: false })
    }

    pub fn of_seat(game: &Game, seat: usize) -> Self {
        let card = &game.cards()[seat];
        let progress = Progress::of(card);
        Self {
            progress,
            base: card.banked() - progress.bonus(card.rules()),
            plays_to_win: game.players()[seat].computer == Some(Skill::Champion),
        }
    }

    pub fn of_rivals(game: &Game, seat: usize) -> Vec<Self> {
        let others = (0..game.players().len()).filter(|&other| other != seat);
        others.map(|other| Self::of_seat(game, other)).collect()
    }

    pub fn playing_to_win(self) -> Self {
        Self { plays_to_win: true, ..self }
    }

    /// The same, if a card with so many rows filled can have saved so many throws.
    pub fn with_saved_throws(self, rules: &Rules, saved_throws: u8) -> Result<Self, Impossible> {
        let most = rules.most_saved_throws(self.progress.sheet.filled);
        if saved_throws > most {
            return Err(Impossible::TooManySaved { most });
        }
        Ok(Self { progress: Progress { saved_throws, ..self.progress }, ..self })
    }

    pub fn turns_left(&self, rules: &Rules) -> usize {
        self.progress.open(rules).len()
    }
}
