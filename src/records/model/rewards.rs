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
pub enum Unlock {
    /// Yatzy games played to the end.
    Games(u32),
    /// Points in one ranked game.
    Points(u32),
}

impl DiceSet {
    pub fn unlock(self) -> Unlock {
        match self {
            Self::Ivory => Unlock::Games(0),
            Self::Ruby => Unlock::Games(3),
            Self::Ocean => Unlock::Games(10),
            Self::Jade => Unlock::Points(200),
            Self::Onyx => Unlock::Games(25),
            Self::Hearts => Unlock::Points(250),
            Self::Mines => Unlock::Games(100),
            Self::Gold => Unlock::Points(300),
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

/// How far the player has come towards a dice set, in the games or points that it asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceProgress {
    pub set: DiceSet,
    pub done: u32,
    pub needed: u32,
}

impl DiceProgress {
    pub fn is_unlocked(&self) -> bool {
        self.done >= self.needed
    }

    pub fn share(&self) -> f32 {
        if self.is_unlocked() { 1.0 } else { self.done as f32 / self.needed as f32 }
    }
}

impl History {
    pub fn dice_progress(&self) -> Vec<DiceProgress> {
        let games = self.totals().yatzy_games();
        let mut points = 0;
        self.each_ranked_person(&mut |_, placing, _| points = placing.value.max(points));
        let progress = |&set: &DiceSet| match set.unlock() {
            Unlock::Games(needed) => DiceProgress { set, done: games.min(needed), needed },
            Unlock::Points(needed) => DiceProgress { set, done: points.min(needed), needed },
        };
        DiceSet::VARIANTS.iter().map(progress).collect()
    }
}
