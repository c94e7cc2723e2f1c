//! The main menu.

use super::daily::{self, Daily};
use super::help::Help;
use super::matches::{MatchList, Waits};
use super::parts::page::{self, GAP};
use super::parts::phrases;
use super::records::RecordsMenu;
use super::settings::SettingsPage;
use super::storage_risk;
use super::{Context, Scene, exit, games, start};
use crate::records::{GameKind, Records};
use crate::ui::host::Key;
use crate::ui::space::{TIGHT, WIDE};
use crate::ui::{Art, Button, ButtonLook, Control, Label, Offer, Rect, Role, Style, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

#[derive(Default)]
pub struct Title {
    matches: Waits,
}

impl Scene for Title {
    fn resume(&mut self, cx: &mut Context) {
        storage_risk::warn_once(cx);
    }

    fn read_records(&mut self, records: &Records) {
        self.matches = Waits::of(records);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let target = ui.metrics.target;
        let is_wide = ui.metrics.is_wide();
        let mut area = page::room(ui, if is_wide { 600 } else { 340 });
        area = area.at_most(area.w, if is_wide { 312 + target } else { 460 + 4 * target });
        let today = today(ui, cx);
        let menu = Vec::from_iter(menu_items(cx).into_iter().map(|item| item.offer(&today)));
        let waiting = reminders(ui, cx, self.matches);
        let reminders = Vec::from_iter(waiting.iter().enumerate().map(|(index, it)| {
            let button = Button::new(Label::item("waiting", index, &it.label)).icon(it.icon);
            button.may_cut().gives(it.follow)
        }));
        let has_reminders = area.h > 9 * target;
        ui.foot(&mut area, &mut |ui, area| {
            area.cut_top(0, GAP);
            if has_reminders && let Some(follow) = ui.buttons(area, &reminders) {
                follow(cx);
            }
            // On an upright screen the way into today's games has a row of its own.
            let (first, rest) = menu.split_at(usize::from(!is_wide));
            for row in [first, rest] {
                if let Some(item) = ui.buttons(area, row) {
                    item.follow(ui, cx);
                }
            }
        });
        masthead(ui, cx, &mut area);
        let count = GameKind::VARIANTS.len();
        for (index, kind) in GameKind::VARIANTS.iter().copied().enumerate() {
            let rect =
                if is_wide { area.column(index, count, 8) } else { area.row(index, count, 8) };
            card(ui, cx, rect, kind);
        }
        // Back on a phone leaves the program, but Escape on a keyboard should not.
        if ui.key(Key::Escape) && cx.launch.abilities.quit && cx.launch.abilities.touch {
            exit::after_asking(ui, cx);
        }
    }
}

#[derive(Clone, Copy)]
enum MenuItem {
    Daily,
    Records,
    Settings,
    Help,
    Exit,
}

impl MenuItem {
    fn label_and_icon(self) -> (Text, Art) {
        match self {
            Self::Daily => (Text::DailyTitle, Art::Calendar),
            Self::Records => (Text::RecordsTitle, Art::Trophy),
            Self::Settings => (Text::SettingsTitle, Art::Gear),
            Self::Help => (Text::HelpTitle, Art::Help),
            Self::Exit => (Text::TitleExit, Art::Exit),
        }
    }

    fn offer(self, today: &str) -> Offer<'_, Self> {
        let (label, icon) = self.label_and_icon();
        let button = Button::new(label).icon(icon);
        if matches!(self, Self::Daily) { button.showing(today) } else { button }.gives(self)
    }

    fn follow(self, ui: &mut Ui, cx: &mut Context) {
        match self {
            Self::Daily => cx.push(Daily::default()),
            Self::Records => cx.push(RecordsMenu::default()),
            Self::Settings => cx.push(SettingsPage::default()),
            Self::Help => cx.push(Help::new(None)),
            Self::Exit => exit::after_asking(ui, cx),
        }
    }
}

struct Reminder {
    label: String,
    icon: Art,
    follow: fn(&mut Context),
}

