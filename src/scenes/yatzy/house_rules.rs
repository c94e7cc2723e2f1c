//! The screen on which house rules are chosen, and kept under a name.

use crate::records::HouseRules;
use crate::scenes::Scene;
use crate::scenes::context::Context;
use crate::scenes::message::Message;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::{Entered, TextEntry};
use crate::ui::{Art, Button, NumberEdit, Rect, Scroll, Ui};
use crate::words::{Named, Text};
use crate::yatzy::{Order, RuleKey, Rules};
use strum::VariantArray;

const USUAL_FULL_HOUSE: u16 = 25;

pub struct HouseRulesPage {
    rules: Rules,
    scroll: Scroll,
}

impl HouseRulesPage {
    pub fn new(chosen: Rules) -> Self {
        let is_changeable = !chosen.scores_held_only && chosen.extra_yatzy().is_none();
        Self {
            rules: if is_changeable { chosen } else { chosen.base() },
            scroll: Scroll::default(),
        }
    }

    fn kept<'a>(&self, cx: &'a Context) -> Option<&'a HouseRules> {
        cx.settings().house_rules.iter().find(|kept| kept.rules == self.rules.simplified())
    }

    /// Uses the rules. A name or rules that were kept before are replaced.
    fn keep(&self, cx: &mut Context, name: &str) {
        let rules = self.rules.simplified();
        cx.change_settings(|settings| {
            settings.rules = rules;
            if !name.is_empty() {
                settings.house_rules.retain(|kept| kept.name != name && kept.rules != rules);
                settings.house_rules.push(HouseRules { name: name.into(), rules });
            }
        });
        cx.back();
    }
}

fn edit(ui: &mut Ui, cx: &mut Context, area: &mut Rect, rules: &mut Rules, key: RuleKey) {
    match key {
        RuleKey::Order => {
            let (rect, name) = (page::field(ui, area, key.text()), ui.text(rules.order));
            ui.cycle(rect, key.text(), &mut rules.order, Order::VARIANTS, name);
        }
        RuleKey::SavedThrows => page::switch(ui, area, key.text(), &mut rules.saved_throws),
        RuleKey::YatzyAddsDice => page::switch(ui, area, key.text(), &mut rules.yatzy_adds_dice),
        RuleKey::FullHouse => {
            let mut is_sum = rules.full_house.is_none();
            page::switch(ui, area, Text::HouseFullHouseSum, &mut is_sum);
            rules.full_house = (!is_sum).then(|| rules.full_house.unwrap_or(USUAL_FULL_HOUSE));
            if !is_sum {
                edit_number(ui, cx, area, rules, key);
            }
        }
        _ => edit_number(ui, cx, area, rules, key),
    }
}

fn edit_number(ui: &mut Ui, cx: &mut Context, area: &mut Rect, rules: &mut Rules, key: RuleKey) {
    let (rect, value) = (page::field(ui, area, key.text()), key.get(rules).into());
    let (least, most) = key.numbers(rules).into_inner();
    match ui.number(rect, key.text(), value, least.into()..=most.into()) {
        Some(NumberEdit::Set(number)) => key.set(rules, number as u16),
        Some(NumberEdit::Tapped) => {
            cx.push(TextEntry::number(ui.text(key), value, Entered::RuleValue(key)))
        }
        None => {}
    }
}

impl Scene for HouseRulesPage {
    fn receive(&mut self, _: &mut Ui, cx: &mut Context, message: &Message) {
        match message {
            Message::Entered(Entered::RulesName, name) => self.keep(cx, name),
            Message::Entered(Entered::RuleValue(key), digits) => {
                if let Ok(number) = digits.parse::<u32>() {
                    key.set(&mut self.rules, number.try_into().unwrap_or(u16::MAX));
                }
            }
            _ => {}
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
            let (row, mut base) = (page::row(ui, area), self.rules.base());
            if ui.choice(row, &mut base, &[Rules::SCANDINAVIAN, Rules::MAXI], 2) {
                self.rules = base;
            }
            for key in RuleKey::all_for(&base) {
                edit(ui, cx, area, &mut self.rules, key);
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
                cx.push(TextEntry::name(ui.text(Text::HouseName).into(), "", Entered::RulesName));
            }
        }
    }
}
