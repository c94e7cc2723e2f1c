//! Minesweeper, with no knowledge of clocks, files or pixels.

mod board;
mod formats;
mod game;
mod generator;
mod grid;
mod no_guess;
mod playout;
mod position;
pub mod replay;
mod solver;
mod spec;
mod zini;

pub use board::Board;
pub use formats::{
    Boards, Fault, Positions, ReadError, board_from_number, read_board, write_code, write_mbf,
    write_text,
};
pub use game::{Action, Face, Game, Move, Outcome, Refusal, State, Win};
pub use generator::uniform_board;
pub use grid::{Size, Square};
pub use no_guess::{TooDense, no_guess_board};
pub use playout::{autoplay, is_no_guess};
pub use position::{Cell, Position};
pub use solver::{Analysis, Hint, Impossible, Reason, Verdict, analyse, hint, judge};
pub use spec::{Level, Spec, SpecError};
pub use zini::zini;
#[cfg(feature = "internals")]
pub use {board::Effort, formats::write_position, no_guess::no_guess_limit, solver::best};
