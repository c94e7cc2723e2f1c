//! Minesweeper's rules, its boards and its solver, against brute force and plain models.

mod brute_force;
#[path = "../support/chi_square.rs"]
mod chi_square;
mod coaching;
mod commands;
mod fields;
#[path = "../support/grids.rs"]
mod grids;
mod guesses;
mod hints;
mod no_guess;
mod odds;
mod plain_solver;
mod rules;
mod samples;
mod verdicts;
