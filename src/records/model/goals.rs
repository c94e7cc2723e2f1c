//! Goals, and the tile sets that they unlock. Both are read off the records, so they travel with them.

use super::{Entry, History, Journal, MinesResult, MinesSummary, Seat, Unranked, YatzySummary};
use crate::mines::{Grade, Level};
use crate::words::{Named, Text};
use crate::yatzy::{Row, Skill};
use strum::{Display, EnumString, VariantArray};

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
        match (entry.mines(), entry.yatzy()) {
            _ if !entry.info.is_ranked() => {
                self == Self::RealDice && entry.info.has(&Unranked::RealDice)
            }
            (Some(game), _) => {
                game.result == MinesResult::Won && !game.is_lucky && self.is_done_in_win(game)
            }
            (_, Some(game)) => {
                game.players.iter().any(|seat| seat.is_person() && self.is_done_by(seat, game))
            }
            _ => false,
        }
    }

    pub fn is_done(self, history: &History, journal: &Journal) -> bool {
        match self {
            Self::Streak => {
                let totals = history.totals();
                [Level::Easy, Level::Medium, Level::Hard]
                    .iter()
                    .any(|&level| totals.of_level(level).best_streak >= 5)
            }
            Self::Dailies => history.daily.iter().filter(|day| day.result.is_some()).count() >= 7,
            Self::Drills => journal.drills.iter().filter(|answer| answer.is_right).count() >= 25,
            Self::BeatFriend => journal.running_scores().values().any(|score| score.won > 0),
            _ => history.every_game().any(|entry| self.is_done_in(entry)),
        }
    }
}

impl History {
    /// The first game to reach each goal is kept for good.
    pub(super) fn goal_games(&self) -> impl Iterator<Item = &Entry> {
        Goal::VARIANTS
            .iter()
            .filter_map(|goal| self.every_game().find(|entry| goal.is_done_in(entry)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TileSet {
    #[default]
    Stone,
    Ice,
    Meadow,
    Sand,
    Treasure,
}

impl TileSet {
    pub fn goals_needed(self) -> usize {
        match self {
            Self::Stone => 0,
            Self::Ice => 2,
            Self::Meadow => 5,
            Self::Sand => 9,
            Self::Treasure => 14,
        }
    }
}

impl Named for TileSet {
    fn text(&self) -> Text {
        match self {
            Self::Stone => Text::TilesStone,
            Self::Ice => Text::TilesIce,
            Self::Meadow => Text::TilesMeadow,
            Self::Sand => Text::TilesSand,
            Self::Treasure => Text::TilesTreasure,
        }
    }
}
