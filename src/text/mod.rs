//! Text as people save it. Every reader of a user's file or pipe takes its lines from here.
//!
//! Text is UTF-8, or UTF-16 after a byte-order mark. Nothing is guessed: a byte that is not text
//! becomes [`NOT_TEXT`], and a line with a NUL, which wide text without a mark is full of, is refused.

#[cfg_attr(target_arch = "wasm32", path = "whole.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "streamed.rs")]
mod decoding;

pub use decoding::as_utf8;

use decoding::Decoder;
use std::io::{self, Cursor, ErrorKind, Read};

/// The longest line, in bytes. The largest board as one line of hex takes a quarter of it.
pub const LINE_LIMIT: usize = 256 << 10;
/// The most lines of titles, or of a replay's header, that may stand before a board or a position.
pub const HEADING_LIMIT: usize = 100;
pub const NOT_TEXT: char = char::REPLACEMENT_CHARACTER;
const MOST_SKIPPED: usize = 64 << 20;
const CHUNK: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextError {
    LineTooLong {
        line: usize,
        limit: usize,
    },
    NotText {
        line: usize,
    },
    /// The system's reason.
    Unreadable(String),
}

impl From<io::Error> for TextError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// Input whose first bytes can be looked at before it is known whether it is text.
pub struct Bytes<'a> {
    ahead: Vec<u8>,
    source: Box<dyn Read + 'a>,
}

impl<'a> Bytes<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { ahead: Vec::new(), source: Box::new(source) }
    }

    /// The next `count` bytes, or fewer if the input ends first.
    pub fn peek(&mut self, count: usize) -> Result<&[u8], TextError> {
        let missing = count.saturating_sub(self.ahead.len());
        self.source.by_ref().take(missing as u64).read_to_end(&mut self.ahead)?;
        Ok(&self.ahead[..count.min(self.ahead.len())])
    }

    pub fn skip(&mut self, count: usize) {
        self.ahead.drain(..count.min(self.ahead.len()));
    }

    pub fn into_lines(self) -> Lines<'a> {
        Lines::new(Cursor::new(self.ahead).chain(self.source))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

/// Trimmed lines that end at LF, CRLF or CR, in bounded memory. It never waits for more than the
/// line that it returns, so another program can talk to it through a pipe.
pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    buffer: String,
    start: usize,
    line: String,
    number: usize,
    repeats: bool,
    after_cr: bool,
    has_bare_cr: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            decoder: Some(Decoder::new()),
            buffer: String::new(),
            start: 0,
            line: String::new(),
            number: 0,
            repeats: false,
            after_cr: false,
            has_bare_cr: false,
        }
    }

    /// The next line, empty ones included.
    pub fn read(&mut self) -> Result<Option<Line<'_>>, TextError> {
        let found = std::mem::take(&mut self.repeats) || self.advance()?;
        if found && self.line.contains('\0') {
            return Err(TextError::NotText { line: self.number });
        }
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
        for _ in 0..MOST_SKIPPED / LINE_LIMIT {
            self.start += line_end(self.waiting()).unwrap_or(self.waiting().len());
            if self.advance().is_ok() {
                return Ok(());
            }
        }
        self.advance().map(drop)
    }

    /// Makes the last line come again.
    pub fn unread(&mut self) {
        self.repeats = true;
    }

    fn current(&self) -> Line<'_> {
        Line { number: self.number, text: self.line.trim_matches(is_blank) }
    }

    fn waiting(&self) -> &str {
        &self.buffer[self.start..]
    }

    fn advance(&mut self) -> Result<bool, TextError> {
        if std::mem::take(&mut self.after_cr) {
            self.finish_line_end()?;
        }
        let mut length = 0;
        loop {
            let rest = &self.waiting()[length..];
            let end = line_end(rest);
            length += end.unwrap_or(rest.len());
            if length > LINE_LIMIT {
                return Err(TextError::LineTooLong { line: self.number + 1, limit: LINE_LIMIT });
            }
            if end.is_some() || !self.fill()? {
                break;
            }
        }
        if self.waiting().is_empty() {
            return Ok(false);
        }
        let (line, rest) = self.buffer[self.start..].split_at(length);
        line.clone_into(&mut self.line);
        self.after_cr = rest.starts_with('\r');
        self.start += length + usize::from(!rest.is_empty());
        self.number += 1;
        Ok(true)
    }

    /// Takes the LF of a CRLF, and the CRLF of the CR CR LF that a doubled conversion leaves.
    fn finish_line_end(&mut self) -> Result<(), TextError> {
        self.wait_for(1)?;
        if self.waiting().starts_with('\n') {
            self.start += 1;
            return Ok(());
        }
        // Where lines end in a bare CR, a second one is an empty line, and no more may be coming.
        if self.waiting().starts_with('\r') && !self.has_bare_cr {
            self.wait_for(2)?;
            if self.waiting().starts_with("\r\n") {
                self.start += 2;
                return Ok(());
            }
        }
        self.has_bare_cr = true;
        Ok(())
    }

    fn wait_for(&mut self, bytes: usize) -> Result<(), TextError> {
        while self.waiting().len() < bytes && self.fill()? {}
        Ok(())
    }

    /// Reads once. Returns whether there was anything left to read.
    fn fill(&mut self) -> Result<bool, TextError> {
        let Some(decoder) = &mut self.decoder else {
            return Ok(false);
        };
        let mut chunk = [0; CHUNK];
        let count = match self.source.read(&mut chunk) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read?,
        };
        let text = decoder.decode(&chunk[..count])?;
        if count == 0 {
            self.decoder = None;
        }
        self.buffer.drain(..std::mem::take(&mut self.start));
        self.buffer.push_str(&text);
        Ok(true)
    }
}

fn line_end(text: &str) -> Option<usize> {
    text.bytes().position(|byte| byte == b'\n' || byte == b'\r')
}

/// A whole file as text. A NUL becomes [`NOT_TEXT`] too.
pub fn decode(bytes: &[u8]) -> String {
    decoding::decode_lossy(bytes).replace('\0', NOT_TEXT.encode_utf8(&mut [0; 4]))
}

/// The name of a common format that is picked by mistake, from a file's first four bytes.
pub fn foreign_format(start: &[u8]) -> Option<&'static str> {
    match start {
        [0x89, b'P', b'N', b'G', ..] => Some("PNG"),
        [0xff, 0xd8, 0xff, ..] => Some("JPEG"),
        [b'%', b'P', b'D', b'F', ..] => Some("PDF"),
        _ => None,
    }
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
