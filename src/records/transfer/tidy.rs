//! An export's text as people save it, made into plain JSON as it streams by.

use super::ImportError;
use crate::text;
use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};

/// Ten years of keen play make about a fifteenth of this.
pub const MAX_EXPORT_BYTES: u64 = 32 << 30;
/// For any one value, with the space around it. It is held whole.
const MAX_VALUE_BYTES: u64 = 64 << 20;
const MAX_TITLE_BYTES: usize = 64 << 10;
/// How much of a file is searched for the start of an export.
const TELLING_BYTES: usize = 1 << 20;

/// What the reader of the bytes and the reader of the JSON tell each other.
#[derive(Default)]
pub struct Watch {
    /// Since the last whole value.
    pub value_bytes: Cell<u64>,
    pub refusal: Cell<Option<ImportError>>,
}

/// Whether a file is meant as records, be it a sound export or not.
pub fn looks_like_export(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(TELLING_BYTES)];
    matches!(json_in(start, &Watch::default()).err(), None | Some(ImportError::Table))
}

/// The JSON, with an empty line for each title above it, to keep the numbering.
pub fn json_in(input: impl Read, watch: &Watch) -> Result<impl Read, ImportError> {
    let unreadable = |error: io::Error| ImportError::Unreadable(error.into());
    let mut input = BufReader::new(input);
    if let Some(format) = text::foreign_format(input.fill_buf().map_err(unreadable)?) {
        return Err(ImportError::Foreign(format));
    }
    let decoded = text::as_utf8(input).map_err(unreadable)?;
    let mut tidy = BufReader::new(Tidy { input: decoded, watch, state: State::default() });
    let mut titles = Vec::new();
    let mut lines = 0;
    let mut has_words = false;
    for byte in tidy.by_ref().bytes() {
        match byte.map_err(|error| watch.refusal.take().unwrap_or_else(|| unreadable(error)))? {
            b'{' if !has_words => {
                return Ok(io::repeat(b'\n').take(lines).chain(&b"{"[..]).chain(tidy));
            }
            b'\n' => {
                lines += 1;
                has_words = false;
            }
            b' ' | b'\t' => {}
            byte => {
                titles.push(byte);
                has_words = true;
                if b"{[\"".contains(&byte) || titles.len() > MAX_TITLE_BYTES {
                    break;
                }
            }
        }
    }
    Err(if titles.is_empty() {
        ImportError::Empty
    } else if titles.starts_with(b"id,game,") || titles.starts_with(b"id;game;") {
        ImportError::Table
    } else {
        ImportError::NotAnExport
    })
}

#[derive(Default)]
struct State {
    in_text: bool,
    is_escaped: bool,
    after_cr: bool,
    line_ends: usize,
    bytes: u64,
}

/// Between values it makes every line end a line feed, and every unseen character a space.
struct Tidy<'a, R> {
    input: R,
    watch: &'a Watch,
    state: State,
}

impl<R: Read> Tidy<'_, R> {
    fn refuse(&self, refusal: ImportError) -> io::Result<usize> {
        self.watch.refusal.set(Some(refusal));
        Err(io::ErrorKind::InvalidData.into())
    }
}

impl<R: Read> Read for Tidy<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const CTRL_Z: u8 = 0x1a;
        let count = self.input.read(buffer)?;
        for byte in &mut buffer[..count] {
            let state = &mut self.state;
            let after_cr = std::mem::replace(&mut state.after_cr, *byte == b'\r');
            match *byte {
                0 => return self.refuse(ImportError::NotText { line: self.state.line_ends + 1 }),
                _ if std::mem::take(&mut state.is_escaped) => {}
                b'"' => state.in_text = !state.in_text,
                b'\\' => state.is_escaped = state.in_text,
                _ if state.in_text => {}
                b'\n' if after_cr => *byte = b' ',
                b'\n' | b'\r' => {
                    *byte = b'\n';
                    state.line_ends += 1;
                }
                CTRL_Z | 0x80.. => *byte = b' ',
                _ => {}
            }
        }
        self.state.bytes += count as u64;
        let value_bytes = self.watch.value_bytes.get() + count as u64;
        self.watch.value_bytes.set(value_bytes);
        for (bytes, limit) in [(self.state.bytes, MAX_EXPORT_BYTES), (value_bytes, MAX_VALUE_BYTES)]
        {
            if bytes > limit {
                return self.refuse(ImportError::TooLarge { limit_mib: limit >> 20 });
            }
        }
        Ok(count)
    }
}
