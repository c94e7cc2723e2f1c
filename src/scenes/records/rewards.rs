//! Telling the player what a game has earned.

use crate::goals::Goal;
use crate::records::{DiceSet, Records, TileSet};
use crate::scenes::Context;
use strum::VariantArray;

/// What had been earned at some moment.
pub struct Rewards {
    goals: Vec<Goal>,
    dice_sets: Vec<DiceSet>,
    stars: u32,
}

impl Rewards {
    fn of(records: &Records) -> Self {
        let unlocked = records.history().dice_progress().into_iter().filter(|it| it.is_unlocked());
        Self {
            goals: Goal::all_done(records),
            dice_sets: unlocked.map(|it| it.set).collect(),
            stars: records.history().path_stars().total(),
        }
    }

    /// What has been earned so far is no news. That is known once the history has been read.
    pub fn note(cx: &mut Context) {
        cx.rewards = cx.records.has_been_read().then(|| Self::of(&cx.records));
    }

    /// What has been earned since, in words. A first win reaches several goals, and one is enough.
    pub fn news(cx: &mut Context) -> Vec<String> {
        let Some(before) = cx.rewards.take() else {
            return Vec::new();
        };
        let now = Self::of(&cx.records);
        let language = cx.language();
        let sets = now.dice_sets.iter().filter(|set| !before.dice_sets.contains(set));
        let mut news = Vec::from_iter(sets.map(|&set| language.dice_unlocked(language.text(set))));
        let is_new =
            |set: &&TileSet| set.is_unlocked(0, now.stars) && !set.is_unlocked(0, before.stars);
        let tiles = TileSet::VARIANTS.iter().filter(is_new);
        news.extend(tiles.map(|&set| language.tiles_unlocked(language.text(set))));
        let goal = now.goals.iter().rfind(|goal| !before.goals.contains(goal));
        news.extend(goal.map(|&goal| language.goal_reached(language.text(goal))));
        cx.rewards = Some(now);
        news
    }
}
