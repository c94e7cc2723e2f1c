//! What a game is to the records, from its start to its place in the history.

use super::{Day, MatchId, PersonId};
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
    Hunt,
}

impl Named for GameKind {
    fn text(&self) -> Text {
        match self {
            Self::Mines => Text::GameMines,
            Self::Yatzy => Text::GameYatzy,
            Self::Hunt => Text::GameHunt,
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
    /// Releases 1 and 2 unranked the games that an export showed.
    Exported,
    /// The flags once equalled the mine count without winning.
    FlagCount,
    /// The first dig won.
    OneDig,
    Challenge,
    RealDice,
    /// A daily game was played after its day.
    Late,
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
            Self::Late => Text::UnrankedLate,
            Self::Other(_) => Text::UnrankedOther,
        }
    }
}

/// Where a game's board or dice came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Origin {
    #[default]
    New,
    Code,
    File,
    Retry,
    Daily,
    Match,
}

impl Origin {
    /// A deal that someone may have seen is in no best list.
    pub fn reason(self) -> Option<Unranked> {
        match self {
            Self::New => None,
            Self::Code => Some(Unranked::Code),
            Self::File => Some(Unranked::File),
            Self::Retry => Some(Unranked::Retry),
            Self::Daily => Some(Unranked::Daily),
            Self::Match => Some(Unranked::Challenge),
        }
    }
}

/// Where an unfinished game waits. A new game can only take the place of one in its own slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Ordinary,
    Daily,
    Match,
    Text,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameInfo {
    /// Given at the start, so that a game resumed by two copies is still one game.
    pub id: String,
    pub origin: Origin,
    pub played_in_terminal: bool,
    pub unranked: Vec<Unranked>,
    /// The day in whose calendar the result goes. Later attempts have none.
    pub daily: Option<Day>,
    /// The finished game whose place this one takes when it ends.
    pub corrects: Option<String>,
    pub match_id: Option<MatchId>,
    /// The code that an unfinished game of release 2 answers, until a match has been made of it.
    pub released_challenge: Option<String>,
    /// By seat, for an unfinished game. The records fill it in when they first keep the game.
    pub people: Vec<Option<PersonId>>,
}

impl GameInfo {
    pub fn with_origin(mut self, origin: Origin) -> Self {
        self.origin = origin;
        if let Some(reason) = origin.reason() {
            self.unrank(reason);
        }
        self
    }

    pub fn is_ranked(&self) -> bool {
        self.unranked.is_empty()
    }

    /// Whether a result counts for goals, streaks and mean times. A day's first attempt does, since
    /// its deal was new to the player, though everyone has it and so it is in no best list.
    pub fn earns_credit(&self) -> bool {
        let is_of_the_deal =
            |reason| matches!(reason, &Unranked::Daily | &Unranked::Challenge | &Unranked::Late);
        self.is_ranked() || (self.daily.is_some() && self.unranked.iter().all(is_of_the_deal))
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
        if self.played_in_terminal {
            return Slot::Text;
        }
        match self.origin {
            Origin::New | Origin::Code | Origin::File | Origin::Retry => Slot::Ordinary,
            Origin::Daily => Slot::Daily,
            Origin::Match => Slot::Match,
        }
    }

    /// Whether the solver or hindsight helped.
    pub fn was_helped(&self) -> bool {
        [Unranked::Hint, Unranked::Undo, Unranked::TrueWorth].iter().any(|reason| self.has(reason))
    }
}
