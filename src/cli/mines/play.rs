//! `mines play`.

use super::TextMines;
use super::board_choice::{BoardChoice, BoardKind};
use crate::cli::play::{Conversation, Seat, cut_off, refused};
use crate::cli::saving::{SavedRecords, now};
use crate::cli::{Context, Failure, Source};
use crate::mines::Fault;
use crate::records::{GameKind, Origin, Play};
use crate::session::dealer::{self, MinesSetup};
use crate::text::Lines;
use crate::words::Text;
use clap::Args;
use std::io;

#[derive(Args)]
#[command(mut_arg("no_guess", |it| it.conflicts_with_all(["id", "challenge"])))]
pub struct PlayArgs {
    #[command(flatten)]
    choice: BoardChoice,
    #[command(flatten)]
    kind: BoardKind,
    /// Play the first board of a file; its first dig is not made for you, and can hit a mine
    #[arg(long, value_name = "FILE", group = "which", conflicts_with_all = ["mines", "no_guess"])]
    board: Option<Source>,
    #[command(flatten)]
    seat: Seat,
    /// Go on with the text game that was cut off by the end of input, Ctrl-C or a kill
    #[arg(long = "continue", group = "which", conflicts_with_all = ["mines", "no_guess"])]
    continues: bool,
    /// Reply with one JSON object a line
    #[arg(long)]
    json: bool,
}

impl PlayArgs {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let language = context.language();
        let mut input = Lines::new(io::stdin());
        let mut saved;
        let game = if self.continues {
            saved = SavedRecords::open(context);
            let Some(Play::Mines(play)) = cut_off(&mut saved.records, GameKind::Mines) else {
                return Err(refused(language, Text::CliNothingToContinue));
            };
            TextMines::resume(play, language)
        } else if self.seat.is_given() {
            saved = SavedRecords::open(context);
            let Play::Mines(play) = self.seat.take(GameKind::Mines, &mut saved, language)? else {
                return Err(refused(language, Text::CliOtherChallenge));
            };
            if saved.records.current().find(&play.info.id).is_some() {
                TextMines::resume(play, language)
            } else {
                TextMines::start(play, &mut saved.records, now(), language)
            }
        } else if let Some(file) = &self.board {
            let mut boards = file.boards(context)?;
            let board = boards.read().and_then(|board| board.ok_or(Fault::NoBoard.into()));
            let board = board.map_err(|error| file.refuse(context, &error))?;
            if file.is_standard_input() {
                input = boards.into_lines();
            }
            saved = SavedRecords::open(context);
            let play = dealer::given_board(&mut saved.records, board, Origin::File);
            TextMines::start(play, &mut saved.records, now(), language)
        } else {
            let spec = self.choice.spec(context)?;
            let no_guess = self.kind.check(spec, context)?;
            saved = SavedRecords::open(context);
            let flag_wins = saved.records.settings().flag_wins;
            let grade = self.kind.logic;
            let setup = MinesSetup { spec, no_guess, grade, is_lucky: false, flag_wins };
            let play = context.dealer().mines(&mut saved.records, setup);
            TextMines::start(play, &mut saved.records, now(), language)
        };
        Conversation::new(game, language, self.json).run(input, saved)
    }
}
