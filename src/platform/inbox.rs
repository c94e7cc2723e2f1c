//! Events on their way to the next frame, from any thread.

use crate::ui::host::Event;
use std::sync::{Mutex, PoisonError};

static EVENTS: Mutex<Vec<Event>> = Mutex::new(Vec::new());

pub fn post(events: impl IntoIterator<Item = Event>) {
    EVENTS.lock().unwrap_or_else(PoisonError::into_inner).extend(events);
    super::host::wake();
}

pub fn take() -> Vec<Event> {
    std::mem::take(&mut EVENTS.lock().unwrap_or_else(PoisonError::into_inner))
}
