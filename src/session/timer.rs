//! Runs a game's time. The reading itself is the game's, since it is stored with it.

use super::Moment;

/// A game that is killed loses no more of its time than this.
const SAVE_MILLIS: u32 = 5_000;

pub struct Timer {
    /// When it was last read, while it runs.
    read_at: Option<u64>,
    saved_millis: u32,
}

impl Timer {
    /// For a game that is stored with this reading.
    pub fn stopped_at(millis: u32) -> Self {
        Self { read_at: None, saved_millis: millis }
    }

    /// Adds the time since the last reading. A timer that stood still starts now.
    pub fn run(&mut self, millis: &mut u32, now: Moment) {
        let read_at = self.read_at.unwrap_or(now.steady);
        let elapsed = now.steady.saturating_sub(read_at);
        *millis = millis.saturating_add(elapsed.try_into().unwrap_or(u32::MAX));
        self.read_at = Some(read_at + elapsed);
    }

    /// Returns whether it was running.
    pub fn stop(&mut self) -> bool {
        self.read_at.take().is_some()
    }

    /// When the seconds next change, if it runs.
    pub fn next_second(&self, millis: u32) -> Option<u64> {
        Some(self.read_at? + u64::from(1000 - millis % 1000))
    }

    pub fn is_save_due(&self, millis: u32) -> bool {
        millis - self.saved_millis >= SAVE_MILLIS
    }

    pub fn note_save(&mut self, millis: u32) {
        self.saved_millis = millis;
    }
}
