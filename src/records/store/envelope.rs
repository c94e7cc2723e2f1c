//! A stored document's wrapping: `pipsweeper VERSION BODY`, where the body is the JSON, deflated
//! with zlib's checksum, in base 64.

use super::version_1;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const VERSION: u32 = 2;
const MAGIC: &str = "pipsweeper";
const MAX_JSON_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Clone, Copy)]
pub enum Packing {
    /// For what is written at every move.
    Quick = 1,
    Tight = 7,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Unwrapped {
    pub json: String,
    /// It was migrated from an older version, and is still stored as that.
    pub is_old: bool,
}

pub fn wrap(json: &[u8], packing: Packing) -> String {
    format!("{MAGIC} {VERSION} {}", BASE64.encode(compress_to_vec_zlib(json, packing as u8)))
}

pub fn unwrap(text: &str) -> Result<Unwrapped, Unreadable> {
    let mut parts = text.splitn(3, ' ');
    let (Some(MAGIC), Some(Ok(version))) = (parts.next(), parts.next().map(str::parse::<u32>))
    else {
        return Err(Unreadable::Damaged);
    };
    let body = parts.next().unwrap_or_default();
    let json = match version {
        0 => None,
        1 => version_1::migrate(body),
        VERSION => unpack(body),
        _ => return Err(Unreadable::Newer),
    };
    Ok(Unwrapped { json: json.ok_or(Unreadable::Damaged)?, is_old: version < VERSION })
}

fn unpack(body: &str) -> Option<String> {
    let packed = BASE64.decode(body).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES).ok()?).ok()
}
