//! Boards, positions and codes as text and as files.

mod codes;
mod exchanged;
#[path = "../support/grids.rs"]
mod grids;
mod limits;
mod pictures;
mod readers;
mod replays;
mod samples;
mod saved_as;
mod written_replays;

use pipsweeper::internals::mines::{Board, Boards, Position, Positions, ReadError};
use pipsweeper::internals::text::Lines;
use std::io::Read;

fn boards(input: impl Read) -> Result<Vec<Board>, ReadError> {
    let mut stream = Boards::new(input)?;
    std::iter::from_fn(|| stream.read().transpose()).collect()
}

fn positions(input: impl Read) -> Result<Vec<Position>, ReadError> {
    let mut stream = Positions::new(Lines::new(input));
    std::iter::from_fn(|| stream.read().transpose()).collect()
}
