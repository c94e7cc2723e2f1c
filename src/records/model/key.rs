//! A number for one thing in the records, the same on every device.

use super::Timestamp;
use fnv::FnvHasher;
use std::fmt;
use std::hash::Hasher;
use std::num::ParseIntError;
use std::str::FromStr;

/// Frozen: stored events name each other by these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u64);

impl Key {
    pub fn of(text: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(text.as_bytes());
        Self(hasher.finish())
    }

    /// For one ending of a game. All endings under one id are of one family.
    pub fn of_ending(id: &str, ending: &str) -> Self {
        Self(u64::from(Self::of(id).family()) << 32 | Self::of(ending).0 & u64::from(u32::MAX))
    }

    pub fn family(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// What store version 2 named the files of a game's replay by.
    pub fn of_released_replay(id: &str, finished: Timestamp) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(id.as_bytes());
        hasher.write(&finished.unix_millis().to_le_bytes());
        Self(hasher.finish())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for Key {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
