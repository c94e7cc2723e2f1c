//! Dice sets, and what unlocks each. Unlocks follow from the records, so they travel with them.

use super::History;
use crate::words::{Named, Text};
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DiceSet {
    #[default]
    Ivory,
    Ruby,
    Ocean,
    Jade,
    Onyx,
    Hearts,
    Mines,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Yatzy games played to the end.
    Games(u32),
    /// Points in one ranked game.
    Points(u32),
}

impl DiceSet {
    pub fn goal(self) -> Goal {
        match self {
            Self::Ivory => Goal::Games(0),
            Self::Ruby => Goal::Games(3),
            Self::Ocean => Goal::Games(10),
            Self::Jade => Goal::Points(200),
            Self::Onyx => Goal::Games(25),
            Self::Hearts => Goal::Points(250),
            Self::Mines => Goal::Games(100),
            Self::Gold => Goal::Points(300),
        }
    }
}

impl Named for DiceSet {
    fn text(&self) -> Text {
        match self {
            Self::Ivory => Text::DiceIvory,
            Self::Ruby => Text::DiceRuby,
            Self::Ocean => Text::DiceOcean,
            Self::Jade => Text::DiceJade,
            Self::Onyx => Text::DiceOnyx,
            Self::Hearts => Text::DiceHearts,
            Self::Mines => Text::DiceMines,
            Self::Gold => Text::DiceGold,
        }
    }
}

impl History {
    /// For each dice set: how far the player has come, and how far the goal is.
    pub fn dice_progress(&self) -> Vec<(u32, u32)> {
        let games = self.totals().yatzy_games();
        let points =
            self.all_high_scores().values().map(|scores| scores[0].value).max().unwrap_or(0);
        let progress = |set: &DiceSet| match set.goal() {
            Goal::Games(goal) => (games.min(goal), goal),
            Goal::Points(goal) => (points.min(goal), goal),
        };
        DiceSet::VARIANTS.iter().map(progress).collect()
    }
}
