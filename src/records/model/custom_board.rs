//! The measures of the custom level, as the player has typed them.

use crate::mines::{Size, Spec};
use crate::words::{Named, Text};
use std::ops::RangeInclusive;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomBoard {
    pub width: u16,
    pub height: u16,
    /// It may be more than fit, so that a side that is half typed does not lower it for good.
    pub mines: u16,
}

#[derive(Clone, Copy, VariantArray)]
pub enum Measure {
    Width,
    Height,
    Mines,
}

impl Named for Measure {
    fn text(&self) -> Text {
        match self {
            Self::Width => Text::CustomWidth,
            Self::Height => Text::CustomHeight,
            Self::Mines => Text::CustomMines,
        }
    }
}

impl CustomBoard {
    pub const fn new(width: u16, height: u16, mines: u16) -> Self {
        Self { width, height, mines }
    }

    pub fn spec(self) -> Spec {
        let width = usize::from(self.width);
        let height = usize::from(self.height);
        let most = Size::new(width, height).map_or(0, Spec::most_mines);
        Spec::new(width, height, most.min(self.mines.into())).unwrap_or(Spec::EASY)
    }

    pub fn get(self, measure: Measure) -> u32 {
        let spec = self.spec();
        match measure {
            Measure::Width => spec.size().width() as u32,
            Measure::Height => spec.size().height() as u32,
            Measure::Mines => spec.mines() as u32,
        }
    }

    pub fn range(self, measure: Measure) -> RangeInclusive<u32> {
        match measure {
            Measure::Width | Measure::Height => Spec::MIN_SIDE as u32..=Size::MAX_SIDE as u32,
            Measure::Mines => 1..=Spec::most_mines(self.spec().size()) as u32,
        }
    }

    /// Takes the nearest number in the range.
    pub fn set(&mut self, measure: Measure, number: u32) {
        let range = self.range(measure);
        let number = number.clamp(*range.start(), *range.end()) as u16;
        match measure {
            Measure::Width => self.width = number,
            Measure::Height => self.height = number,
            Measure::Mines => self.mines = number,
        }
    }
}
