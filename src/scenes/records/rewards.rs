//! Telling the player what a game has earned.

use crate::records::{DiceSet, Goal, Records};
use crate::scenes::Context;

/// What had been earned at some moment.
#[derive(Default)]
pub struct Rewards {
    goals: Vec<Goal>,
    dice_sets: Vec<DiceSet>,
}

impl Rewards {
    pub fn of(records: &Records) -> Self {
        let unlocked = records.history().dice_progress().into_iter().filter(|it| it.is_unlocked());
        Self { goals: records.goals_done(), dice_sets: unlocked.map(|it| it.set).collect() }
    }

    /// Tells of what has been earned since. A first win reaches several goals, and one is enough.
    pub fn tell_new(&self, cx: &mut Context) {
        let (now, language) = (Self::of(&cx.records), cx.language());
        for set in now.dice_sets.into_iter().filter(|set| !self.dice_sets.contains(set)) {
            cx.toasts.tell(language.dice_unlocked(language.text(set)));
        }
        if let Some(goal) = now.goals.into_iter().rfind(|goal| !self.goals.contains(goal)) {
            cx.toasts.tell(language.goal_reached(language.text(goal)));
        }
    }
}
