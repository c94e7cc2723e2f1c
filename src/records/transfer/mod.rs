//! Exports and imports. Both stream, so a long history takes little memory.

mod error;
mod export;
mod import;
mod imported;
mod reader;
mod tidy;

pub use error::ImportError;
pub use imported::Imported;
pub use tidy::{MAX_EXPORT_BYTES, looks_like_export};

/// Exports keep this version, whatever the store's. They only gain fields and values.
const VERSION: u32 = 1;
