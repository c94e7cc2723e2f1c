//! The sprite sheet and its index, both embedded. `assets/art` is their source.

use super::{Colour, Palette};
use nanoserde::DeJson;
use std::sync::LazyLock;

include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// A piece of the sheet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sprite {
    pub w: i32,
    pub h: i32,
    /// The sheet from this sprite's top left corner on.
    pixels: &'static [u8],
    stride: usize,
}

impl Sprite {
    pub(super) fn row(&self, y: i32) -> &'static [u8] {
        &self.pixels[y as usize * self.stride..][..self.w as usize]
    }
}

/// As `build.rs` has unpacked it.
static SHEET: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/sprites"));

/// Name, x, y, width and height, sorted by name.
static INDEX: LazyLock<Vec<(String, [u16; 4])>> = LazyLock::new(|| {
    DeJson::deserialize_json(include_str!("../../assets/sprites.json"))
        .expect("a test proves that the embedded index is whole")
});

fn cut_out(place: usize) -> Sprite {
    let stride = usize::from(u16::from_le_bytes([SHEET[0], SHEET[1]]));
    let [x, y, w, h] = INDEX[place].1;
    let pixels = &SHEET[2 + usize::from(y) * stride + usize::from(x)..];
    Sprite { w: w.into(), h: h.into(), pixels, stride }
}

impl Art {
    pub fn sprite(self) -> Sprite {
        cut_out(self as usize)
    }
}

/// A letter of the font.
pub(super) fn glyph(letter: char) -> Option<Sprite> {
    let name = format!("'{letter}");
    INDEX.binary_search_by(|(other, _)| other.cmp(&name)).ok().map(cut_out)
}

/// The game's icon as RGBA, `side` pixels square.
pub fn icon(side: u32) -> Vec<u8> {
    let (art, side) = (Art::AppIcon.sprite(), side as i32);
    let pixel = |at: i32| art.row(at / side * art.h / side)[(at % side * art.w / side) as usize];
    (0..side * side).flat_map(|at| Palette::CLASSIC.rgba(Colour(pixel(at)))).collect()
}
