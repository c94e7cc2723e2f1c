//! Dice: alone, on the table, and counted.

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

/// Up to six dice in table order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    faces: [Die; Self::MOST],
    count: u8,
}

impl std::ops::Deref for Dice {
    type Target = [Die];

    fn deref(&self) -> &[Die] {
        &self.faces[..self.count.into()]
    }
}

impl FromIterator<Die> for Dice {
    /// Takes the first six dice.
    fn from_iter<I: IntoIterator<Item = Die>>(faces: I) -> Self {
        let mut dice = Self { faces: [Die(1); Self::MOST], count: 0 };
        for (place, face) in dice.faces.iter_mut().zip(faces) {
            *place = face;
            dice.count += 1;
        }
        dice
    }
}

impl Dice {
    pub const MOST: usize = 6;

    /// What each place shows if it is thrown. It depends on nothing that a player does or is, so
    /// an undo brings the same dice again and everyone with one seed has the same luck.
    pub fn fated(count: usize, seed: u64, seat: usize, turn: usize, throw: u8) -> Self {
        let stream = ((seat as u64) << 16) | ((turn as u64) << 8) | u64::from(throw);
        let mut chance = Chance::stream(seed, stream);
        (0..count).map(|_| Die::ALL[chance.below(6) as usize]).collect()
    }

    pub fn counts(self) -> Counts {
        self.iter().copied().collect()
    }

    pub fn counts_at(self, places: Places) -> Counts {
        places.iter().filter_map(|place| self.get(place).copied()).collect()
    }

    /// Places that show the dice of `keep`, taken from `preferred` where there is a choice.
    pub fn places_of(self, keep: Counts, preferred: Places) -> Places {
        let mut wanted = keep.0;
        let mut places = Places::NONE;
        for place in preferred.iter().chain(Places::first(self.len()).minus(preferred).iter()) {
            let left = &mut wanted[self[place].index()];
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
        self.iter().try_for_each(|die| write!(out, "{}", die.0))
    }
}

/// A set of the places on the table, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(u8);

impl Places {
    pub const NONE: Self = Self(0);

    pub fn first(count: usize) -> Self {
        Self((1 << count.min(Dice::MOST)) - 1)
    }

    /// Bit 0 is the first place. Bits past the sixth are dropped.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & Self::first(Dice::MOST).0)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn contains(self, place: usize) -> bool {
        place < Dice::MOST && self.0 >> place & 1 == 1
    }

    pub fn toggled(self, place: usize) -> Self {
        if place < Dice::MOST { Self(self.0 ^ 1 << place) } else { self }
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..Dice::MOST).filter(move |&place| self.contains(place))
    }
}

/// Up to six dice in no order: how many show each face.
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

    /// Without one die of this face, if there is one.
    pub fn less_one(mut self, face: Die) -> Self {
        self.0[face.index()] = self.of(face).saturating_sub(1);
        self
    }

    /// The faces that at least `count` dice show, highest first.
    pub fn faces_with(self, count: u8) -> impl Iterator<Item = Die> {
        Die::ALL.into_iter().rev().filter(move |&die| self.of(die) >= count)
    }
}

impl FromIterator<Die> for Counts {
    /// Takes the first six dice.
    fn from_iter<I: IntoIterator<Item = Die>>(dice: I) -> Self {
        let mut counts = Self::default();
        for die in dice.into_iter().take(Dice::MOST) {
            counts.0[die.index()] += 1;
        }
        counts
    }
}
