//! How one player has done against another.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meetings {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
}

impl Meetings {
    /// `Greater` is a win.
    pub(super) fn count(&mut self, outcome: Ordering) {
        match outcome {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.tied += 1,
            Ordering::Less => self.lost += 1,
        }
    }
}
