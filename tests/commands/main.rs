//! The command line, through the real program. The solvers' commands are tested with the solvers.

mod boards;
mod coaching;
mod continuing;
mod damage;
mod hunt;
mod kills;
mod matches;
mod mines_play;
#[path = "../support/program.rs"]
mod program;
mod records;
mod usage;
mod yatzy_play;
