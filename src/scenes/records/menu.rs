//! The way to each kind of record, and their export, import and clearing.

use super::history::HistoryPage;
use super::statistics::Statistics;
use crate::records::Kind;
use crate::scenes::mines::BestTimes;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::question::Question;
use crate::scenes::yatzy::{Gallery, HighScores};
use crate::scenes::{Context, Scene, open, start};
use crate::ui::font::LINE;
use crate::ui::host::Request;
use crate::ui::{Button, Control, Rect, Scroll, Style, Ui};

type Link = (&'static str, &'static str, fn(&mut Context));

const LINKS: [Link; 5] = [
    ("history", "list", |cx| cx.push(HistoryPage::default())),
    ("times", "clock", |cx| cx.push(BestTimes::new(cx))),
    ("scores", "trophy", |cx| cx.push(HighScores::new(cx.settings().rules))),
    ("statistics", "chart", |cx| cx.push(Statistics::new(cx))),
    ("dice", "die", |cx| cx.push(Gallery::default())),
];

#[derive(Default)]
pub struct RecordsMenu {
    scroll: Scroll,
}

impl Scene for RecordsMenu {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, ui.text("records.title"), 400);
        let [export_at, import_at, clear_at] = page::foot(ui, &mut area).columns(GAP);
        let height =
            ((area.h - GAP) / LINKS.len() as i32 - GAP).clamp(ui.metrics.target.max(33), 72);
        ui.scroll(&mut self.scroll, area.pad(0, -2), &mut |ui, area| {
            area.cut_top(2, 0);
            for (group, icon, follow) in LINKS {
                if link(ui, area.cut_top(height, GAP), group, icon) {
                    follow(cx);
                }
            }
        });
        if page::button(ui, export_at, "records.export", "share") {
            export(ui, cx, |_| {});
        }
        if page::button(ui, import_at, "records.import", "folder") {
            open::pick_file(ui, cx);
        }
        if page::button(ui, clear_at, "records.clear", "erase") {
            ask_to_clear(cx);
        }
    }
}

fn link(ui: &mut Ui, rect: Rect, group: &str, icon: &str) -> bool {
    let (title, about) = (ui.name(group, "title"), ui.name(group, "about"));
    let response = ui.interact(rect, Control::new(title));
    let (face, print) = ui.button_face(rect, Button::default(), response);
    let mut face = face.centred(face.w - 10, 2 * LINE);
    ui.canvas.icon(icon, face.cut_left(18, 8), 2, print);
    ui.caption(face.cut_top(LINE, 0), title, Style::new(print).bold());
    ui.caption(face, about, Style::new(print));
    response.clicked
}

/// An export shows the unfinished games' mines and dice, so it asks before it spoils one.
fn export(ui: &mut Ui, cx: &mut Context, then: fn(&mut Context)) {
    let is_at_stake = |cx: &Context, kind| {
        cx.records.standing(kind).is_some_and(|it| it.unranked.is_empty() || it.daily.is_some())
    };
    for kind in Kind::ALL {
        if is_at_stake(cx, kind) && !start::is_under_way(cx, kind) {
            cx.records.abandon(kind, cx.timestamp());
        }
    }
    let save = move |ui: &mut Ui, cx: &mut Context| {
        let name = format!("pipsweeper-{}.json", cx.today());
        ui.request(Request::SaveFile { name, content: cx.records.export().to_json() });
        then(cx);
    };
    if Kind::ALL.into_iter().any(|kind| is_at_stake(cx, kind)) {
        let question =
            Question::new("records.export", ui.text("records.export-unranks").to_owned());
        cx.push(question.answer("records.export", save).or_cancel());
    } else {
        save(ui, cx);
    }
}

fn ask_to_clear(cx: &mut Context) {
    let text = cx.language().text("records.clear-question").to_owned();
    let question = Question::new("records.clear-title", text)
        .answer("common.cancel", |_, _| {})
        .answer("records.export-first", |ui, cx| export(ui, cx, ask_to_clear))
        .answer("records.clear-all", |ui, cx| {
            cx.records.clear();
            cx.toasts.tell(ui.text("records.cleared").to_owned());
        });
    cx.push(question);
}
