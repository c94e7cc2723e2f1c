//! The `records` commands.

use super::matches::check_name;
use super::mines::ReplayFormat;
use super::saving::{SavedRecords, now, read_records};
use super::{Context, Failure, Output, Source, games_table, tell};
use crate::code;
use crate::matches;
use crate::records::{Entry, ImportError, MAX_EXPORT_BYTES, Records};
use crate::words::Language;
use clap::{Subcommand, ValueEnum};
use serde_json::json;
use std::io::{self, BufWriter, Write};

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
    /// Delete one finished game, on every device that shares these records
    Delete {
        /// The game's id, as an export has it
        id: String,
    },
    /// Make a match of a finished game, and print its link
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
            Self::Delete { id } => delete(&id, context),
            Self::Challenge { id, name, seat } => challenge(&id, name, seat, context),
            Self::Replay { id, to } => replay(&id, to, context),
        }
    }
}

fn export(format: Format, context: &Context) -> Result<(), Failure> {
    let records = read_records(context)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match format {
        Format::Json => records.export(&mut out).and_then(|missing_replays| {
            if missing_replays > 0 {
                tell(&context.language().records_missing_replays(missing_replays));
            }
            writeln!(out)
        }),
        Format::Csv => games_table::write(records.history(), &mut out),
    };
    written.and_then(|()| out.flush()).map_err(Failure::Output)
}

fn find_game<'a>(records: &'a Records, id: &str, language: Language) -> Result<&'a Entry, Failure> {
    records.history().find(id).ok_or_else(|| Failure::Refused(language.cli_no_such_game(id)))
}

fn replay(id: &str, format: ReplayFormat, context: &Context) -> Result<(), Failure> {
    let records = read_records(context)?;
    let language = context.language();
    let replay = records.mines_replay(find_game(&records, id, language)?);
    format.write(&replay.ok_or_else(|| Failure::Refused(language.cli_no_replay(id)))?)
}

fn delete(id: &str, context: &Context) -> Result<(), Failure> {
    let mut saved = SavedRecords::open(context);
    find_game(&saved.records, id, context.language())?;
    saved.records.delete(id);
    saved.save()?;
    Output::new().json(&json!({ "deleted": id }))
}

fn challenge(
    id: &str,
    name: Option<String>,
    seat: Option<u8>,
    context: &Context,
) -> Result<(), Failure> {
    let mut saved = SavedRecords::open(context);
    let language = context.language();
    check_name(name.as_deref(), language)?;
    let entry = find_game(&saved.records, id, language)?.clone();
    let first_person = entry.named_seats().first().copied().unwrap_or(0);
    let seat = seat.map_or(first_person, |number| usize::from(number) - 1);
    let records = &mut saved.records;
    let code = matches::of_entry(records, &entry, seat, now().time)
        .and_then(|id| matches::send(records, id, name.as_deref(), now().time))
        .map_err(|problem| Failure::of(&problem, language))?;
    // The code is good even where nothing can be stored.
    if let Err(Failure::Refused(cause)) = saved.save() {
        tell(&cause);
    }
    Output::new().line(&code::link(code::SITE, &code))
}

fn import(file: &Source, context: &Context) -> Result<(), Failure> {
    if file.length().is_some_and(|length| length > MAX_EXPORT_BYTES) {
        let too_large = ImportError::TooLarge { limit_mib: MAX_EXPORT_BYTES >> 20 };
        return Err(file.refuse(context, &too_large));
    }
    let input = file.open(context)?;
    let mut saved = SavedRecords::open(context);
    let imported = saved.records.import(input, now().time).map_err(|error| match error {
        ImportError::NotSaved(_) => Failure::of(&error, context.language()),
        _ => file.refuse(context, &error),
    })?;
    saved.save()?;
    let mut answer = json!({ "added": imported.added });
    for (name, count) in [
        ("endings", imported.endings),
        ("names", imported.names),
        ("daily", imported.daily),
        ("unfinished", imported.unfinished),
        ("unfinished_left_out", imported.unfinished_left_out),
        ("house_rules", imported.house_rules),
        ("unreadable", imported.unreadable),
    ] {
        if count > 0 {
            answer[name] = count.into();
        }
    }
    for (name, is_so) in
        [("settings", imported.settings), ("settings_left_out", imported.settings_left_out)]
    {
        if is_so {
            answer[name] = true.into();
        }
    }
    Output::new().json(&answer)
}
