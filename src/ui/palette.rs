//! The 32 colours. Each has a role, and a theme is another set of values for the same roles.

/// An index into a [`Palette`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub(super) u8);

impl Colour {
    /// The colours and the one index that means none.
    pub const COUNT: usize = 33;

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

#[rustfmt::skip]
impl Palette {
    pub const CLASSIC: Self = Self([
        0x000000, 0x12122b, 0xffffff,
        0x1b2350, 0x212a5c, 0x2e3b7d, 0x5566b5, // backdrop and panels
        0xfff6e0, 0xc6cdf0,                     // text
        0xb9c1da, 0xe6ebf8, 0x737ba3,           // faces
        0x12122b, 0xffffff, 0xd3d8e8,           // print and paper
        0xffc93c, 0xb9701c, 0xff4747, 0x611a26, // gold and red
        0x146235, 0x0f4e2b,                     // felt
        0xc8f5c4, 0xffcfc9, 0xffe9a0,           // tints
        0x55c4ff, 0x5ee08a,                     // accents
        0x1440e0, 0x0a6a1f, 0xbd1118, 0x14146e, 0x7a1810, 0x00666e, 0x565a6e, // 1 to 6, and 8
    ]);

    pub const DARK: Self = Self([
        0x000000, 0x06060c, 0xffffff,
        0x101119, 0x161823, 0x222533, 0x41465e,
        0xf2eddf, 0xadb3c9,
        0x474e6b, 0x5b6488, 0x2d3247,
        0xf2f2f7, 0x1a1c27, 0x2d3040,
        0xf2bd3a, 0x8f5a1d, 0xff5252, 0x481820,
        0x12432a, 0x0b2f1d,
        0x17452a, 0x59202a, 0x4d4012,
        0x55c4ff, 0x5ee08a,
        0x7db4ff, 0x6fdc7f, 0xff9a94, 0xc4a5ff, 0xffb65e, 0x4fdede, 0xb0b4c6,
    ]);

    pub const HIGH_CONTRAST: Self = Self([
        0x000000, 0x000000, 0xffffff,
        0x000000, 0x000000, 0x14141c, 0x9a9aa8,
        0xffffff, 0xe0e0e0,
        0xb4b4b4, 0xffffff, 0x303030,
        0x000000, 0xffffff, 0xb4b4b4,
        0xffe000, 0xa86400, 0xff6060, 0x400000,
        0x003818, 0x001c0c,
        0xb8ffb8, 0xffd0d0, 0xfff070,
        0x50e0ff, 0x60ff90,
        0x0000d0, 0x005200, 0x8c0000, 0x50007a, 0x5c3000, 0x004c58, 0x3c3c3c,
    ]);

    /// Good and bad are blue and orange, and the common numbers differ in lightness too.
    pub const COLOUR_SAFE: Self = Self([
        0x000000, 0x12122b, 0xffffff,
        0x1b2350, 0x212a5c, 0x2e3b7d, 0x5566b5,
        0xfff6e0, 0xc6cdf0,
        0xb9c1da, 0xe6ebf8, 0x737ba3,
        0x12122b, 0xffffff, 0xd3d8e8,
        0xffc93c, 0xb9701c, 0xf5701a, 0x57250c,
        0x14587a, 0x0d3f59,
        0xc2e4ff, 0xffd6ad, 0xfff3a6,
        0x55c4ff, 0x9fdcff,
        0x005baa, 0x1c2a24, 0x9c4200, 0x3a1a8c, 0x962a6c, 0x006852, 0x565a6e,
    ]);
}

impl Palette {
    pub fn rgba(&self, colour: Colour) -> [u8; 4] {
        let alpha = if colour == Colour::CLEAR { 0 } else { 0xff };
        (self.0[usize::from(colour.0)] << 8 | alpha).to_be_bytes()
    }

    /// A value for every byte, so that converting a frame needs no bounds check.
    pub fn table(&self) -> [[u8; 4]; 256] {
        std::array::from_fn(|index| self.rgba(Colour(index.min(Colour::COUNT - 1) as u8)))
    }
}
