//! Store version 1, as release 1.0.0 wrote it. Frozen: it is only ever read.
//!
//! It had two documents. `history` held every game with its moves, and `current` the settings and
//! one unfinished game of each kind. A body is their JSON in [`columns`], deflated, in base 64.
//! Version 2 reads each game, archive and setting as version 1 spelled it, so those pass as they are.

mod columns;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;
use serde_json::value::RawValue;

const MAX_JSON_BYTES: usize = 64 << 20;

/// The fields of either document.
#[derive(Deserialize)]
struct Document<'a> {
    /// Only the history has these.
    #[serde(borrow)]
    games: Option<&'a RawValue>,
}

/// The JSON of the same document in version 2, or `None` if the body is damaged.
pub fn migrate(body: &str) -> Option<String> {
    let packed = BASE64.decode(body).ok()?;
    let parts = decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES).ok()?;
    let json = String::from_utf8(columns::join(&parts, MAX_JSON_BYTES)?).ok()?;
    match serde_json::from_str::<Document>(&json).ok()?.games {
        // A history without pages, whose games are all recent.
        Some(_) => Some(format!(r#"{{"pages":[],"recent":{json}}}"#)),
        None => Some(json),
    }
}
