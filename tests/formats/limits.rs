//! Input past the stated limits is refused before much of it is read.

use crate::{boards, positions};
use pipsweeper::internals::mines::{Fault, ReadError};
use pipsweeper::internals::text::{LINE_LIMIT, TextError};
use std::io::Read;

/// Repeats a text without end, and fails the test if more than two longest lines are read.
struct Endless(&'static str, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        for byte in &mut *buffer {
            *byte = self.0.as_bytes()[self.1 % self.0.len()];
            self.1 += 1;
        }
        assert!(self.1 <= 2 * LINE_LIMIT, "{:?} is read on and on", self.0);
        Ok(buffer.len())
    }
}

fn fault<T>(read: Result<T, ReadError>) -> Option<Fault> {
    read.err().map(|error| error.fault)
}

#[test]
fn endless_input_is_refused() {
    let long_line = Fault::Text(TextError::LineTooLong { line: 1, limit: LINE_LIMIT });
    for (start, repeated, expected) in [
        ("", ".", &long_line),
        ("", "\0", &long_line),
        ("", "..*\n", &Fault::TooLarge),
        ("", "words\n", &Fault::NoBoard),
        ("RawVF_Version: Rev5\n", "Skin: 1\n", &Fault::NoBoard),
        ("RawVF_Version: Rev5\nBoard:\n", "00*\n", &Fault::TooLarge),
    ] {
        let input = start.as_bytes().chain(Endless(repeated, 0));
        assert_eq!(fault(boards(input)).as_ref(), Some(expected));
    }
    assert_eq!(fault(positions(Endless("?", 0))), Some(long_line));
    assert_eq!(fault(positions(Endless("words\n", 0))), Some(Fault::NoMineCount));
    assert_eq!(fault(positions(b"mines 1\n".chain(Endless("??\n", 0)))), Some(Fault::TooLarge));
}

#[test]
fn a_side_has_at_most_100_squares() {
    let rows = |width, height| (".".repeat(width) + "\n").repeat(height);
    assert_eq!(boards(rows(100, 100).as_bytes()).unwrap()[0].size().area(), 10_000);
    for (width, height) in [(101, 2), (2, 101)] {
        assert_eq!(fault(boards(rows(width, height).as_bytes())), Some(Fault::TooLarge));
        let binary = [width as u8, height as u8, 0, 0];
        assert_eq!(fault(boards(&binary[..])), Some(Fault::MbfSize { width, height }));
    }
}
