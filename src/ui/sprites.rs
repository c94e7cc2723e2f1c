//! The sprite sheet and its index, both embedded. `assets/art` is their source.

use super::{Colour, Palette};
use nanoserde::DeJson;
use std::sync::LazyLock;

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

pub(super) fn find(name: &str) -> Option<Sprite> {
    let (width, pixels) = SHEET.split_first_chunk()?;
    let stride = usize::from(u16::from_le_bytes(*width));
    let place = INDEX.binary_search_by(|(other, _)| other.as_str().cmp(name)).ok()?;
    let [x, y, w, h] = INDEX[place].1;
    let pixels = &pixels[usize::from(y) * stride + usize::from(x)..];
    Some(Sprite { w: w.into(), h: h.into(), pixels, stride })
}

/// A missing sprite fails the tests, and draws as nothing in a release.
pub fn sprite(name: &str) -> Sprite {
    let found = find(name);
    debug_assert!(found.is_some(), "no sprite named {name}");
    found.unwrap_or_default()
}

/// The game's icon as RGBA, `side` pixels square.
pub fn icon(side: u32) -> Vec<u8> {
    let (art, side) = (sprite("app-icon"), side as i32);
    let pixel = |at: i32| art.row(at / side * art.h / side)[(at % side * art.w / side) as usize];
    (0..side * side).flat_map(|at| Palette::CLASSIC.rgba(Colour(pixel(at)))).collect()
}
