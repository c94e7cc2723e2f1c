//! Minesweeper, with no knowledge of clocks, files or pixels.

mod board;
mod formats;
mod game;
mod generator;
mod grid;
mod no_guess;
mod pattern;
mod playout;
mod position;
mod puzzle;
pub mod replay;
pub mod review;
mod solver;
mod spec;
mod zini;

pub use board::{Board, Workload};
pub use formats::{
    Boards, Fault, Positions, ReadError, board_from_number, read_board, write_code, write_mbf,
    write_position, write_text,
};
pub use game::{Action, Face, Game, Move, Outcome, Refusal, State, Win};
pub use generator::{lay_board, uniform_board};
pub use grid::{Size, Square};
pub use no_guess::{NoBoard, TooDense, graded_board, no_guess_board};
pub use pattern::Pattern;
pub use playout::{autoplay, board_grade, is_no_guess};
pub use position::{Cell, Position};
pub use puzzle::Puzzle;
pub use solver::{
    Analysis, Grade, Hint, Impossible, Judgement, Reason, Verdict, analyse, hint, hint_near, judge,
    lucky_board, why_a_mine,
};
pub use spec::{Level, Spec, SpecError};
pub use zini::zini;
#[cfg(feature = "internals")]
pub use {no_guess::no_guess_limit, solver::best};
