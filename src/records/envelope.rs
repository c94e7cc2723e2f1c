//! A stored document's wrapping: `pipsweeper VERSION BODY`, where the body is the JSON in
//! [`columns`], deflated with zlib's checksum, in base 64.

use super::columns;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// The version of the stored format and of exports.
pub const VERSION: u32 = 1;
const MAGIC: &str = "pipsweeper";
const MAX_JSON_BYTES: usize = 64 << 20;
/// Higher levels take twice the time to save a few bytes in a hundred.
const DEFLATE_LEVEL: i32 = 2;
/// A column of this many bytes pays for a code table of its own.
const OWN_BLOCK_BYTES: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
}

pub fn wrap(json: &[u8]) -> String {
    seal(&columns::split(json))
}

pub fn seal(parts: &[Vec<u8>]) -> String {
    let mut deflater =
        CompressorOxide::new(create_comp_flags_from_zip_params(DEFLATE_LEVEL, 15, 0));
    let mut packed = Vec::new();
    let mut deflate = |bytes: &[u8], flush| {
        compress_to_output(&mut deflater, bytes, flush, |out| {
            packed.extend_from_slice(out);
            true
        })
    };
    for part in parts {
        let ends_block = part.len() >= OWN_BLOCK_BYTES;
        deflate(part, if ends_block { TDEFLFlush::Sync } else { TDEFLFlush::None });
    }
    deflate(&[], TDEFLFlush::Finish);
    format!("{MAGIC} {VERSION} {}", BASE64.encode(packed))
}

pub fn unwrap(text: &str) -> Result<Vec<u8>, Fault> {
    let mut parts = text.splitn(3, ' ');
    let magic = parts.next().filter(|&magic| magic == MAGIC);
    match magic.and_then(|_| parts.next()?.parse::<u32>().ok()) {
        Some(VERSION) => parts.next().and_then(unpack).ok_or(Fault::Damaged),
        Some(version) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

fn unpack(body: &str) -> Option<Vec<u8>> {
    let packed = BASE64.decode(body).ok()?;
    columns::join(&decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES).ok()?, MAX_JSON_BYTES)
}
