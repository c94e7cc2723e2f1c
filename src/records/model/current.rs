//! What changes often: the settings, the unfinished games and the journal.

use super::Day;
use super::{GameKind, Journal, Play, Settings, Slot, Unknown};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Current {
    pub settings: Settings,
    /// The one that was played last comes last. Copies that start games at once can leave several
    /// in one slot, and none is lost: the earlier is offered again when the later has ended.
    pub unfinished: Vec<Play>,
    /// The JSON of unfinished games that only a newer release can read.
    pub unknown_games: Vec<String>,
    pub journal: Journal,
    pub unknown: Unknown,
}

impl Current {
    pub fn find(&self, id: &str) -> Option<&Play> {
        self.unfinished.iter().find(|play| play.id() == id)
    }

    pub fn find_mut(&mut self, id: &str) -> Option<&mut Play> {
        self.unfinished.iter_mut().find(|play| play.id() == id)
    }

    /// The game that Continue leads to.
    pub fn in_slot(&self, kind: GameKind, slot: Slot) -> Option<&Play> {
        self.unfinished.iter().rfind(|play| play.kind() == kind && play.info().slot() == slot)
    }

    pub fn last_played(&self, kind: GameKind) -> Option<&Play> {
        self.unfinished.iter().rfind(|play| play.kind() == kind)
    }

    /// The unfinished first attempt at a day's game.
    pub fn daily_attempt(&self, day: Day, kind: GameKind) -> Option<&Play> {
        self.unfinished.iter().rfind(|play| play.kind() == kind && play.info().daily == Some(day))
    }

    /// Only daily games of many days, and copies that race, can leave so many.
    pub fn is_crowded(&self) -> bool {
        self.unfinished.len() >= 24
    }

    pub fn remove(&mut self, id: &str) {
        self.unfinished.retain(|play| play.id() != id);
    }

    /// Adds a game, or takes it for the one with its id.
    pub fn put(&mut self, play: Play) {
        self.remove(play.id());
        self.unfinished.push(play);
    }
}
