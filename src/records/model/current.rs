//! What a start needs at once: the settings, the people and the unfinished games.

use super::{Day, GameKind, People, PersonId, Play, Settings, Slot};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Current {
    pub settings: Settings,
    pub people: People,
    /// Whose a game alone is.
    pub me: Option<PersonId>,
    /// The one that was played last comes last. Copies that start games at once can leave several
    /// in one slot, and none is lost: the earlier is offered again when the later has ended.
    pub unfinished: Vec<Play>,
}

impl Current {
    pub fn find(&self, id: &str) -> Option<&Play> {
        self.unfinished.iter().find(|play| play.id() == id)
    }

    /// The game that Continue leads to.
    pub fn in_slot(&self, kind: GameKind, slot: Slot) -> Option<&Play> {
        self.unfinished.iter().rfind(|play| play.kind() == kind && play.info().slot() == slot)
    }

    /// A text game waits for the terminal alone.
    pub fn in_window(&self) -> impl DoubleEndedIterator<Item = &Play> {
        self.unfinished.iter().filter(|play| play.info().slot() != Slot::Text)
    }

    /// Of the window's games.
    pub fn last_played(&self, kind: GameKind) -> Option<&Play> {
        self.in_window().rfind(|play| play.kind() == kind)
    }

    /// The unfinished first attempt at a day's game.
    pub fn daily_attempt(&self, day: Day, kind: GameKind) -> Option<&Play> {
        self.unfinished.iter().rfind(|play| play.kind() == kind && play.info().daily == Some(day))
    }
}
