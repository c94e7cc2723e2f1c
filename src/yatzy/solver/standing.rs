//! A seat at the table, as far as it bears on the match.

use super::progress::Progress;
use super::{Impossible, Situation};
use crate::yatzy::{Game, RowSet, Rules, Skill};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub(super) progress: Progress,
    /// The points so far, less any bonus.
    pub(super) base: u16,
    /// How it plays its later turns. A person is taken to play as Perfect does.
    pub(super) skill: Skill,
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
        Ok(Self { progress, base: base.ok_or(Impossible::Total)?, skill: Skill::Perfect })
    }

    pub fn of_seat(game: &Game, seat: usize) -> Self {
        let card = &game.cards()[seat];
        let progress = Progress::of(card);
        Self {
            progress,
            base: card.banked() - progress.bonus(card.rules()),
            skill: game.players()[seat].computer.unwrap_or(Skill::Perfect),
        }
    }

    pub fn of_rivals(game: &Game, seat: usize) -> Vec<Self> {
        let others = (0..game.players().len()).filter(|&other| other != seat);
        others.map(|other| Self::of_seat(game, other)).collect()
    }

    pub fn playing_to_win(self) -> Self {
        Self { skill: Skill::Champion, ..self }
    }

    /// The same, if a card with so many rows filled can have saved so many throws.
    pub fn with_saved_throws(self, rules: &Rules, saved_throws: u8) -> Result<Self, Impossible> {
        let most = rules.most_saved_throws(self.progress.sheet.filled);
        if saved_throws > most {
            return Err(Impossible::TooManySaved { most });
        }
        Ok(Self { progress: Progress { saved_throws, ..self.progress }, ..self })
    }

    /// The points that its mistakes will cost, where the best play would still bring `mean`. The
    /// shares are read off games. The last turn counts as flawless, so no ending is called early.
    pub(super) fn shortfall(&self, rules: &Rules, mean: f64) -> usize {
        let share = match self.skill {
            Skill::Easy if rules.saved_throws => 0.44,
            Skill::Easy => 0.30,
            Skill::Normal if rules.saved_throws => 0.26,
            Skill::Normal => 0.12,
            Skill::Perfect | Skill::Champion => 0.0,
        };
        let turns = self.turns_left(rules).max(1) as f64;
        (share * mean * (turns - 1.0) / turns).round() as usize
    }

    pub fn turns_left(&self, rules: &Rules) -> usize {
        self.progress.open(rules).len()
    }
}
