//! Minesweeper's rules, its boards and its solver, against brute force and plain models.

mod brute_force;
#[path = "../support/chi_square.rs"]
mod chi_square;
mod coaching;
mod commands;
mod conflicts;
mod fields;
#[path = "../support/grids.rs"]
mod grids;
mod guesses;
mod hints;
mod lucky;
mod no_guess;
mod odds;
mod plain_checker;
mod plain_solver;
mod proofs;
mod reviews;
mod rules;
mod samples;
mod traces;
mod verdicts;
