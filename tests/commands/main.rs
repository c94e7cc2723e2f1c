//! The command line, through the real program. The solvers' commands are tested with the solvers.

mod boards;
mod challenges;
mod coaching;
mod damage;
mod kills;
mod mines_play;
#[path = "../support/program.rs"]
mod program;
mod records;
mod usage;
mod yatzy_play;
