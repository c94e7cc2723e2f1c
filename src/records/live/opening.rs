//! Getting the records from a store. It writes nothing, and never fails: what cannot be read
//! starts empty.

use super::Records;
use crate::records::{Progress, Store};

impl Store {
    /// The settings, the people and the unfinished games. The history comes with the next saves.
    pub fn start(&mut self) -> Records {
        let (storage, ids) = self.lend();
        let mut records = Records::new(storage, ids);
        records.absorb(self.read_first());
        records
    }

    /// All the records at once.
    pub fn load(&mut self) -> Records {
        let mut records = self.start();
        while records.progress() == Progress::Reading {
            records.absorb(self.read_slice());
        }
        records
    }
}
