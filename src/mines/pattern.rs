//! The names of the ways to find a safe square.

use super::{Cell, Grade, Hint, Position, Reason, Square};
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
    /// `None` if the hint gives no safe square.
    pub fn of(hint: &Hint, position: &Position) -> Option<Self> {
        Some(match (hint.reason, &hint.numbers[..]) {
            _ if hint.safe.is_empty() => return None,
            (Reason::Satisfied { .. }, _) => Self::OneNumber,
            (Reason::AllMinesFound | Reason::MineCount { .. }, _) => Self::MineCount,
            (Reason::Subset { .. } | Reason::Overlap { .. }, &[a, b])
                if a.x.abs_diff(b.x) + a.y.abs_diff(b.y) > 1 =>
            {
                Self::Corner
            }
            (Reason::Subset { inner: 1, outer: 1 }, _) => Self::OneOne,
            (Reason::Overlap { greater: 2, lesser: 1, .. }, &[two, one]) => {
                match [2, 3].map(|steps| along(position, one, two, steps)) {
                    [Some(Cell::Open(1)), _] => Self::OneTwoOne,
                    [Some(Cell::Open(2)), Some(Cell::Open(1))] => Self::OneTwoTwoOne,
                    _ => Self::OneTwo,
                }
            }
            (Reason::Subset { .. } | Reason::Overlap { .. }, _) => Self::Reduction,
            _ => Self::Chain,
        })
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

fn along(position: &Position, from: Square, towards: Square, steps: i32) -> Option<Cell> {
    let step = |from: u8, to: u8| {
        u8::try_from(i32::from(from) + steps * (i32::from(to) - i32::from(from))).ok()
    };
    let square = Square::new(step(from.x, towards.x)?, step(from.y, towards.y)?);
    position.size().contains(square).then(|| position.cell(square))
}
