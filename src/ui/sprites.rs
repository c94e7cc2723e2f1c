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

struct Sheet {
    pixels: Vec<u8>,
    width: usize,
    /// Name, x, y, width and height, sorted by name.
    index: Vec<(String, [u16; 4])>,
}

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    const CHECKED: &str = "a test proves that the embedded art is whole";
    let mut reader = png::Decoder::new(&include_bytes!("../../assets/sprites.png")[..])
        .read_info()
        .expect(CHECKED);
    let mut pixels = vec![0; reader.output_buffer_size()];
    let width = reader.next_frame(&mut pixels).expect(CHECKED).line_size;
    Sheet {
        pixels,
        width,
        index: DeJson::deserialize_json(include_str!("../../assets/sprites.json")).expect(CHECKED),
    }
});

pub(super) fn find(name: &str) -> Option<Sprite> {
    let sheet = &*SHEET;
    let place = sheet.index.binary_search_by(|(other, _)| other.as_str().cmp(name)).ok()?;
    let [x, y, w, h] = sheet.index[place].1;
    let pixels = &sheet.pixels[usize::from(y) * sheet.width + usize::from(x)..];
    Some(Sprite { w: w.into(), h: h.into(), pixels, stride: sheet.width })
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
