//! How one player has done against another.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meetings {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
}

impl Meetings {
    pub fn games(self) -> u32 {
        self.won + self.tied + self.lost
    }

    /// `Greater` is a win.
    pub fn count(&mut self, outcome: Ordering) {
        match outcome {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.tied += 1,
            Ordering::Less => self.lost += 1,
        }
    }
}
