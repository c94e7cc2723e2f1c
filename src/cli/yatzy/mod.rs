//! The `yatzy` commands.

mod play;
mod position;
mod score;
mod solver;
mod text_game;
mod view;

pub use position::read_position;
pub use text_game::TextYatzy;

use super::{Context, Failure};
use crate::words::{Language, Problem};
use crate::yatzy::{RuleTextError, Rules};
use clap::{Args, Subcommand};

#[derive(Args)]
#[command(arg_required_else_help = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// upper-first, scandinavian, forced, american, maxi, or house rules such as maxi,bonus=50
    #[arg(long, global = true, default_value = "upper-first", value_parser = rules)]
    rules: Rules,
}

#[derive(Subcommand)]
enum Command {
    /// Print what some dice give in each row
    Score(score::Score),
    /// Price every choice in each position of a file, best first
    Advise(solver::Advise),
    /// Solve the whole game from nothing, and print its best mean
    Solve(solver::Solve),
    /// Let a computer player play many games, and print their mean
    Autoplay(solver::Autoplay),
    /// Let two to six computer players play many games against each other, and count the wins
    Duel(solver::Duel),
    /// Play a game in text: throw, hold 1 3, score ROW, hint, help, quit
    Play(play::PlayArgs),
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self.command {
            Command::Advise(command) => command.run(self.rules, context),
            Command::Solve(command) => command.run(self.rules),
            Command::Autoplay(command) => command.run(self.rules, context),
            Command::Duel(command) => command.run(self.rules, context),
            Command::Play(command) => command.run(self.rules, context),
            Command::Score(command) => command.run(self.rules, context),
        }
    }
}

pub fn rules(text: &str) -> Result<Rules, String> {
    text.parse().map_err(|error: RuleTextError| error.describe(Language::English))
}
