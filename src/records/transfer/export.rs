//! Everything stored, as one JSON document.

use crate::records::format::{Fields, Object, Purpose, Wrong, read_history, write_history};
use crate::records::model::{KEPT_DAILY, KEPT_GAMES};
use crate::records::{Attachment, Current, History, Unknown};
use crate::text::{self, NOT_TEXT, is_blank};
use crate::words::{Language, Problem, Text};
use serde_json::error::Category;
use std::collections::HashSet;
use std::sync::Arc;

/// Exports keep this version, whatever the store's. They only gain fields and values.
const VERSION: u32 = 1;
const MAX_DEPTH: usize = 32;
const MAX_GAMES: usize = 100_000;
/// For the lists inside a game or the settings.
const MAX_INNER_ITEMS: usize = 1_000;
/// Each origin has totals of its own, which are never forgotten.
const MAX_ORIGINS: usize = KEPT_GAMES;
/// Unknown values past this size, in one object, are no newer release's and are not stored.
const MAX_UNKNOWN_BYTES: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub(in crate::records) history: History,
    pub(in crate::records) current: Current,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Newer(u32),
    Empty,
    Foreign(&'static str),
    /// The CSV export.
    Table,
    NotAnExport,
    NotText {
        line: usize,
    },
    TooManyOrigins,
    TooLarge,
    TooDeep {
        line: usize,
    },
    TooLong {
        line: usize,
        limit: usize,
    },
    TooMany {
        field: &'static str,
        limit: usize,
    },
    Cut {
        line: usize,
    },
    Syntax {
        line: usize,
        column: usize,
    },
    /// The cause is in English, as the JSON is.
    Malformed {
        line: usize,
        column: usize,
        cause: String,
    },
}

impl Export {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(in crate::records) fn new(history: History, current: Current) -> Self {
        Self { history: History { origin: String::new(), ..history }, current }
    }

    pub fn to_json(&self) -> Vec<u8> {
        let mut json = Vec::new();
        let mut object = Object::new(&mut json);
        object.put("version", &VERSION);
        write_history(&mut object, &self.history, Purpose::Export);
        object.put("current", &self.current);
        object.end_with(&self.history.unknown);
        json
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let json = document_in(bytes)?;
        check_shape(&json)?;
        let malformed = |wrong: Wrong| {
            let (line, column) = place_in(&json, wrong.json.as_ptr().addr() - json.as_ptr().addr());
            ImportError::Malformed { line, column, cause: wrong.cause }
        };
        let mut fields = Fields::parse(&json)?;
        match fields.required("version").map_err(malformed)? {
            VERSION => {}
            0 => return Err(ImportError::NotAnExport),
            newer => return Err(ImportError::Newer(newer)),
        }
        let history = read_history(&mut fields, Purpose::Export).map_err(malformed)?;
        let current = fields.or_default("current");
        let mut export =
            Self { history: History { unknown: fields.unknown(), ..history }, current };
        export.check_counts()?;
        export.drop_what_no_export_has();
        Ok(export)
    }

