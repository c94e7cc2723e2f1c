//! The main menu.

use super::daily::Daily;
use super::help::Help;
use super::mines::MinesMenu;
use super::parts::banners::banner;
use super::parts::page::{self, GAP};
use super::records::RecordsMenu;
use super::settings::SettingsPage;
use super::yatzy::YatzySetup;
use super::{Context, Scene, start};
use crate::records::Kind;
use crate::ui::font::LINE;
use crate::ui::host::{Key, Request};
use crate::ui::{Button, Control, Rect, Style, Ui, sprite};

pub struct Title;

impl Scene for Title {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (target, is_wide) = (ui.metrics.target, ui.metrics.is_wide());
        let mut area = page::room(ui, if is_wide { 500 } else { 340 });
        area = area.at_most(area.w, if is_wide { 312 + target } else { 460 + 4 * target });
        let links = links(cx);
        let across = if is_wide { links.len() } else { 2 };
        let rows = links.len().div_ceil(across) as i32;
        let menu = area.cut_bottom(rows * (target + GAP) - GAP, 10);
        masthead(ui, cx, &mut area);
        for (index, kind) in Kind::ALL.into_iter().enumerate() {
            let rect = if is_wide { area.column(index, 2, 8) } else { area.row(index, 2, 8) };
            card(ui, cx, rect, kind);
        }
        for (index, &(key, icon, follow)) in links.iter().enumerate() {
            if page::button(ui, menu.cell(index, links.len(), across, GAP), key, icon) {
                follow(ui, cx);
            }
        }
        // Back on a phone leaves the program, but Escape on a keyboard should not.
        if ui.key(Key::Escape) && cx.launch.abilities.quit && cx.launch.abilities.touch {
            ui.request(Request::Quit);
        }
    }
}

type Link = (&'static str, &'static str, fn(&mut Ui, &mut Context));

fn links(cx: &Context) -> &'static [Link] {
    const LINKS: &[Link] = &[
        ("daily.title", "calendar", |_, cx| cx.push(Daily::new(cx.today()))),
        ("records.title", "trophy", |_, cx| cx.push(RecordsMenu::default())),
        ("settings.title", "gear", |_, cx| cx.push(SettingsPage::default())),
        ("help.title", "help", |_, cx| cx.push(Help::new(None))),
        ("title.exit", "exit", |ui, _| ui.request(Request::Quit)),
    ];
    &LINKS[..LINKS.len() - usize::from(!cx.launch.abilities.quit)]
}

fn masthead(ui: &mut Ui, cx: &Context, area: &mut Rect) {
    let logo = sprite("logo");
    let scale = if area.w >= 2 * logo.w && area.h >= 280 { 2 } else { 1 };
    ui.canvas.stamp(logo, area.cut_top(logo.h * scale, 4), scale, &[]);
    let (key, style) = if cx.records.is_failing() {
        ("title.not-saving", Style::HEADING)
    } else {
        ("title.motto", Style::DIM)
    };
    ui.label(area.cut_top(LINE, 8), ui.text(key), style.centred());
}

fn card(ui: &mut Ui, cx: &mut Context, mut rect: Rect, kind: Kind) {
    let name = ui.name("game", kind.name());
    let can_resume = start::can_resume(cx, kind);
    let resume = can_resume.then(|| match rect.h < 3 * ui.metrics.target {
        true => rect.cut_right(84, GAP),
        false => page::foot(ui, &mut rect),
    });
    let value = ui.text("common.new-game");
    let control = Control { value, preferred: kind == Kind::Mines, ..Control::new(name) };
    let response = ui.interact(rect, control);
    let (mut face, print) = ui.button_face(rect, Button::default(), response);
    face = face.pad(2, 3);
    let is_tall = face.h >= 110;
    let mut words = face.cut_bottom(if is_tall { 38 } else { 2 * LINE }, 3);
    ui.caption(words.cut_bottom(LINE, 0), value, Style::new(print).centred());
    ui.caption(words, name, Style::new(print).bold().big().centred());
    banner(ui, cx, face, kind);
    if response.clicked {
        match kind {
            Kind::Mines => cx.push(MinesMenu::default()),
            Kind::Yatzy => cx.push(YatzySetup::default()),
        }
    }
    let label = ui.fill("title.continue", &[("game", &name)]);
    let button = Button::new(&label).showing(ui.text("common.continue")).icon("right").primary();
    if resume.is_some_and(|rect| ui.button(rect, button)) {
        start::resume(cx, kind);
    }
}
