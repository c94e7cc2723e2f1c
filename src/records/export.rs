//! Everything stored, as one JSON document.

use super::archive::Archive;
use super::bound::{KEPT_DAILY, KEPT_GAMES, KEPT_ORIGINS};
use super::desk::Desk;
use super::envelope::VERSION;
use super::{DailyResult, Entry, History};
use crate::text;
use crate::words::{Language, Problem, on_line};
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use std::borrow::Cow;
use std::collections::BTreeMap;

const MAX_DEPTH: usize = 32;
const MAX_GAMES: usize = 100_000;
/// For the lists inside a game or the settings.
const MAX_INNER_ITEMS: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Export {
    version: u32,
    #[serde(flatten)]
    pub(super) history: History,
    pub(super) current: Desk,
}

#[derive(Deserialize)]
struct Head {
    version: u32,
}

/// Flat, so that a mistake is reported on its own line.
#[derive(Deserialize)]
struct Body {
    games: Vec<Entry>,
    #[serde(default)]
    older_best: Vec<Entry>,
    #[serde(default)]
    archives: Vec<Archive>,
    #[serde(default)]
    daily: Vec<DailyResult>,
    #[serde(default)]
    current: Desk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Newer(u32),
    NotAnExport,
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
    /// The cause is in English, as the JSON is. Line 0 stands for the whole document.
    Malformed {
        line: usize,
        column: usize,
        cause: String,
    },
}

impl Export {
    /// The largest file that is read. A full store makes about 6 MB.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(super) fn new(history: &History, current: Desk) -> Self {
        Self {
            version: VERSION,
            history: History { origin: String::new(), ..history.clone() },
            current,
        }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let json = document_in(bytes)?;
        check_shape(&json)?;
        match serde_json::from_slice::<Head>(json.as_bytes())?.version {
            VERSION => {}
            0 => return Err(ImportError::NotAnExport),
            newer => return Err(ImportError::Newer(newer)),
        }
        let Body { games, older_best, archives, daily, mut current } =
            serde_json::from_slice(json.as_bytes())?;
        let history = History { origin: String::new(), games, older_best, archives, daily };
        check_counts(&history)?;
        let checked = history.archives.iter().try_for_each(Archive::check).and(current.check());
        checked.map_err(|cause| ImportError::Malformed { line: 0, column: 0, cause })?;
        Ok(Self { version: VERSION, history, current })
    }

    /// Refuses a file by its first bytes, if they show that it is no export.
    pub fn check_start(start: &[u8]) -> Result<(), ImportError> {
        document_in(start).and_then(|json| check_shape(&json))
    }
}

/// The JSON, however it was saved. A title above it leaves an empty line, to keep the numbering.
fn document_in(bytes: &[u8]) -> Result<Cow<'_, str>, ImportError> {
    if let Ok(clean) = str::from_utf8(bytes)
        && clean.starts_with("{\"")
        && clean.trim_ascii_end().ends_with('}')
        && !clean.contains('\r')
    {
        return Ok(Cow::Borrowed(clean));
    }
    let mut text = text::decode(bytes).text.replace("\r\n", "\n").replace('\r', "\n");
    text.retain(|letter| letter != '\u{feff}');
    let start = text.find(['{', '[', '"']).unwrap_or(text.len());
    let (titles, json) = text.split_at(start);
    if !json.starts_with('{') || !(titles.is_empty() || titles.ends_with('\n')) {
        return Err(ImportError::NotAnExport);
    }
    text.replace_range(..start, &"\n".repeat(titles.lines().count()));
    text.truncate(text.trim_ascii_end().len());
    Ok(Cow::Owned(text))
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

fn check_counts(history: &History) -> Result<(), ImportError> {
    let mut origins = BTreeMap::new();
    for entry in &history.games {
        if origins.len() <= KEPT_GAMES && !origins.contains_key(&entry.origin) {
            origins.insert(entry.origin.clone(), origins.len());
        }
    }
    let counts = [
        ("games", history.every_game().count(), MAX_GAMES),
        ("origin", origins.len(), KEPT_GAMES),
        ("archives", history.archives.len(), KEPT_ORIGINS),
        ("daily", history.daily.len(), KEPT_DAILY),
    ];
    match counts.into_iter().find(|&(_, count, limit)| count > limit) {
        Some((field, _, limit)) => Err(ImportError::TooMany { field, limit }),
        None => Ok(()),
    }
}

impl From<serde_json::Error> for ImportError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column) = (error.line(), error.column().max(1));
        match error.classify() {
            Category::Eof => return Self::Cut { line },
            Category::Syntax => return Self::Syntax { line, column },
            Category::Data | Category::Io => {}
        }
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
        let cause = text::printable(&cause.chars().take(200).collect::<String>());
        Self::Malformed { line, column, cause }
    }
}

impl Problem for ImportError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Newer(version) => language.fill("problem.import-newer", &[("version", version)]),
            Self::NotAnExport => language.text("problem.import-other").into(),
            Self::TooLarge => {
                language.fill("problem.import-large", &[("limit", &(Export::MAX_BYTES >> 20))])
            }
            Self::TooDeep { line } => {
                let cause = language.fill("problem.import-deep", &[("limit", &MAX_DEPTH)]);
                on_line(language, *line, &cause)
            }
            Self::TooLong { line, limit } => {
                on_line(language, *line, &language.fill("problem.import-long", &[("limit", limit)]))
            }
            Self::TooMany { field, limit } => {
                language.fill("problem.import-many", &[("field", field), ("limit", limit)])
            }
            Self::Cut { line } => on_line(language, *line, language.text("problem.import-cut")),
            Self::Syntax { line, column } => {
                let cause = language.fill("problem.import-syntax", &[("column", column)]);
                on_line(language, *line, &cause)
            }
            Self::Malformed { line: 0, cause, .. } => {
                language.fill("problem.import-value", &[("cause", cause)])
            }
            Self::Malformed { line, column, cause } => {
                let values: [(_, &dyn std::fmt::Display); 2] =
                    [("column", column), ("cause", cause)];
                on_line(language, *line, &language.fill("problem.import-value-at", &values))
            }
        }
    }
}
