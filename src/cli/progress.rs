//! A bar on standard error for long work, drawn only on a terminal.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish};
use std::io::{self, IsTerminal, Read};

/// Few enough that a screen reader is not flooded.
const DRAWINGS_A_SECOND: u8 = 2;

/// Dropping it wipes the bar, so drop it before printing the result.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(total: u64) -> Self {
        let target = ProgressDrawTarget::stderr_with_hz(DRAWINGS_A_SECOND);
        Self(
            ProgressBar::with_draw_target(Some(total), target)
                .with_finish(ProgressFinish::AndClear),
        )
    }

    /// For work that prints as it goes: on a terminal, the results themselves are the progress.
    pub fn beside_output(total: u64) -> Self {
        if io::stdout().is_terminal() { Self(ProgressBar::hidden()) } else { Self::new(total) }
    }

    pub fn show(&self, done: u64) {
        self.0.set_position(done);
    }

    /// Counts the bytes that are read.
    pub fn following<R: Read>(self, input: R) -> impl Read + use<R> {
        self.0.wrap_read(input)
    }
}
