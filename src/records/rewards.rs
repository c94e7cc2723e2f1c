//! Dice sets, and what unlocks each. Unlocks follow from the records, so they travel with them.

use super::{History, YatzyList};
use crate::yatzy::RuleSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
    pub const ALL: [Self; 8] = [
        Self::Ivory,
        Self::Ruby,
        Self::Ocean,
        Self::Jade,
        Self::Onyx,
        Self::Hearts,
        Self::Mines,
        Self::Gold,
    ];

    pub fn name(self) -> &'static str {
        ["ivory", "ruby", "ocean", "jade", "onyx", "hearts", "mines", "gold"][self as usize]
    }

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

impl History {
    /// For each of [`DiceSet::ALL`]: how far the player has come, and how far the goal is.
    pub fn dice_progress(&self) -> [(u32, u32); DiceSet::ALL.len()] {
        let games =
            self.totals().yatzy.iter().fold(0, |sum: u32, totals| sum.saturating_add(totals.games));
        let lists = RuleSet::ALL
            .into_iter()
            .flat_map(|rules| [false, true].map(|text| YatzyList { rules, text }));
        let points =
            lists.filter_map(|list| Some(self.high_scores(list).first()?.value)).max().unwrap_or(0);
        DiceSet::ALL.map(|set| match set.goal() {
            Goal::Games(goal) => (games.min(goal), goal),
            Goal::Points(goal) => (points.min(goal), goal),
        })
    }
}
