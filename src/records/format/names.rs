//! The stored name of each value. The tables are frozen, and only ever gain lines.

use crate::hunt::FieldSize;
use crate::mines::{Grade, Level, Pattern, Win};
use crate::records::{
    Day, DiceSet, GameKind, Key, MatchId, MinesResult, Origin, PersonId, Role, Speed, Theme,
    TileSet, Timestamp, Unranked,
};
use crate::text::excerpt;
use crate::words::Language;
use crate::yatzy::{Row, Rules, Skill};
use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

struct TextReader<T> {
    expected: &'static str,
    read: fn(&str) -> Option<T>,
}

impl<T> Visitor<'_> for TextReader<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.read)(text).ok_or_else(|| E::invalid_value(Unexpected::Str(&excerpt(text)), &self))
    }
}

macro_rules! stored_as_text {
    ($kind:ty, $expected:expr, $read:expr, $write:expr) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$write(self))
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(TextReader { expected: $expected, read: $read })
            }
        }
    };
}

/// A value with no line in its table does not compile. `other` takes the names that are not listed.
macro_rules! stored_names {
    ($kind:ident { $($value:ident = $name:literal,)* } $(other $other:ident)?) => {
        stored_as_text!(
            $kind,
            concat!("one of:", $(" ", $name),*),
            |text| match text {
                $($name => Some($kind::$value),)*
                _ => None$(.or(Some($kind::$other(text.to_owned()))))?,
            },
            |value: &$kind| match value {
                $($kind::$value => $name.to_owned(),)*
                $($kind::$other(name) => name.clone(),)?
            }
        );
    };
}

stored_as_text!(Timestamp, "an RFC 3339 time", |text| text.parse().ok(), Timestamp::to_string);
stored_as_text!(Day, "a date", |text| text.parse().ok(), Day::to_string);
stored_as_text!(Rules, "a rule text", |text| text.parse().ok(), Rules::to_string);
stored_as_text!(Key, "a key", |text| text.parse().ok(), Key::to_string);
stored_as_text!(MatchId, "an id", |text| text.parse().ok(), MatchId::to_string);
stored_as_text!(PersonId, "an id", |text| text.parse().ok().map(PersonId), |id: &PersonId| id.0);

stored_names!(GameKind { Mines = "mines", Yatzy = "yatzy", Hunt = "hunt", });
stored_names!(FieldSize { Small = "small", Medium = "medium", Large = "large", });
stored_names!(Level { Easy = "easy", Medium = "medium", Hard = "hard", Custom = "custom", });
stored_names!(MinesResult { Won = "won", Lost = "lost", Abandoned = "abandoned", });
stored_names!(Role { Friend = "friend", Guest = "guest", Host = "host", });
stored_names!(Win { Cleared = "cleared", Flagged = "flagged", });
stored_names!(Grade { Simple = "simple", Patterns = "patterns", Deep = "deep", });
stored_names!(Language { English = "en", Finnish = "fi", Swedish = "sv", });
stored_names!(Speed { Slow = "slow", Normal = "normal", Fast = "fast", Instant = "instant", });

stored_names!(Skill {
    Easy = "easy",
    Normal = "normal",
    Perfect = "perfect",
    Champion = "champion",
});

stored_names!(Origin {
    New = "new",
    Code = "code",
    File = "file",
    Retry = "retry",
    Daily = "daily",
    Match = "challenge",
});

stored_names!(Unranked {
    Hint = "hint",
    Undo = "undo",
    TrueWorth = "true-worth",
    Seed = "seed",
    Code = "code",
    File = "file",
    Retry = "retry",
    Daily = "daily",
    Shared = "shared",
    Exported = "exported",
    FlagCount = "flag-count",
    OneDig = "one-dig",
    Challenge = "challenge",
    RealDice = "real-dice",
    Late = "late",
} other Other);

stored_names!(Pattern {
    OneNumber = "one-number",
    OneOne = "one-one",
    OneTwo = "one-two",
    OneTwoOne = "one-two-one",
    OneTwoTwoOne = "one-two-two-one",
    Reduction = "reduction",
    Corner = "corner",
    Chain = "chain",
    MineCount = "mine-count",
});

stored_names!(Theme {
    Classic = "classic",
    Dark = "dark",
    HighContrast = "high-contrast",
    ColourSafe = "colour-safe",
});

stored_names!(DiceSet {
    Ivory = "ivory",
    Ruby = "ruby",
    Ocean = "ocean",
    Jade = "jade",
    Onyx = "onyx",
    Hearts = "hearts",
    Mines = "mines",
    Gold = "gold",
    Coral = "coral",
    Amethyst = "amethyst",
});

stored_names!(TileSet {
    Stone = "stone",
    Ice = "ice",
    Meadow = "meadow",
    Sand = "sand",
    Treasure = "treasure",
    Lagoon = "lagoon",
    Heather = "heather",
});

stored_names!(Row {
    Ones = "ones",
    Twos = "twos",
    Threes = "threes",
    Fours = "fours",
    Fives = "fives",
    Sixes = "sixes",
    Pair = "pair",
    TwoPairs = "two-pairs",
    ThreePairs = "three-pairs",
    ThreeKind = "three-kind",
    FourKind = "four-kind",
    FiveKind = "five-kind",
    SmallStraight = "small-straight",
    LargeStraight = "large-straight",
    FullStraight = "full-straight",
    FullHouse = "full-house",
    Villa = "villa",
    Tower = "tower",
    Chance = "chance",
    Yatzy = "yatzy",
});
