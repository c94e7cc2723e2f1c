//! Results to standard output and messages to standard error. Neither panics on a closed pipe.

use super::Failure;
use crate::text::printable;
use serde::Serialize;
use std::io::{self, StdoutLock, Write};

/// Every write is flushed, so that a program at the other end has its answer at once.
pub struct Output(StdoutLock<'static>);

impl Output {
    #[cfg_attr(
        feature = "internals",
        expect(clippy::new_without_default, reason = "it takes a lock")
    )]
    pub fn new() -> Self {
        Self(io::stdout().lock())
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.0.write_all(bytes).and_then(|()| self.0.flush()).map_err(Failure::Output)
    }

    pub fn line(&mut self, text: &str) -> Result<(), Failure> {
        self.bytes(format!("{text}\n").as_bytes())
    }

    /// One object on one line.
    pub fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        let json = serde_json::to_string(value).map_err(|error| Failure::Output(error.into()))?;
        // JSON leaves some control characters as they are, and a terminal would obey them.
        let mut safe = String::with_capacity(json.len() + 1);
        for letter in json.chars() {
            if letter > '~' && crate::text::steers_terminal(letter) {
                safe += &format!("\\u{:04x}", u32::from(letter));
            } else {
                safe.push(letter);
            }
        }
        self.line(&safe)
    }
}

/// Tells the user of a failure or a warning.
pub fn tell(message: &str) {
    to_standard_error(&format!("pipsweeper: {}\n", printable(message)));
}

pub(super) fn to_standard_error(text: &str) {
    // There is nowhere left to report a failure.
    let _ = io::stderr().write_all(text.as_bytes());
}
