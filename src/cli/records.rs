//! `records export` and `records import`.

use super::store::Store;
use super::{Context, Failure, Output, Source};
use crate::records::{Detail, Entry, Export, ImportError};
use crate::text::{TextError, is_blank, printable};
use clap::{Subcommand, ValueEnum};
use serde::Serialize;
use std::io::{self, Read};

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
        }
    }
}

fn export(format: Format, context: &Context) -> Result<(), Failure> {
    let mut store = Store::open(context);
    store.check_read()?;
    let records = &mut store.records;
    match format {
        Format::Json => {
            let json = records.export().to_json();
            if records.unfinished_mines().is_some() || records.unfinished_yatzy().is_some() {
                store.save()?;
            }
            Output::new().json_text(&String::from_utf8_lossy(&json))
        }
        Format::Csv => {
            Output::new().bytes(&table(records.history().games()).map_err(Failure::Output)?)
        }
    }
}

fn import(file: &Source, context: &Context) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Imported {
        added: u32,
    }
    let export = read_export(file, context)?;
    let mut store = Store::open(context);
    let added = store.records.import(export);
    store.save()?;
    Output::new().json(&Imported { added })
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
        done.map_err(|error| file.refuse(context, &TextError::Unreadable(error.to_string())))
    };
    let mut bytes = Vec::new();
    if read(&mut bytes, START_BYTES)? as u64 == START_BYTES {
        Export::check_start(&bytes).map_err(refuse)?;
        read(&mut bytes, limit + 1 - START_BYTES)?;
    }
    Export::from_json(&bytes).map_err(refuse)
}

const COLUMNS: [&str; 18] = [
    "id", "game", "finished", "name", "level", "result", "millis", "width", "height", "mines",
    "no_guess", "bbbv", "clicks", "rules", "score", "computer", "text", "unranked",
];

/// One line for each Minesweeper game, and one for each player of a Yatzy game.
fn table(games: &[Entry]) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(COLUMNS)?;
    for entry in games {
        let reasons: Vec<&str> = entry.unranked.iter().map(|reason| reason.name()).collect();
        let common = [
            ("id", as_text(&entry.id)),
            ("game", entry.kind().name().into()),
            ("finished", entry.finished.into()),
            ("text", entry.text.to_string()),
            ("unranked", reasons.join(" ")),
        ];
        for own in cells(&entry.detail) {
            let cell = |column| common.iter().chain(&own).find(|(name, _)| *name == column);
            table.write_record(COLUMNS.map(|column| cell(column).map_or("", |(_, text)| text)))?;
        }
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn cells(detail: &Detail) -> Vec<Vec<(&'static str, String)>> {
    match detail {
        Detail::Mines(game) => vec![vec![
            ("name", as_text(&game.name)),
            ("level", game.level.name().into()),
            ("result", game.result.name().into()),
            ("millis", game.millis.to_string()),
            ("width", game.width.to_string()),
            ("height", game.height.to_string()),
            ("mines", game.mines.to_string()),
            ("no_guess", game.no_guess.to_string()),
            ("bbbv", game.bbbv.to_string()),
            ("clicks", game.clicks.to_string()),
        ]],
        Detail::Yatzy(game) => Vec::from_iter(game.players.iter().map(|seat| {
            vec![
                ("name", as_text(&seat.name)),
                ("rules", game.rules.name().into()),
                ("score", seat.score.to_string()),
                ("computer", seat.computer.map_or("", |skill| skill.name()).into()),
            ]
        })),
    }
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula. Where semicolons part the
/// cells, as in Finland, one could also start in the middle of a name.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|letter| is_blank(letter) || letter == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(name).split_inclusive(';').map(guard).collect()
}
