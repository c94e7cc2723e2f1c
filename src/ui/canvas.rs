//! The framebuffer: a plain array of palette indices, and the ways to draw on it.

use super::swatches::Rgb;
use super::{Art, Colour, Palette, Point, Rect, Sprite};

/// Swaps colours while drawing: each first one becomes the second.
pub type Tint<'a> = &'a [(Colour, Colour)];

fn tinted(pixel: u8, tint: Tint) -> u8 {
    tint.iter().find(|(from, _)| from.0 == pixel).map_or(pixel, |(_, to)| to.0)
}

#[derive(Clone, Debug, Default)]
pub struct Canvas {
    bounds: Rect,
    pixels: Vec<u8>,
    /// Nothing is drawn outside this, so an empty one makes all drawing free.
    clip: Rect,
    /// The colours of a picture from outside, whose indices follow the palette's.
    pub(super) borrowed: Vec<Rgb>,
}

impl Canvas {
    pub fn new(w: i32, h: i32) -> Self {
        let bounds = Rect::new(0, 0, w, h);
        let pixels = vec![0; (bounds.w * bounds.h) as usize];
        Self { bounds, pixels, clip: bounds, borrowed: Vec::new() }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// What each index stands for.
    pub(super) fn colours(&self, palette: &Palette) -> [[u8; 4]; 256] {
        let mut table = palette.table();
        for (entry, colour) in table[Colour::COUNT..].iter_mut().zip(&self.borrowed) {
            entry[..3].copy_from_slice(colour);
        }
        table
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    pub(super) fn set_clip(&mut self, clip: Rect) {
        self.clip = clip.intersection(self.bounds);
    }

    /// One row of a box that lies inside the clip.
    pub(super) fn span(&mut self, area: Rect, y: i32) -> &mut [u8] {
        &mut self.pixels[(y * self.bounds.w + area.x) as usize..][..area.w as usize]
    }

    /// The visible part of a box, and its rows.
    pub(super) fn visible(&self, rect: Rect) -> (Rect, std::ops::Range<i32>) {
        let area = rect.intersection(self.clip);
        (area, area.y..if area.is_empty() { area.y } else { area.bottom() })
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let (area, rows) = self.visible(rect);
        rows.for_each(|y| self.span(area, y).fill(colour.0));
    }

    /// Fills every other pixel, as on a chessboard.
    pub fn dither(&mut self, rect: Rect, colour: Colour) {
        let (area, rows) = self.visible(rect);
        for y in rows {
            self.span(area, y)
                .iter_mut()
                .skip(((area.x + y) & 1) as usize)
                .step_by(2)
                .for_each(|it| *it = colour.0);
        }
    }

    /// Darkens all that has been drawn, so that a dialog stands out from it.
    pub fn darken(&mut self, palette: &Palette) {
        let shades = self.colours(palette).map(|[red, green, blue, _]| {
            let lightness = (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10;
            match lightness {
                ..50 => Colour::INK.0,
                50..170 => Colour::BACK.0,
                _ => Colour::BACK_PATTERN.0,
            }
        });
        self.pixels.iter_mut().for_each(|pixel| *pixel = shades[usize::from(*pixel)]);
    }

    pub fn outline(&mut self, rect: Rect, width: i32, colour: Colour) {
        let mut rest = rect;
        for side in [
            rest.cut_top(width, 0),
            rest.cut_bottom(width, 0),
            rest.cut_left(width, 0),
            rest.cut_right(width, 0),
        ] {
            self.fill(side, colour);
        }
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let steps = from.reach(to).max(1);
        for step in 0..=steps {
            let along =
                |from: i32, to: i32| from + ((to - from) * 2 * step + steps).div_euclid(2 * steps);
            self.fill(Rect::new(along(from.x, to.x), along(from.y, to.y), 1, 1), colour);
        }
    }

    pub fn blit(&mut self, art: Sprite, at: Point, scale: i32, tint: Tint) {
        let (area, rows) = self.visible(Rect::new(at.x, at.y, art.w * scale, art.h * scale));
        let skipped = (area.x - at.x) as usize;
        let put = |pixel: &mut u8, source: u8| {
            if source != Colour::CLEAR.0 {
                *pixel = tinted(source, tint);
            }
        };
        for y in rows {
            let source = art.row((y - at.y) / scale);
            let span = self.span(area, y).iter_mut();
            if scale == 1 {
                span.zip(&source[skipped..]).for_each(|(pixel, &source)| put(pixel, source));
            } else {
                span.zip(skipped..).for_each(|(pixel, x)| put(pixel, source[x / scale as usize]));
            }
        }
    }

    /// Draws a sprite in the middle of a box.
    pub fn stamp(&mut self, art: Art, rect: Rect, scale: i32, tint: Tint) {
        let art = art.sprite();
        self.blit(art, rect.centred(art.w * scale, art.h * scale).corner(), scale, tint);
    }

    /// Draws a one-colour icon in the middle of a box.
    pub fn icon(&mut self, art: Art, rect: Rect, scale: i32, colour: Colour) {
        self.stamp(art, rect, scale, &[(Colour::WHITE, colour)]);
    }

    /// Fills a box with a frame by repeating its middle row and column.
    pub fn frame(&mut self, art: Art, rect: Rect, tint: Tint) {
        let art = art.sprite();
        let (area, rows) = self.visible(rect);
        let source_of = |at: i32, size: i32, full: i32| match full / 2 {
            half if at < half.min(size / 2) => at,
            half if size - at <= half => full - (size - at),
            half => half,
        };
        let corner = art.w / 2;
        let ends = (rect.x..rect.x + corner).chain(rect.right() - corner..rect.right());
        let mut line = vec![0; area.w.max(0) as usize];
        let mut line_source = None;
        let mut is_solid = false;
        for y in rows {
            let source = source_of(y - rect.y, rect.h, art.h);
            if line_source.replace(source) != Some(source) {
                let colour = |x: i32| tinted(art.row(source)[x as usize], tint);
                line.fill(colour(corner));
                for x in ends.clone().filter(|x| (area.x..area.right()).contains(x)) {
                    line[(x - area.x) as usize] = colour(source_of(x - rect.x, rect.w, art.w));
                }
                is_solid = !line.contains(&Colour::CLEAR.0);
            }
            copy_row(self.span(area, y), &line, is_solid);
        }
    }

    /// Covers a box with copies of a sprite that has no clear pixels.
    pub fn repeat(&mut self, art: Sprite, rect: Rect) {
        let (area, rows) = self.visible(rect);
        rows.for_each(|y| repeat_row(self.span(area, y), art.row(y % art.h), 0));
    }

    /// Copies in another canvas that has no clear pixels, so many times side by side.
    pub fn paste(&mut self, other: &Self, at: Point, times: i32) {
        let Rect { w, h, .. } = other.bounds;
        let (area, rows) = self.visible(Rect::new(at.x, at.y, w * times, h));
        for y in rows {
            let source = &other.pixels[((y - at.y) * w) as usize..][..w as usize];
            repeat_row(self.span(area, y), source, ((area.x - at.x) % w) as usize);
        }
    }

    /// Copies in another canvas, turned about its centre by sixteenths of a circle.
    pub fn paste_turned(&mut self, other: &Self, centre: Point, sixteenths: i32) {
        const SINES: [i32; 16] =
            [0, 98, 181, 237, 256, 237, 181, 98, 0, -98, -181, -237, -256, -237, -181, -98];
        let sin = SINES[sixteenths.rem_euclid(16) as usize];
        let cos = SINES[(sixteenths + 4).rem_euclid(16) as usize];
        let Rect { w, h, .. } = other.bounds;
        // No corner comes further from the centre than this.
        let reach = w.max(h) * (sin.abs() + cos.abs()) / 512 + 2;
        let (area, rows) = self.visible(Rect::new(centre.x, centre.y, 0, 0).inset(-reach));
        for y in rows {
            for (pixel, x) in self.span(area, y).iter_mut().zip(area.x..) {
                let dx = 2 * (x - centre.x) + 1;
                let dy = 2 * (y - centre.y) + 1;
                let from = Point::new(
                    ((dx * cos + dy * sin) >> 9) + w / 2,
                    ((dy * cos - dx * sin) >> 9) + h / 2,
                );
                if other.bounds.contains(from)
                    && other.pixels[(from.y * w + from.x) as usize] != Colour::CLEAR.0
                {
                    *pixel = other.pixels[(from.y * w + from.x) as usize];
                }
            }
        }
    }
}

/// Fills `span` with copies of `source`, the first of which lacks its `skipped` first pixels.
fn repeat_row(span: &mut [u8], source: &[u8], skipped: usize) {
    let first = span.len().min(source.len() - skipped);
    span[..first].copy_from_slice(&source[skipped..][..first]);
    let rest = &mut span[first..];
    let mut filled = 0;
    while filled < rest.len() {
        // Each copy doubles what is there, so a long row takes few.
        let (done, ahead) = rest.split_at_mut(filled);
        let pattern = if done.is_empty() { source } else { done };
        let length = pattern.len().min(ahead.len());
        ahead[..length].copy_from_slice(&pattern[..length]);
        filled += length;
    }
}

fn copy_row(span: &mut [u8], source: &[u8], is_solid: bool) {
    if is_solid {
        span.copy_from_slice(source);
    } else {
        span.iter_mut()
            .zip(source)
            .for_each(|(pixel, &new)| *pixel = if new == Colour::CLEAR.0 { *pixel } else { new });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_row_may_start_and_end_anywhere_in_its_pattern() {
        let source = [1, 2, 3];
        for skipped in 0..source.len() {
            for length in 0..20 {
                let mut span = vec![0; length];
                repeat_row(&mut span, &source, skipped);
                assert!(source.iter().cycle().skip(skipped).take(length).eq(&span));
            }
        }
    }
}
