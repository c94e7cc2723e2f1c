//! A moment of choice that a game can reach.

use super::standing::Standing;
use super::upper_sums::possible_sums;
use crate::yatzy::{Counts, Game, Row, RowSet, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    rule_set: RuleSet,
    pub(super) standing: Standing,
    pub(super) dice: Counts,
    pub(super) throws_left: u8,
}

/// Why no game reaches a situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    NotFiveDice,
    TooManyThrows,
    NoSuchRow(Row),
    /// This row is filled, but one that must come before it is not.
    OutOfOrder(Row),
    NoOpenRow,
    UpperSum,
    YatzyRowOpen,
}

impl Situation {
    pub fn new(
        rule_set: RuleSet,
        filled: RowSet,
        upper_sum: u16,
        yatzy_scored: bool,
        dice: Counts,
        throws_left: u8,
    ) -> Result<Self, Impossible> {
        let rules = rule_set.rules();
        let mut checked = RowSet::NONE;
        for row in filled.iter() {
            if !rules.rows.contains(row) {
                return Err(Impossible::NoSuchRow(row));
            }
            if !rules.rows_in_turn(checked).contains(row) {
                return Err(Impossible::OutOfOrder(row));
            }
            checked = checked.with(row);
        }
        if filled == rules.rows {
            Err(Impossible::NoOpenRow)
        } else if possible_sums(filled).unbounded_shr(upper_sum.into()) & 1 == 0 {
            Err(Impossible::UpperSum)
        } else if yatzy_scored && !filled.contains(Row::Yatzy) {
            Err(Impossible::YatzyRowOpen)
        } else if dice.dice().count() != 5 {
            Err(Impossible::NotFiveDice)
        } else if throws_left > 2 {
            Err(Impossible::TooManyThrows)
        } else {
            let standing = Standing::new(rules, filled, upper_sum, yatzy_scored);
            Ok(Self { rule_set, standing, dice, throws_left })
        }
    }

    /// What the player in turn faces: nothing before the first throw, or when the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            rule_set: game.rule_set(),
            standing: Standing::of(game.rule_set().rules(), game.card()),
            dice: game.dice()?.counts(),
            throws_left: game.throws_left(),
        })
    }

    pub fn rule_set(&self) -> RuleSet {
        self.rule_set
    }
}
