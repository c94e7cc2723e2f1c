//! One finished game in the history.

use super::{GameInfo, GameKind, HuntSummary, Key, Name, Timestamp};
use crate::mines::{Grade, Level, State, Win};
use crate::words::{Named, Text};
use crate::yatzy::{Player, Row, Rules, Skill};
use strum::{Display, EnumString, VariantArray};

/// A game given up sooner than this was only a look at the opening.
const FALSE_START_MILLIS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub info: GameInfo,
    pub finished: Timestamp,
    pub detail: Detail,
    /// Whether its moves are stored. Releases 1 and 2 dropped those of older games.
    pub has_replay: bool,
    pub(in crate::records) key: Key,
    /// Its place in the history. That is later than `finished` if the clock had been set back.
    pub(in crate::records) listed: Timestamp,
    /// It is counted in an archive's totals already.
    pub(in crate::records) is_archived: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    Mines(MinesSummary),
    Yatzy(YatzySummary),
    Hunt(HuntSummary),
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
    pub was_ever_paused: bool,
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
            Detail::Hunt(_) => GameKind::Hunt,
        }
    }

    pub fn mines(&self) -> Option<&MinesSummary> {
        match &self.detail {
            Detail::Mines(summary) => Some(summary),
            Detail::Yatzy(_) | Detail::Hunt(_) => None,
        }
    }

    pub fn yatzy(&self) -> Option<&YatzySummary> {
        match &self.detail {
            Detail::Yatzy(summary) => Some(summary),
            Detail::Mines(_) | Detail::Hunt(_) => None,
        }
    }

    pub fn hunt(&self) -> Option<&HuntSummary> {
        match &self.detail {
            Detail::Hunt(summary) => Some(summary),
            Detail::Mines(_) | Detail::Yatzy(_) => None,
        }
    }

    pub fn is_abandoned(&self) -> bool {
        self.mines().is_some_and(|game| game.result == MinesResult::Abandoned)
    }

    pub fn is_false_start(&self) -> bool {
        self.mines().is_some_and(MinesSummary::is_false_start)
    }

    /// By seat. Only Yatzy has more than one.
    pub fn names(&self) -> Vec<&Name> {
        match &self.detail {
            Detail::Mines(game) => vec![&game.name],
            Detail::Hunt(game) => vec![&game.name],
            Detail::Yatzy(game) => game.players.iter().map(|seat| &seat.name).collect(),
        }
    }

    /// The seats that have a person's name: every person's but a loser's in Minesweeper.
    pub fn named_seats(&self) -> Vec<usize> {
        match &self.detail {
            Detail::Mines(game) => Vec::from_iter((game.result == MinesResult::Won).then_some(0)),
            Detail::Hunt(_) => vec![0],
            Detail::Yatzy(game) => {
                (0..game.players.len()).filter(|&seat| game.players[seat].is_person()).collect()
            }
        }
    }

    pub(in crate::records) fn names_mut(&mut self) -> Vec<&mut Name> {
        match &mut self.detail {
            Detail::Mines(game) => vec![&mut game.name],
            Detail::Hunt(game) => vec![&mut game.name],
            Detail::Yatzy(game) => game.players.iter_mut().map(|seat| &mut seat.name).collect(),
        }
    }

    /// The seat of the only person in the game, if there is just one.
    pub fn lone_seat(&self) -> Option<usize> {
        match &self.detail {
            Detail::Mines(_) | Detail::Hunt(_) => Some(0),
            Detail::Yatzy(_) => self.named_seats().try_into().ok().map(|[seat]: [usize; 1]| seat),
        }
    }

    /// Takes in what another device knows of the same game.
    pub(in crate::records) fn learn_from(&mut self, other: &Self) {
        if self.info.unranked != other.info.unranked {
            self.info.take_reasons(&other.info);
            self.info.unranked.sort_unstable();
        }
        for (name, other) in self.names_mut().into_iter().zip(other.names()) {
            name.take_if_later(other);
        }
        if self.key == other.key {
            self.listed = self.listed.max(other.listed);
            self.is_archived |= other.is_archived;
            for (seat, theirs) in other.yatzy().iter().flat_map(|it| &it.players).enumerate() {
                self.note_review(seat, theirs.lost_tenths);
            }
        }
    }

    pub(in crate::records) fn note_review(&mut self, seat: usize, lost_tenths: Option<u16>) {
        if let Detail::Yatzy(game) = &mut self.detail
            && let Some(seat) = game.players.get_mut(seat)
        {
            seat.lost_tenths = seat.lost_tenths.max(lost_tenths);
        }
    }
}
