//! Each person's figures in Yatzy, and who beats whom.

use crate::records::{Opponent, Person};
use crate::scenes::Scene;
use crate::scenes::context::Context;
use crate::scenes::message::Message;
use crate::scenes::parts::charts;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::{Entered, TextEntry};
use crate::ui::Button;
use crate::ui::{Art, Rect, Scroll, Ui};
use crate::words::{Text, skill_under};
use crate::yatzy::Rules;

#[derive(Default)]
pub struct PeoplePage {
    name: String,
    rules: Option<Rules>,
    scroll: Scroll,
}

impl Scene for PeoplePage {
    fn receive(&mut self, _: &mut Ui, _: &mut Context, message: &Message) {
        if let Message::RenamePerson { to, .. } = message {
            self.name.clone_from(to);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::PeopleTitle, 520);
        let names = cx.records.history().people();
        let Some(name) = names.iter().find(|name| **name == self.name).or(names.first()) else {
            page::sheet(ui, area, true, Text::PeopleEmpty);
            return;
        };
        let person = cx.records.history().person(name, self.rules);
        let [mut who, which] = page::pair(ui, &mut area);
        let rename = who.cut_right(ui.metrics.target, GAP);

        let mut chosen = name.clone();
        ui.cycle(who, Text::ReviewPlayer, &mut chosen, &names, name);
        if chosen != *name {
            *self = Self { name: chosen, ..Self::default() };
        }
        if ui.button(rename, Button::new(Text::PeopleRename).only(Art::Pen)) {
            cx.push(TextEntry::name(
                ui.text(Text::PeopleRename).into(),
                name,
                Entered::PersonName(name.clone()),
            ));
        }
        let options: Vec<_> =
            [None].into_iter().chain(person.rules.iter().copied().map(Some)).collect();
        let shown = match self.rules {
            Some(rules) => cx.settings().name_of(rules, ui.language),
            None => ui.text(Text::PeopleAllRules).to_owned(),
        };
        ui.cycle(which, Text::SetupRules, &mut self.rules, &options, &shown);
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| {
            write(ui, area, &person, self.rules)
        });
    }
}

fn write(ui: &mut Ui, area: &mut Rect, person: &Person, rules: Option<Rules>) {
    let per_game = |sum: u32| f64::from(sum) / f64::from(person.games.max(1));
    let figures = [
        (ui.text(Text::StatisticsPlayed), person.games.to_string()),
        (ui.text(Text::StatisticsWon), person.wins.to_string()),
        (ui.text(Text::StatisticsMeanScore), ui.language.decimal(per_game(person.points), 1)),
        (ui.text(Text::PeopleBest), person.best.to_string()),
        (ui.text(Text::StatisticsBonusRate), ui.language.percent(per_game(person.bonuses), 0)),
    ];
    page::figures(ui, area, &figures);
    if !person.opponents.is_empty() {
        page::heading(ui, area, Text::PeopleHeadToHead);
    }
    // A computer is Perfect only if it was so in all these games.
    let estimated = person.rules.iter().copied().find(|rules| !rules.is_solved_exactly());
    let rules = rules.or(estimated).unwrap_or_default();
    for (rival, &meetings) in &person.opponents {
        let name = match rival {
            Opponent::Person(name) => name.clone(),
            Opponent::Computer(skill) => {
                ui.language.setup_computer(ui.text(skill_under(&rules, *skill)))
            }
        };
        charts::head_to_head(ui, area, &name, meetings);
    }
    area.cut_top(0, GAP);
    let latest = &person.losses[person.losses.len().saturating_sub(100)..];
    charts::series(ui, area.cut_top(116, 2), ui.text(Text::StatisticsLosses), latest);
}
