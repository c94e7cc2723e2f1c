//! What the player must be told about the storage.

use super::storage::StorageError;
use crate::words::{Language, Problem, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The file is kept. `recovered` says that a good copy stood in for it.
    Damaged {
        place: String,
        recovered: bool,
    },
    /// Files that others name have been deleted from outside, or have yet to arrive.
    Missing,
    /// An import was stopped, or is still running in another copy.
    UnfinishedImport,
    /// Some records are from a newer version. They are left untouched.
    Newer,
    CannotRead(String),
    Full,
    CannotSave(String),
}

impl Notice {
    /// Whether it says that something is not saved.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Full | Self::CannotSave(_))
    }
}

impl From<StorageError> for Notice {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Full => Self::Full,
            StorageError::Failed(cause) => Self::CannotSave(cause),
            StorageError::Damaged => Self::CannotSave("it does not read back as written".into()),
        }
    }
}

impl Problem for Notice {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Damaged { place, recovered: true } => language.problem_store_recovered(place),
            Self::Damaged { place, recovered: false } => language.problem_store_lost(place),
            Self::Missing => language.text(Text::ProblemStoreMissing).into(),
            Self::UnfinishedImport => language.text(Text::ProblemStoreImport).into(),
            Self::Newer => language.text(Text::ProblemStoreNewer).into(),
            Self::CannotRead(cause) => language.problem_store_unread(cause),
            Self::Full => language.text(Text::ProblemStoreFull).into(),
            Self::CannotSave(cause) => language.problem_store_failed(cause),
        }
    }
}
