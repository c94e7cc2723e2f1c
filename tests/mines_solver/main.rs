//! The Minesweeper solver and all that rests on it, against brute force and a plain solver.

mod brute_force;
mod commands;
#[path = "../support/grids.rs"]
mod grids;
mod guesses;
mod hints;
mod no_guess;
mod odds;
mod plain_solver;
mod samples;
mod verdicts;
