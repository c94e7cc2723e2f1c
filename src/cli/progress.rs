//! A bar on standard error for long work, drawn only on a terminal.
#![expect(clippy::disallowed_types, reason = "the commands never run in the browser")]

use super::output::to_standard_error;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

const WIDTH: usize = 30;
/// Short work shows nothing, and a screen reader is not flooded.
const INTERVAL: Duration = Duration::from_millis(500);

/// Dropping it wipes the bar, so drop it before printing the result.
pub struct Progress {
    total: u64,
    /// `None` when there is no terminal to draw on.
    due: Option<Instant>,
    drawn: usize,
}

impl Progress {
    pub fn new(total: u64) -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + INTERVAL);
        Self { total: total.max(1), due, drawn: 0 }
    }

    /// For work that prints as it goes: on a terminal, the results themselves are the progress.
    pub fn beside_output(total: u64) -> Self {
        let mut progress = Self::new(total);
        progress.due = progress.due.filter(|_| !io::stdout().is_terminal());
        progress
    }

    /// Cheap enough to call at every step.
    pub fn show(&mut self, done: u64) {
        if self.due.is_none_or(|due| Instant::now() < due) {
            return;
        }
        self.due = Some(Instant::now() + INTERVAL);
        let share = done.min(self.total) as f64 / self.total as f64;
        let bar = "#".repeat((share * WIDTH as f64) as usize);
        let line = format!("[{bar:WIDTH$}] {:3}%", (share * 100.0) as u32);
        self.drawn = line.len();
        to_standard_error(&format!("\r{line}"));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.drawn > 0 {
            to_standard_error(&format!("\r{}\r", " ".repeat(self.drawn)));
        }
    }
}
