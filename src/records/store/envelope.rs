//! A stored document's wrapping: `pipsweeper VERSION BODY`, where the body is deflated with zlib's
//! checksum, in base 64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

pub const VERSION: u32 = 3;
const MAGIC: &str = "pipsweeper";
pub const MAX_CONTENT_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Clone, Copy)]
pub enum Packing {
    /// For what is written at every move, and for what is packed already.
    Quick = 1,
    Tight = 6,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Unwrapped {
    pub version: u32,
    pub content: Vec<u8>,
}

pub fn wrap(content: &[u8], packing: Packing) -> String {
    format!("{MAGIC} {VERSION} {}", BASE64.encode(compress_to_vec_zlib(content, packing as u8)))
}

pub fn unwrap(text: &str) -> Result<Unwrapped, Unreadable> {
    let mut parts = text.splitn(3, ' ');
    let (Some(MAGIC), Some(Ok(version))) = (parts.next(), parts.next().map(str::parse::<u32>))
    else {
        return Err(Unreadable::Damaged);
    };
    if version > VERSION {
        return Err(Unreadable::Newer);
    }
    let packed = BASE64.decode(parts.next().unwrap_or_default()).or(Err(Unreadable::Damaged))?;
    let content = decompress_to_vec_zlib_with_limit(&packed, MAX_CONTENT_BYTES);
    Ok(Unwrapped { version, content: content.or(Err(Unreadable::Damaged))? })
}
