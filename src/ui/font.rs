//! Lines of text: their widths, their breaks and their drawing.

use super::glyphs::{Glyph, glyph};
use super::{Art, Canvas, Colour, Point};

/// From the top of one line to the top of the next.
pub const LINE: i32 = 13;
pub use super::glyphs::CAP;
#[cfg(feature = "internals")]
pub use super::glyphs::has;

pub fn width(text: &str, bold: bool) -> i32 {
    (text.chars().map(|letter| glyph(letter).advance(bold)).sum::<i32>() - 1).max(0)
}

/// The longest start of the text that is no wider than `room`.
pub fn fitting(text: &str, room: i32, bold: bool) -> &str {
    let mut used = -1;
    let overflow = text.char_indices().find(|&(_, letter)| {
        used += glyph(letter).advance(bold);
        used > room
    });
    overflow.map_or(text, |(end, _)| &text[..end])
}

/// The longest end of the text that is no wider than `room`.
pub fn fitting_end(text: &str, room: i32, bold: bool) -> &str {
    let mut used = -1;
    let overflow = text.char_indices().rfind(|&(_, letter)| {
        used += glyph(letter).advance(bold);
        used > room
    });
    overflow.map_or(text, |(start, letter)| &text[start + letter.len_utf8()..])
}

/// Breaks text into lines at spaces, else after a hyphen or a slash, else anywhere.
pub fn wrap(text: &str, room: i32, bold: bool) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let fits = fitting(rest, room, bold);
            let first_letter = rest.chars().next().map_or(0, char::len_utf8);
            let end = if fits.len() == rest.len() || rest[fits.len()..].starts_with(' ') {
                fits.len()
            } else {
                fits.rfind(' ')
                    .or_else(|| fits.rfind(['-', '/']).map(|at| at + 1))
                    .unwrap_or(fits.len())
            };
            let (line, after) = rest.split_at(end.max(first_letter));
            lines.push(line);
            rest = after.trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// The height of wrapped text.
pub fn height(text: &str, room: i32) -> i32 {
    wrap(text, room, false).len() as i32 * LINE
}

impl Canvas {
    /// Draws one line, with the top of its capitals at `at`.
    pub fn write(&mut self, text: &str, mut at: Point, bold: bool, scale: i32, colour: Colour) {
        let tint = [(Colour::WHITE, colour)];
        let mut letters = text.chars().map(glyph).peekable();
        while let Some(mut letter) = letters.next() {
            while let Some(mark) = letters.next_if(Glyph::is_combining) {
                letter = letter.with_accents_of(mark);
            }
            for (sprite, offset) in letter.parts() {
                // Bold is the same shape twice, side by side.
                for smear in 0..=i32::from(bold) {
                    let offset = Point::new((offset.x + smear) * scale, offset.y * scale);
                    self.blit(sprite, at + offset, scale, &tint);
                }
            }
            at.x += letter.advance(bold) * scale;
        }
    }

    /// Draws a number in digits 3 by 5, centred on a point.
    pub fn tiny_number(&mut self, number: u32, centre: Point, scale: i32, colour: Colour) {
        const DIGITS: [Art; 10] = [
            Art::Tiny0,
            Art::Tiny1,
            Art::Tiny2,
            Art::Tiny3,
            Art::Tiny4,
            Art::Tiny5,
            Art::Tiny6,
            Art::Tiny7,
            Art::Tiny8,
            Art::Tiny9,
        ];
        let count = number.checked_ilog10().unwrap_or(0) + 1;
        let corner = centre - Point::new((4 * count as i32 - 1) * scale / 2, 5 * scale / 2);
        for place in 0..count {
            let digit = DIGITS[(number / 10_u32.pow(count - 1 - place) % 10) as usize].sprite();
            self.blit(
                digit,
                corner + Point::new(4 * place as i32 * scale, 0),
                scale,
                &[(Colour::WHITE, colour)],
            );
        }
    }
}
