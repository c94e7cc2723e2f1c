//! The `records` commands.

use super::mines::ReplayFormat;
use super::saving::SavedRecords;
use super::saving::now;
use super::tell;
use super::{Context, Failure, Output, Source, games_table};
use crate::code;
use crate::records::Entry;
use crate::records::{Challenge, MAX_NAME_CHARS};
use crate::records::{Export, ImportError};
use crate::text::TextError;
use crate::text::excerpt;
use crate::words::Language;
use crate::words::Text;
use clap::{Subcommand, ValueEnum};
use serde_json::json;
use std::io::Read;

/// Enough to tell an export from another kind of file.
const START_BYTES: u64 = 64 << 10;

#[derive(Subcommand)]
pub enum Command {
    /// Print everything stored as JSON, or the history as a table
    Export {
        /// Only JSON can be imported again
        #[arg(long, default_value = "json", ignore_case = true)]
        format: Format,
    },
    /// Merge a JSON export in; importing twice adds nothing
    Import {
        /// An export; - is standard input
        file: Source,
    },
    /// Print the code that challenges a friend to a finished game
    Challenge {
        /// The game's id, as an export has it
        id: String,
        /// The name that the friend sees [default: the player's]
        #[arg(long, allow_hyphen_values = true)]
        name: Option<String>,
        /// Whose game of a group's, from 1 [default: the first person's]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
        seat: Option<u8>,
    },
    /// Write a stored game of Minesweeper as a replay for other programs
    Replay {
        /// The game's id, as an export has it
        id: String,
        #[arg(long, ignore_case = true)]
        to: ReplayFormat,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Json,
    Csv,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Export { format } => export(format, context),
            Self::Import { file } => import(&file, context),
            Self::Challenge { id, name, seat } => challenge(&id, name, seat, context),
            Self::Replay { id, to } => replay(&id, to, context),
        }
    }
}

fn export(format: Format, context: &Context) -> Result<(), Failure> {
    let mut saved = SavedRecords::open(context);
    saved.check_read()?;
    match format {
        Format::Json => {
            let json = saved.records.export().to_json();
            if !saved.records.current().unfinished.is_empty() {
                saved.save()?;
            }
            Output::new().json_text(&String::from_utf8_lossy(&json))
        }
        Format::Csv => {
            let games = saved.records.history().games();
            Output::new().bytes(&games_table::write(games).map_err(Failure::Output)?)
        }
    }
}

fn find_game<'a>(
    saved: &'a SavedRecords,
    id: &str,
    language: Language,
) -> Result<&'a Entry, Failure> {
    saved.records.history().find(id).ok_or_else(|| Failure::Refused(language.cli_no_such_game(id)))
}

fn replay(id: &str, format: ReplayFormat, context: &Context) -> Result<(), Failure> {
    let (mut saved, language) = (SavedRecords::open(context), context.language());
    saved.check_read()?;
    let entry = find_game(&saved, id, language)?;
    format.write(
        &saved
            .records
            .mines_replay(entry)
            .ok_or_else(|| Failure::Refused(language.cli_no_replay(id)))?,
    )
}

fn challenge(
    id: &str,
    name: Option<String>,
    seat: Option<u8>,
    context: &Context,
) -> Result<(), Failure> {
    let (mut saved, language) = (SavedRecords::open(context), context.language());
    saved.check_read()?;
    if let Some(name) = name.as_ref().filter(|name| name.chars().count() > MAX_NAME_CHARS) {
        return Err(Failure::Usage(language.cli_long_name(excerpt(name), MAX_NAME_CHARS)));
    }
    let refuse = |text: Text| Failure::Refused(language.text(text).into());
    let entry = find_game(&saved, id, language)?;
    let seat = seat.map_or(entry.named_seats().first().copied().unwrap_or(0), |number| {
        usize::from(number) - 1
    });
    let own =
        Challenge::of_entry(&saved.records, entry, seat).ok_or(refuse(Text::ChallengeCannot))?;
    let own = Challenge { name: name.unwrap_or(own.name), ..own };
    let code = own.code().ok_or(refuse(Text::ChallengeTooLong))?;
    saved.records.note_attempt(own.attempt(false, now().time));
    // The code is good even where nothing can be stored.
    if let Err(Failure::Refused(cause)) = saved.save() {
        tell(&cause);
    }
    Output::new().line(&code::link(code::SITE, &code))
}

fn import(file: &Source, context: &Context) -> Result<(), Failure> {
    let export = read_export(file, context)?;
    let mut saved = SavedRecords::open(context);
    let imported = saved.records.import(export).map_err(|error| file.refuse(context, &error))?;
    saved.save()?;
    let mut answer = json!({ "added": imported.added });
    for (name, count) in [
        ("endings", imported.endings),
        ("names", imported.names),
        ("daily", imported.daily),
        ("unfinished", imported.unfinished),
        ("unfinished_left_out", imported.unfinished_left_out),
        ("house_rules", imported.house_rules),
    ] {
        if count > 0 {
            answer[name] = count.into();
        }
    }
    if imported.settings {
        answer["settings"] = true.into();
    }
    Output::new().json(&answer)
}

fn read_export(file: &Source, context: &Context) -> Result<Export, Failure> {
    let refuse = |error: ImportError| file.refuse(context, &error);
    let limit = Export::MAX_BYTES as u64;
    if file.length().is_some_and(|length| length > limit) {
        return Err(refuse(ImportError::TooLarge));
    }
    let mut input = file.open(context)?;
    let mut read = |bytes: &mut Vec<u8>, most| {
        let done = input.by_ref().take(most).read_to_end(bytes);
        done.map_err(|error| file.refuse(context, &TextError::from(error)))
    };
    let mut bytes = Vec::new();
    if read(&mut bytes, START_BYTES)? as u64 == START_BYTES {
        Export::check_start(&bytes).map_err(refuse)?;
        read(&mut bytes, limit + 1 - START_BYTES)?;
    }
    Export::from_json(&bytes).map_err(refuse)
}
