//! What a picture's file tells before it is decoded. Every platform asks here first.

use super::{Photo, PhotoError};

const PNG_START: &[u8] = b"\x89PNG";
const JPEG_START: &[u8] = b"\xff\xd8\xff";
const JPEG_SCAN: u8 = 0xda;
const JPEG_END: [u8; 2] = [0xff, 0xd9];

/// Whether a file is meant as a picture, even one that [`check_file`] refuses.
pub fn is_picture(file: &[u8]) -> bool {
    let has = |at: usize, mark: &[u8]| file.get(at..).is_some_and(|rest| rest.starts_with(mark));
    // HEIC and AVIF both have `ftyp`.
    has(0, PNG_START)
        || has(0, JPEG_START)
        || has(0, b"GIF8")
        || has(8, b"WEBPVP8")
        || has(4, b"ftyp")
}

/// Refuses a huge picture, and one that is cut short: a decoder would fill in the rest, and the
/// part of a board that is left would be read as the whole.
pub fn check_file(file: &[u8]) -> Result<(), PhotoError> {
    let header = if file.starts_with(PNG_START) {
        png_header(file)
    } else if file.starts_with(JPEG_START) {
        jpeg_header(file)
    } else {
        return Err(PhotoError::OtherFormat);
    };
    let header = header.ok_or(PhotoError::Damaged)?;
    Photo::check_size(header.width, header.height)?;
    if header.is_whole { Ok(()) } else { Err(PhotoError::Damaged) }
}

struct Header {
    width: u32,
    height: u32,
    is_whole: bool,
}

/// The big-endian number of `length` bytes.
fn number(bytes: &[u8], at: usize, length: usize) -> Option<u32> {
    Some(bytes.get(at..at + length)?.iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte)))
}

fn png_header(file: &[u8]) -> Option<Header> {
    let is_whole = file.windows(4).rev().any(|chunk| chunk == b"IEND");
    Some(Header { width: number(file, 16, 4)?, height: number(file, 20, 4)?, is_whole })
}

/// Goes from segment to segment, since one of them may hold a whole small JPEG as a preview.
fn jpeg_header(file: &[u8]) -> Option<Header> {
    let mut rest = &file[2..];
    let mut header = None;
    loop {
        match *rest {
            [0xff, JPEG_SCAN, ..] => {
                let is_whole = rest.windows(2).rev().any(|marker| marker == JPEG_END);
                return Some(Header { is_whole, ..header? });
            }
            [0xff, kind @ 0xc0..=0xfe, ..] => {
                // The baseline, extended and progressive frames.
                if kind <= 0xc2 {
                    let height = number(rest, 5, 2)?;
                    header = Some(Header { width: number(rest, 7, 2)?, height, is_whole: false });
                }
                rest = rest.get(2 + number(rest, 2, 2)? as usize..)?;
            }
            // Padding.
            _ => rest = rest.get(1..)?,
        }
    }
}
