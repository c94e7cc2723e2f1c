//! The `mines` commands.

mod analyse;
mod autoplay;
mod board_choice;
mod generate;
mod stats;

use super::{Context, Failure};
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Command {
    /// Make boards
    Generate(generate::Generate),
    /// Print each board's size, mines, 3BV and openings, and whether it needs a guess
    Stats(stats::Stats),
    /// Print each position's certain squares, odds, best dig and hint
    Analyse(analyse::Analyse),
    /// Play games with the best dig at each step, and count the wins
    Autoplay(autoplay::Autoplay),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Generate(command) => command.run(context),
            Self::Stats(command) => command.run(context),
            Self::Analyse(command) => command.run(context),
            Self::Autoplay(command) => command.run(context),
        }
    }
}