    /// Refuses a file by its first bytes, if they show that it is no export.
    pub fn check_start(start: &[u8]) -> Result<(), ImportError> {
        match document_in(start) {
            Ok(json) => check_shape(&json),
            // The cut may be inside a letter.
            Err(ImportError::NotText { .. }) => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn check_counts(&self) -> Result<(), ImportError> {
        let counts = [
            ("games", self.history.every_game().count(), MAX_GAMES),
            ("daily", self.history.daily.len(), KEPT_DAILY),
            ("unknown_games", self.history.unknown_games.len(), KEPT_GAMES),
        ];
        match counts.into_iter().find(|&(_, count, limit)| count > limit) {
            Some((field, _, limit)) => Err(ImportError::TooMany { field, limit }),
            None => self.check_fits(&History::default()),
        }
    }

    pub(in crate::records) fn check_fits(&self, ours: &History) -> Result<(), ImportError> {
        let mut origins = HashSet::new();
        for history in [&self.history, ours] {
            origins.extend(history.games.iter().map(|game| &game.origin));
            origins.extend(history.archives.iter().map(|archive| &archive.origin));
        }
        if origins.len() > MAX_ORIGINS { Err(ImportError::TooManyOrigins) } else { Ok(()) }
    }

    /// Such as a claim to an attachment in the store, or unknown values that would fill it.
    fn drop_what_no_export_has(&mut self) {
        let limit = |unknown: &mut Unknown| {
            let mut bytes = 0;
            unknown.0.retain(|(name, json)| {
                bytes += name.len() + json.len();
                bytes <= MAX_UNKNOWN_BYTES
            });
        };
        for entry in self.history.every_game_mut().map(Arc::make_mut) {
            limit(&mut entry.info.unknown);
            for attachment in [&mut entry.moves, &mut entry.pointer] {
                if let Attachment::InStorage { .. } = attachment {
                    *attachment = Attachment::Missing;
                }
            }
        }
        self.history.unknown_games.retain(|game| game.len() <= MAX_UNKNOWN_BYTES);
        limit(&mut self.history.unknown);
        limit(&mut self.current.unknown);
        limit(&mut self.current.settings.unknown);
    }
}

/// The line and the column of a byte, both from 1.
fn place_in(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..offset];
    (before.matches('\n').count() + 1, offset - before.rfind('\n').map_or(0, |end| end + 1) + 1)
}

/// The JSON, however it was saved. A title above it leaves an empty line, to keep the numbering.
fn document_in(bytes: &[u8]) -> Result<String, ImportError> {
    if let Some(format) = text::foreign_format(bytes) {
        return Err(ImportError::Foreign(format));
    }
    let decoded = text::decode(bytes);
    let text = decoded.text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = text.lines().map(|line| line.trim_matches(is_blank)).collect();
    match lines.iter().find(|line| !line.is_empty()) {
        None => return Err(ImportError::Empty),
        Some(first) if first.starts_with("id,game,") || first.starts_with("id;game;") => {
            return Err(ImportError::Table);
        }
        Some(_) => {}
    }
    let titles = lines.iter().take_while(|line| !line.contains(['{', '[', '"'])).count();
    if !lines.get(titles).is_some_and(|line| line.starts_with('{')) {
        return Err(ImportError::NotAnExport);
    }
    let json = "\n".repeat(titles) + lines[titles..].join("\n").trim_ascii_end();
    match json.find(NOT_TEXT) {
        Some(offset) if decoded.has_bad_bytes => {
            Err(ImportError::NotText { line: place_in(&json, offset).0 })
        }
        _ => Ok(json),
    }
}

/// Before parsing, since a parsed list takes many times the memory of its text.
fn check_shape(json: &str) -> Result<(), ImportError> {
    let (mut line, mut depth, mut in_string) = (1, 0_usize, false);
    let mut commas = [0; MAX_DEPTH + 1];
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\n' => line += 1,
            b'"' => in_string = !in_string,
            b'\\' => _ = bytes.next(),
            b'{' | b'[' if !in_string && depth == MAX_DEPTH => {
                return Err(ImportError::TooDeep { line });
            }
            b'{' | b'[' if !in_string => {
                depth += 1;
                commas[depth] = 0;
            }
            b',' if !in_string => {
                commas[depth] += 1;
                let limit = if depth <= 2 { MAX_GAMES } else { MAX_INNER_ITEMS };
                if commas[depth] >= limit {
                    return Err(ImportError::TooLong { line, limit });
                }
            }
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

impl From<serde_json::Error> for ImportError {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::Cut { line: error.line() },
            _ => Self::Syntax { line: error.line(), column: error.column().max(1) },
        }
    }
}

impl Problem for ImportError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Newer(version) => language.problem_import_newer(version),
            Self::Empty => language.text(Text::ProblemEmpty).into(),
            Self::Foreign(format) => language.problem_foreign(format),
            Self::Table => language.text(Text::ProblemImportTable).into(),
            Self::NotAnExport => language.text(Text::ProblemImportOther).into(),
            Self::NotText { line } => {
                language.problem_line(line, language.text(Text::ProblemBadBytes))
            }
            Self::TooManyOrigins => language.problem_import_origins(MAX_ORIGINS),
            Self::TooLarge => language.problem_import_large(Export::MAX_BYTES >> 20),
            Self::TooDeep { line } => {
                language.problem_line(line, language.problem_import_deep(MAX_DEPTH))
            }
            Self::TooLong { line, limit } => {
                language.problem_line(line, language.problem_import_long(limit))
            }
            Self::TooMany { field, limit } => language.problem_import_many(limit, field),
            Self::Cut { line } => {
                language.problem_line(line, language.text(Text::ProblemImportCut))
            }
            Self::Syntax { line, column } => {
                language.problem_line(line, language.problem_import_syntax(column))
            }
            Self::Malformed { line, column, cause } => {
                language.problem_line(line, language.problem_import_value(column, cause))
            }
        }
    }
}
