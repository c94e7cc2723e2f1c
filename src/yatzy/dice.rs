//! Dice, alone and in fives.

use crate::chance::Chance;

/// One die's face, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Die(u8);

impl Die {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    pub fn pips(self) -> u8 {
        self.0
    }

    /// From 0 to 5.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// Five dice in table order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice(pub [Die; 5]);

impl Dice {
    /// What each place shows if it is thrown. It depends on nothing that a player does or is, so
    /// an undo brings the same dice again and everyone with one seed has the same luck.
    pub fn fated(seed: u64, seat: usize, turn: usize, throw: u8) -> Self {
        let mut chance =
            Chance::stream(seed, ((seat as u64) << 16) | ((turn as u64) << 8) | u64::from(throw));
        Self(std::array::from_fn(|_| Die::ALL[chance.below(6) as usize]))
    }

    pub fn counts(self) -> Counts {
        self.0.into_iter().collect()
    }

    pub fn counts_at(self, places: Places) -> Counts {
        places.iter().map(|place| self.0[place]).collect()
    }

    /// Places that show the dice of `keep`, taken from `preferred` where there is a choice.
    pub fn places_of(self, keep: Counts, preferred: Places) -> Places {
        let mut wanted = keep.0;
        let mut places = Places::NONE;
        for place in preferred.iter().chain(preferred.others().iter()) {
            let left = &mut wanted[self.0[place].index()];
            if *left > 0 {
                *left -= 1;
                places = places.toggled(place);
            }
        }
        places
    }
}

impl std::fmt::Display for Dice {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|die| write!(out, "{}", die.0))
    }
}

/// A set of the five places on the table, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(u8);

impl Places {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11111);

    /// Bit 0 is the first place. Bits past the fifth are dropped.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn contains(self, place: usize) -> bool {
        place < 5 && self.0 >> place & 1 == 1
    }

    pub fn toggled(self, place: usize) -> Self {
        if place < 5 { Self(self.0 ^ 1 << place) } else { self }
    }

    pub fn others(self) -> Self {
        Self::from_bits(!self.0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..5).filter(move |&place| self.contains(place))
    }
}

/// Up to five dice in no order: how many show each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Counts([u8; 6]);

impl Counts {
    pub fn of(self, die: Die) -> u8 {
        self.0[die.index()]
    }

    /// The dice in ascending order.
    pub fn dice(self) -> impl Iterator<Item = Die> {
        Die::ALL.into_iter().flat_map(move |die| std::iter::repeat_n(die, self.of(die).into()))
    }

    pub fn sum(self) -> u16 {
        self.dice().map(|die| u16::from(die.0)).sum()
    }

    /// The faces that at least `count` dice show, highest first.
    pub fn faces_with(self, count: u8) -> impl Iterator<Item = Die> {
        Die::ALL.into_iter().rev().filter(move |&die| self.of(die) >= count)
    }
}

impl FromIterator<Die> for Counts {
    /// Takes the first five dice.
    fn from_iter<I: IntoIterator<Item = Die>>(dice: I) -> Self {
        let mut counts = Self::default();
        dice.into_iter().take(5).for_each(|die| counts.0[die.index()] += 1);
        counts
    }
}
