//! What a game is to the records, from its start to its place in the history.

use super::{Day, Unknown};
use crate::words::{Named, Text};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum GameKind {
    Mines,
    Yatzy,
}

impl Named for GameKind {
    fn text(&self) -> Text {
        match self {
            Self::Mines => Text::GameMines,
            Self::Yatzy => Text::GameYatzy,
        }
    }
}

/// Why a game is in no best list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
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
    Challenge,
    RealDice,
    /// A newer release's reason.
    #[strum(default)]
    Other(String),
}

impl Named for Unranked {
    fn text(&self) -> Text {
        match self {
            Self::Hint => Text::UnrankedHint,
            Self::Undo => Text::UnrankedUndo,
            Self::TrueWorth => Text::UnrankedTrueWorth,
            Self::Seed => Text::UnrankedSeed,
            Self::Code => Text::UnrankedCode,
            Self::File => Text::UnrankedFile,
            Self::Retry => Text::UnrankedRetry,
            Self::Daily => Text::UnrankedDaily,
            Self::Shared => Text::UnrankedShared,
            Self::Exported => Text::UnrankedExported,
            Self::FlagCount => Text::UnrankedFlagCount,
            Self::OneDig => Text::UnrankedOneDig,
            Self::Challenge => Text::UnrankedChallenge,
            Self::RealDice => Text::UnrankedRealDice,
            Self::Other(_) => Text::UnrankedOther,
        }
    }
}

/// Where an unfinished game waits. A new game can only take the place of one in its own slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Ordinary,
    Daily,
    Challenge,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameInfo {
    /// Given at the start, so that a game resumed by two copies is still one game.
    pub id: String,
    pub played_in_terminal: bool,
    pub unranked: Vec<Unranked>,
    /// The day in whose calendar the result goes. Later attempts have none.
    pub daily: Option<Day>,
    pub unknown: Unknown,
}

impl GameInfo {
    pub fn is_ranked(&self) -> bool {
        self.unranked.is_empty()
    }

    pub fn has(&self, reason: &Unranked) -> bool {
        self.unranked.contains(reason)
    }

    pub fn unrank(&mut self, reason: Unranked) {
        if !self.has(&reason) {
            self.unranked.push(reason);
        }
    }

    /// What unranked the game in another copy unranks it here.
    pub fn take_reasons(&mut self, other: &Self) {
        for reason in &other.unranked {
            self.unrank(reason.clone());
        }
    }

    pub fn slot(&self) -> Slot {
        if self.has(&Unranked::Challenge) {
            Slot::Challenge
        } else if self.has(&Unranked::Daily) {
            Slot::Daily
        } else {
            Slot::Ordinary
        }
    }

    /// Whether the solver, hindsight or an export helped.
    pub fn was_helped(&self) -> bool {
        let help = [Unranked::Hint, Unranked::Undo, Unranked::TrueWorth, Unranked::Exported];
        help.iter().any(|reason| self.has(reason))
    }
}
