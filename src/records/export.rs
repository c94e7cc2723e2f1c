//! Everything stored, as one JSON document.

use super::History;
use super::desk::Desk;
use super::envelope::VERSION;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Export {
    version: u32,
    #[serde(flatten)]
    pub(super) history: History,
    #[serde(default)]
    pub(super) current: Desk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Newer(u32),
    /// The text names the cause and the line.
    Malformed(String),
}

impl Export {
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
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let malformed = |error: serde_json::Error| ImportError::Malformed(error.to_string());
        let Head { version } = serde_json::from_slice(bytes).map_err(malformed)?;
        if version > VERSION {
            return Err(ImportError::Newer(version));
        }
        serde_json::from_slice(bytes).map_err(malformed)
    }
}
