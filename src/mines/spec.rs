//! What kind of board to lay: the three levels and custom sizes.

use super::Size;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Custom,
}

impl Level {
    /// The level's board, or `None` for [`Level::Custom`].
    pub fn spec(self) -> Option<Spec> {
        match self {
            Self::Easy => Some(Spec::EASY),
            Self::Medium => Some(Spec::MEDIUM),
            Self::Hard => Some(Spec::HARD),
            Self::Custom => None,
        }
    }

    /// The level that has this size and mine count.
    pub fn of(size: Size, mines: usize) -> Self {
        let matches = |level: &Self| {
            level.spec().is_some_and(|spec| (spec.size, spec.mines()) == (size, mines))
        };
        Self::VARIANTS.iter().copied().find(matches).unwrap_or(Self::Custom)
    }
}

/// A size and a mine count that leave room for an empty first square anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spec {
    size: Size,
    mines: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecError {
    /// A side is outside [`Spec::MIN_SIDE`] to [`Size::MAX_SIDE`].
    Size,
    /// The mine count is outside 1 to `most`.
    Mines { most: usize },
}

impl Spec {
    pub const MIN_SIDE: usize = 5;
    pub const EASY: Self = Self { size: Size::new(9, 9).unwrap(), mines: 10 };
    pub const MEDIUM: Self = Self { size: Size::new(16, 16).unwrap(), mines: 40 };
    pub const HARD: Self = Self { size: Size::new(30, 16).unwrap(), mines: 99 };

    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, SpecError> {
        if width.min(height) < Self::MIN_SIDE {
            return Err(SpecError::Size);
        }
        let size = Size::new(width, height).ok_or(SpecError::Size)?;
        let most = Self::most_mines(size);
        if !(1..=most).contains(&mines) {
            return Err(SpecError::Mines { most });
        }
        Ok(Self { size, mines: mines as u16 })
    }

    pub fn most_mines(size: Size) -> usize {
        size.area().saturating_sub(9)
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines.into()
    }
}
