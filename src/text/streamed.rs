//! Bytes as text, as they come: a pipe may never end, and an export may not fit in memory.

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

pub struct Decoder(encoding_rs::Decoder);

impl Decoder {
    pub fn new() -> Self {
        Self(UTF_8.new_decoder())
    }

    /// An empty chunk ends the text.
    pub fn decode(&mut self, chunk: &[u8]) -> io::Result<String> {
        let room = self.0.max_utf8_buffer_length(chunk.len());
        let mut text = String::with_capacity(room.unwrap_or(0));
        let _ = self.0.decode_to_string(chunk, &mut text, chunk.is_empty());
        Ok(text)
    }
}

pub fn decode_lossy(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

/// Bytes that are not text are left for the reader to refuse.
pub fn as_utf8(input: impl Read) -> io::Result<impl Read> {
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
}
