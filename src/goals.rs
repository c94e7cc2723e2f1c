//! Goals, and the tile sets that they unlock. Both are read off the records, so they travel with them.

use crate::hunt::{FieldSize, Variant};
use crate::mines::{Grade, Level};
use crate::records::{
    Detail, Entry, MOST_STARS, MinesResult, MinesSummary, Records, Seat, TileSet, Unranked,
    YatzySummary,
};
use crate::words::{Named, Text};
use crate::yatzy::{Row, Skill};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Goal {
    WinEasy,
    WinMedium,
    WinHard,
    QuickEasy,
    QuickMedium,
    QuickHard,
    WithoutFlags,
    Efficient,
    DeepBoard,
    Streak,
    Bonus,
    Yatzy,
    NoZeros,
    FewMistakes,
    BeatBest,
    Maxi,
    RealDice,
    HuntChapter,
    HuntPath,
    HuntPar,
    Dailies,
    Drills,
    BeatFriend,
}

impl Named for Goal {
    fn text(&self) -> Text {
        match self {
            Self::WinEasy => Text::GoalWinEasy,
            Self::WinMedium => Text::GoalWinMedium,
            Self::WinHard => Text::GoalWinHard,
            Self::QuickEasy => Text::GoalQuickEasy,
            Self::QuickMedium => Text::GoalQuickMedium,
            Self::QuickHard => Text::GoalQuickHard,
            Self::WithoutFlags => Text::GoalWithoutFlags,
            Self::Efficient => Text::GoalEfficient,
            Self::DeepBoard => Text::GoalDeepBoard,
            Self::Streak => Text::GoalStreak,
            Self::Bonus => Text::GoalBonus,
            Self::Yatzy => Text::GoalYatzy,
            Self::NoZeros => Text::GoalNoZeros,
            Self::FewMistakes => Text::GoalFewMistakes,
            Self::BeatBest => Text::GoalBeatBest,
            Self::Maxi => Text::GoalMaxi,
            Self::RealDice => Text::GoalRealDice,
            Self::HuntChapter => Text::GoalHuntChapter,
            Self::HuntPath => Text::GoalHuntPath,
            Self::HuntPar => Text::GoalHuntPar,
            Self::Dailies => Text::GoalDailies,
            Self::Drills => Text::GoalDrills,
            Self::BeatFriend => Text::GoalBeatFriend,
        }
    }
}

impl Goal {
    fn is_done_in_win(self, game: &MinesSummary) -> bool {
        let is_larger = matches!(game.level, Level::Medium | Level::Hard);
        match self {
            Self::WinEasy => game.level == Level::Easy,
            Self::WinMedium => game.level == Level::Medium,
            Self::WinHard => game.level == Level::Hard,
            Self::QuickEasy => game.level == Level::Easy && game.millis < 15_000,
            Self::QuickMedium => game.level == Level::Medium && game.millis < 60_000,
            Self::QuickHard => game.level == Level::Hard && game.millis < 180_000,
            Self::WithoutFlags => is_larger && game.had_flags == Some(false),
            Self::Efficient => is_larger && game.bbbv_done >= game.clicks.max(1),
            Self::DeepBoard => game.grade == Some(Grade::Deep),
            _ => false,
        }
    }

    fn is_done_by(self, seat: &Seat, game: &YatzySummary) -> bool {
        match self {
            Self::Bonus => seat.bonus > 0,
            Self::Yatzy => seat.rows[Row::Yatzy as usize] > 0,
            Self::NoZeros => {
                game.rules.rows().iter().all(|row| row == Row::Yatzy || seat.rows[row as usize] > 0)
            }
            Self::FewMistakes => seat.lost_tenths.is_some_and(|lost| lost < 100),
            Self::BeatBest => game
                .players
                .iter()
                .any(|it| it.computer >= Some(Skill::Perfect) && it.score < seat.score),
            Self::Maxi => game.rules.dice() == 6,
            _ => false,
        }
    }

    fn is_done_in(self, entry: &Entry) -> bool {
        match &entry.detail {
            _ if !entry.info.earns_credit() => {
                self == Self::RealDice && entry.info.has(&Unranked::RealDice)
            }
            Detail::Mines(game) => {
                game.result == MinesResult::Won && !game.is_lucky && self.is_done_in_win(game)
            }
            Detail::Yatzy(game) => {
                game.players.iter().any(|seat| seat.is_person() && self.is_done_by(seat, game))
            }
            Detail::Hunt(game) => {
                self == Self::HuntPar
                    && game.variant == Variant::Free(FieldSize::Large)
                    && entry.stars() == MOST_STARS
            }
        }
    }

    pub fn all_done(records: &Records) -> Vec<Self> {
        let is_done = |goal: &Self| goal.is_done(records);
        Self::VARIANTS.iter().copied().filter(is_done).collect()
    }

    fn is_done(self, records: &Records) -> bool {
        let history = records.history();
        match self {
            Self::Streak => {
                let totals = history.totals();
                [Level::Easy, Level::Medium, Level::Hard]
                    .iter()
                    .any(|&level| totals.of_level(level).best_streak >= 5)
            }
            Self::Dailies => {
                history.daily_results().iter().filter(|day| day.result.is_some()).count() >= 7
            }
            Self::HuntChapter => history.path_stars().next().is_none_or(|next| next.chapter() > 0),
            Self::HuntPath => history.path_stars().next().is_none(),
            Self::Drills => {
                records.journal().drills.iter().filter(|answer| answer.is_right).count() >= 25
            }
            Self::BeatFriend => {
                crate::matches::friends(records).iter().any(|it| it.meetings.won > 0)
            }
            _ => history.every_game().any(|entry| self.is_done_in(entry)),
        }
    }
}

/// What unlocks a tile set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TilePrice {
    Goals(usize),
    /// On Dice Hunt's path.
    Stars(u32),
}

impl TileSet {
    pub fn price(self) -> TilePrice {
        match self {
            Self::Stone => TilePrice::Goals(0),
            Self::Ice => TilePrice::Goals(2),
            Self::Meadow => TilePrice::Goals(5),
            Self::Sand => TilePrice::Goals(9),
            Self::Treasure => TilePrice::Goals(14),
            Self::Lagoon => TilePrice::Stars(60),
            Self::Heather => TilePrice::Stars(160),
        }
    }

    pub fn is_unlocked(self, goals: usize, stars: u32) -> bool {
        match self.price() {
            TilePrice::Goals(needed) => goals >= needed,
            TilePrice::Stars(needed) => stars >= needed,
        }
    }
}
