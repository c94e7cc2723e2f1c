//! `mines generate`.

use super::board_choice::{BoardChoice, BoardKind, FirstDig};
use crate::chance::Seeds;
use crate::cli::{Context, Failure, Output, Progress};
use crate::job::finish;
use crate::mines::{lay_board, write_code, write_mbf, write_text};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    board: BoardChoice,
    #[command(flatten)]
    first: FirstDig,
    #[command(flatten)]
    kind: BoardKind,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Rows of text, binary MBF, or share codes
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Mbf,
    Code,
}

impl Generate {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let spec = self.board.spec(context)?;
        let first = self.first.square(spec, context)?;
        let no_guess = self.kind.check(spec, context)?;
        let mut seeds = Seeds::for_mines(context.seed());
        let mut output = Output::new();
        let progress = Progress::beside_output(self.count);
        for done in 0..self.count {
            progress.show(done);
            let board = finish(lay_board(spec, first, seeds.draw(), no_guess, self.kind.logic))
                .map_err(|error| Failure::of(&error, context.language()))?;
            match self.format {
                Format::Text => output.line(&write_text(&board)),
                Format::Mbf => output.bytes(&write_mbf(&board)),
                Format::Code => output.line(&write_code(&board)),
            }?;
        }
        Ok(())
    }
}
