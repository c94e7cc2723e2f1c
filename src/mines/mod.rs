//! Minesweeper, with no knowledge of clocks, files or pixels.

mod board;
mod game;
mod generator;
mod grid;
mod position;
mod spec;

pub use board::{Board, Effort};
pub use game::{Action, Face, Game, Move, Outcome, Refusal, State, Win};
pub use generator::uniform_board;
pub use grid::{Size, Square};
pub use position::{Cell, Position};
pub use spec::{Level, Spec, SpecError};
