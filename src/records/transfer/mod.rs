//! What moves between devices and players: exports, share codes and opened files.

mod challenge;
mod challenge_code;
mod export;
mod merge;
mod opened;
mod rules_code;
mod share;

pub use challenge::{Challenge, Effort};
pub use export::{Export, ImportError};
pub use merge::Imported;
pub use opened::Opened;
pub use share::Shared;
