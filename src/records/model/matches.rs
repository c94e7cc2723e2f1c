//! What the records keep of matches: each person's log, and what it comes to.

use super::{Day, GameKind, Key, PersonId, Timestamp};
use crate::words::{Language, Text};
use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// The same on every device. It has 48 bits, as a link's ids do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatchId(u64);

impl MatchId {
    pub const fn of_number(number: u64) -> Self {
        Self(number & (u64::MAX >> 16))
    }

    pub fn of_text(text: &str) -> Self {
        let Key(hash) = Key::of(text);
        Self::of_number(hash ^ hash >> 48)
    }

    /// Frozen.
    pub fn of_day(day: Day, kind: GameKind) -> Self {
        let game = match kind {
            GameKind::Mines => "mines",
            GameKind::Yatzy => "yatzy",
            GameKind::Hunt => "hunt",
        };
        Self::of_text(&format!("{game} {day}"))
    }

    pub fn of_rematch(self) -> Self {
        Self::of_text(&format!("rematch {self}"))
    }

    pub fn number(self) -> u64 {
        self.0
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:012x}", self.0)
    }
}

impl FromStr for MatchId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// How a game went. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Unfinished,
    Lost,
    Millis(u32),
    /// A hunt can end below zero.
    Points(i64),
}

impl Score {
    /// From points or milliseconds, with `None` for a loss.
    pub fn of(kind: GameKind, result: Option<i64>) -> Self {
        match (kind, result) {
            (_, None) => Self::Lost,
            (GameKind::Mines, Some(millis)) => millis.try_into().map_or(Self::Lost, Self::Millis),
            (GameKind::Yatzy | GameKind::Hunt, Some(points)) => Self::Points(points),
        }
    }

    pub fn number(self) -> Option<i64> {
        match self {
            Self::Unfinished | Self::Lost => None,
            Self::Millis(millis) => Some(millis.into()),
            Self::Points(points) => Some(points),
        }
    }

    pub fn describe(self, language: Language) -> String {
        match self {
            Self::Unfinished => language.text(Text::MatchPlaying).into(),
            Self::Lost => language.text(Text::ResultLost).into(),
            Self::Millis(millis) => {
                language.unit_seconds(language.decimal(f64::from(millis) / 1000.0, 3))
            }
            Self::Points(points) => language.unit_points(points),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let merit = |score: &Self| match *score {
            Self::Unfinished => (0, 0),
            Self::Lost => (1, 0),
            Self::Millis(millis) => (2, -i64::from(millis)),
            Self::Points(points) => (3, points),
        };
        merit(self).cmp(&merit(other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What a result must be read with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks {
    pub hint: bool,
    pub undo: bool,
    /// The deal was known before.
    pub practice: bool,
    /// Two devices have played this seat in different ways.
    pub forked: bool,
}

impl Marks {
    /// Empty if there are none.
    pub fn describe(self, language: Language) -> String {
        let all = [
            (self.hint, Text::MatchMarkHint),
            (self.undo, Text::MatchMarkUndo),
            (self.practice, Text::MatchMarkPractice),
            (self.forked, Text::MatchMarkForked),
        ];
        let marked = all.into_iter().filter(|(is_so, _)| *is_so);
        Vec::from_iter(marked.map(|(_, text)| language.text(text))).join(", ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Someone else plays this seat.
    Friend,
    Guest,
    Host,
}

/// One person's log as it stood at some time. They sort so that the one that stands comes last.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchLog {
    pub id: MatchId,
    pub person: PersonId,
    pub steps: u32,
    pub digest: Key,
    /// It is this device's own, and has gone out in a link.
    pub is_sent: bool,
    pub at: Timestamp,
    pub role: Role,
    /// These are what `packed` comes to, so that a list of matches need not play them all.
    pub game: GameKind,
    pub day: Option<Day>,
    pub name: String,
    pub score: Score,
    pub marks: Marks,
    /// The deal and the log.
    pub packed: String,
}

/// What release 2 kept of someone's first go at a challenge.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChallengeResult {
    pub at: Timestamp,
    /// The same for all who have played the same thing.
    pub deal: u32,
    /// `None` for the player.
    pub friend: Option<String>,
    /// Tells the game apart from others on the same deal.
    pub stamp: u32,
    pub game: GameKind,
    pub result: Option<u32>,
    pub was_helped: bool,
}

impl ChallengeResult {
    pub fn score(&self) -> Score {
        Score::of(self.game, self.result.map(i64::from))
    }
}
