//! What a log is made of.

use crate::hunt;
use crate::mines::Square;
use crate::yatzy::{Places, Row};

/// A move of any game, with as little as tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The square tells the rest: a number is chorded, a flag is taken away, a mine is flagged and
    /// any other is dug. A wrong click digs a mine, or flags a safe square.
    Click {
        square: Square,
        is_wrong: bool,
        wait: Wait,
    },
    /// The exact time, after the last click.
    Time(u32),
    /// This person's game is won by flags if the deal's is not, and the other way round.
    OtherWin,
    /// Holds these dice and throws the others. A turn's first throw goes without saying.
    Throw(Places),
    /// With the dice that are held, where only they count.
    Score(Row, Places),
    Hunt(hunt::Action),
}

/// The time since the last click, roughly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait(pub usize);

impl Wait {
    /// Frozen.
    pub const MILLIS: [u32; 8] = [0, 150, 350, 700, 1_400, 3_000, 8_000, 25_000];

    /// What is left over goes to the next wait, so the errors do not add up.
    pub fn at_most(millis: u32) -> Self {
        Self(Self::MILLIS.iter().rposition(|&wait| wait <= millis).unwrap_or(0))
    }

    pub fn millis(self) -> u32 {
        Self::MILLIS[self.0]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    /// Takes back the last move that stands.
    TakeBack,
    Name(String),
    Hint,
    Undo,
    /// The deal was known before this attempt.
    Practice,
}
