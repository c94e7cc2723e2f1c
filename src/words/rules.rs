//! Yatzy's rules in words, read off their one description.

use super::{Language, Named, Problem, Text};
use crate::yatzy::{MatchHint, Order, Row, RuleKey, RuleTextError, Rules, Skill};

impl Named for RuleKey {
    fn text(&self) -> Text {
        match self {
            Self::Order => Text::HouseOrder,
            Self::SavedThrows => Text::HouseSavedThrows,
            Self::Bonus => Text::HouseBonus,
            Self::BonusFrom => Text::HouseBonusFrom,
            Self::SmallStraight => Text::RowSmallStraight,
            Self::LargeStraight => Text::RowLargeStraight,
            Self::FullStraight => Text::RowFullStraight,
            Self::FullHouse => Text::RowFullHouse,
            Self::Yatzy => Text::RowYatzy,
            Self::YatzyAddsDice => Text::HouseAddsDice,
        }
    }
}

impl Named for Order {
    fn text(&self) -> Text {
        match self {
            Self::Free => Text::HouseFree,
            Self::UpperFirst => Text::RulesUpperFirst,
            Self::Forced => Text::RulesForced,
        }
    }
}

/// The best computer is called Perfect only where it is.
pub fn skill_under(rules: &Rules, skill: Skill) -> Text {
    if skill == Skill::Perfect && !rules.is_solved_exactly() {
        Text::SkillExpert
    } else {
        skill.text()
    }
}

/// A few sentences, with the points only where the house has changed them.
pub fn describe_rules(rules: &Rules, language: Language) -> String {
    let order = language.text(match rules.order {
        Order::Free => Text::AboutFree,
        Order::UpperFirst => Text::AboutUpperFirst,
        Order::Forced => Text::AboutForced,
    });
    let mut sentences = vec![language.about_table(rules.dice(), rules.rows().len(), order)];
    sentences.push(match rules.bonus {
        0 => language.text(Text::AboutNoBonus).into(),
        bonus => language.about_bonus(bonus, rules.bonus_from),
    });
    for (applies, text) in [
        (rules.scores_held_only, Text::AboutHeldOnly),
        (rules.saved_throws, Text::AboutSavedThrows),
        (rules.extra_yatzy().is_some(), Text::AboutJokers),
        (rules.yatzy_adds_dice, Text::AboutAddsDice),
    ] {
        if applies {
            sentences.push(language.text(text).into());
        }
    }
    let is_a_row = |key: &RuleKey| key.name().parse::<Row>().is_ok();
    if rules.extra_yatzy().is_none() {
        for key in rules.changes().filter(is_a_row) {
            sentences.push(format!("{} {}.", language.text(key), key.get(rules)));
        }
    }
    sentences.join(" ")
}

impl Problem for RuleTextError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::UnknownRules(given) => language.problem_rules_unknown(given),
            Self::Unchangeable(name) => language.problem_rules_unchangeable(name),
            Self::UnknownKey { given, base } => {
                let keys: Vec<&str> = RuleKey::all_for(base).map(RuleKey::name).collect();
                language.problem_rules_key(given, keys.join(", "))
            }
            Self::Twice(key) => language.problem_rules_twice(key.name()),
            Self::WrongValue { key, given, base } => {
                let mut allowed: Vec<String> =
                    key.words().iter().map(|&word| word.into()).collect();
                let numbers = key.numbers(base);
                if !numbers.is_empty() {
                    allowed.push(language.problem_rules_range(numbers.start(), numbers.end()));
                }
                language.problem_rules_value(key.name(), given, allowed.join(", "))
            }
        }
    }
}

impl MatchHint {
    pub fn describe(&self, choice: &str, language: Language) -> String {
        let [chance, by_mean] =
            [self.chance, self.chance_by_mean].map(|it| language.percent(it, 1));
        let why = language.text(if self.chance_by_mean < 0.5 {
            Text::ChoiceBehind
        } else {
            Text::ChoiceAhead
        });
        format!("{} {why}", language.choice_to_win(choice, chance, by_mean))
    }
}
