//! The names of the ways to find a safe square.

use super::{Grade, Reason};
use crate::mines::{Cell, Position, Square};
use strum::{Display, EnumString, VariantArray};

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pattern {
    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Larger numbers that are a small pattern once their known mines are taken away.
    Reduction,
    /// Two numbers that are not side by side.
    Corner,
    Chain,
    MineCount,
}

impl Pattern {
    /// Of two numbers that decide something together. The first needs the more mines, or has no
    /// squares of its own.
    pub(super) fn of_pair(
        position: &Position,
        [first, second]: [Square; 2],
        reason: Reason,
    ) -> Self {
        if first.x.abs_diff(second.x) + first.y.abs_diff(second.y) > 1 {
            return Self::Corner;
        }
        match [0, 1, 2, 3].map(|steps| along(position, second, first, steps)) {
            [Some(1), Some(1), ..] => Self::OneOne,
            _ if matches!(reason, Reason::Subset { .. }) => Self::Reduction,
            [Some(1), Some(2), Some(1), _] => Self::OneTwoOne,
            [Some(1), Some(2), Some(2), Some(1)] => Self::OneTwoTwoOne,
            [Some(1), Some(2), ..] => Self::OneTwo,
            _ => Self::Reduction,
        }
    }

    /// The grade at which it is practised.
    pub fn grade(self) -> Grade {
        match self {
            Self::OneNumber => Grade::Simple,
            Self::Chain | Self::MineCount => Grade::Deep,
            _ => Grade::Patterns,
        }
    }
}

/// The number that lies so many steps along the line from one square to its neighbour.
fn along(position: &Position, from: Square, towards: Square, steps: i32) -> Option<u8> {
    let step = |from: u8, to: u8| {
        u8::try_from(i32::from(from) + steps * (i32::from(to) - i32::from(from))).ok()
    };
    let square = Square::new(step(from.x, towards.x)?, step(from.y, towards.y)?);
    match position.size().contains(square).then(|| position.cell(square))? {
        Cell::Open(number) => Some(number),
        Cell::Hidden | Cell::Flagged => None,
    }
}
