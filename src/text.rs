//! Text as people save it. Every reader of a user's file or pipe takes its lines from here.
//!
//! UTF-8, UTF-16 and UTF-32 are read with or without a byte-order mark, and a line that is none of
//! them as Latin-1. A line ends at LF, CRLF or CR, and is trimmed.

use std::io::{ErrorKind, Read};

/// The longest line, in bytes. The largest board as one line of hex takes a quarter of it.
pub const LINE_LIMIT: usize = 256 << 10;
/// The most lines of titles, or of a replay's header, that may stand before a board or a position.
pub const HEADING_LIMIT: usize = 100;
const MOST_SKIPPED: usize = 64 << 20;
const CHUNK: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextError {
    LineTooLong {
        line: usize,
        limit: usize,
    },
    /// The system's reason.
    Unreadable(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Unknown,
    Narrow,
    Wide { unit: usize, big_endian: bool },
}

/// Lines one at a time, in bounded memory. It never waits for more than the line that it returns,
/// so another program can talk to it through a pipe.
pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    ended: bool,
    encoding: Encoding,
    /// Wide text that has yet to make a whole character.
    undecoded: Vec<u8>,
    buffer: Vec<u8>,
    start: usize,
    line: String,
    number: usize,
    limit: usize,
    repeat: bool,
    after_cr: bool,
    seen_lf: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self::with_limit(Box::new(source), LINE_LIMIT)
    }

    fn with_limit(source: Box<dyn Read + 'a>, limit: usize) -> Self {
        Self {
            source,
            ended: false,
            encoding: Encoding::Unknown,
            undecoded: Vec::new(),
            buffer: Vec::new(),
            start: 0,
            line: String::new(),
            number: 0,
            limit,
            repeat: false,
            after_cr: false,
            seen_lf: false,
        }
    }

    /// The next line, empty ones included.
    pub fn read(&mut self) -> Result<Option<Line<'_>>, TextError> {
        let found = std::mem::take(&mut self.repeat) || self.advance()?;
        Ok(found.then(|| self.current()))
    }

    /// The next line that is not empty.
    pub fn read_filled(&mut self) -> Result<Option<Line<'_>>, TextError> {
        while let Some(line) = self.read()? {
            if !line.text.is_empty() {
                return Ok(Some(self.current()));
            }
        }
        Ok(None)
    }

    /// Passes over a line that was refused as too long, unless it shows no sign of ending.
    pub fn skip_long_line(&mut self) -> Result<(), TextError> {
        for _ in 0..MOST_SKIPPED / self.limit {
            self.skip_bytes(self.limit);
            if self.advance().is_ok() {
                return Ok(());
            }
        }
        self.advance().map(drop)
    }

    /// Makes the last line come again.
    pub fn unread(&mut self) {
        self.repeat = true;
    }

    /// For binary files, before any line is read: what has arrived, which is at least `count`
    /// bytes unless the input ends first.
    pub fn bytes(&mut self, count: usize) -> Result<&[u8], TextError> {
        while self.waiting().len() < count && self.fill()? {}
        Ok(self.waiting())
    }

    /// Drops bytes that [`Lines::bytes`] returned.
    pub fn skip_bytes(&mut self, count: usize) {
        self.start = (self.start + count).min(self.buffer.len());
    }

    fn current(&self) -> Line<'_> {
        Line { number: self.number, text: self.line.trim_matches(is_blank) }
    }

    fn waiting(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    fn advance(&mut self) -> Result<bool, TextError> {
        if self.encoding == Encoding::Unknown {
            self.choose_encoding()?;
        }
        if std::mem::take(&mut self.after_cr) {
            self.finish_line_end()?;
        }
        let mut searched = 0;
        let length = loop {
            let rest = &self.waiting()[searched..];
            let end = rest.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            searched += end.unwrap_or(rest.len());
            if searched > self.limit {
                return Err(TextError::LineTooLong { line: self.number + 1, limit: self.limit });
            }
            if end.is_some() || !self.fill()? {
                break searched;
            }
        };
        let waiting = &self.buffer[self.start..];
        if waiting.is_empty() {
            return Ok(false);
        }
        self.line.clear();
        match str::from_utf8(&waiting[..length]) {
            Ok(text) => self.line.push_str(text),
            Err(_) => self.line.extend(waiting[..length].iter().map(|&byte| char::from(byte))),
        }
        self.after_cr = waiting.get(length) == Some(&b'\r');
        self.seen_lf |= !self.after_cr;
        self.skip_bytes(length + 1);
        self.number += 1;
        Ok(true)
    }

    /// Takes the LF of a CRLF, and the CRLF of the CR CR LF that a doubled conversion leaves.
    fn finish_line_end(&mut self) -> Result<(), TextError> {
        // Text that ends its lines with a bare CR may have nothing more to send yet.
        let wanted = if self.bytes(1)?.starts_with(b"\r") && self.seen_lf { 2 } else { 0 };
        let length = match self.bytes(wanted)? {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => 0,
        };
        self.seen_lf |= length > 0;
        self.skip_bytes(length);
        Ok(())
    }

    fn choose_encoding(&mut self) -> Result<(), TextError> {
        while self.waiting().len() < 4 && !self.waiting().ends_with(b"\n") && self.fill()? {}
        let wide = |unit, big_endian| Encoding::Wide { unit, big_endian };
        self.encoding = match self.waiting() {
            [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => wide(4, false),
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => wide(4, true),
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => wide(2, false),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => wide(2, true),
            [0xef, 0xbb, 0xbf, ..] => {
                self.start += 3;
                Encoding::Narrow
            }
            _ => Encoding::Narrow,
        };
        self.narrow(self.start);
        Ok(())
    }

    /// Reads once. Returns whether anything came.
    fn fill(&mut self) -> Result<bool, TextError> {
        self.buffer.drain(..std::mem::take(&mut self.start));
        let mut chunk = [0; CHUNK];
        while !self.ended {
            match self.source.read(&mut chunk) {
                Ok(0) => self.ended = true,
                Ok(count) => {
                    let old = self.buffer.len();
                    self.buffer.extend_from_slice(&chunk[..count]);
                    self.narrow(old);
                    return Ok(true);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(TextError::Unreadable(error.to_string())),
            }
        }
        Ok(false)
    }

    /// Turns the buffer's wide text, from `from` on, into UTF-8.
    fn narrow(&mut self, from: usize) {
        let Encoding::Wide { unit, big_endian } = self.encoding else {
            return;
        };
        self.undecoded.extend_from_slice(&self.buffer[from..]);
        self.buffer.truncate(from);
        let value_at = |place: usize| {
            let bytes = self.undecoded.get(place..place + unit)?;
            let byte = |index| bytes[if big_endian { index } else { unit - 1 - index }];
            Some((0..unit).fold(0, |value, index| value << 8 | u32::from(byte(index))))
        };
        let mut used = 0;
        while let Some(mut value) = value_at(used) {
            if (0xd800..0xdc00).contains(&value) {
                let Some(low) = value_at(used + unit) else { break };
                if (0xdc00..0xe000).contains(&low) {
                    value = 0x10000 + ((value - 0xd800) << 10) + (low - 0xdc00);
                    used += unit;
                }
            }
            used += unit;
            let letter = char::from_u32(value).unwrap_or(char::REPLACEMENT_CHARACTER);
            self.buffer.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
        }
        self.undecoded.drain(..used);
    }
}

/// A whole file as trimmed lines that end in LF. The caller has limited its size.
pub fn decode(bytes: &[u8]) -> String {
    let mut lines = Lines::with_limit(Box::new(bytes), usize::MAX);
    let mut text = String::new();
    while let Ok(Some(line)) = lines.read() {
        text.push_str(line.text);
        text.push('\n');
    }
    text
}

/// White space, and what editors leave unseen: byte-order marks, zero-width spaces and Ctrl-Z.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Whether a line is words, such as a title, rather than a row of `squares` with a slip in it.
pub fn is_words(line: &str, squares: &str) -> bool {
    let mut letters = line
        .chars()
        .map(|letter| letter.to_ascii_lowercase())
        .filter(|&letter| letter.is_alphanumeric() && !letter.is_ascii_digit())
        .filter(|&letter| !squares.contains(letter));
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
}

/// Whether a line is the kind that is drawn under a title.
pub fn is_underline(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'-' | b'=' | b'_'))
}

/// Control characters, and the marks that turn the writing around.
pub fn steers_terminal(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with a placeholder for whatever would steer a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if steers_terminal(letter) { '\u{fffd}' } else { letter }).collect()
}

/// The start of something that was not understood, fit to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
