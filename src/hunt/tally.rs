//! Any number of dice, in no order.

use crate::yatzy::Die;

/// How many dice show each face, a byte for each. The search for par compares many of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally(u64);

/// No count reaches the top bit of its byte, so a subtraction can borrow from there.
const TOP_BITS: u64 = 0x8080_8080_8080;

impl Tally {
    pub fn of(self, die: Die) -> u8 {
        (self.0 >> (8 * die.index())) as u8
    }

    pub fn count(self) -> usize {
        self.0.to_le_bytes().into_iter().map(usize::from).sum()
    }

    /// In ascending order.
    pub fn dice(self) -> impl DoubleEndedIterator<Item = Die> {
        Die::ALL.into_iter().flat_map(move |die| std::iter::repeat_n(die, self.of(die).into()))
    }

    pub fn with(self, die: Die) -> Self {
        Self(self.0 + (1 << (8 * die.index())))
    }

    /// With one such die fewer, if it has any.
    pub fn without(self, die: Die) -> Self {
        self.minus(Self::default().with(die))
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// Without as many of the other's dice as it has.
    pub fn minus(self, other: Self) -> Self {
        let difference = (self.0 | TOP_BITS) - other.0;
        let had_enough = (difference & TOP_BITS) >> 7;
        Self(difference & (had_enough * 0x7f))
    }

    pub fn holds(self, other: Self) -> bool {
        ((self.0 | TOP_BITS) - other.0) & TOP_BITS == TOP_BITS
    }
}

impl FromIterator<Die> for Tally {
    fn from_iter<I: IntoIterator<Item = Die>>(dice: I) -> Self {
        dice.into_iter().fold(Self::default(), Self::with)
    }
}
