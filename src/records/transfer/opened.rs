//! What a dropped, picked or pasted thing turns out to be.

use super::{Challenge, Export, ImportError, Shared};
use crate::code;
use crate::mines::replay::Replay;
use crate::text;
use crate::words::Problem;

const MOST_MESSAGE_BYTES: usize = 64 << 10;

pub enum Opened {
    /// From a share code.
    Code(Shared),
    /// From a board's file.
    File(Shared),
    Challenge(Box<Challenge>),
    Records(Box<Export>),
    Replay(Box<Replay>),
}

impl Opened {
    /// The refusal is that of the reader that the content was most likely meant for.
    pub fn read(bytes: &[u8]) -> Result<Self, Box<dyn Problem>> {
        match Replay::read(bytes) {
            // A RAWVF with no events is a way to write a board.
            Some(Ok(replay)) if !replay.events.is_empty() => {
                return Ok(Self::Replay(replay.into()));
            }
            Some(Err(problem)) => return Err(Box::new(problem)),
            _ => {}
        }
        if bytes.len() < MOST_MESSAGE_BYTES
            && !bytes.contains(&b'{')
            && let Ok(challenge) = Challenge::from_code(&text::decode(bytes).text)
        {
            return Ok(Self::Challenge(challenge.into()));
        }
        let not_a_board = match Shared::from_file(bytes) {
            Ok(shared @ Shared::Yatzy { .. }) => return Ok(Self::Code(shared)),
            Ok(shared) => return Ok(Self::File(shared)),
            Err(problem) => problem,
        };
        match Export::from_json(bytes) {
            Ok(export) => Ok(Self::Records(export.into())),
            Err(ImportError::NotAnExport) => Err(Box::new(not_a_board)),
            Err(problem) => Err(Box::new(problem)),
        }
    }

    pub fn read_pasted(text: &str) -> Result<Self, Box<dyn Problem>> {
        // An export may hold a challenge's code.
        if text.contains('{')
            && let Ok(export) = Export::from_json(text.as_bytes())
        {
            return Ok(Self::Records(export.into()));
        }
        if let Ok(challenge) = Challenge::from_code(text) {
            return Ok(Self::Challenge(challenge.into()));
        }
        match Shared::from_code(text) {
            Ok(shared) => Ok(Self::Code(shared)),
            Err(not_a_code) => {
                let is_meant_as_code = !text.trim().contains('\n') || code::resembles(text);
                let opened = Self::read(text.as_bytes());
                if opened.is_err() && is_meant_as_code && !text.contains('{') {
                    Err(Box::new(not_a_code))
                } else {
                    opened
                }
            }
        }
    }
}
