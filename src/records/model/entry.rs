//! One finished game in the history.

use super::{GameInfo, GameKind, Name, Timestamp, Unknown};
use crate::mines::{Grade, Level, State, Win};
use crate::words::{Named, Text};
use crate::yatzy::{Player, Row, Rules, Skill};
use std::sync::Arc;
use strum::{Display, EnumString, VariantArray};

/// A game given up sooner than this was only a look at the opening.
const FALSE_START_MILLIS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub info: GameInfo,
    pub finished: Timestamp,
    pub detail: Detail,
    /// The store in which the game was first kept, and its number there. By these, a game that has
    /// passed into the lifetime totals is known again in an import.
    pub origin: String,
    pub serial: u32,
    /// The move log, which only recent and best games keep.
    pub moves: Attachment,
    /// The pointer's path and presses.
    pub pointer: Attachment,
}

/// A long text that is read only when a game is replayed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Attachment {
    #[default]
    Missing,
    InMemory(Arc<str>),
    InStorage {
        bytes: u32,
    },
}

impl Attachment {
    pub fn is_kept(&self) -> bool {
        *self != Self::Missing
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Missing => 0,
            Self::InMemory(text) => text.len(),
            Self::InStorage { bytes } => *bytes as usize,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Mines(MinesSummary),
    Yatzy(YatzySummary),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MinesResult {
    Won,
    Lost,
    Abandoned,
}

impl MinesResult {
    /// A game that is still being played counts as abandoned.
    pub fn of(state: State) -> Self {
        match state {
            State::Won(_) => Self::Won,
            State::Lost => Self::Lost,
            State::Playing => Self::Abandoned,
        }
    }
}

impl Named for MinesResult {
    fn text(&self) -> Text {
        match self {
            Self::Won => Text::ResultWon,
            Self::Lost => Text::ResultLost,
            Self::Abandoned => Text::ResultAbandoned,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MinesSummary {
    pub level: Level,
    pub result: MinesResult,
    pub millis: u32,
    pub width: u8,
    pub height: u8,
    pub mines: u16,
    pub no_guess: bool,
    /// Of a no-guess board that was won.
    pub grade: Option<Grade>,
    pub is_lucky: bool,
    pub won_by: Option<Win>,
    pub paused: bool,
    pub name: Name,
    pub bbbv: u32,
    pub bbbv_done: u32,
    pub clicks: u32,
    /// Whether any flag was set. The first release did not note that.
    pub had_flags: Option<bool>,
    pub had_auto_flags: bool,
}

impl MinesSummary {
    pub fn is_false_start(&self) -> bool {
        self.result == MinesResult::Abandoned && self.millis < FALSE_START_MILLIS
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct YatzySummary {
    pub rules: Rules,
    pub players: Vec<Seat>,
}

/// One player's part in a game of Yatzy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: Name,
    pub score: u16,
    pub computer: Option<Skill>,
    /// By row, with 0 for a row that the rules lack.
    pub rows: [u16; Row::COUNT],
    pub bonus: u16,
    /// How often each face came up.
    pub faces: [u16; 6],
    /// Tenths of a point lost to mistakes, once the game has been reviewed.
    pub lost_tenths: Option<u16>,
    pub unknown: Unknown,
}

impl Seat {
    pub fn player(&self) -> Player {
        Player { name: self.name.text.clone(), computer: self.computer }
    }

    pub fn is_person(&self) -> bool {
        self.computer.is_none()
    }
}

impl Entry {
    pub fn id(&self) -> &str {
        &self.info.id
    }

    pub fn kind(&self) -> GameKind {
        match self.detail {
            Detail::Mines(_) => GameKind::Mines,
            Detail::Yatzy(_) => GameKind::Yatzy,
        }
    }

    pub fn mines(&self) -> Option<&MinesSummary> {
        match &self.detail {
            Detail::Mines(summary) => Some(summary),
            Detail::Yatzy(_) => None,
        }
    }

    pub fn yatzy(&self) -> Option<&YatzySummary> {
        match &self.detail {
            Detail::Yatzy(summary) => Some(summary),
            Detail::Mines(_) => None,
        }
    }

    pub fn is_abandoned(&self) -> bool {
        self.mines().is_some_and(|game| game.result == MinesResult::Abandoned)
    }

    pub fn is_false_start(&self) -> bool {
        self.mines().is_some_and(MinesSummary::is_false_start)
    }

    /// By seat. Minesweeper has one.
    pub fn names(&self) -> Vec<&Name> {
        match &self.detail {
            Detail::Mines(game) => vec![&game.name],
            Detail::Yatzy(game) => game.players.iter().map(|seat| &seat.name).collect(),
        }
    }

    /// The seats that have a person's name: the people in Yatzy, and a winner in Minesweeper.
    pub fn named_seats(&self) -> Vec<usize> {
        match &self.detail {
            Detail::Mines(game) => Vec::from_iter((game.result == MinesResult::Won).then_some(0)),
            Detail::Yatzy(game) => {
                (0..game.players.len()).filter(|&seat| game.players[seat].is_person()).collect()
            }
        }
    }

    pub(in crate::records) fn names_mut(&mut self) -> Vec<&mut Name> {
        match &mut self.detail {
            Detail::Mines(game) => vec![&mut game.name],
            Detail::Yatzy(game) => game.players.iter_mut().map(|seat| &mut seat.name).collect(),
        }
    }

    /// One game from two copies' accounts of it, the same in whichever order they come. Its first
    /// ending stands, unless that was an abandonment.
    pub(in crate::records) fn joined(&self, other: &Self) -> Self {
        let ours = (self.is_abandoned(), self.finished, &self.origin, self.serial);
        let theirs = (other.is_abandoned(), other.finished, &other.origin, other.serial);
        let (standing, rest) = if theirs < ours { (other, self) } else { (self, other) };
        let mut joined = standing.clone();
        if joined.info.unranked != rest.info.unranked {
            joined.info.take_reasons(&rest.info);
            joined.info.unranked.sort();
        }
        joined.info.unknown.take_in(&rest.info.unknown);
        for (name, other) in joined.names_mut().into_iter().zip(rest.names()) {
            name.take_if_later(other);
        }
        if ours == theirs {
            joined.fill_gaps_from(rest);
        }
        joined
    }

    fn fill_gaps_from(&mut self, same_ending: &Self) {
        if !self.moves.is_kept() {
            self.moves.clone_from(&same_ending.moves);
        }
        if !self.pointer.is_kept() {
            self.pointer.clone_from(&same_ending.pointer);
        }
        if let (Detail::Yatzy(game), Some(other)) = (&mut self.detail, same_ending.yatzy()) {
            for (seat, other) in game.players.iter_mut().zip(&other.players) {
                seat.lost_tenths = seat.lost_tenths.max(other.lost_tenths);
                seat.unknown.take_in(&other.unknown);
            }
        }
    }
}
