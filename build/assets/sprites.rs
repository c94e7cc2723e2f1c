//! The sprite sheet, for `src/ui/sprites.rs`.

use crate::{Fallible, camel_case};
use std::fmt::Write;
use std::fs::{self, File};

/// The width in two bytes, then a palette index for each pixel. A PNG decoder in the game itself
/// would be ten times the size of the art.
pub fn unpack() -> Fallible<Vec<u8>> {
    let mut reader = png::Decoder::new(File::open("assets/sprites.png")?).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size()];
    let width = u16::try_from(reader.next_frame(&mut pixels)?.line_size)?;
    Ok([&width.to_le_bytes()[..], &pixels].concat())
}

/// An enum of the pictures, each with its place in the index. The font's letters are left out.
pub fn names() -> Fallible<String> {
    let index: Vec<(String, [u16; 4])> = serde_json::from_slice(&fs::read("assets/sprites.json")?)?;
    let mut code = String::from("#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Art {\n");
    for (place, (name, _)) in index.iter().enumerate().filter(|(_, it)| !it.0.starts_with('\'')) {
        writeln!(code, "{} = {place},", camel_case(name))?;
    }
    Ok(code + "}\n")
}
