//! The rows of a scoreboard, and sets of them.

use super::Die;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// In scoreboard order. A rule set has some of them.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    Pair,
    TwoPairs,
    ThreePairs,
    ThreeKind,
    FourKind,
    FiveKind,
    SmallStraight,
    LargeStraight,
    FullStraight,
    FullHouse,
    Villa,
    Tower,
    Chance,
    Yatzy,
}

impl Row {
    pub const COUNT: usize = Self::VARIANTS.len();

    /// The name in files and commands.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The upper row that counts a face.
    pub fn of_face(face: Die) -> Self {
        Self::VARIANTS[face.index()]
    }

    /// The face that an upper row counts.
    pub fn face(self) -> Option<Die> {
        Die::ALL.get(self as usize).copied()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RowSet(u32);

impl RowSet {
    pub const NONE: Self = Self(0);
    pub const UPPER: Self = Self(0b11_1111);
    pub const ALL: Self = Self((1 << Row::COUNT) - 1);

    /// Bit 0 is Ones.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn with(self, row: Row) -> Self {
        Self(self.0 | 1 << row as u32)
    }

    pub const fn without(self, row: Row) -> Self {
        Self(self.0 & !(1 << row as u32))
    }

    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn contains(self, row: Row) -> bool {
        self.0 >> row as u32 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In scoreboard order.
    pub fn iter(self) -> impl Iterator<Item = Row> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let row = *Row::VARIANTS.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(row)
        })
    }

    pub fn or_if_empty(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }
}

impl FromIterator<Row> for RowSet {
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        rows.into_iter().fold(Self::NONE, Self::with)
    }
}
