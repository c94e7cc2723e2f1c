//! Drills and matches.

use super::{ChallengeResult, Day, MatchId, MatchLog, Timestamp};
use crate::mines::Pattern;
use std::collections::HashSet;
use strum::VariantArray;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// Oldest first.
    pub drills: Vec<DrillAnswer>,
    /// By match and person.
    pub logs: Vec<MatchLog>,
    /// Each person's first at each deal, oldest first.
    pub challenges: Vec<ChallengeResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrillAnswer {
    pub at: Timestamp,
    pub pattern: Pattern,
    pub millis: u32,
    pub is_right: bool,
}

impl Journal {
    pub(in crate::records) fn sorted(mut self) -> Self {
        self.drills.sort_unstable();
        self.logs.sort_unstable();
        self.challenges.sort_unstable();
        let mut games = HashSet::new();
        // The player has no name here. Two friends can have the same.
        self.challenges.retain(|it| games.insert((it.deal, it.friend.as_ref().map(|_| it.stamp))));
        self
    }

    pub fn has_matches(&self) -> bool {
        !self.logs.is_empty() || !self.challenges.is_empty()
    }

    pub fn logs_of(&self, id: MatchId) -> &[MatchLog] {
        let start = self.logs.partition_point(|log| log.id < id);
        let end = self.logs.partition_point(|log| log.id <= id);
        &self.logs[start..end]
    }

    pub fn answers(&self, pattern: Pattern) -> impl DoubleEndedIterator<Item = &DrillAnswer> {
        self.drills.iter().filter(move |answer| answer.pattern == pattern)
    }

    /// A missed pattern comes back on each later day, until a day passes on which it is only solved.
    pub fn due_patterns(&self, today: Day, utc_offset: i32) -> Vec<Pattern> {
        let is_due = |&pattern: &Pattern| {
            let last_day = self.answers(pattern).next_back().map(|last| last.at.day(utc_offset));
            let mut that_day =
                self.answers(pattern).filter(|it| Some(it.at.day(utc_offset)) == last_day);
            last_day < Some(today) && that_day.any(|answer| !answer.is_right)
        };
        Pattern::VARIANTS.iter().copied().filter(is_due).collect()
    }
}