/// The most pressing things that wait. A new player has none.
fn reminders(ui: &Ui, cx: &Context, matches: Waits) -> Vec<Reminder> {
    let mut waiting = Vec::new();
    let label = match matches {
        Waits { all: 0, .. } => None,
        Waits { for_player: 0, .. } => Some(ui.text(Text::MatchList).to_owned()),
        Waits { for_player, .. } => Some(ui.language.match_waits(for_player)),
    };
    let follow = |cx: &mut Context| cx.push(MatchList::default());
    waiting.extend(label.map(|label| Reminder { label, icon: Art::Person, follow }));
    for games::Link { label, icon, follow } in games::all().filter_map(|game| game.reminder(cx)) {
        waiting.push(Reminder { label: ui.text(label).into(), icon, follow });
    }
    waiting.truncate(if ui.metrics.is_wide() { 3 } else { 2 });
    waiting
}

/// What is left of today's games, for someone who has played before.
fn today(ui: &Ui, cx: &Context) -> String {
    let history = cx.records.history();
    let left = daily::games_left(cx, cx.today()).len();
    if left == 0 || history.games().is_empty() {
        return ui.text(Text::DailyTitle).to_owned();
    }
    match history.daily_streak(cx.today()) {
        streak @ 2.. if !ui.metrics.is_wide() => ui.language.title_today_streak(left, streak),
        _ => ui.language.title_today(left),
    }
}

fn menu_items(cx: &Context) -> Vec<MenuItem> {
    let mut items = vec![MenuItem::Daily, MenuItem::Records, MenuItem::Settings, MenuItem::Help];
    items.extend(cx.launch.abilities.quit.then_some(MenuItem::Exit));
    items
}

fn masthead(ui: &mut Ui, cx: &Context, area: &mut Rect) {
    let logo = Art::Logo.sprite();
    let scale = if area.w >= 2 * logo.w && area.h >= 280 { 2 } else { 1 };
    ui.canvas.stamp(Art::Logo, area.cut_top(logo.h * scale, WIDE), scale, &[]);
    if cx.records.failure().is_some() {
        ui.text_line(area, ui.text(Text::TitleNotSaving), Style::HEADING.centred(), WIDE);
    }
}

fn card(ui: &mut Ui, cx: &mut Context, mut rect: Rect, kind: GameKind) {
    let name = ui.text(kind);
    let can_resume = cx.records.current().last_played(kind).is_some();
    let resume = can_resume.then(|| {
        if rect.h < 3 * ui.metrics.target {
            rect.cut_right(84, GAP)
        } else {
            page::foot(ui, &mut rect)
        }
    });
    let value = ui.text(Text::CommonNewGame);
    let control = Control {
        value,
        preferred: kind == games::FIRST,
        ..Control::new(Role::Button, kind.text())
    };
    let response = ui.interact(rect, control);
    let (mut face, print) = ui.button_face(rect, ButtonLook::Plain, response);
    face = face.pad(2, 3);
    let style = Style::new(print).bold().big().centred();
    let plate = style.line_height() + if face.h >= 110 { WIDE } else { 0 };
    ui.caption(face.cut_bottom(plate, TIGHT), name, style);
    games::of(kind).draw_banner(ui, cx, face);
    if response.clicked {
        games::of(kind).open_menu(cx);
    }
    if let Some(rect) = resume {
        continue_button(ui, cx, rect, kind);
    }
}

/// A daily game of another day is named by its date.
fn continue_button(ui: &mut Ui, cx: &mut Context, rect: Rect, kind: GameKind) {
    let Some(play) = cx.records.current().last_played(kind) else {
        return;
    };
    let mut label = ui.language.title_continue(ui.text(kind));
    let mut shown = ui.text(Text::CommonContinue).to_owned();
    let mut icon = Art::Right;
    if let Some(day) = play.info().daily.filter(|&day| day != cx.today()) {
        label = ui.language.title_continue(daily::dated_title(ui, kind, day));
        let date = phrases::date(ui, day);
        shown = if rect.w < 160 { date } else { format!("{shown}: {date}") };
        icon = Art::Calendar;
    }
    let button = Button::new(Label::item("continue", kind as usize, &label)).showing(&shown);
    // One button is yellow: that of the game which was played last.
    let is_latest =
        cx.records.current().in_window().next_back().is_some_and(|it| it.kind() == kind);
    let button = if is_latest { button.primary() } else { button };
    if ui.button(rect, button.icon(icon).may_cut()) {
        let play = play.clone();
        start::resume(cx, play);
    }
}
