//! Events on their way to the next frame, from any thread.

use crate::ui::host::{Event, Timed};
use std::sync::{Mutex, PoisonError};

static EVENTS: Mutex<Vec<Timed>> = Mutex::new(Vec::new());

pub fn post(events: impl IntoIterator<Item = Event>) {
    post_aged(0, events);
}

/// For events that happened `age` milliseconds ago.
pub fn post_aged(age: u32, events: impl IntoIterator<Item = Event>) {
    EVENTS.lock().unwrap_or_else(PoisonError::into_inner).extend(timed(age, events));
    super::host::wake();
}

pub fn timed(age: u32, events: impl IntoIterator<Item = Event>) -> impl Iterator<Item = Timed> {
    let at = super::now().steady.saturating_sub(age.into());
    events.into_iter().map(move |event| Timed { at, event })
}

pub fn take() -> Vec<Timed> {
    std::mem::take(&mut EVENTS.lock().unwrap_or_else(PoisonError::into_inner))
}
