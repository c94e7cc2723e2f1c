//! A stored document's wrapping: `pipsweeper VERSION BODY`, where the body is JSON, deflated with
//! zlib's checksum, in base 64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;

/// The version of the stored format and of exports.
pub const VERSION: u32 = 1;
const MAGIC: &str = "pipsweeper";
const MAX_JSON_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
}

pub fn wrap(json: &[u8]) -> String {
    format!(
        "{MAGIC} {VERSION} {}",
        BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(json, 1))
    )
}

pub fn unwrap(text: &str) -> Result<Vec<u8>, Fault> {
    let mut parts = text.splitn(3, ' ');
    let version = parts
        .next()
        .filter(|&magic| magic == MAGIC)
        .and_then(|_| parts.next()?.parse::<u32>().ok());
    match version {
        Some(VERSION) => {
            let packed =
                parts.next().and_then(|body| BASE64.decode(body).ok()).ok_or(Fault::Damaged)?;
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES)
                .map_err(|_| Fault::Damaged)
        }
        Some(version) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}
