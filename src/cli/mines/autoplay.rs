//! `mines autoplay`.

use super::board_choice::{BoardChoice, FirstDig};
use crate::chance::Seeds;
use crate::cli::{Context, Failure, Output, Progress};
use crate::mines::{autoplay, uniform_board};
use clap::Args;
use serde_json::json;

#[derive(Args)]
pub struct Autoplay {
    #[command(flatten)]
    board: BoardChoice,
    #[command(flatten)]
    first: FirstDig,
    /// How many games
    #[arg(long, value_name = "N")]
    games: u64,
}

impl Autoplay {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let spec = self.board.spec(context)?;
        let first = self.first.square(spec, context)?;
        let mut seeds = Seeds::for_mines(context.seed());
        let progress = Progress::new(self.games);
        let mut wins = 0;
        for played in 0..self.games {
            progress.show(played);
            wins += u64::from(autoplay(&uniform_board(spec, first, seeds.draw()), first));
        }
        drop(progress);
        Output::new().json(&json!({ "games": self.games, "wins": wins }))
    }
}
