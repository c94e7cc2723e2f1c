//! What the player must be told about the storage.

use super::storage::StorageError;
use crate::words::{Language, Problem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A damaged store was moved to `place`. `recovered` says that a good copy stood in for it.
    SetAside {
        place: String,
        recovered: bool,
    },
    /// A store is damaged and cannot be moved, for this reason. Nothing is saved over it.
    Damaged(String),
    /// The store is from a newer version. It is left untouched, and nothing is saved.
    Newer,
    CannotSave(String),
}

impl StorageError {
    pub(super) fn cause(self) -> String {
        match self {
            Self::Failed(cause) => cause,
            Self::Damaged => String::new(),
        }
    }
}

impl From<StorageError> for Notice {
    fn from(error: StorageError) -> Self {
        Self::CannotSave(error.cause())
    }
}

impl Problem for Notice {
    fn describe(&self, language: Language) -> String {
        let (key, value) = match self {
            Self::SetAside { place, recovered: true } => ("problem.store-recovered", &**place),
            Self::SetAside { place, recovered: false } => ("problem.store-lost", &**place),
            Self::Damaged(cause) => ("problem.store-stuck", &**cause),
            Self::Newer => ("problem.store-newer", ""),
            Self::CannotSave(cause) => ("problem.store-failed", &**cause),
        };
        language.fill(key, &[("detail", &value)])
    }
}
