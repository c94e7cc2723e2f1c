//! A moment of choice that a game can reach.

use super::progress::{Progress, Sheet};
use super::scoring::TurnEnd;
use super::upper_sums::possible_sums;
use crate::yatzy::{Counts, Game, Row, RowSet, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub(super) rules: Rules,
    pub(super) progress: Progress,
    pub dice: Counts,
    pub throws_left: u8,
}

/// Why no game reaches a situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    DiceCount,
    TooManyThrows {
        most: u8,
    },
    TooManySaved {
        most: u8,
    },
    NoSuchRow(Row),
    /// This row is filled, but one that must come before it is not.
    OutOfOrder(Row),
    NoOpenRow,
    UpperSum,
    YatzyRowOpen,
    Total,
}

impl Rules {
    /// By the time that these rows are filled.
    pub(super) fn most_saved_throws(&self, filled: RowSet) -> u8 {
        if self.saved_throws { (Self::THROWS - 1) * filled.len() as u8 } else { 0 }
    }
}

impl Progress {
    /// A card with no saved throws, if a game can reach it.
    pub fn checked(
        rules: &Rules,
        filled: RowSet,
        upper_sum: u16,
        yatzy_scored: bool,
    ) -> Result<Self, Impossible> {
        let mut checked = RowSet::NONE;
        for row in filled.iter() {
            if !rules.rows().contains(row) {
                return Err(Impossible::NoSuchRow(row));
            }
            if !rules.rows_in_turn(checked).contains(row) {
                return Err(Impossible::OutOfOrder(row));
            }
            checked = checked.with(row);
        }
        if possible_sums(rules, filled).unbounded_shr(upper_sum.into()) & 1 == 0 {
            return Err(Impossible::UpperSum);
        }
        if yatzy_scored && !filled.contains(Row::Yatzy) {
            return Err(Impossible::YatzyRowOpen);
        }
        let earns_extra = yatzy_scored && rules.extra_yatzy().is_some();
        Ok(Self { sheet: Sheet { filled, earns_extra }, upper_sum, saved_throws: 0 })
    }
}

impl Situation {
    pub fn new(
        rules: Rules,
        filled: RowSet,
        upper_sum: u16,
        yatzy_scored: bool,
        dice: Counts,
        throws_left: u8,
    ) -> Result<Self, Impossible> {
        if filled == rules.rows() {
            return Err(Impossible::NoOpenRow);
        }
        let mut progress = Progress::checked(&rules, filled, upper_sum, yatzy_scored)?;
        if dice.dice().count() != rules.dice() {
            return Err(Impossible::DiceCount);
        }
        let spare = Rules::THROWS - 1;
        let most = rules.most_saved_throws(filled) + spare;
        if throws_left > most {
            return Err(Impossible::TooManyThrows { most });
        }
        progress.saved_throws = throws_left.saturating_sub(spare);
        Ok(Self { rules, progress, dice, throws_left })
    }

    /// What the player in turn faces: nothing before the first throw, or when the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            rules: *game.rules(),
            progress: Progress::of(game.card()),
            dice: game.dice()?.counts(),
            throws_left: game.throws_left(),
        })
    }

    pub fn open(&self) -> RowSet {
        self.progress.open(&self.rules)
    }

    /// What some of the dice would give in a row.
    pub fn end(&self, row: Row, dice: Counts) -> TurnEnd {
        self.progress.sheet.end(&self.rules, row, dice)
    }

    pub fn is_exact(&self) -> bool {
        self.rules.is_exact_with(self.progress.sheet.filled)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }
}
