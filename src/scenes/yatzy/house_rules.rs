//! The screen on which house rules are chosen, and kept under a name.

use crate::records::HouseRules;
use crate::scenes::context::Context;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::TextEntry;
use crate::scenes::question::Question;
use crate::scenes::{Reply, Scene};
use crate::ui::{Art, Button, NumberEdit, Rect, Scroll, Ui};
use crate::words::{Named, Text};
use crate::yatzy::{Order, RuleKey, Rules};
use strum::VariantArray;

const USUAL_FULL_HOUSE: u16 = 25;

enum Answer {
    Name(String),
    /// A name whose old rules the player has agreed to replace.
    Replace(String),
    AnotherName,
    Value(RuleKey, u32),
}

pub struct HouseRulesPage {
    rules: Rules,
    reply: Reply<Answer>,
    scroll: Scroll,
}

impl HouseRulesPage {
    pub fn new(chosen: Rules) -> Self {
        let is_changeable = !chosen.scores_held_only && chosen.extra_yatzy().is_none();
        Self {
            rules: if is_changeable { chosen } else { chosen.base() },
            reply: Reply::default(),
            scroll: Scroll::default(),
        }
    }

    fn kept<'a>(&self, cx: &'a Context) -> Option<&'a HouseRules> {
        cx.settings().house_rules.iter().find(|kept| kept.rules == self.rules.simplified())
    }

    fn ask_name(&self, cx: &mut Context) {
        let reply = self.reply.clone();
        let title = cx.language().text(Text::HouseName).into();
        cx.push(TextEntry::name(title, "", move |_, name| {
            reply.send(Answer::Name(name.to_owned()))
        }));
    }

    fn keep_after_asking(&self, cx: &mut Context, name: String) {
        let Some(old) = cx.settings().house_rules.iter().find(|kept| is_called(kept, &name)) else {
            return self.keep(cx, &name);
        };
        let text = cx.language().house_name_in_use(&old.name);
        cx.push(
            Question::new(Text::HouseTitle, text)
                .answer(Text::HouseAnotherName, self.reply.sending(Answer::AnotherName))
                .answer(Text::HouseReplace, self.reply.sending(Answer::Replace(name))),
        );
    }

    /// Uses the rules. A name or rules that were kept before are replaced.
    fn keep(&self, cx: &mut Context, name: &str) {
        let rules = self.rules.simplified();
        cx.change_settings(|settings| {
            settings.rules = rules;
            if !name.is_empty() {
                settings.house_rules.retain(|kept| !is_called(kept, name) && kept.rules != rules);
                settings.house_rules.push(HouseRules { name: name.into(), rules });
            }
        });
        cx.back();
    }

    fn edit(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect, key: RuleKey) {
        let rules = &mut self.rules;
        match key {
            RuleKey::Order => {
                let name = ui.text(rules.order);
                page::cycle(ui, area, key.text(), &mut rules.order, Order::VARIANTS, name);
            }
            RuleKey::SavedThrows => page::switch(ui, area, key.text(), &mut rules.saved_throws),
            RuleKey::YatzyAddsDice => {
                page::switch(ui, area, key.text(), &mut rules.yatzy_adds_dice)
            }
            RuleKey::FullHouse => {
                let mut is_sum = rules.full_house.is_none();
                page::switch(ui, area, Text::HouseFullHouseSum, &mut is_sum);
                rules.full_house = (!is_sum).then(|| rules.full_house.unwrap_or(USUAL_FULL_HOUSE));
                if !is_sum {
                    self.edit_number(ui, cx, area, key);
                }
            }
            RuleKey::Bonus
            | RuleKey::BonusFrom
            | RuleKey::SmallStraight
            | RuleKey::LargeStraight
            | RuleKey::FullStraight
            | RuleKey::Yatzy => self.edit_number(ui, cx, area, key),
        }
    }

    fn edit_number(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect, key: RuleKey) {
        let rect = page::field(ui, area, key.text());
        let value = key.get(&self.rules).into();
        let (least, most) = key.numbers(&self.rules).into_inner();
        match ui.number(rect, key.text(), value, least.into()..=most.into()) {
            Some(NumberEdit::Set(number)) => key.set(&mut self.rules, number as u16),
            Some(NumberEdit::Tapped) => {
                let reply = self.reply.clone();
                cx.push(TextEntry::number(ui.text(key), value, move |_, number| {
                    reply.send(Answer::Value(key, number))
                }));
            }
            None => {}
        }
    }

    /// The kept rules to begin from, the base, and a line for each rule.
    fn form(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let all_kept = Vec::from_iter(cx.settings().house_rules.iter().map(|kept| kept.rules));
        if !all_kept.is_empty() {
            let shown = self.kept(cx).map_or(ui.text(Text::HouseNew), |kept| &kept.name);
            page::cycle(ui, area, Text::HouseKept, &mut self.rules, &all_kept, shown);
        }
        let row = page::row(ui, area);
        let mut base = self.rules.base();
        if ui.choice(row, &mut base, &[Rules::SCANDINAVIAN, Rules::MAXI], 2) {
            self.rules = base;
        }
        for key in RuleKey::all_for(&base) {
            self.edit(ui, cx, area, key);
        }
    }
}

fn is_called(kept: &HouseRules, name: &str) -> bool {
    kept.name.to_lowercase() == name.to_lowercase()
}

/// Whether the game has a name of its own for them.
fn is_built_in(rules: Rules) -> bool {
    !matches!(rules.text(), Text::RulesHouse | Text::RulesHouseMaxi)
}

impl Scene for HouseRulesPage {
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        match self.reply.take() {
            Some(Answer::Name(name)) => self.keep_after_asking(cx, name),
            Some(Answer::Replace(name)) => self.keep(cx, &name),
            Some(Answer::AnotherName) => self.ask_name(cx),
            Some(Answer::Value(key, number)) => {
                key.set(&mut self.rules, number.try_into().unwrap_or(u16::MAX))
            }
            None => {}
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::HouseTitle, 420);
        let [forget, keep] = page::foot(ui, &mut area).columns(GAP);
        let is_kept = self.kept(cx).is_some();
        let mut scroll = self.scroll;
        page::form(ui, &mut scroll, &mut area, &mut |ui, area| self.form(ui, cx, area));
        self.scroll = scroll;
        if ui.button(forget, Button::new(Text::HouseForget).icon(Art::Erase).enabled(is_kept)) {
            let rules = self.rules.simplified();
            cx.change_settings(|settings| settings.house_rules.retain(|kept| kept.rules != rules));
        }
        if ui.button(keep, Button::new(Text::HouseKeep).primary()) {
            if is_kept || is_built_in(self.rules.simplified()) {
                self.keep(cx, "");
            } else {
                self.ask_name(cx);
            }
        }
    }
}
