//! The totals that releases 1 and 2 kept in place of their oldest games.

use super::{Entry, Key, Timestamp, Totals};
use std::collections::BTreeSet;

/// The store in which a released game was first kept, and its number there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Provenance {
    pub store: String,
    pub serial: u32,
}

/// The totals of one store's oldest games. Of two archives of one store, the further has counted
/// every game of the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archive {
    pub store: String,
    /// The highest serial number.
    pub through: u32,
    pub earliest: Timestamp,
    pub latest: Timestamp,
    /// Tells apart games that were brought in with one time and no serial numbers.
    pub latest_id: String,
    pub totals: Totals,
    /// Games that lie within all those bounds, and yet were not counted.
    pub uncounted: BTreeSet<Key>,
}

impl Archive {
    pub fn spans(&self, id: &str, finished: Timestamp, from: &Provenance) -> bool {
        from.store == self.store
            && from.serial <= self.through
            && finished >= self.earliest
            && (finished, id) <= (self.latest, &self.latest_id)
    }

    pub fn has_counted(&self, entry: &Entry, from: &Provenance) -> bool {
        self.spans(entry.id(), entry.finished, from) && !self.uncounted.contains(&entry.key)
    }

    pub fn goes_beyond(&self, other: &Self) -> bool {
        let reach = |it: &Self| (it.through, it.latest, it.latest_id.clone(), it.uncounted.len());
        reach(self) > reach(other)
    }
}
