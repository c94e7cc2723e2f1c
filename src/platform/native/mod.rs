//! What the desktop and Android share: threads, files and the system's clocks.
#![expect(clippy::disallowed_types, clippy::disallowed_methods, reason = "never in the browser")]

#[cfg(any(not(target_os = "linux"), test))]
mod alarm;
mod data_folder;
mod worker;

#[cfg(not(target_os = "linux"))]
pub use alarm::Alarm;
pub use data_folder::DataFolder;
pub use worker::Worker;

use crate::ui::host::Now;
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

pub fn now() -> Now {
    // `Local::now` panics on a clock that is set before 1970.
    let local = chrono::DateTime::<chrono::Local>::from(SystemTime::now());
    Now {
        steady: START.elapsed().as_millis() as u64,
        unix: local.timestamp_millis(),
        utc_offset: local.offset().local_minus_utc(),
    }
}

/// How long it is until the steady clock reads `time`.
pub fn time_until(time: u64) -> Duration {
    Duration::from_millis(time).saturating_sub(START.elapsed())
}

/// A fresh random number. The standard library takes its hash keys from the operating system.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

/// How many threads can usefully work at once.
pub fn threads() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
