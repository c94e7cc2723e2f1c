//! Dice, at any size.

use super::{Art, Canvas, Colour, Point, Rect};
use crate::yatzy::Die;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DieLook {
    pub body: Colour,
    pub light: Colour,
    pub shade: Colour,
    pub pips: Colour,
    pub shape: Pips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pips {
    Round,
    Gem,
    Heart,
    Bomb,
}

impl Pips {
    /// Five, seven and nine pixels wide.
    fn art(self) -> [Art; 3] {
        match self {
            Self::Round => [Art::Pip5, Art::Pip7, Art::Pip9],
            Self::Gem => [Art::Gem5, Art::Gem7, Art::Gem9],
            Self::Heart => [Art::Heart5, Art::Heart7, Art::Heart9],
            Self::Bomb => [Art::Bomb5, Art::Bomb7, Art::Bomb9],
        }
    }
}

impl DieLook {
    pub const IVORY: Self = Self {
        body: Colour::TEXT,
        light: Colour::WHITE,
        shade: Colour::DIM,
        pips: Colour::INK,
        shape: Pips::Round,
    };
}

/// For each face, which of the nine places in reading order have a pip.
const PIPS: [u16; 6] =
    [0b000_010_000, 0b001_000_100, 0b001_010_100, 0b101_000_101, 0b101_010_101, 0b101_101_101];

impl Canvas {
    /// Draws a die that fills a square box.
    pub fn die(&mut self, rect: Rect, die: Die, look: DieLook) {
        if self.clip().intersection(rect).is_empty() {
            return;
        }
        let tint =
            [(Colour::TEXT, look.body), (Colour::WHITE, look.light), (Colour::DIM, look.shade)];
        self.frame(if rect.w < 24 { Art::SmallDieBody } else { Art::DieBody }, rect, &tint);
        let pip = match rect.w {
            ..17 => 2,
            17..27 => 3,
            27..36 => 5,
            36..48 => 7,
            _ => 9,
        };
        let step = (rect.w / 4).max(pip + 1);
        for place in (0..9).filter(|place| PIPS[die.index()] >> (8 - place) & 1 == 1) {
            let spot = rect
                .centred(pip, pip)
                .moved((place % 3 - 1) * step, (place / 3 - 1) * step - i32::from(rect.w >= 24));
            if pip < 5 {
                self.fill(spot, look.pips);
            } else {
                self.icon(look.shape.art()[(pip as usize - 5) / 2], spot, 1, look.pips);
            }
        }
    }

    /// Draws a die turned by sixteenths of a circle.
    pub fn tumbling_die(
        &mut self,
        centre: Point,
        side: i32,
        die: Die,
        look: DieLook,
        sixteenths: i32,
    ) {
        let mut upright = Self::new(side, side);
        upright.die(upright.bounds(), die, look);
        self.paste_turned(&upright, centre, sixteenths);
    }
}
