//! Where the dice lie, and the card that they are for.

use super::{Level, Tally, par};
use crate::mines::{Size, Square};
use crate::yatzy::{Die, RowSet};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum FieldSize {
    #[default]
    Small,
    Medium,
    Large,
}

impl FieldSize {
    pub fn squares(self) -> Size {
        match self {
            Self::Small => const { Size::new(7, 7).unwrap() },
            Self::Medium => const { Size::new(9, 9).unwrap() },
            Self::Large => const { Size::new(10, 13).unwrap() },
        }
    }

    /// On the card.
    pub fn rows(self) -> usize {
        match self {
            Self::Small => 2,
            Self::Medium => 4,
            Self::Large => 6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Free(FieldSize),
    Level(Level),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub variant: Variant,
    pub size: Size,
    /// In reading order.
    pub dice: Vec<Option<Die>>,
    /// It is open from the beginning, and no die touches it.
    pub start: Square,
    pub card: RowSet,
    /// A teaching level may begin with dice in the hand.
    pub hand: Vec<Die>,
}

impl Field {
    pub fn die(&self, square: Square) -> Option<Die> {
        self.dice[self.size.index(square)]
    }

    /// Of the dice in the ground.
    pub fn tally(&self) -> Tally {
        self.dice.iter().flatten().copied().collect()
    }

    /// The points of the best split of all the dice among the rows.
    pub fn par(&self) -> u16 {
        par::best_plans(self.hand.iter().copied().collect(), self.tally(), self.card).total
    }

    pub fn level(&self) -> Option<Level> {
        match self.variant {
            Variant::Free(_) => None,
            Variant::Level(level) => Some(level),
        }
    }

    /// With `.` for an empty square, and a digit for a die.
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    pub fn rows(&self) -> Vec<String> {
        let sign = |die: &Option<Die>| die.map_or('.', |die| char::from(b'0' + die.pips()));
        self.dice.chunks(self.size.width()).map(|row| row.iter().map(sign).collect()).collect()
    }
}
