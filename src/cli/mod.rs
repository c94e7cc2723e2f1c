//! The command line: options, then a command or the window.

mod context;
mod games_table;
mod hunt;
mod input;
mod matches;
mod mines;
mod options;
mod output;
mod play;
mod progress;
mod records;
mod saving;
mod yatzy;

pub use context::{Context, Failure};
pub use input::Source;
pub use output::{Output, tell};
pub use progress::Progress;
#[cfg(feature = "internals")]
pub use {
    hunt::TextHunt,
    mines::TextMines,
    play::{Conversation, TextGame},
    yatzy::{TextYatzy, read_position},
};

use clap::{Parser, Subcommand};
use options::Options;
use std::process::ExitCode;

/// Minesweeper, Yatzy and Dice Hunt in one retro pixel game. With no command it opens the window.
#[derive(Parser)]
#[command(name = "pipsweeper", version, args_override_self = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Minesweeper: make, measure, solve and play boards
    #[command(subcommand)]
    Mines(mines::Command),
    /// Yatzy: score dice, get advice and play
    Yatzy(yatzy::Arguments),
    /// Dice Hunt: make fields and play
    #[command(subcommand)]
    Hunt(hunt::Command),
    /// Play together, each on their own device
    #[command(subcommand)]
    Match(matches::Command),
    /// Export and import the history, best lists and settings
    #[command(subcommand)]
    Records(records::Command),
}

/// Runs the program as its command line asks, and returns its exit status.
pub fn run() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return explain_usage(&error),
    };
    let context = Context::new(arguments.options);
    let done = match arguments.command {
        None => context.open_window(),
        Some(Command::Mines(command)) => command.run(&context),
        Some(Command::Yatzy(arguments)) => arguments.run(&context),
        Some(Command::Hunt(command)) => command.run(&context),
        Some(Command::Match(command)) => command.run(&context),
        Some(Command::Records(command)) => command.run(&context),
    };
    done.map_or_else(|failure| failure.report(&context), |()| ExitCode::SUCCESS)
}

/// Prints the help, the version, or what is wrong with the arguments.
fn explain_usage(error: &clap::Error) -> ExitCode {
    let lines: Vec<String> = error.to_string().lines().map(crate::text::printable).collect();
    if error.use_stderr() {
        output::to_standard_error(&(lines.join("\n") + "\n"));
        return ExitCode::from(2);
    }
    match Output::new().line(&lines.join("\n")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&Context::new(Options::default())),
    }
}
