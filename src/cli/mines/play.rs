//! `mines play`.

use super::TextMines;
use super::board_choice::{BoardChoice, BoardKind};
use crate::chance::Seeds;
use crate::cli::play::Conversation;
use crate::cli::play::take_up;
use crate::cli::saving::SavedRecords;
use crate::cli::{Context, Failure, Source};
use crate::mines::{Fault, Game};
use crate::records::{self, GameKind};
use crate::records::{MinesPlay, Unranked};
use crate::text::Lines;
use clap::Args;
use std::io;

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    choice: BoardChoice,
    #[command(flatten)]
    kind: BoardKind,
    /// Play the first board of a file; its first dig is not made for you, and can hit a mine
    #[arg(long, value_name = "FILE", group = "which", conflicts_with_all = ["mines", "no_guess"])]
    board: Option<Source>,
    /// Answer a friend's challenge: its code, its link, or a message that holds one
    #[arg(long, value_name = "CODE", group = "which", conflicts_with_all = ["mines", "no_guess"], allow_hyphen_values = true)]
    challenge: Option<String>,
    /// Reply with one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Play {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let mut input = Lines::new(io::stdin());
        if let Some(text) = &self.challenge {
            let mut saved = SavedRecords::open(context);
            if let (theirs, records::Play::Mines(play)) =
                take_up(text, GameKind::Mines, &mut saved, context)?
            {
                let mut talk = Conversation::new(
                    TextMines::new(play, context.language()),
                    context.language(),
                    self.json,
                );
                talk.rival = Some(theirs);
                return talk.run(input, saved);
            }
        }
        let flag_wins = context.store().peek_settings().flag_wins;
        let (game, no_guess) = match &self.board {
            None => {
                let spec = self.choice.spec(context)?;
                (Game::new(spec, flag_wins), self.kind.check(spec, context)?)
            }
            Some(file) => {
                let mut boards = file.boards(context)?;
                let board = boards.read().and_then(|board| board.ok_or(Fault::NoBoard.into()));
                let board = board.map_err(|error| file.refuse(context, &error))?;
                if file.is_standard_input() {
                    input = boards.into_lines();
                }
                (Game::on_board(board, flag_wins), false)
            }
        };
        let mut saved = SavedRecords::open(context);
        let mut info = saved.new_info(context);
        if game.is_preset() {
            info.unrank(Unranked::File);
        }
        let seed = Seeds::for_mines(context.seed()).draw();
        let game = TextMines::new(
            MinesPlay { grade: self.kind.logic, ..MinesPlay::new(info, game, seed, no_guess) },
            context.language(),
        );
        Conversation::new(game, context.language(), self.json).run(input, saved)
    }
}
