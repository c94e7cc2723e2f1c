//! The `match` commands.

use super::mines::{BoardChoice, BoardKind};
use super::options::named;
use super::saving::{SavedRecords, now, read_records};
use super::{Context, Failure, Output, tell};
use crate::code;
use crate::hunt::FieldSize;
use crate::job::finish;
use crate::matches::{self, Deal, Link, Table};
use crate::records::{MAX_NAME_CHARS, MatchId, Records, Score};
use crate::session::dealer::MinesSetup;
use crate::text::{Lines, excerpt};
use crate::words::{Language, Text};
use crate::yatzy::Rules;
use clap::{Args, Subcommand, ValueEnum};
use serde_json::{Value, json};
use strum::VariantArray;

/// Of a message on standard input.
const MOST_LINES: usize = 1_000;

#[derive(Subcommand)]
pub enum Command {
    /// Make a match, and print its id and the link that others join by
    #[command(subcommand)]
    New(NewMatch),
    /// Merge a link in, join its match, and print its table
    Open {
        /// A code, a link, or a message that holds one; - is standard input
        #[arg(allow_hyphen_values = true)]
        text: String,
        /// Names this device's person
        #[arg(long, allow_hyphen_values = true)]
        name: Option<String>,
    },
    /// Print a link with all that is to be sent now
    Link { id: String },
    /// Print a match's table, best first
    Show { id: String },
    /// Print every match, and whose move it is
    List,
}

#[derive(Subcommand)]
pub enum NewMatch {
    /// Everyone plays one board, from its marked first dig
    Mines {
        #[command(flatten)]
        choice: BoardChoice,
        #[command(flatten)]
        kind: BoardKind,
        #[command(flatten)]
        host: Host,
    },
    /// Everyone fills a card under the same rules
    Yatzy {
        /// As for the yatzy commands
        #[arg(long, default_value = "upper-first", value_parser = super::yatzy::rules)]
        rules: Rules,
        #[arg(long, default_value = "same", ignore_case = true)]
        dice: WhoseDice,
        #[command(flatten)]
        host: Host,
    },
    /// Everyone hunts on one field
    Hunt {
        #[arg(long, ignore_case = true, value_parser = named(FieldSize::VARIANTS))]
        size: FieldSize,
        #[command(flatten)]
        host: Host,
    },
}

#[derive(Args)]
pub struct Host {
    /// Names this device's person [required until they have a name]
    #[arg(long, allow_hyphen_values = true)]
    name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum WhoseDice {
    Same,
    Own,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let language = context.language();
        match self {
            Self::New(new) => new.run(context),
            Self::Open { text, name } => {
                check_name(name.as_deref(), language)?;
                let text = if text == "-" { read_message(language)? } else { text };
                let mut saved = SavedRecords::open(context);
                saved.records.name_me(name.as_deref().unwrap_or(""));
                let id = open(&text, &mut saved.records, language)?;
                saved.save()?;
                Output::new().json(&describe(&find(&saved.records, &id.to_string(), language)?))
            }
            Self::Link { id } => {
                let saved = SavedRecords::open(context);
                let id = find(&saved.records, &id, language)?.id;
                print_link(saved, id, language)
            }
            Self::Show { id } => {
                Output::new().json(&describe(&find(&read_records(context)?, &id, language)?))
            }
            Self::List => {
                let tables = matches::tables(&read_records(context)?);
                tables.iter().try_for_each(|table| Output::new().json(&describe(table)))
            }
        }
    }
}

impl NewMatch {
    fn run(self, context: &Context) -> Result<(), Failure> {
        let language = context.language();
        let (Self::Mines { host, .. } | Self::Yatzy { host, .. } | Self::Hunt { host, .. }) = &self;
        check_name(host.name.as_deref(), language)?;
        let mut saved = SavedRecords::open(context);
        saved.records.name_me(host.name.as_deref().unwrap_or(""));
        if saved.records.my_name().is_empty() {
            return Err(Failure::Usage(language.text(Text::CliMatchName).into()));
        }
        let deal = match self {
            Self::Mines { choice, kind, .. } => {
                let spec = choice.spec(context)?;
                let no_guess = kind.check(spec, context)?;
                let by_settings = MinesSetup::by_settings(saved.records.settings(), spec, no_guess);
                let deal =
                    context.dealer().mines_match(MinesSetup { grade: kind.logic, ..by_settings });
                deal.map_err(|problem| Failure::of(&problem, language))?
            }
            Self::Hunt { size, .. } => Deal::Hunt(finish(context.dealer().hunt_field(size))),
            Self::Yatzy { rules, dice, .. } => {
                context.dealer().yatzy_match(rules, dice == WhoseDice::Own)
            }
        };
        let id = matches::create(&mut saved.records, deal, now().time);
        print_link(saved, id, language)
    }
}

pub fn check_name(name: Option<&str>, language: Language) -> Result<(), Failure> {
    match name.filter(|name| name.chars().count() > MAX_NAME_CHARS) {
        Some(name) => Err(Failure::Usage(language.cli_long_name(excerpt(name), MAX_NAME_CHARS))),
        None => Ok(()),
    }
}

fn read_message(language: Language) -> Result<String, Failure> {
    let mut lines = Lines::new(std::io::stdin());
    let mut message = String::new();
    for _ in 0..MOST_LINES {
        match lines.read().map_err(|error| Failure::of(&error, language))? {
            Some(line) => message += &format!("{}\n", line.text),
            None => break,
        }
    }
    Ok(message)
}

/// Merges in the link that a text holds.
pub fn open(text: &str, records: &mut Records, language: Language) -> Result<MatchId, Failure> {
    let link = Link::read(text).map_err(|error| Failure::of(&error, language))?;
    if link.is_answer && matches::table_of(records, link.game.id).is_none() {
        tell(language.text(Text::CliMatchUnknown));
    }
    matches::open(records, link, now().time).map_err(|error| Failure::of(&error, language))
}

pub fn find(records: &Records, id: &str, language: Language) -> Result<Table, Failure> {
    let table = id.trim().parse().ok().and_then(|id| matches::table_of(records, id));
    table.ok_or_else(|| Failure::Refused(language.cli_no_such_match(excerpt(id))))
}

fn print_link(mut saved: SavedRecords, id: MatchId, language: Language) -> Result<(), Failure> {
    let code = matches::send(&mut saved.records, id, None, now().time);
    let code = code.map_err(|problem| Failure::of(&problem, language))?;
    saved.save()?;
    Output::new().json(&json!({ "id": id.to_string(), "link": code::link(code::SITE, &code) }))
}

fn describe(table: &Table) -> Value {
    let lines = table.standings.iter().map(|standing| {
        let marks = standing.marks;
        let marks = [
            (marks.hint, "hint"),
            (marks.undo, "undo"),
            (marks.practice, "practice"),
            (marks.forked, "forked"),
        ];
        json!({
            "person": standing.person.to_string(),
            "name": standing.name,
            "finished": standing.score != Score::Unfinished,
            "result": standing.score.number(),
            "marks": Vec::from_iter(marks.into_iter().filter_map(|(is_set, name)| is_set.then_some(name))),
        })
    });
    json!({
        "id": table.id.to_string(),
        "game": table.game,
        "table": Vec::from_iter(lines),
        "you": table.own().map(|own| own.person.to_string()),
        "turn": table.turn.to_string(),
    })
}
