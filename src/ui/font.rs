//! Letters: their shapes, widths and line breaks.

use super::{Art, Canvas, Colour, Point, Sprite, sprites};
use std::sync::LazyLock;

/// From the top of one line to the top of the next.
pub const LINE: i32 = 13;
/// The height of a capital.
pub const CAP: i32 = 9;
const SPACE: i32 = 3;
const X_HEIGHT: i32 = 7;

/// An accent's sprite, the letters that have it, and those letters without it.
const ACCENTS: [(Art, &str, &str); 7] = [
    (Art::AccentDots, "äëïöüÿÄËÏÖÜ", "aeıouyAEIOU"),
    (Art::AccentRing, "åÅ", "aA"),
    (Art::AccentAcute, "áéíóúýÁÉÍÓÚÝ", "aeıouyAEIOUY"),
    (Art::AccentGrave, "àèìòùÀÈÌÒÙ", "aeıouAEIOU"),
    (Art::AccentHat, "âêîôûÂÊÎÔÛ", "aeıouAEIOU"),
    (Art::AccentTilde, "ãñõÃÑÕ", "anoANO"),
    (Art::AccentCaron, "čšžČŠŽ", "cszCSZ"),
];

#[derive(Clone, Copy, Default)]
struct Glyph {
    shape: Sprite,
    accent: Option<Sprite>,
}

fn look_up(letter: char) -> Option<Glyph> {
    let shape = sprites::glyph;
    if letter == ' ' || letter == '\u{a0}' {
        return Some(Glyph::default());
    }
    shape(letter).map(|shape| Glyph { shape, accent: None }).or_else(|| {
        ACCENTS.iter().find_map(|(accent, accented, plain)| {
            let (_, plain) =
                accented.chars().zip(plain.chars()).find(|(accented, _)| *accented == letter)?;
            Some(Glyph { shape: shape(plain)?, accent: Some(accent.sprite()) })
        })
    })
}

fn glyph(letter: char) -> Glyph {
    fn or_placeholder(letter: char) -> Glyph {
        look_up(letter).or_else(|| look_up('□')).unwrap_or_default()
    }
    static LATIN_1: LazyLock<Vec<Glyph>> =
        LazyLock::new(|| ('\0'..='ÿ').map(or_placeholder).collect());
    LATIN_1.get(letter as usize).copied().unwrap_or_else(|| or_placeholder(letter))
}

/// Whether the font has the letter. Others are drawn as a box.
#[cfg(feature = "internals")]
pub fn has(letter: char) -> bool {
    look_up(letter).is_some()
}

fn advance(glyph: Glyph, bold: bool) -> i32 {
    (if glyph.shape.w == 0 { SPACE } else { glyph.shape.w }) + 1 + i32::from(bold)
}

pub fn width(text: &str, bold: bool) -> i32 {
    (text.chars().map(|letter| advance(glyph(letter), bold)).sum::<i32>() - 1).max(0)
}

/// The longest start of the text that is no wider than `room`.
pub fn fitting(text: &str, room: i32, bold: bool) -> &str {
    let mut used = -1;
    let overflow = text.char_indices().find(|&(_, letter)| {
        used += advance(glyph(letter), bold);
        used > room
    });
    overflow.map_or(text, |(end, _)| &text[..end])
}

/// The longest end of the text that is no wider than `room`.
pub fn fitting_end(text: &str, room: i32, bold: bool) -> &str {
    let mut used = -1;
    let overflow = text.char_indices().rfind(|&(_, letter)| {
        used += advance(glyph(letter), bold);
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
        for letter in text.chars() {
            let glyph = glyph(letter);
            // Bold is the same shape twice, side by side.
            for smear in 0..=i32::from(bold) {
                self.blit(glyph.shape, at + Point::new(smear * scale, 0), scale, &tint);
                if let Some(accent) = glyph.accent {
                    let top = if letter.is_lowercase() { CAP - X_HEIGHT } else { 0 };
                    let offset =
                        Point::new((glyph.shape.w - accent.w) / 2 + smear, top - accent.h - 1);
                    self.blit(
                        accent,
                        at + Point::new(offset.x * scale, offset.y * scale),
                        scale,
                        &tint,
                    );
                }
            }
            at.x += advance(glyph, bold) * scale;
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
