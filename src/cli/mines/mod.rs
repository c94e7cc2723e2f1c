//! The `mines` commands.

mod analyse;
mod autoplay;
mod board_choice;
mod coaching;
mod generate;
mod play;
mod read;
mod replay;
mod stats;
mod text_game;
mod view;

pub use board_choice::{BoardChoice, BoardKind};
pub use replay::ReplayFormat;
pub use text_game::TextMines;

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
    /// Read a position from a screenshot of any Minesweeper
    Read(read::ReadPicture),
    /// Play games with the best dig at each step, and count the wins
    Autoplay(autoplay::Autoplay),
    /// Print the figures of an AVF, RMV, EVF, MVF or RAWVF replay, or convert it
    Replay(replay::ShowReplay),
    /// Judge each dig of a replay: safe, a guess, needless or a mine
    Review(coaching::ReviewReplay),
    /// Make small positions that have a safe square
    Puzzles(coaching::Puzzles),
    /// Play a game in text: dig X Y, flag X Y, chord X Y, hint, help, quit
    Play(play::PlayArgs),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Generate(command) => command.run(context),
            Self::Play(command) => command.run(context),
            Self::Replay(command) => command.run(context),
            Self::Review(command) => command.run(context),
            Self::Puzzles(command) => command.run(context),
            Self::Stats(command) => command.run(context),
            Self::Analyse(command) => command.run(context),
            Self::Read(command) => command.run(context),
            Self::Autoplay(command) => command.run(context),
        }
    }
}
