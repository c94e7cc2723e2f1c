//! Minesweeper, with no knowledge of clocks, files or pixels.

mod advice;
mod board;
mod board_file;
mod formats;
mod game;
mod generator;
mod grid;
mod no_guess;
mod playout;
mod position;
pub mod practice;
mod puzzle;
pub mod replay;
pub mod review;
pub mod screenshot;
mod solver;
mod spec;
mod uniform;
mod zini;

pub use advice::{Luck, Odds};
pub use board::{Board, Workload};
pub use board_file::read_board;
pub use formats::{
    Boards, Fault, Positions, ReadError, board_from_number, board_in_line, board_number,
    position_from_number, write_code, write_mbf, write_position, write_position_code, write_text,
};
pub use game::{Action, Face, Game, Move, Outcome, Refusal, State, Win};
pub use generator::lay_board;
pub use grid::{Part, Size, Square};
pub use no_guess::{NoBoard, TooDense, graded_board, no_guess_board};
pub use playout::{autoplay, board_grade, is_no_guess};
pub use position::{Cell, Position};
pub use puzzle::Puzzle;
pub use solver::{
    Analysis, Clash, Conflict, Grade, Guess, Hint, Impossible, Judgement, Pattern, ProofStep,
    Reason, Verdict, analyse, conflict, hint_from_scratch, hint_near, lucky_board, safe_by_numbers,
    why, why_by_numbers,
};
pub use spec::{Level, Spec, SpecError};
pub use uniform::uniform_board;
pub use zini::zini;
#[cfg(feature = "internals")]
pub use {
    no_guess::no_guess_limit, playout::Playout, solver::best, solver::fitting, solver::hint,
    solver::judge,
};
