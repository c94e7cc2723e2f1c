//! The `hunt` commands.

mod text_game;

pub use text_game::TextHunt;

use super::options::named;
use super::play::{Conversation, Seat, cut_off, refused};
use super::saving::{SavedRecords, now};
use super::{Context, Failure, Output, Progress};
use crate::hunt::{self, Action, Field, FieldSize, Level};
use crate::job::{Pace, finish};
use crate::records::{GameKind, Play};
use crate::session::{Dealer, HuntSession};
use crate::text::Lines;
use crate::words::Text;
use crate::yatzy::{Die, Row};
use clap::{ArgGroup, Args, Subcommand};
use serde_json::json;
use strum::VariantArray;

#[derive(Subcommand)]
pub enum Command {
    /// Make fields, each with its par and moves that reach it
    Generate {
        #[command(flatten)]
        choice: FieldChoice,
        /// How many fields
        #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "level")]
        count: u64,
    },
    /// Play a game in text: dig X Y, take X Y FACE, mark X Y FACE, chord X Y, score ROW
    Play(PlayArgs),
}

#[derive(Args)]
#[command(group(ArgGroup::new("which").required(true)))]
pub struct FieldChoice {
    /// A new field of this size
    #[arg(long, group = "which", ignore_case = true, value_parser = named(FieldSize::VARIANTS))]
    size: Option<FieldSize>,
    /// A level of the path, from 1 to 60
    #[arg(long, value_name = "N", group = "which", value_parser = level)]
    level: Option<Level>,
}

fn level(text: &str) -> Result<Level, String> {
    let level = text.trim().parse().ok().and_then(Level::new);
    level.ok_or(format!("expected a level from 1 to {}", Level::COUNT))
}

impl FieldChoice {
    fn field(&self, dealer: &mut Dealer) -> Field {
        match self.level {
            Some(level) => level.field(),
            None => finish(dealer.hunt_field(self.size.unwrap_or_default())),
        }
    }
}

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    choice: FieldChoice,
    #[command(flatten)]
    seat: Seat,
    /// Go on with the text game that was cut off by the end of input, Ctrl-C or a kill
    #[arg(long = "continue", group = "which")]
    continues: bool,
    /// Reply with one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Generate { choice, count } => generate(&choice, count, context),
            Self::Play(arguments) => arguments.run(context),
        }
    }
}

/// As it is typed in the text game.
fn spelled(action: Action) -> String {
    match action {
        Action::Dig(at) => format!("dig {} {}", at.x, at.y),
        Action::Take(at, die) => format!("take {} {} {}", at.x, at.y, die.pips()),
        Action::Mark(at, die) => format!("mark {} {} {}", at.x, at.y, die.map_or(0, Die::pips)),
        Action::Chord(at) => format!("chord {} {}", at.x, at.y),
        Action::Score(row) => format!("score {}", row.name()),
    }
}

fn generate(choice: &FieldChoice, count: u64, context: &Context) -> Result<(), Failure> {
    let mut dealer = context.dealer();
    let mut output = Output::new();
    let progress = Progress::beside_output(count);
    for done in 0..count {
        progress.show(done);
        let field = choice.field(&mut dealer);
        let solution = finish(hunt::solve(&field, &mut Pace::default()));
        let moves = solution.into_iter().flat_map(|solution| solution.moves);
        output.json(&json!({
            "rows": field.rows(),
            "start": [field.start.x, field.start.y],
            "card": Vec::from_iter(field.card.iter().map(Row::name)),
            "hand": Vec::from_iter(field.hand.iter().map(|die| die.pips())),
            "par": field.par(),
            "solution": Vec::from_iter(moves.map(spelled)),
        }))?;
    }
    Ok(())
}

impl PlayArgs {
    fn run(self, context: &Context) -> Result<(), Failure> {
        let language = context.language();
        let mut saved = SavedRecords::open(context);
        let play = if self.continues {
            let play = cut_off(&mut saved.records, GameKind::Hunt);
            play.ok_or_else(|| refused(language, Text::CliNothingToContinue))?
        } else if self.seat.is_given() {
            self.seat.take(GameKind::Hunt, &mut saved, language)?
        } else {
            let mut dealer = context.dealer();
            let field = self.choice.field(&mut dealer);
            dealer.hunt(&mut saved.records, field).into()
        };
        let Play::Hunt(mut play) = play else {
            return Err(refused(language, Text::CliOtherChallenge));
        };
        let session = if saved.records.current().find(&play.info.id).is_some() {
            HuntSession::resume(play)
        } else {
            play.info.played_in_terminal = true;
            HuntSession::start(play, &mut saved.records, now())
        };
        let input = Lines::new(std::io::stdin());
        Conversation::new(TextHunt { session, language }, language, self.json).run(input, saved)
    }
}
