//! The boards of any file, be it a replay or not.

use super::Board;
use super::formats::{Boards, Fault, Format, ReadError};
use super::replay::{MAX_BYTES, Replay};
use crate::text::{Bytes, foreign_format};
use std::io::Read;

/// The first board of a file.
pub fn read_board(bytes: &[u8]) -> Result<Board, ReadError> {
    Boards::new(bytes)?.read()?.ok_or(Fault::NoBoard.into())
}

impl<'a> Boards<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, ReadError> {
        let mut bytes = Bytes::new(input);
        if bytes.peek(1)?.is_empty() {
            return Err(Fault::Empty.into());
        }
        if let Some(format) = foreign_format(bytes.peek(4)?) {
            return Err(Fault::Foreign(format).into());
        }
        let telling = Format::telling_bytes(bytes.peek(4)?);
        if Format::of_binary(bytes.peek(telling)?).is_some()
            && let Some(replay) = Replay::read_binary(bytes.peek(MAX_BYTES + 1)?)
        {
            return Ok(Self::of_replay(replay?.board));
        }
        Self::of_mbf_or_text(bytes)
    }
}
