//! The 42 colours. Each has a role, and a theme is another set of values for the same roles.
//! `assets/colours.json` has the values, a row for each index here.

use super::tables::{COLOUR_COUNT, ColourRow, Rgb};
use std::sync::LazyLock;

/// An index into a [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub(super) u8);

impl Colour {
    /// The colours and the one index that means none.
    pub const COUNT: usize = COLOUR_COUNT;

    pub const CLEAR: Self = Self(0);
    pub const INK: Self = Self(1);
    pub const WHITE: Self = Self(2);
    pub const BACK: Self = Self(3);
    pub const BACK_PATTERN: Self = Self(4);
    pub const PANEL: Self = Self(5);
    pub const PANEL_LIGHT: Self = Self(6);
    /// Text on the backdrop, on panels and on felt.
    pub const TEXT: Self = Self(7);
    pub const DIM: Self = Self(8);
    /// Buttons and hidden squares.
    pub const FACE: Self = Self(9);
    pub const FACE_LIGHT: Self = Self(10);
    pub const FACE_DARK: Self = Self(11);
    /// Text on faces, on paper and on the three tints.
    pub const PRINT: Self = Self(12);
    /// Opened squares and the scoreboard.
    pub const PAPER: Self = Self(13);
    pub const PAPER_LINE: Self = Self(14);
    pub const GOLD: Self = Self(15);
    pub const GOLD_DARK: Self = Self(16);
    pub const RED: Self = Self(17);
    pub const RED_DARK: Self = Self(18);
    pub const FELT: Self = Self(19);
    pub const FELT_DARK: Self = Self(20);
    pub const GOOD_TINT: Self = Self(21);
    pub const BAD_TINT: Self = Self(22);
    pub const NOTE_TINT: Self = Self(23);
    pub const SKY: Self = Self(24);
    pub const MINT: Self = Self(25);
    pub const PRINT_BLUE: Self = Self(26);
    pub const PRINT_GREEN: Self = Self(27);
    pub const PRINT_RED: Self = Self(28);
    pub const PRINT_DIM: Self = Self(32);
    /// Whatever is in doubt.
    pub const ORANGE: Self = Self(33);
    /// One for each seat. They are light in every theme, and carry [`Self::INK`].
    pub const SEATS: [Self; 6] = [Self(37), Self(38), Self(39), Self(40), Self(41), Self(42)];
    /// Green that reads on felt.
    pub const GOOD_INK: Self = Self::SEATS[2];
    pub const CORAL: Self = Self::SEATS[1];
    pub const TEAL: Self = Self::SEATS[4];
    pub const VIOLET: Self = Self::SEATS[5];

    /// The colour of a square's number.
    pub fn of_number(number: u8) -> Self {
        match number {
            1..=6 => Self(Self::PRINT_BLUE.0 + number - 1),
            7 => Self::PRINT,
            _ => Self::PRINT_DIM,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([u32; Colour::COUNT]);

static THEMES: LazyLock<Themes> = LazyLock::new(|| {
    let rows = ColourRow::read_all().expect("the build has checked the table");
    let column =
        |theme: fn(&ColourRow) -> Rgb| Palette(std::array::from_fn(|index| theme(&rows[index]).0));
    Themes {
        classic: column(|row| row.classic),
        dark: column(|row| row.dark),
        high_contrast: column(|row| row.high_contrast),
        colour_safe: column(|row| row.colour_safe),
    }
});

struct Themes {
    classic: Palette,
    dark: Palette,
    high_contrast: Palette,
    colour_safe: Palette,
}

impl Palette {
    pub fn classic() -> Self {
        THEMES.classic
    }

    pub fn dark() -> Self {
        THEMES.dark
    }

    pub fn high_contrast() -> Self {
        THEMES.high_contrast
    }

    /// Good and bad are blue and orange, and the common numbers differ in lightness too.
    pub fn colour_safe() -> Self {
        THEMES.colour_safe
    }

    pub fn rgba(&self, colour: Colour) -> [u8; 4] {
        let alpha = if colour == Colour::CLEAR { 0 } else { 0xff };
        (self.0[usize::from(colour.0)] << 8 | alpha).to_be_bytes()
    }

    /// A value for every byte, so that converting a frame needs no bounds check.
    pub fn table(&self) -> [[u8; 4]; 256] {
        std::array::from_fn(|index| self.rgba(Colour(index.min(Colour::COUNT - 1) as u8)))
    }
}
