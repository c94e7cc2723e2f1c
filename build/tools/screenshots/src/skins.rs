//! The squares of real programs, from their sprite sheets.

use crate::canvas::Canvas;
use crate::style::Shown;
use pipsweeper::internals::mines::screenshot::fitting::Mark;
use std::path::Path;
use tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};

/// A skin of Minesweeper X, which has nine squares a row, or a sheet of pygame-minesweeper.
pub struct Skin {
    sheet: Pixmap,
}

impl Skin {
    pub const PITCH: u32 = 16;

    pub fn load(file: &Path) -> Self {
        Self { sheet: Pixmap::load_png(file).expect("a PNG file") }
    }

    /// The column and the row on the sheet.
    fn place(&self, shown: Shown) -> [u32; 2] {
        let (in_nine, in_eight) = match shown.mark {
            Mark::Number(number @ 1..) => ([number.into(), 0], [u32::from(number) - 1, 1]),
            Mark::Flag => ([3, 1], [2, 0]),
            Mark::Question => ([6, 1], [3, 0]),
            Mark::Number(0) | Mark::Blank | Mark::Junk if shown.is_open => ([0, 0], [1, 0]),
            Mark::Number(0) | Mark::Blank | Mark::Junk => ([0, 1], [0, 0]),
        };
        if self.sheet.width() == 9 * Self::PITCH { in_nine } else { in_eight }
    }

    pub fn paint(&self, canvas: &mut Canvas, shown: Shown, [x, y]: [f32; 2]) {
        let [left, top] = self.place(shown).map(|at| (at * Self::PITCH) as i32);
        let area = IntRect::from_xywh(left, top, Self::PITCH, Self::PITCH);
        let sprite = area.and_then(|area| self.sheet.clone_rect(area)).expect("a whole sheet");
        let paint = PixmapPaint::default();
        canvas.pixmap.draw_pixmap(
            x as i32,
            y as i32,
            sprite.as_ref(),
            &paint,
            Transform::identity(),
            None,
        );
    }
}
