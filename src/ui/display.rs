//! The last frame in real colours.

use super::host::Picture;
use super::{Canvas, Palette, Rect};

/// What the pixels were converted for.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Setup {
    bounds: Rect,
    table: [[u8; 4]; 256],
    scale: i32,
}

#[derive(Default)]
pub struct Display {
    setup: Option<Setup>,
    indices: Vec<u8>,
    rgba: Vec<[u8; 4]>,
}

impl Display {
    /// Converts the rows that differ from the last frame's. Returns whether there were any.
    pub fn show(&mut self, canvas: &Canvas, palette: Palette, scale: i32) -> bool {
        let table = canvas.colours(&palette);
        let setup = Some(Setup { bounds: canvas.bounds(), table, scale });
        let is_new = std::mem::replace(&mut self.setup, setup) != setup;
        self.indices.resize(canvas.pixels().len(), 0);
        self.rgba.resize(canvas.pixels().len(), [0; 4]);
        let width = canvas.bounds().w.max(1) as usize;
        let rows = self.indices.chunks_mut(width).zip(self.rgba.chunks_mut(width));
        let mut changed = false;
        for (new, (old, rgba)) in canvas.pixels().chunks(width).zip(rows) {
            if is_new || new != old {
                old.copy_from_slice(new);
                rgba.iter_mut().zip(new).for_each(|(to, &from)| *to = table[usize::from(from)]);
                changed = true;
            }
        }
        changed
    }

    pub fn picture(&self) -> Picture<'_> {
        let Rect { w, h, .. } = self.setup.map_or(Rect::default(), |setup| setup.bounds);
        let scale = self.setup.map_or(1, |setup| setup.scale);
        let rgba = self.rgba.as_flattened();
        Picture { width: w as u32, height: h as u32, scale: scale as u32, rgba }
    }
}
