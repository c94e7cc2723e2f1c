//! Why a file was not imported. Nothing has then changed.

use crate::records::Notice;
use crate::records::store::storage::StorageError;
use crate::text::TextError;
use crate::words::{Language, Problem, Text};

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
    /// The file, or one value in it.
    TooLarge {
        limit_mib: u64,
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
    Unreadable(TextError),
    NotSaved(Notice),
}

impl From<StorageError> for ImportError {
    fn from(error: StorageError) -> Self {
        Self::NotSaved(error.into())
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
            Self::TooLarge { limit_mib } => language.problem_import_part(limit_mib),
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
            Self::Unreadable(error) => error.describe(language),
            Self::NotSaved(Notice::Full) => language.text(Text::ProblemImportFull).into(),
            Self::NotSaved(notice) => notice.describe(language),
        }
    }
}
