//! `mines replay`.

use crate::cli::{Context, Failure, Output, Source, tell};
use crate::mines::replay::{Figures, MAX_BYTES, Played, Replay};
use crate::mines::{Fault, ReadError};
use crate::text::{TextError, foreign_format};
use crate::words::{Text, remark_text};
use clap::{Args, ValueEnum};
use serde::Serialize;
use std::io::Read;

#[derive(Args)]
pub struct ShowReplay {
    /// A replay; - is standard input
    replay: Source,
    /// Write the replay in this format, in place of its figures
    #[arg(long, ignore_case = true)]
    to: Option<ReplayFormat>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ReplayFormat {
    Evf,
    Rawvf,
}

impl ReplayFormat {
    pub fn write(self, replay: &Replay) -> Result<(), Failure> {
        Output::new().bytes(&match self {
            Self::Evf => replay.to_evf(),
            Self::Rawvf => replay.to_rawvf(),
        })
    }
}

#[derive(Serialize)]
struct Answer {
    width: usize,
    height: usize,
    mines: usize,
    time_ms: u32,
    won: bool,
    bbbv: u32,
    bbbv_solved: u32,
    left: u32,
    right: u32,
    double: u32,
    wasted: u32,
    openings: u32,
    islands: u32,
    path: f64,
}

pub fn read_replay(file: &Source, context: &Context) -> Result<Replay, Failure> {
    let mut bytes = Vec::new();
    let read = file.open(context)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| file.refuse(context, &TextError::from(error)))?;
    let no_replay = match foreign_format(&bytes) {
        _ if bytes.is_empty() => Fault::Empty,
        Some(format) => Fault::Foreign(format),
        None => Fault::NoReplay,
    };
    Replay::read(&bytes)
        .unwrap_or(Err(ReadError::from(no_replay)))
        .map_err(|error| file.refuse(context, &error))
}

impl ShowReplay {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let replay = read_replay(&self.replay, context)?;
        let Figures { millis, won, bbbv, bbbv_solved, clicks, openings, islands, path } =
            Figures::of(&Played::of(&replay));
        if replay.stated_win == Some(!won) {
            tell(context.language().text(if won {
                Text::ReplayStatedLoss
            } else {
                Text::ReplayStatedWin
            }));
        }
        for &remark in &replay.remarks {
            tell(context.language().text(remark_text(remark)));
        }
        if let Some(format) = self.to {
            return format.write(&replay);
        }
        Output::new().json(&Answer {
            width: replay.board.size().width(),
            height: replay.board.size().height(),
            mines: replay.board.mine_count(),
            time_ms: millis,
            won,
            bbbv,
            bbbv_solved,
            left: clicks.left,
            right: clicks.right,
            double: clicks.double,
            wasted: clicks.wasted,
            openings,
            islands,
            path: (path * 10.0).round() / 10.0,
        })
    }
}
