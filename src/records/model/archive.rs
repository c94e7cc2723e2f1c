//! What is left of the games that have passed out of the history.

use super::{Entry, Timestamp, Totals};

/// The totals of one origin's oldest games. An export has all that its store knows, so of two
/// archives of one origin the further one has seen every game of the other. That is why an import
/// never counts a game twice, although the ids are forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archive {
    pub origin: String,
    /// The highest serial number.
    pub through: u32,
    pub earliest: Timestamp,
    /// With the id, for games that were brought in with one time and no serial numbers.
    pub latest: (Timestamp, String),
    pub totals: Totals,
}

impl Archive {
    pub fn of(entry: &Entry) -> Self {
        let mut archive = Self {
            origin: entry.origin.clone(),
            through: entry.serial,
            earliest: entry.finished,
            latest: (entry.finished, entry.info.id.clone()),
            totals: Totals::default(),
        };
        archive.count(entry);
        archive
    }

    pub fn count(&mut self, entry: &Entry) {
        self.totals.count(entry);
        self.through = self.through.max(entry.serial);
        self.earliest = self.earliest.min(entry.finished);
        if self.is_before(entry) {
            self.latest = (entry.finished, entry.info.id.clone());
        }
    }

    /// The times tell apart the games of a folder that was copied and then played on in both
    /// places, whose serial numbers repeat.
    pub fn holds(&self, entry: &Entry) -> bool {
        entry.origin == self.origin
            && entry.serial <= self.through
            && entry.finished >= self.earliest
            && !self.is_before(entry)
    }

    fn is_before(&self, entry: &Entry) -> bool {
        (self.latest.0, &self.latest.1) < (entry.finished, &entry.info.id)
    }

    pub fn goes_beyond(&self, other: &Self) -> bool {
        (self.through, &self.latest) > (other.through, &other.latest)
    }
}
