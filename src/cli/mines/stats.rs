//! `mines stats`.

use crate::cli::{Context, Failure, Output, Source};
use crate::mines::{board_grade, is_no_guess, zini};
use clap::Args;
use serde::Serialize;

#[derive(Args)]
pub struct Stats {
    /// Boards as text, MBF, replays or share codes; - is standard input
    file: Source,
}

#[derive(Serialize)]
struct Figures {
    width: usize,
    height: usize,
    mines: usize,
    bbbv: u32,
    openings: u32,
    no_guess: Option<bool>,
    islands: u32,
    zini: u32,
    logic: Option<&'static str>,
}

impl Stats {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let mut boards = self.file.boards(context)?;
        let mut output = Output::new();
        while let Some(board) = boards.read().map_err(|error| self.file.refuse(context, &error))? {
            let workload = board.workload();
            let grade = board_grade(&board);
            output.json(&Figures {
                width: board.size().width(),
                height: board.size().height(),
                mines: board.mine_count(),
                bbbv: workload.bbbv,
                openings: workload.openings,
                no_guess: if grade.is_some() { Some(true) } else { is_no_guess(&board) },
                islands: board.islands(),
                zini: zini(&board),
                logic: grade.map(Into::into),
            })?;
        }
        Ok(())
    }
}
