//! Unpacks the sprite sheet for `src/ui/sprites.rs`. A PNG decoder in the game itself would be
//! ten times the size of the art.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;

const SHEET: &str = "assets/sprites.png";

/// Writes the width in two bytes, then a palette index for each pixel.
fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SHEET}");
    let mut reader = png::Decoder::new(File::open(SHEET)?).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size()];
    let width = u16::try_from(reader.next_frame(&mut pixels)?.line_size)?;
    let unpacked = [&width.to_le_bytes()[..], &pixels].concat();
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("sprites"), unpacked)?)
}
