//! Writes the game's icon as PNG files, for the packages.
//!
//! Each argument is `FILE:SIDE`, or `FILE:SIDE:INNER` for an icon of side INNER in the middle of a
//! background that a launcher may crop.

use pipsweeper::internals::ui::icon;
use std::error::Error;
use std::fs::File;

/// As the web page's.
const BACKGROUND: [u8; 4] = [0x14, 0x18, 0x2e, 0xff];

fn main() -> Result<(), Box<dyn Error>> {
    for argument in std::env::args().skip(1) {
        let (stem, sides) = argument.rsplit_once(".png:").ok_or("expected FILE.png:SIDE")?;
        let (side, pixels) = match sides.split_once(':') {
            Some((side, inner)) => (side.parse()?, framed(side.parse()?, inner.parse()?)),
            None => (sides.parse()?, icon(sides.parse()?)),
        };
        let mut encoder = png::Encoder::new(File::create(format!("{stem}.png"))?, side, side);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Best);
        encoder.set_filter(png::FilterType::Up);
        encoder.write_header()?.write_image_data(&pixels)?;
    }
    Ok(())
}

fn framed(side: usize, inner: usize) -> Vec<u8> {
    let margin = (side - inner) / 2;
    let mut pixels = BACKGROUND.repeat(side * side);
    for (index, pixel) in icon(inner as u32).chunks(4).enumerate().filter(|(_, it)| it[3] > 0) {
        let place = (margin + index / inner) * side + margin + index % inner;
        pixels[4 * place..][..4].copy_from_slice(pixel);
    }
    pixels
}
