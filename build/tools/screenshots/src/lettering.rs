//! Digits and letters: from Debian's fonts, and drawn with a pen as pixel fonts are.

use crate::canvas::{moved, stroked};
use crate::dice::Dice;
use std::collections::HashMap;
use tiny_skia::{Path, PathBuilder, Transform};

/// Folders under `/usr/share/fonts`. `run.sh` installs them.
pub const FITTED_FONTS: &str = "fonts-go opentype/b612 opentype/cabin opentype/comic-neue \
    opentype/dosis opentype/inter opentype/jura opentype/league-mono opentype/league-spartan \
    opentype/play opentype/roboto/slab truetype/3270 truetype/adf truetype/andika \
    truetype/comfortaa truetype/crosextra truetype/firacode truetype/freefont \
    truetype/jetbrains-mono truetype/lato truetype/liberation2 truetype/manrope truetype/oxygen \
    truetype/paratype truetype/terminus truetype/tuffy";
pub const UNSEEN_FONTS: &str = "opentype/cantarell truetype/clear-sans truetype/dejavu \
    truetype/karla truetype/mononoki truetype/open-sans truetype/quicksand \
    truetype/roboto/unhinted/RobotoTTF";

/// Each letter has its middle at the origin, and the digits are one high.
#[derive(Clone)]
pub struct Font(HashMap<char, Path>);

pub struct Fonts {
    families: Vec<Vec<Font>>,
}

impl Fonts {
    pub fn load(folders: &str) -> Self {
        let family = |folder: &str| {
            let files =
                glob::glob(&format!("/usr/share/fonts/{folder}/*.[ot]tf")).expect("a pattern");
            let is_legible = |name: &str| {
                !["Thin", "Hair", "ExtraLight", "UltraLight"].iter().any(|it| name.contains(it))
            };
            let files = files.flatten().filter(|file| is_legible(&file.to_string_lossy()));
            let fonts: Vec<Font> =
                files.filter_map(|file| Font::read(&std::fs::read(file).ok()?)).collect();
            assert!(!fonts.is_empty(), "no fonts in /usr/share/fonts/{folder}");
            fonts
        };
        Self { families: folders.split_whitespace().map(family).collect() }
    }

    pub fn any(&self, dice: &mut Dice) -> &Font {
        let family = &self.families[dice.below(self.families.len())];
        &family[dice.below(family.len())]
    }
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// The ways to draw each letter. A point is a column from 0 to 4 and a row from 0 to 8, a `~` after
/// it rounds its corner, and a comma lifts the pen.
const PEN_LETTERS: [(char, &[&str]); 10] = [
    ('0', &["20 40~ 48~ 08~ 00~ 20"]),
    (
        '1',
        &[
            "20 28",
            "11 20 28",
            "02 20 28,08 48",
            "11 20 28,08 48",
            "10 20 28,08 48",
            "12 22,20 28,18 38",
            "12 30 38",
        ],
    ),
    (
        '2',
        &[
            "00 40~ 44~ 04~ 08 48",
            "02 00~ 40~ 43~ 07 08 48",
            "01 00~ 40~ 43~ 06~ 08 48",
            "01 00~ 40~ 44~ 04~ 08 48",
        ],
    ),
    (
        '3',
        &[
            "00 40~ 44~ 24,24 44~ 48~ 08",
            "01 00~ 40~ 44~ 24,24 44~ 48~ 08~ 07",
            "00 40~ 48~ 08,14 44",
            "00 40~ 48~ 08,04 44",
            "00 40 23 43~ 48~ 08~ 07",
        ],
    ),
    (
        '4',
        &[
            "00 04~ 44,40 48",
            "00 05 45,30 38",
            "38 30 05 06 46",
            "10 04 44,30 38",
            "20 05 45,32 38",
            "10 04 44,40 48",
        ],
    ),
    ('5', &["40 00 04 44~ 48~ 08", "40 00 03 43~ 48~ 08~ 07", "40 00 04~ 44~ 48~ 08"]),
    (
        '6',
        &[
            "40 00~ 08~ 48~ 44~ 04",
            "30 00~ 08~ 48~ 44~ 04",
            "41 40~ 00~ 08~ 48~ 43~ 03",
            "30 03~ 08~ 48~ 44~ 04",
            "00 08~ 48~ 44~ 04",
        ],
    ),
    ('7', &["00 40 48", "00 40 18", "00 40 42 25 28", "01 00 40 41 28", "00 40 42 28"]),
    ('8', &["24 04~ 00~ 40~ 44~ 24 04~ 08~ 48~ 44~ 24", "20 40~ 48~ 08~ 00~ 20,04 44"]),
    ('?', &["02 00~ 40~ 43~ 24 25,28 28", "00 40~ 44~ 24 25,28 28"]),
];

impl Font {
    fn read(file: &[u8]) -> Option<Self> {
        let face = ttf_parser::Face::parse(file, 0).ok()?;
        let eight = face.glyph_bounding_box(face.glyph_index('8')?)?;
        let scale = 1.0 / f32::from(eight.height());
        let letter = |letter: char| {
            let mut outline = Outline(PathBuilder::new());
            let bounds = face.outline_glyph(face.glyph_index(letter)?, &mut outline)?;
            let x = -0.5 * f32::from(bounds.x_min + bounds.x_max) * scale;
            let place = Transform::from_row(scale, 0.0, 0.0, scale, x, 0.5);
            Some((letter, moved(&outline.0.finish()?, place)))
        };
        let letters = ('0'..='9').chain('a'..='z').chain('A'..='Z').chain("?!*#".chars());
        // Most boards have upright digits.
        let is_wanted = !face.is_italic() || face.is_bold();
        letters.map(letter).collect::<Option<_>>().filter(|_| is_wanted).map(Self)
    }

