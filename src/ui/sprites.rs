//! The sprite sheet and its index, both embedded. `build.rs` packs them from `assets/art`.

use super::tables::{SheetIndex, SpritePlace};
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

/// A palette index for each pixel.
static SHEET: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/sheet"));

static INDEX: LazyLock<SheetIndex> = LazyLock::new(|| {
    DeJson::deserialize_json(include_str!(concat!(env!("OUT_DIR"), "/sheet.json")))
        .expect("the build has written the index")
});

fn cut_out(place: usize) -> Sprite {
    let SpritePlace { x, y, w, h, .. } = INDEX.sprites[place];
    Sprite { w: w as i32, h: h as i32, pixels: &SHEET[y * INDEX.width + x..], stride: INDEX.width }
}

impl Art {
    pub fn sprite(self) -> Sprite {
        cut_out(self as usize)
    }
}

/// A letter of the font.
pub(super) fn glyph(letter: char) -> Option<Sprite> {
    let name = format!("'{letter}");
    INDEX.sprites.binary_search_by(|place| place.name.cmp(&name)).ok().map(cut_out)
}

/// The game's icon as RGBA, `side` pixels square.
pub fn icon(side: u32) -> Vec<u8> {
    let art = Art::AppIcon.sprite();
    let side = side as i32;
    let pixel = |at: i32| art.row(at / side * art.h / side)[(at % side * art.w / side) as usize];
    (0..side * side).flat_map(|at| Palette::classic().rgba(Colour(pixel(at)))).collect()
}
