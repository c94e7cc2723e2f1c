//! `mines review` and `mines puzzles`.

use super::replay::read_replay;
use crate::chance::Chance;
use crate::cli::options::named;
use crate::cli::{Context, Failure, Output, Progress, Source};
use crate::job::finish;
use crate::mines::replay::Played;
use crate::mines::review::{JudgedMove, review};
use crate::mines::{Grade, Puzzle, Verdict, write_position};
use clap::{Args, value_parser};
use serde::Serialize;
use std::cell::Cell;
use std::collections::HashSet;
use strum::VariantArray;

#[derive(Args)]
pub struct ReviewReplay {
    /// An AVF, RMV, EVF, MVF or RAWVF file; - is standard input
    replay: Source,
}

#[derive(Serialize)]
struct Judged {
    time_ms: u32,
    square: [u8; 2],
    verdict: &'static str,
    risk: f64,
    least_risk: f64,
    logic: Option<&'static str>,
    wait_ms: u32,
    exact: bool,
}

impl ReviewReplay {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let game = Played::of(&read_replay(&self.replay, context)?).game.with_safe_start();
        let mut output = Output::new();
        for JudgedMove { made, wait, judgement, .. } in
            finish(review(&game, &Cell::default())).steps
        {
            output.json(&Judged {
                time_ms: made.at,
                square: [made.square.x, made.square.y],
                verdict: match judgement.verdict {
                    Verdict::Safe => "safe",
                    _ if judgement.risk == 1.0 => "mine",
                    Verdict::MissedSafe { .. } => "needless",
                    Verdict::ForcedGuess { .. } | Verdict::LuckyGuess | Verdict::CertainMine => {
                        "guess"
                    }
                },
                risk: judgement.risk,
                least_risk: judgement.least_risk,
                logic: judgement.grade.map(Into::into),
                wait_ms: wait,
                exact: judgement.exact,
            })?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Puzzles {
    /// The reasoning that the easiest safe square needs
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = named(Grade::VARIANTS))]
    logic: Grade,
    /// How many different positions, up to 100000
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(..=100_000))]
    count: u32,
}

impl Puzzles {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let mut chance = Chance::new(context.seed());
        let mut output = Output::new();
        let mut written = HashSet::new();
        let progress = Progress::beside_output(self.count.into());
        while written.len() < self.count as usize {
            progress.show(written.len() as u64);
            let text =
                write_position(&finish(Puzzle::generate(self.logic, None, &mut chance)).position);
            if written.insert(text.clone()) {
                output.line(&text)?;
            }
        }
        Ok(())
    }
}
