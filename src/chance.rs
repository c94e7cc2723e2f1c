//! Seeded randomness that is the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A stream of random numbers. Ranges are cut here because `rand`'s may change between versions.
#[derive(Clone, Debug)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of the many independent streams that a seed gives.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).next_u64() ^ stream)
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Names a game, a store or a page among all others.
    pub fn id(&mut self) -> String {
        format!("{:016x}", self.next_u64())
    }

    /// Uniform in `0..bound`, by Lemire's method. A bound of zero gives zero.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.next_u64() >> 32) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}

/// The seeds of one kind of game, in playing order. The window and the commands draw from the
/// same series, so `--seed` gives both the same first game.
#[derive(Clone, Debug)]
pub struct Seeds(Chance);

impl Seeds {
    pub fn for_mines(seed: u64) -> Self {
        Self(Chance::stream(seed, 1))
    }

    pub fn for_yatzy(seed: u64) -> Self {
        Self(Chance::stream(seed, 2))
    }

    pub fn for_hunt(seed: u64) -> Self {
        Self(Chance::stream(seed, 3))
    }

    /// 48 bits: too many to search during a game, and few enough for a short share code.
    pub fn draw(&mut self) -> u64 {
        self.0.next_u64() >> 16
    }
}
