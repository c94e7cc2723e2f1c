//! The store's lines: `KIND KEY NUMBER BODY`. Each is one event, which is never changed.

use crate::records::Key;
use std::fmt;

macro_rules! kinds {
    ($($(#[$about:meta])* $kind:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum EventKind { $($(#[$about])* $kind,)* }

        impl EventKind {
            fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)* }
            }

            fn named(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$kind),)* _ => None }
            }
        }
    };
}

kinds! {
    Game = "game",
    Moves = "moves",
    Pointer = "pointer",
    /// A seat of a finished game was given to another person, or reviewed.
    Seat = "seat",
    Daily = "daily",
    /// A drill's answer, a log of a match, or the result of a released challenge.
    Note = "note",
    Archive = "archive",
    /// A field of an imported file that this release does not know.
    Extra = "extra",
    Deleted = "deleted",
    GivenUp = "given-up",
    Setting = "setting",
    HouseRules = "house-rules",
    Person = "person",
    Playing = "playing",
    /// The segment holds all that this document did.
    Replaces = "replaces",
}

/// How an event stands to others of its key, and so what its number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merging {
    /// All count, unless a deletion has reached their number. That is their life: 0 at first, and
    /// higher each time that an import brings them back.
    UntilDeleted,
    /// The highest number stands. It is a logical clock, since the wall's can be wrong.
    Latest,
    /// It is never dropped.
    Always,
}

impl EventKind {
    pub fn merging(self) -> Merging {
        match self {
            Self::Game
            | Self::Moves
            | Self::Pointer
            | Self::Seat
            | Self::Daily
            | Self::Note
            | Self::Extra => Merging::UntilDeleted,
            Self::Deleted
            | Self::GivenUp
            | Self::Setting
            | Self::HouseRules
            | Self::Person
            | Self::Playing => Merging::Latest,
            // A deleted archive still says which games went with it.
            Self::Archive | Self::Replaces => Merging::Always,
        }
    }

    pub fn is_replay(self) -> bool {
        matches!(self, Self::Moves | Self::Pointer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub kind: EventKind,
    pub key: Key,
    pub number: u64,
    /// Has no line end.
    pub body: String,
}

impl Event {
    /// `None` for a line of a later release.
    pub fn read(line: &str) -> Option<Self> {
        let mut parts = line.splitn(4, ' ');
        Some(Self {
            kind: EventKind::named(parts.next()?)?,
            key: parts.next()?.parse().ok()?,
            number: parts.next()?.parse().ok()?,
            body: parts.next()?.to_owned(),
        })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {} {}", self.kind.name(), self.key, self.number, self.body)
    }
}
