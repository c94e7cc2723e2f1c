//! The name that a result is listed under.

use super::Timestamp;

pub const MAX_NAME_CHARS: usize = 16;

pub fn clipped_name(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    /// When it was changed after the game. Of two devices' names the later stands.
    pub changed: Option<Timestamp>,
}

impl Name {
    pub fn new(text: &str) -> Self {
        Self { text: clipped_name(text), changed: None }
    }

    /// The new name counts as later than the old, whatever the clock says.
    pub(in crate::records) fn changed_to(&self, text: &str, now: Timestamp) -> Self {
        let changed = self.changed.map_or(now, |last| now.max(last.plus_millis(1)));
        Self { text: clipped_name(text), changed: Some(changed) }
    }

    /// Whether it is no name, or one such as "Player 1" that the game gave.
    pub fn is_placeholder(&self) -> bool {
        self.text.is_empty() || crate::words::is_numbered_player(&self.text)
    }

    pub(in crate::records) fn take_if_later(&mut self, other: &Self) {
        // The first release noted no time, but only ever changed a placeholder.
        let rank = |name: &Self| (name.changed, !name.is_placeholder(), name.text.clone());
        if self != other && rank(other) > rank(self) {
            self.clone_from(other);
        }
    }
}
