//! What the desktop and Android share: threads, files and the system's clocks.
#![expect(clippy::disallowed_types, clippy::disallowed_methods, reason = "never in the browser")]

mod data_folder;

pub use data_folder::DataFolder;

use crate::ui::host::Now;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::Instant;

pub fn now() -> Now {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let local = chrono::Local::now();
    Now {
        steady: START.elapsed().as_millis() as u64,
        unix: local.timestamp_millis(),
        utc_offset: local.offset().local_minus_utc(),
    }
}

/// A fresh random number. The standard library takes its hash keys from the operating system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

/// How many threads can usefully work at once.
pub fn threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
