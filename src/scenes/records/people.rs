//! Each person's figures in Yatzy, and who beats whom.

use crate::records::{History, ListedPerson, Opponent, PersonFigures, PersonId};
use crate::scenes::context::Context;
use crate::scenes::face_picker::{self, FacePicker};
use crate::scenes::faces::Face;
use crate::scenes::parts::charts;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::TextEntry;
use crate::scenes::question::Question;
use crate::scenes::yatzy::characters;
use crate::scenes::{Reply, Scene};
use crate::ui::{Art, Button, Label, Rect, Scroll, Ui};
use crate::words::{Text, is_numbered_player};
use crate::yatzy::Rules;
use std::sync::Arc;

#[derive(Default)]
pub struct PeoplePage {
    shown: Option<PersonId>,
    /// Who the person is after a new name.
    renamed: Reply<PersonId>,
    rules: Option<Rules>,
    scroll: Scroll,
    counted: Counted,
}

/// What the page shows. Finding it takes every game, so it is not done for each frame.
#[derive(Default)]
struct Counted {
    /// The history, the person and the rules that it was found for.
    history: Arc<History>,
    shown: Option<PersonId>,
    rules: Option<Rules>,
    people: Vec<ListedPerson>,
    figures: PersonFigures,
}

impl Counted {
    /// Counts again if the history or a choice has changed.
    fn follow(&mut self, history: &Arc<History>, shown: Option<PersonId>, rules: Option<Rules>) {
        if Arc::ptr_eq(&self.history, history) && self.shown == shown && self.rules == rules {
            return;
        }
        let people = history.people();
        *self = Self { history: history.clone(), shown, rules, people, ..Self::default() };
        if let Some(person) = self.person() {
            self.figures = history.figures_of(person.id, rules);
        }
    }

    /// The chosen person, or else the first.
    fn person(&self) -> Option<&ListedPerson> {
        self.people.iter().find(|it| Some(it.id) == self.shown).or(self.people.first())
    }
}

impl Scene for PeoplePage {
    fn tick(&mut self, _: &mut Ui, _: &mut Context) {
        if let Some(id) = self.renamed.take() {
            self.shown = Some(id);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::PeopleTitle, 520);
        self.counted.follow(cx.records.history(), self.shown, self.rules);
        let Some(person) = self.counted.person() else {
            page::sheet(ui, area, true, Text::PeopleEmpty);
            return;
        };
        let Counted { people, figures, .. } = &self.counted;
        let [mut who, which] = page::pair(ui, &mut area);
        let rename = who.cut_right(ui.metrics.target, GAP);
        let picture = who.cut_left(ui.metrics.target, GAP);
        let face = Face::called(&cx.records, &person.name);
        if is_numbered_player(&person.name) {
            face.draw(ui, picture);
        } else if face_picker::button(ui, picture, 0, &person.name, face) {
            cx.push(FacePicker::new(cx, &person.name));
        }

        let mut chosen = person.clone();
        ui.cycle(who, Text::ReviewPlayer, &mut chosen, people, &person.name);
        if chosen != *person {
            self.shown = Some(chosen.id);
            self.rules = None;
            self.scroll = Scroll::default();
        }
        if ui.button(rename, Button::new(Text::PeopleRename).only(Art::Pen)) {
            let from = person.clone();
            let reply = self.renamed.clone();
            let on_name =
                move |cx: &mut Context, to: &str| rename_after_asking(cx, &from, to, &reply);
            cx.push(TextEntry::name(ui.text(Text::PeopleRename).into(), &person.name, on_name));
        }
        let options: Vec<_> =
            [None].into_iter().chain(figures.rules.iter().copied().map(Some)).collect();
        let shown = match self.rules {
            Some(rules) => cx.settings().name_of(rules, ui.language),
            None => ui.text(Text::PeopleAllRules).to_owned(),
        };
        ui.cycle(which, Text::SetupRules, &mut self.rules, &options, &shown);
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| {
            offer_to_part(ui, cx, area, person.id);
            write(ui, cx, area, figures, people);
        });
    }
}

/// A name that is in use would merge two people.
fn rename_after_asking(cx: &mut Context, from: &ListedPerson, to: &str, reply: &Reply<PersonId>) {
    if to.is_empty() {
        return;
    }
    let would_merge = cx.records.namesake(from.id, to).is_some();
    let text = cx.language().people_merge_question(&from.name, to);
    let id = from.id;
    let to = to.to_owned();
    let reply = reply.clone();
    let rename =
        move |cx: &mut Context| reply.send(cx.records.rename_person(id, &to, cx.timestamp()));
    if would_merge {
        let question = Question::new(Text::PeopleMerge, text).or_cancel();
        cx.push(question.answer(Text::PeopleMerge, move |_, cx| rename(cx)));
    } else {
        rename(cx);
    }
}

fn offer_to_part(ui: &mut Ui, cx: &mut Context, area: &mut Rect, id: PersonId) {
    let merged = Vec::from_iter(cx.records.current().people.merged_into(id).cloned());
    for (place, other) in merged.iter().enumerate() {
        let label = ui.language.people_part(&other.name);
        let button = Button::new(Label::item("part", place, &label)).icon(Art::Undo).may_cut();
        let rect = page::row(ui, area);
        if ui.button(rect, button) {
            cx.records.undo_merge(other.id);
        }
    }
}

fn write(
    ui: &mut Ui,
    cx: &Context,
    area: &mut Rect,
    person: &PersonFigures,
    people: &[ListedPerson],
) {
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
    for (rival, &meetings) in &person.opponents {
        let (name, face) = match *rival {
            Opponent::Person(id) => {
                let name = people.iter().find(|it| it.id == id).map_or("", |it| &it.name);
                (name, Face::called(&cx.records, name))
            }
            Opponent::Computer(skill) => {
                (ui.text(characters::name(skill)), Face::of_computer(skill))
            }
        };
        let mut line = area.cut_top(Face::SIDE, GAP / 2);
        face.draw(ui, line.cut_left(Face::SIDE, GAP));
        ui.middle(line, &mut |ui, area| charts::head_to_head(ui, area, name, meetings));
    }
    area.cut_top(0, GAP);
    let latest = &person.losses[person.losses.len().saturating_sub(100)..];
    charts::series(ui, area.cut_top(116, 2), ui.text(Text::StatisticsLosses), latest);
}
