//! Drills and challenges. The journal only grows, up to its limits, so any two can be joined.

use super::Meetings;
use super::{Day, GameKind, Timestamp};
use crate::mines::Pattern;
use crate::words::{Language, Text};
use std::cmp::Ordering;
use std::collections::BTreeMap;
use strum::VariantArray;

const KEPT_DRILLS_OF_A_PATTERN: usize = 30;
const KEPT_ATTEMPTS: usize = 300;
const KEPT_UNKNOWN_NOTES: usize = 400;
const KEPT_UNKNOWN_BYTES: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// Both are oldest first.
    pub drills: Vec<DrillAnswer>,
    pub attempts: Vec<Attempt>,
    /// The JSON of notes that only a newer release can read.
    pub unknown_notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrillAnswer {
    pub at: Timestamp,
    pub pattern: Pattern,
    pub millis: u32,
    pub is_right: bool,
}

/// Someone's first go at a board, a puzzle or a set of dice that was sent as a challenge.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    pub at: Timestamp,
    /// The same for all who have played the same thing.
    pub deal: u32,
    /// `None` for the player.
    pub friend: Option<String>,
    /// Tells the game apart from others on the same deal.
    pub stamp: u32,
    pub game: GameKind,
    /// Points, or milliseconds with `None` for a loss.
    pub result: Option<u32>,
    pub was_helped: bool,
}

impl Attempt {
    /// Greater if this one did better.
    pub fn against(&self, other: &Self) -> Ordering {
        match (self.game, self.result, other.result) {
            (GameKind::Mines, Some(own), Some(theirs)) => theirs.cmp(&own),
            _ => self.result.cmp(&other.result),
        }
    }
}

/// Points, or milliseconds with `None` for a loss.
pub fn result_text(kind: GameKind, result: Option<u32>, language: Language) -> String {
    match (kind, result) {
        (_, None) => language.text(Text::ResultLost).into(),
        (GameKind::Mines, Some(millis)) => {
            language.unit_seconds(language.decimal(f64::from(millis) / 1000.0, 3))
        }
        (GameKind::Yatzy, Some(points)) => language.unit_points(points),
    }
}

impl Journal {
    pub(in crate::records) fn take_in(&mut self, other: &Self) {
        self.drills.extend(&other.drills);
        self.drills.sort();
        self.drills.dedup();
        for &pattern in Pattern::VARIANTS {
            let mut later = self.answers(pattern).count();
            self.drills.retain(|answer| {
                later -= usize::from(answer.pattern == pattern);
                answer.pattern != pattern || later < KEPT_DRILLS_OF_A_PATTERN
            });
        }

        let mut all = [std::mem::take(&mut self.attempts), other.attempts.clone()].concat();
        all.sort();
        for attempt in all {
            if self.known(&attempt).is_none() {
                self.attempts.push(attempt);
            }
        }
        self.attempts.drain(..self.attempts.len().saturating_sub(KEPT_ATTEMPTS));

        for note in &other.unknown_notes {
            let bytes: usize = self.unknown_notes.iter().chain([note]).map(String::len).sum();
            if bytes <= KEPT_UNKNOWN_BYTES && !self.unknown_notes.contains(note) {
                self.unknown_notes.push(note.clone());
            }
        }
        self.unknown_notes.truncate(KEPT_UNKNOWN_NOTES);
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

    pub fn own_attempt(&self, deal: u32) -> Option<&Attempt> {
        self.attempts.iter().find(|it| it.deal == deal && it.friend.is_none())
    }

    /// The same game under any name, or the same person's first. Nameless friends are not one person.
    pub fn known(&self, new: &Attempt) -> Option<&Attempt> {
        let is_same = |old: &Attempt| {
            old.stamp == new.stamp
                || (old.friend == new.friend && new.friend.as_deref() != Some(""))
        };
        self.attempts.iter().find(|old| old.deal == new.deal && is_same(old))
    }

    /// Everyone on one deal, best first.
    pub fn table(&self, deal: u32) -> Vec<&Attempt> {
        let mut table: Vec<&Attempt> = self.attempts.iter().filter(|it| it.deal == deal).collect();
        table.sort_by(|a, b| b.against(a));
        table
    }

    pub fn running_scores(&self) -> BTreeMap<&str, Meetings> {
        let mut scores = BTreeMap::<_, Meetings>::new();
        for theirs in &self.attempts {
            if let Some((friend, own)) = theirs.friend.as_deref().zip(self.own_attempt(theirs.deal))
            {
                scores.entry(friend).or_default().count(own.against(theirs));
            }
        }
        scores
    }
}
