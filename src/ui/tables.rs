//! The assets' tables, as JSON. `build.rs` has this file too: it checks the colours and writes the
//! sheet's index, and the game reads both.

use nanoserde::{DeJson, DeJsonErr, DeJsonState, SerJson};
use std::str::Chars;

pub const COLOUR_COUNT: usize = 43;

/// One colour in each theme.
#[derive(DeJson)]
pub struct ColourRow {
    /// What stands for it in the grids of `assets/art`.
    #[allow(dead_code, reason = "only the build reads it")]
    pub letter: String,
    pub classic: Rgb,
    pub dark: Rgb,
    pub high_contrast: Rgb,
    pub colour_safe: Rgb,
}

impl ColourRow {
    pub fn read_all() -> Result<[Self; COLOUR_COUNT], DeJsonErr> {
        DeJson::deserialize_json(include_str!("../../assets/colours.json"))
    }
}

/// Written as six hex digits.
#[derive(Clone, Copy)]
pub struct Rgb(pub u32);

impl DeJson for Rgb {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        let digits = String::de_json(state, input)?;
        let value = u32::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 6);
        value.map(Self).ok_or_else(|| state.err_parse("six hex digits"))
    }
}

#[derive(DeJson, SerJson)]
pub struct SheetIndex {
    pub width: usize,
    /// Sorted by name.
    pub sprites: Vec<SpritePlace>,
}

#[derive(DeJson, SerJson)]
pub struct SpritePlace {
    pub name: String,
    pub x: usize,
    pub y: usize,
    pub w: usize,
    pub h: usize,
}
