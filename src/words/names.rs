//! The names of the games' own things.

use super::{Language, Named, Text};
use crate::mines::{Grade, Level, Pattern};
use crate::yatzy::{Family, Row, Rules, Skill};
use strum::VariantArray;

/// Whether a name is such as "Player 1", in any language.
pub fn is_numbered_player(name: &str) -> bool {
    let Some((_, number)) = name.rsplit_once(' ') else {
        return false;
    };
    number.parse::<u8>().is_ok()
        && Language::VARIANTS.iter().any(|it| it.player_numbered(number) == name)
}

impl Named for Level {
    fn text(&self) -> Text {
        match self {
            Self::Easy => Text::LevelEasy,
            Self::Medium => Text::LevelMedium,
            Self::Hard => Text::LevelHard,
            Self::Custom => Text::LevelCustom,
        }
    }
}

impl Named for Skill {
    fn text(&self) -> Text {
        match self {
            Self::Easy => Text::SkillEasy,
            Self::Normal => Text::SkillNormal,
            Self::Perfect => Text::SkillPerfect,
            Self::Champion => Text::SkillChampion,
        }
    }
}

impl Named for Row {
    fn text(&self) -> Text {
        match self {
            Self::Ones => Text::RowOnes,
            Self::Twos => Text::RowTwos,
            Self::Threes => Text::RowThrees,
            Self::Fours => Text::RowFours,
            Self::Fives => Text::RowFives,
            Self::Sixes => Text::RowSixes,
            Self::Pair => Text::RowPair,
            Self::TwoPairs => Text::RowTwoPairs,
            Self::ThreePairs => Text::RowThreePairs,
            Self::ThreeKind => Text::RowThreeKind,
            Self::FourKind => Text::RowFourKind,
            Self::FiveKind => Text::RowFiveKind,
            Self::SmallStraight => Text::RowSmallStraight,
            Self::LargeStraight => Text::RowLargeStraight,
            Self::FullStraight => Text::RowFullStraight,
            Self::FullHouse => Text::RowFullHouse,
            Self::Villa => Text::RowVilla,
            Self::Tower => Text::RowTower,
            Self::Chance => Text::RowChance,
            Self::Yatzy => Text::RowYatzy,
        }
    }
}

impl Named for Rules {
    fn text(&self) -> Text {
        match *self {
            Self::UPPER_FIRST => Text::RulesUpperFirst,
            Self::SCANDINAVIAN => Text::RulesScandinavian,
            Self::FORCED => Text::RulesForced,
            Self::AMERICAN => Text::RulesAmerican,
            Self::MAXI => Text::RulesMaxi,
            Self::FINNISH_MAXI => Text::RulesFinnishMaxi,
            Self { family: Family::Maxi, .. } => Text::RulesHouseMaxi,
            _ => Text::RulesHouse,
        }
    }
}

impl Named for Grade {
    fn text(&self) -> Text {
        match self {
            Self::Simple => Text::GradeSimple,
            Self::Patterns => Text::GradePatterns,
            Self::Deep => Text::GradeDeep,
        }
    }
}

impl Named for Pattern {
    fn text(&self) -> Text {
        match self {
            Self::OneNumber => Text::LessonNameChord,
            Self::OneOne => Text::LessonNameOneOne,
            Self::OneTwo => Text::LessonNameOneTwo,
            Self::OneTwoOne => Text::LessonNameOneTwoOne,
            Self::OneTwoTwoOne => Text::LessonNameOneTwoTwoOne,
            Self::Reduction => Text::LessonNameReduction,
            Self::Corner => Text::LessonNameCorner,
            Self::Chain => Text::PatternChain,
            Self::MineCount => Text::LessonNameCounting,
        }
    }
}
