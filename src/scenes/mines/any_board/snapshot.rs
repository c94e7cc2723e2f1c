//! The board in a screenshot, cut out and kept small enough to draw at any size.

use crate::mines::screenshot::GridBox;
use crate::mines::{Size, Square};
use crate::photo::Photo;
use crate::ui::swatches::{Blend, Rgb, Swatches};
use crate::ui::{Point, Rect, Ui};
use std::ops::Range;

/// A square keeps at most so many pixels across, and the whole board at most so many in all.
const MOST_SIDE: usize = 32;
const MOST_PIXELS: usize = 1_500_000;
/// One pixel is the mean of at most so many across.
const MOST_SAMPLES: usize = 4;

pub struct Snapshot {
    size: Size,
    /// Of a square.
    side: usize,
    pixels: Vec<Rgb>,
    swatches: Swatches,
}

/// The pixels under one of `count` equal parts of `length` pixels. There is always one.
fn span(start: usize, length: usize, part: usize, count: usize) -> Range<usize> {
    let edge = |part: usize| start + (part as u64 * length as u64 / count as u64) as usize;
    edge(part)..edge(part + 1).max(edge(part) + 1)
}

fn mean(across: Range<usize>, down: Range<usize>, pixel: &dyn Fn(usize, usize) -> Rgb) -> Rgb {
    let samples = |span: &Range<usize>| span.clone().step_by(span.len().div_ceil(MOST_SAMPLES));
    let mut blend = Blend::default();
    for y in samples(&down) {
        samples(&across).for_each(|x| blend.add(pixel(x, y)));
    }
    blend.mean()
}

impl Snapshot {
    pub fn new(photo: &Photo, grid: GridBox, size: Size) -> Self {
        let own_side = (grid.width as usize / size.width()).max(1);
        let side = own_side.min(MOST_SIDE).min((MOST_PIXELS / size.area()).isqrt());
        let width = size.width() * side;
        let height = size.height() * side;
        // An outermost square may reach past the picture's edge.
        let source = |x: usize, y: usize| {
            let row = y.min(photo.height as usize - 1) * photo.width as usize;
            let at = 4 * (row + x.min(photo.width as usize - 1));
            [photo.rgba[at], photo.rgba[at + 1], photo.rgba[at + 2]]
        };
        let pixel = |index: usize| {
            let across = span(grid.x as usize, grid.width as usize, index % width, width);
            let down = span(grid.y as usize, grid.height as usize, index / width, height);
            mean(across, down, &source)
        };
        let pixels: Vec<Rgb> = (0..width * height).map(pixel).collect();
        Self { size, side, swatches: Swatches::of(&pixels), pixels }
    }

    /// One pixel of a square, if it were drawn `side` pixels wide.
    fn pixel(&self, square: Square, at: Point, side: i32) -> Rgb {
        let under = |square: u8, at: i32| {
            span(usize::from(square) * self.side, self.side, at as usize, side as usize)
        };
        let source = |x: usize, y: usize| self.pixels[y * self.size.width() * self.side + x];
        mean(under(square.x, at.x), under(square.y, at.y), &source)
    }

    /// Whether no eye could tell two of its squares apart. Their rims are left out, since those
    /// depend on the neighbours.
    pub fn are_alike(&self, first: Square, second: Square) -> bool {
        const SIDE: i32 = 10;
        const MOST_APART: u8 = 12;
        let mut inside = (1..SIDE - 1).flat_map(|y| (1..SIDE - 1).map(move |x| Point::new(x, y)));
        inside.all(|at| {
            let mut channels =
                self.pixel(first, at, SIDE).into_iter().zip(self.pixel(second, at, SIDE));
            channels.all(|(one, other)| one.abs_diff(other) <= MOST_APART)
        })
    }

    /// Draws nothing for a square that the player has added.
    pub fn draw(&self, ui: &mut Ui, square: Square, rect: Rect) {
        if self.size.contains(square) {
            ui.canvas
                .picture(rect, &self.swatches, &|at| self.pixel(square, at, rect.w.max(rect.h)));
        }
    }
}
