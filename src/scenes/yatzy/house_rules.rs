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
}

fn is_called(kept: &HouseRules, name: &str) -> bool {
    kept.name.to_lowercase() == name.to_lowercase()
}

fn edit(
    ui: &mut Ui,
    cx: &mut Context,
    area: &mut Rect,
    rules: &mut Rules,
    key: RuleKey,
    reply: &Reply<Answer>,
) {
    match key {
        RuleKey::Order => {
            let rect = page::field(ui, area, key.text());
            let name = ui.text(rules.order);
            ui.cycle(rect, key.text(), &mut rules.order, Order::VARIANTS, name);
        }
        RuleKey::SavedThrows => page::switch(ui, area, key.text(), &mut rules.saved_throws),
        RuleKey::YatzyAddsDice => page::switch(ui, area, key.text(), &mut rules.yatzy_adds_dice),
        RuleKey::FullHouse => {
            let mut is_sum = rules.full_house.is_none();
            page::switch(ui, area, Text::HouseFullHouseSum, &mut is_sum);
            rules.full_house = (!is_sum).then(|| rules.full_house.unwrap_or(USUAL_FULL_HOUSE));
            if !is_sum {
                edit_number(ui, cx, area, rules, key, reply);
            }
        }
        _ => edit_number(ui, cx, area, rules, key, reply),
    }
}

fn edit_number(
    ui: &mut Ui,
    cx: &mut Context,
    area: &mut Rect,
    rules: &mut Rules,
    key: RuleKey,
    reply: &Reply<Answer>,
) {
    let rect = page::field(ui, area, key.text());
    let value = key.get(rules).into();
    let (least, most) = key.numbers(rules).into_inner();
    match ui.number(rect, key.text(), value, least.into()..=most.into()) {
        Some(NumberEdit::Set(number)) => key.set(rules, number as u16),
        Some(NumberEdit::Tapped) => {
            let reply = reply.clone();
            cx.push(TextEntry::number(ui.text(key), value, move |_, number| {
                reply.send(Answer::Value(key, number))
            }));
        }
        None => {}
    }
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
        let name = self.kept(cx).map(|kept| kept.name.clone());
        let all_kept: Vec<Rules> =
            cx.settings().house_rules.iter().map(|kept| kept.rules).collect();
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| {
            if !all_kept.is_empty() {
                let rect = page::field(ui, area, Text::HouseKept);
                let shown = name.as_deref().unwrap_or(ui.text(Text::HouseNew));
                ui.cycle(rect, Text::HouseKept, &mut self.rules, &all_kept, shown);
            }
            let row = page::row(ui, area);
            let mut base = self.rules.base();
            if ui.choice(row, &mut base, &[Rules::SCANDINAVIAN, Rules::MAXI], 2) {
                self.rules = base;
            }
            for key in RuleKey::all_for(&base) {
                edit(ui, cx, area, &mut self.rules, key, &self.reply);
            }
        });
        if ui
            .button(forget, Button::new(Text::HouseForget).icon(Art::Erase).enabled(name.is_some()))
        {
            let rules = self.rules.simplified();
            cx.change_settings(|settings| settings.house_rules.retain(|kept| kept.rules != rules));
        }
        if ui.button(keep, Button::new(Text::HouseKeep).primary()) {
            if name.is_some()
                || ![Text::RulesHouse, Text::RulesHouseMaxi]
                    .contains(&self.rules.simplified().text())
            {
                self.keep(cx, "");
            } else {
                self.ask_name(cx);
            }
        }
    }
}
