//! The main menu.

use super::daily::Daily;
use super::help::Help;
use super::mines::DrillMenu;
use super::mines::MinesMenu;
use super::parts::banners::banner;
use super::parts::page::{self, GAP};
use super::records::RecordsMenu;
use super::settings::SettingsPage;
use super::storage_risk;
use super::yatzy::YatzySetup;
use super::{Context, Message, Scene, start};
use crate::records::GameKind;
use crate::records::Play;
use crate::ui::font::LINE;
use crate::ui::host::Key;
use crate::ui::{Art, Button, ButtonLook, Control, Label, Rect, Role, Style, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

pub struct Title;

impl Scene for Title {
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        storage_risk::warn_once(cx);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (target, is_wide) = (ui.metrics.target, ui.metrics.is_wide());
        let mut area = page::room(ui, if is_wide { 500 } else { 340 });
        area = area.at_most(area.w, if is_wide { 312 + target } else { 460 + 4 * target });
        let links = links(cx);
        let across = if is_wide { links.len() } else { 2 };
        let rows = links.len().div_ceil(across) as i32;
        let menu = area.cut_bottom(rows * (target + GAP) - GAP, 10);
        let waiting = waiting(ui, cx);
        if !waiting.is_empty() && area.h > 7 * target {
            let row = area.cut_bottom(target, GAP);
            for (index, (label, icon, errand)) in waiting.iter().enumerate() {
                let button =
                    Button::new(Label::item("waiting", index, label)).icon(*icon).may_cut();
                let button =
                    if matches!(errand, Waiting::Challenge(_)) { button.gold() } else { button };
                if ui.button(row.column(index, waiting.len(), GAP), button) {
                    errand.follow(cx);
                }
            }
        }
        masthead(ui, cx, &mut area);
        for (index, kind) in GameKind::VARIANTS.iter().copied().enumerate() {
            let rect = if is_wide { area.column(index, 2, 8) } else { area.row(index, 2, 8) };
            card(ui, cx, rect, kind);
        }
        for (index, &link) in links.iter().enumerate() {
            let (label, icon) = link.label_and_icon();
            if page::button(ui, menu.cell(index, links.len(), across, GAP), label, icon) {
                link.follow(cx);
            }
        }
        // Back on a phone leaves the program, but Escape on a keyboard should not.
        if ui.key(Key::Escape) && cx.launch.abilities.quit && cx.launch.abilities.touch {
            cx.send(Message::Exit);
        }
    }
}

#[derive(Clone, Copy)]
enum Link {
    Daily,
    Records,
    Settings,
    Help,
    Exit,
}

impl Link {
    fn label_and_icon(self) -> (Text, Art) {
        match self {
            Self::Daily => (Text::DailyTitle, Art::Calendar),
            Self::Records => (Text::RecordsTitle, Art::Trophy),
            Self::Settings => (Text::SettingsTitle, Art::Gear),
            Self::Help => (Text::HelpTitle, Art::Help),
            Self::Exit => (Text::TitleExit, Art::Exit),
        }
    }

    fn follow(self, cx: &mut Context) {
        match self {
            Self::Daily => cx.push(Daily::default()),
            Self::Records => cx.push(RecordsMenu::default()),
            Self::Settings => cx.push(SettingsPage::default()),
            Self::Help => cx.push(Help::new(None)),
            Self::Exit => cx.send(Message::Exit),
        }
    }
}

enum Waiting {
    Challenge(Box<Play>),
    Daily,
    Drill,
}

impl Waiting {
    fn follow(&self, cx: &mut Context) {
        match self {
            Self::Challenge(play) => start::resume(cx, Play::clone(play)),
            Self::Daily => cx.push(Daily::default()),
            Self::Drill => cx.push(DrillMenu::default()),
        }
    }
}

/// The two most pressing things that wait. A new player has none.
fn waiting(ui: &Ui, cx: &Context) -> Vec<(String, Art, Waiting)> {
    let (history, mut waiting) = (cx.records.history(), Vec::new());
    if let Some(play) =
        cx.records.current().unfinished.iter().rfind(|play| play.challenge().is_some())
    {
        waiting.push((
            ui.text(Text::TitleChallenge).into(),
            Art::Person,
            Waiting::Challenge(play.clone().into()),
        ));
    }
    let left = GameKind::VARIANTS
        .iter()
        .filter(|&&kind| history.daily_result(cx.today(), kind).is_none())
        .count();
    if left > 0 && !history.games().is_empty() {
        let label = match history.daily_streak(cx.today()) {
            0 => ui.language.title_today(left),
            streak => ui.language.title_today_streak(left, streak),
        };
        waiting.push((label, Art::Calendar, Waiting::Daily));
    }
    if !cx.due_patterns().is_empty() {
        waiting.push((ui.text(Text::TitleDrill).into(), Art::Clock, Waiting::Drill));
    }
    waiting.truncate(if ui.metrics.is_wide() { 3 } else { 2 });
    waiting
}

fn links(cx: &Context) -> Vec<Link> {
    let mut links = vec![Link::Daily, Link::Records, Link::Settings, Link::Help];
    links.extend(cx.launch.abilities.quit.then_some(Link::Exit));
    links
}

fn masthead(ui: &mut Ui, cx: &Context, area: &mut Rect) {
    let logo = Art::Logo.sprite();
    let scale = if area.w >= 2 * logo.w && area.h >= 280 { 2 } else { 1 };
    ui.canvas.stamp(Art::Logo, area.cut_top(logo.h * scale, 4), scale, &[]);
    let (key, style) = if cx.records.failure().is_some() {
        (Text::TitleNotSaving, Style::HEADING)
    } else {
        (Text::TitleMotto, Style::DIM)
    };
    ui.label(area.cut_top(LINE, 8), ui.text(key), style.centred());
}

fn card(ui: &mut Ui, cx: &mut Context, mut rect: Rect, kind: GameKind) {
    let name = ui.text(kind);
    let can_resume = cx.records.current().last_played(kind).is_some();
    let resume = can_resume.then(|| match rect.h < 3 * ui.metrics.target {
        true => rect.cut_right(84, GAP),
        false => page::foot(ui, &mut rect),
    });
    let value = ui.text(Text::CommonNewGame);
    let control = Control {
        value,
        preferred: kind == GameKind::Mines,
        ..Control::new(Role::Button, kind.text())
    };
    let response = ui.interact(rect, control);
    let (mut face, print) = ui.button_face(rect, ButtonLook::Plain, response);
    face = face.pad(2, 3);
    let is_tall = face.h >= 110;
    let mut words = face.cut_bottom(if is_tall { 38 } else { 2 * LINE }, 3);
    ui.caption(words.cut_bottom(LINE, 0), value, Style::new(print).centred());
    ui.caption(words, name, Style::new(print).bold().big().centred());
    banner(ui, cx, face, kind);
    if response.clicked {
        match kind {
            GameKind::Mines => cx.push(MinesMenu::default()),
            GameKind::Yatzy => cx.push(YatzySetup::default()),
        }
    }
    let label = ui.language.title_continue(name);
    let button = Button::new(Label::item("continue", kind as usize, &label))
        .showing(ui.text(Text::CommonContinue))
        .icon(Art::Right)
        .primary();
    if resume.is_some_and(|rect| ui.button(rect, button))
        && let Some(play) = cx.records.current().last_played(kind).cloned()
    {
        start::resume(cx, play);
    }
}