    /// Digits and a question mark with square, cut or round corners.
    pub fn by_pen(dice: &mut Dice) -> Self {
        let pen = dice.between(0.09, 0.26);
        let width = dice.between(0.5, 1.05).max(3.0 * pen);
        let corner = dice.pick(&[0.0, 0.06, 0.1, 0.15, 0.22]);
        let is_round = dice.one_in(3);
        let letter = |&(letter, ways): &(char, &[&str])| {
            let mut path = PathBuilder::new();
            for stroke in dice.pick(ways).split(',') {
                let point = |word: &str| {
                    let digit = |at: usize| f32::from(word.as_bytes()[at] - b'0');
                    [(digit(0) / 4.0 - 0.5) * (width - pen), (digit(1) / 8.0 - 0.5) * (1.0 - pen)]
                };
                let words: Vec<&str> = stroke.split(' ').collect();
                let [x, y] = point(words[0]);
                path.move_to(x, y - 0.001);
                for (at, word) in words.iter().enumerate().skip(1) {
                    let [x, y] = point(word);
                    if !word.ends_with('~') {
                        path.line_to(x, y);
                        continue;
                    }
                    let [from, to] =
                        [words[at - 1], words[at + 1]].map(point).map(|[to_x, to_y]| {
                            let share = (corner / (to_x - x).hypot(to_y - y)).min(0.5);
                            [x + (to_x - x) * share, y + (to_y - y) * share]
                        });
                    path.line_to(from[0], from[1]);
                    if is_round {
                        path.quad_to(x, y, to[0], to[1])
                    } else {
                        path.line_to(to[0], to[1])
                    }
                }
            }
            let heavier = if letter == '1' { dice.between(1.0, 1.6) } else { 1.0 };
            (letter, stroked(&path.finish().expect("a stroke"), pen * heavier, is_round))
        };
        Self(PEN_LETTERS.iter().map(letter).collect())
    }

    pub fn letter(&self, letter: char) -> &Path {
        &self.0[&letter]
    }

    /// From its left end, with the middle of its height at `y`.
    pub fn text(&self, text: &str, mut x: f32, y: f32, height: f32) -> Path {
        let mut line = PathBuilder::new();
        for letter in text.chars() {
            let width =
                self.0.get(&letter).map_or(0.4, |path| path.bounds().width() + 0.12) * height;
            if let Some(path) = self.0.get(&letter) {
                line.push_path(&moved(
                    path,
                    Transform::from_row(height, 0.0, 0.0, height, x + width / 2.0, y),
                ));
            }
            x += width;
        }
        line.finish().expect("a letter")
    }
}
