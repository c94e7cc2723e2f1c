//! Bytes as text in the browser, where every file is whole in memory. This library links only the
//! encodings that are used, and the one that streams would add a tenth to the download.

use encoding::types::{RawDecoder, StringWriter};
use encoding::{DecoderTrap, all::UTF_8};
use std::io::{self, Cursor, Read};

/// Past the longest text that is read by lines: a replay in UTF-16.
const MOST_BYTES: usize = 33 << 20;

pub struct Decoder(Vec<u8>);

impl Decoder {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// An empty chunk ends the text, which comes only then.
    pub fn decode(&mut self, chunk: &[u8]) -> io::Result<String> {
        self.0.extend_from_slice(chunk);
        if self.0.len() > MOST_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(if chunk.is_empty() { decode_lossy(&self.0) } else { String::new() })
    }
}

pub fn decode_lossy(bytes: &[u8]) -> String {
    encoding::decode(bytes, DecoderTrap::Replace, UTF_8).0.unwrap_or_default()
}

/// Bytes that are not text become a NUL, for the reader to refuse.
pub fn as_utf8(mut input: impl Read) -> io::Result<impl Read> {
    fn write_nul(_: &mut dyn RawDecoder, _: &[u8], text: &mut dyn StringWriter) -> bool {
        text.write_char('\0');
        true
    }
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    let (text, _) = encoding::decode(&bytes, DecoderTrap::Call(write_nul), UTF_8);
    Ok(Cursor::new(text.unwrap_or_default()))
}
