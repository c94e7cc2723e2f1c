//! Who sat in a seat of a finished game.

use super::{PersonId, Timestamp};
use crate::words::is_numbered_player;

/// For a name that is typed here. An imported one is kept whole.
pub const MAX_NAME_CHARS: usize = 16;

pub fn clipped_name(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    /// `None` for a computer, and for someone who gave no name.
    pub person: Option<PersonId>,
    /// When the seat was given to this person, if that was after the game.
    pub changed: Option<Timestamp>,
}

impl Name {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), person: None, changed: None }
    }

    /// Whether it is no name, or one such as "Player 1" that the game gave.
    pub fn is_placeholder(&self) -> bool {
        self.text.is_empty() || is_numbered_player(&self.text)
    }

    /// Whose figures the game counts in. Everyone who played as "Player 2" shares theirs.
    pub fn counts_for(&self) -> Option<PersonId> {
        if is_numbered_player(&self.text) {
            Some(PersonId::of_name(&self.text))
        } else {
            self.person
        }
    }

    pub(in crate::records) fn take_if_later(&mut self, other: &Self) {
        // The first release noted no time, but only ever changed a placeholder.
        let rank = |name: &Self| (name.changed, name.person);
        if rank(other) > rank(self) {
            self.clone_from(other);
        }
    }
}
