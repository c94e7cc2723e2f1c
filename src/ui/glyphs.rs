//! The shape of each letter: a sprite, and any accents above or below it.

use super::{Art, Point, Sprite, sprites};
use std::sync::LazyLock;

/// The height of a capital.
pub const CAP: i32 = 9;

const SPACE: i32 = 3;

/// Letters that are drawn with another's sprite, and those others.
const LOOKALIKES: [(&str, &str); 4] = [
    ("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧικνο", "ABEZHIKMNOPTYXıкvo"),
    ("АВГЕКМНОПРСТФХІЈЅ", "ABΓEKMHOΠPCTΦXIJS"),
    ("аеорсухіјѕћ", "aeopcyxijsħ"),
    ("Đ’‘—\u{a0}", "Ð''– "),
];

/// Each accented letter, with its plain letter and up to two combining marks.
static DECOMPOSITIONS: &[(char, [char; 3])] =
    include!(concat!(env!("OUT_DIR"), "/decompositions.rs"));

#[derive(Clone, Copy)]
enum Accent {
    Above(Art),
    Below(Art),
}

fn accent(mark: char) -> Option<Accent> {
    Some(match mark {
        '\u{300}' => Accent::Above(Art::AccentGrave),
        '\u{301}' => Accent::Above(Art::AccentAcute),
        '\u{302}' => Accent::Above(Art::AccentHat),
        '\u{303}' => Accent::Above(Art::AccentTilde),
        '\u{304}' => Accent::Above(Art::AccentMacron),
        '\u{306}' => Accent::Above(Art::AccentBreve),
        '\u{307}' => Accent::Above(Art::AccentDot),
        '\u{308}' => Accent::Above(Art::AccentDots),
        '\u{309}' | '\u{31b}' => Accent::Above(Art::AccentHook),
        '\u{30a}' => Accent::Above(Art::AccentRing),
        '\u{30b}' => Accent::Above(Art::AccentDouble),
        '\u{30c}' => Accent::Above(Art::AccentCaron),
        '\u{323}' => Accent::Below(Art::AccentDot),
        '\u{326}' | '\u{327}' => Accent::Below(Art::AccentCedilla),
        '\u{328}' => Accent::Below(Art::AccentOgonek),
        _ => return None,
    })
}

#[derive(Clone, Copy, Default)]
pub struct Glyph {
    /// `None` for a combining mark, which goes on the letter before it.
    letter: Option<char>,
    shape: Sprite,
    accents: [Option<Accent>; 2],
}

impl Glyph {
    fn plain(letter: char) -> Option<Self> {
        let mut pairs = LOOKALIKES.iter().flat_map(|(all, drawn)| all.chars().zip(drawn.chars()));
        let letter = pairs.find(|pair| pair.0 == letter).map_or(letter, |(_, drawn)| drawn);
        let shape = if letter == ' ' { Sprite::default() } else { sprites::glyph(letter)? };
        Some(Self { letter: Some(letter), shape, accents: [None; 2] })
    }

    fn look_up(letter: char) -> Option<Self> {
        if ('\u{300}'..='\u{36f}').contains(&letter) {
            return Some(Self { accents: [accent(letter), None], ..Self::default() });
        }
        Self::plain(letter).or_else(|| {
            let place = DECOMPOSITIONS.binary_search_by_key(&letter, |(whole, _)| *whole).ok()?;
            let [plain, first, second] = DECOMPOSITIONS[place].1;
            let marks = Self { accents: [accent(first), accent(second)], ..Self::default() };
            Some(Self::plain(plain)?.with_accents_of(marks))
        })
    }

    pub fn is_combining(&self) -> bool {
        self.letter.is_none()
    }

    pub fn with_accents_of(mut self, marks: Self) -> Self {
        for accent in marks.accents.into_iter().flatten() {
            if self.letter == Some('i') && matches!(accent, Accent::Above(_)) {
                self.shape = sprites::glyph('ı').unwrap_or(self.shape);
            }
            self.accents[usize::from(self.accents[0].is_some())] = Some(accent);
        }
        self
    }

    pub fn advance(self, bold: bool) -> i32 {
        match self.letter {
            None => 0,
            Some(' ') => SPACE + 1 + i32::from(bold),
            Some(_) => self.shape.w + 1 + i32::from(bold),
        }
    }

    /// The sprites to draw, each with its offset from the top of a capital.
    pub fn parts(self) -> impl Iterator<Item = (Sprite, Point)> {
        let is_inked = move |&y: &i32| self.shape.row(y).iter().any(|&pixel| pixel != 0);
        let mut top = None;
        let accents = self.accents.into_iter().flatten().map(move |accent| {
            let (Accent::Above(art) | Accent::Below(art)) = accent;
            let sprite = art.sprite();
            let mut y = CAP;
            if let Accent::Above(_) = accent {
                y = top.or((0..self.shape.h).find(is_inked)).unwrap_or(0) - sprite.h - 1;
                top = Some(y + 1);
            }
            (sprite, Point::new((self.shape.w - sprite.w) / 2, y))
        });
        [(self.shape, Point::default())].into_iter().chain(accents)
    }
}

/// A letter that the font lacks is a box.
pub fn glyph(letter: char) -> Glyph {
    fn or_box(letter: char) -> Glyph {
        Glyph::look_up(letter).or_else(|| Glyph::plain('□')).unwrap_or_default()
    }
    static LATIN_1: LazyLock<Vec<Glyph>> = LazyLock::new(|| ('\0'..='ÿ').map(or_box).collect());
    LATIN_1.get(letter as usize).copied().unwrap_or_else(|| or_box(letter))
}

#[cfg(feature = "internals")]
pub fn has(letter: char) -> bool {
    Glyph::look_up(letter).is_some()
}
