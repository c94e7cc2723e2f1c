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
    Coral,
    Amethyst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    /// Yatzy games played to the end.
    Games(u32),
    /// Points in one ranked game.
    Points(u32),
    /// Stars on Dice Hunt's path.
    Stars(u32),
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
            Self::Coral => Unlock::Stars(20),
            Self::Amethyst => Unlock::Stars(110),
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
            Self::Coral => Text::DiceCoral,
            Self::Amethyst => Text::DiceAmethyst,
        }
    }
}

/// How far the player has come towards a dice set, in the games, points or stars that it asks for.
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
        let stars = self.path_stars().total();
        let progress = |&set: &DiceSet| match set.unlock() {
            Unlock::Games(needed) => DiceProgress { set, done: games.min(needed), needed },
            Unlock::Points(needed) => DiceProgress { set, done: points.min(needed), needed },
            Unlock::Stars(needed) => DiceProgress { set, done: stars.min(needed), needed },
        };
        DiceSet::VARIANTS.iter().map(progress).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TileSet {
    #[default]
    Stone,
    Ice,
    Meadow,
    Sand,
    Treasure,
    Lagoon,
    Heather,
}

impl Named for TileSet {
    fn text(&self) -> Text {
        match self {
            Self::Stone => Text::TilesStone,
            Self::Ice => Text::TilesIce,
            Self::Meadow => Text::TilesMeadow,
            Self::Sand => Text::TilesSand,
            Self::Treasure => Text::TilesTreasure,
            Self::Lagoon => Text::TilesLagoon,
            Self::Heather => Text::TilesHeather,
        }
    }
}
