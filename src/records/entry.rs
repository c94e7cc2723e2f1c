//! One finished game in the history.

use super::entry_fields::EntryFields;
use super::{Day, Timestamp, move_log};
use crate::mines::{self, Level, Size, State, Win};
use crate::yatzy::{self, RuleSet, Skill};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Mines,
    Yatzy,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Mines, Self::Yatzy];

    pub fn name(self) -> &'static str {
        ["mines", "yatzy"][self as usize]
    }
}

/// Why a game is in no best list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unranked {
    Hint,
    Undo,
    TrueWorth,
    Seed,
    Code,
    File,
    Retry,
    Daily,
    Shared,
    Exported,
    /// The flags once equalled the mine count without winning.
    FlagCount,
    /// The first dig won.
    OneDig,
}

impl Unranked {
    #[rustfmt::skip]
    pub fn name(self) -> &'static str {
        [
            "hint", "undo", "true-worth", "seed", "code", "file",
            "retry", "daily", "shared", "exported", "flag-count", "one-dig",
        ][self as usize]
    }
}

/// It is read through [`EntryFields`], so a new field here or in a summary goes there too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "EntryFields")]
pub struct Entry {
    pub id: String,
    pub finished: Timestamp,
    #[serde(flatten)]
    pub detail: Detail,
    /// Played with a `play` command.
    #[serde(skip_serializing_if = "is_default")]
    pub text: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub unranked: Vec<Unranked>,
    #[serde(skip_serializing_if = "is_default")]
    pub daily: Option<Day>,
    /// The store in which the game was first kept, and its number there. By these, a game that has
    /// passed into the lifetime totals is known again in an import.
    pub origin: String,
    pub serial: u32,
    /// The move log, which only recent and best games keep.
    #[serde(skip_serializing_if = "is_default")]
    pub moves: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Detail {
    Mines(MinesSummary),
    Yatzy(YatzySummary),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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

    pub fn name(self) -> &'static str {
        ["won", "lost", "abandoned"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MinesSummary {
    pub level: Level,
    pub result: MinesResult,
    pub millis: u32,
    pub width: u8,
    pub height: u8,
    pub mines: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub no_guess: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub won_by: Option<Win>,
    #[serde(skip_serializing_if = "is_default")]
    pub paused: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    pub bbbv: u32,
    pub bbbv_done: u32,
    pub clicks: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct YatzySummary {
    pub rules: RuleSet,
    pub players: Vec<Seat>,
}

/// One player's part in a game of Yatzy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    pub score: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub computer: Option<Skill>,
    /// Points in scoreboard order, with 0 for a row that the rule set lacks.
    #[serde(default)]
    pub rows: [u16; yatzy::Row::ALL.len()],
    #[serde(default)]
    pub bonus: u16,
    /// How often each face came up.
    #[serde(default)]
    pub faces: [u16; 6],
    /// Tenths of a point lost to mistakes, once the game has been reviewed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_tenths: Option<u16>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Entry {
    pub fn kind(&self) -> Kind {
        match self.detail {
            Detail::Mines(_) => Kind::Mines,
            Detail::Yatzy(_) => Kind::Yatzy,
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

    pub fn is_ranked(&self) -> bool {
        self.unranked.is_empty()
    }

    /// The whole game, if its moves are still kept.
    pub fn mines_game(&self) -> Option<mines::Game> {
        let summary = self.mines()?;
        let game = move_log::read_mines(self.moves.as_deref()?)?;
        // An import may have been edited, and a replay must end as its record says.
        let ends_alike = MinesResult::of(game.state()) == summary.result
            && game.last_move_at() <= summary.millis
            && Size::new(summary.width.into(), summary.height.into()) == Some(game.size())
            && game.mine_count() == usize::from(summary.mines);
        ends_alike.then_some(game)
    }

    /// The whole game, if its moves are still kept.
    pub fn yatzy_game(&self) -> Option<yatzy::Game> {
        let summary = self.yatzy()?;
        let players = summary
            .players
            .iter()
            .map(|seat| yatzy::Player { name: seat.name.clone(), computer: seat.computer });
        let game = move_log::read_yatzy(self.moves.as_deref()?, summary.rules, players.collect())?;
        let scores = summary.players.iter().map(|seat| seat.score);
        (game.is_over() && game.cards().iter().map(yatzy::Card::total).eq(scores)).then_some(game)
    }
}
