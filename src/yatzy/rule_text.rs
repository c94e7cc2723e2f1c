//! Rules as text: a named rule set, or `scandinavian` or `maxi` and changes such as `bonus=25`.
//!
//! Rules have one spelling when written, so texts that mean the same share their lists.

use super::{Family, Order, Rules};
use crate::text::{excerpt, is_blank};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use strum::{EnumString, IntoStaticStr, VariantArray};

pub const NAMED_RULES: [(&str, Rules); 5] = [
    ("upper-first", Rules::UPPER_FIRST),
    ("scandinavian", Rules::SCANDINAVIAN),
    ("forced", Rules::FORCED),
    ("american", Rules::AMERICAN),
    ("maxi", Rules::MAXI),
];

/// What a house can change. Frozen: share codes go by this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleKey {
    Order,
    SavedThrows,
    Bonus,
    BonusFrom,
    SmallStraight,
    LargeStraight,
    FullStraight,
    FullHouse,
    Yatzy,
    YatzyAddsDice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleTextError {
    UnknownRules(String),
    /// Only `scandinavian` and `maxi` can be changed.
    Unchangeable(String),
    UnknownKey {
        given: String,
        base: Rules,
    },
    Twice(RuleKey),
    WrongValue {
        key: RuleKey,
        given: String,
        base: Rules,
    },
}

impl RuleKey {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The keys that apply to these rules.
    pub fn all_for(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        let is_maxi = rules.family == Family::Maxi;
        Self::VARIANTS.iter().copied().filter(move |&key| is_maxi || key != Self::FullStraight)
    }

    /// Every value is a number. The lowest ones may be spelled as these words.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::Order => &["free", "upper-first", "forced"],
            Self::SavedThrows | Self::YatzyAddsDice => &["no", "yes"],
            Self::FullHouse => &["sum"],
            _ => &[],
        }
    }

    pub fn range(self, rules: &Rules) -> RangeInclusive<u16> {
        match self {
            Self::Order => 0..=2,
            Self::SavedThrows | Self::YatzyAddsDice => 0..=1,
            Self::Bonus => 0..=200,
            Self::BonusFrom => 1..=21 * rules.dice() as u16,
            Self::SmallStraight | Self::LargeStraight | Self::FullStraight => 1..=100,
            Self::FullHouse => 0..=100,
            Self::Yatzy => 1..=200,
        }
    }

    /// The values that are spelled as numbers. It may be empty.
    pub fn numbers(self, rules: &Rules) -> RangeInclusive<u16> {
        let range = self.range(rules);
        *range.start().max(&(self.words().len() as u16))..=*range.end()
    }

    pub fn get(self, rules: &Rules) -> u16 {
        match self {
            Self::Order => rules.order as u16,
            Self::SavedThrows => rules.saved_throws.into(),
            Self::Bonus => rules.bonus,
            Self::BonusFrom => rules.bonus_from,
            Self::SmallStraight => rules.small_straight,
            Self::LargeStraight => rules.large_straight,
            Self::FullStraight => rules.full_straight,
            Self::FullHouse => rules.full_house.unwrap_or(0),
            Self::Yatzy => rules.yatzy,
            Self::YatzyAddsDice => rules.yatzy_adds_dice.into(),
        }
    }

    /// A value outside the key's range is taken as the nearest one in it.
    pub fn set(self, rules: &mut Rules, value: u16) {
        let range = self.range(rules);
        let value = value.clamp(*range.start(), *range.end());
        match self {
            Self::Order => rules.order = Order::VARIANTS[usize::from(value)],
            Self::SavedThrows => rules.saved_throws = value == 1,
            Self::Bonus => rules.bonus = value,
            Self::BonusFrom => rules.bonus_from = value,
            Self::SmallStraight => rules.small_straight = value,
            Self::LargeStraight => rules.large_straight = value,
            Self::FullStraight => rules.full_straight = value,
            Self::FullHouse => rules.full_house = (value > 0).then_some(value),
            Self::Yatzy => rules.yatzy = value,
            Self::YatzyAddsDice => rules.yatzy_adds_dice = value == 1,
        }
    }

    fn read_value(self, text: &str, rules: &Rules) -> Option<u16> {
        match self.words().iter().position(|&word| word == text) {
            Some(place) => Some(place as u16),
            None => text.parse().ok().filter(|number| self.numbers(rules).contains(number)),
        }
    }
}

impl Rules {
    /// The rule set that house rules of this family start from.
    pub fn base(&self) -> Self {
        match self.family {
            Family::Scandinavian | Family::American => Self::SCANDINAVIAN,
            Family::Maxi => Self::MAXI,
        }
    }

    /// The same rules, less a difference that changes no game.
    pub fn simplified(self) -> Self {
        if self.bonus == 0 { Self { bonus_from: self.base().bonus_from, ..self } } else { self }
    }

    /// The keys whose values are not those of the base.
    pub fn changes(&self) -> impl Iterator<Item = RuleKey> {
        RuleKey::all_for(self).filter(|key| key.get(self) != key.get(&self.base()))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = NAMED_RULES.iter().find(|(_, rules)| rules == self) {
            return out.write_str(name);
        }
        write!(out, "{}", self.base())?;
        for key in self.changes() {
            let value = key.get(self);
            match key.words().get(usize::from(value)) {
                Some(word) => write!(out, ",{}={word}", key.name())?,
                None => write!(out, ",{}={value}", key.name())?,
            }
        }
        Ok(())
    }
}

/// Letter case and spaces do not matter.
impl FromStr for Rules {
    type Err = RuleTextError;

    fn from_str(text: &str) -> Result<Self, RuleTextError> {
        let text = text.to_ascii_lowercase();
        let mut parts = text.split(',').map(|part| part.trim_matches(is_blank));
        let name = parts.next().unwrap_or_default();
        let Some(&(_, base)) = NAMED_RULES.iter().find(|(other, _)| *other == name) else {
            return Err(RuleTextError::UnknownRules(excerpt(name)));
        };
        let mut rules = base;
        let mut seen = Vec::new();
        for part in parts.filter(|part| !part.is_empty()) {
            if base != base.base() {
                return Err(RuleTextError::Unchangeable(name.to_owned()));
            }
            let (name, value) = part.split_once('=').unwrap_or((part, ""));
            let name = name.trim_end();
            let value = value.trim_start();
            let Some(key) = RuleKey::all_for(&base).find(|key| key.name() == name) else {
                return Err(RuleTextError::UnknownKey { given: excerpt(name), base });
            };
            if seen.contains(&key) {
                return Err(RuleTextError::Twice(key));
            }
            seen.push(key);
            let Some(value) = key.read_value(value, &base) else {
                return Err(RuleTextError::WrongValue { key, given: excerpt(value), base });
            };
            key.set(&mut rules, value);
        }
        Ok(rules.simplified())
    }
}
