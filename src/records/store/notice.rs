//! What the player must be told about the storage.

use super::storage::StorageError;
use crate::words::{Language, Problem, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A damaged text was moved to `place`. `recovered` says that a good copy stood in for it.
    SetAside {
        place: String,
        recovered: bool,
    },
    /// A page of the history has been deleted from outside, and its spare too.
    Missing,
    /// A text is damaged and cannot be moved, for this reason. Nothing is saved over it.
    Damaged(String),
    /// The store is from a newer version. It is left untouched, and nothing is saved.
    Newer,
    Locked,
    /// The unfinished games would take the store past its bound.
    TooLong,
    CannotSave(String),
}

impl Notice {
    /// Whether it says that something is not saved.
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::SetAside { .. } | Self::Missing)
    }
}

impl From<StorageError> for Notice {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::Failed(cause) => Self::CannotSave(cause),
            StorageError::Locked => Self::Locked,
            StorageError::Damaged => Self::Damaged(String::new()),
        }
    }
}

impl Problem for Notice {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::SetAside { place, recovered: true } => language.problem_store_recovered(place),
            Self::SetAside { place, recovered: false } => language.problem_store_lost(place),
            Self::Missing => language.text(Text::ProblemStoreMissing).into(),
            Self::Damaged(cause) => language.problem_store_stuck(cause),
            Self::Newer => language.text(Text::ProblemStoreNewer).into(),
            Self::Locked => language.text(Text::ProblemStoreLocked).into(),
            Self::TooLong => language.text(Text::ProblemStoreLong).into(),
            Self::CannotSave(cause) => language.problem_store_failed(cause),
        }
    }
}
