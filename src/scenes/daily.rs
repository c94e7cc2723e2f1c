//! Today's two games, and the calendar of results.

use super::parts::page::{self, GAP};
use super::parts::phrases;
use super::{Context, Scene, start};
use crate::records::{DailyResult, Day, Kind};
use crate::ui::font::{self, LINE};
use crate::ui::host::Request;
use crate::ui::{Button, Colour, Control, Rect, Style, Ui};

pub struct Daily {
    month: Day,
    /// The day whose results are shown, if it is not today.
    chosen: Option<Day>,
}

impl Daily {
    pub fn new(today: Day) -> Self {
        Self { month: today.month_start(), chosen: None }
    }
}

fn result_text(ui: &Ui, result: &DailyResult) -> String {
    let text = match (result.game, result.result) {
        (Kind::Mines, Some(millis)) => {
            ui.fill("ending.won", &[("time", &phrases::seconds(ui, millis))])
        }
        (Kind::Yatzy, Some(points)) => phrases::points(ui, points),
        (Kind::Mines, None) => ui.text("daily.not-won").to_owned(),
        (Kind::Yatzy, None) => ui.name("result", "abandoned").to_owned(),
    };
    if result.helped { ui.fill("daily.helped", &[("result", &text)]) } else { text }
}

impl Scene for Daily {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_wide = ui.metrics.is_wide();
        let mut area = page::page(ui, cx, ui.text("daily.title"), if is_wide { 600 } else { 380 });
        let day = self.chosen.unwrap_or(cx.today());
        let card_height = if is_wide {
            2 * LINE + ui.metrics.target + 20
        } else {
            ui.metrics.target.max(2 * LINE) + 12
        };
        let height = LINE + GAP + 2 * (card_height + GAP) + ui.metrics.target;
        let mut games =
            if is_wide { area.cut_left(area.w * 9 / 20, 12) } else { area.cut_top(height, 6) };
        let streak = cx.records.history().daily_streak(cx.today());
        let mut line = games.cut_top(LINE, GAP);
        let streak_text = ui.fill("daily.streak", &[("days", &streak)]);
        ui.label(line.cut_left(line.w / 2, 0), &phrases::date(ui, day), Style::TEXT.bold());
        ui.label(line, &streak_text, Style::TEXT.bold().right());
        for kind in Kind::ALL {
            card(ui, cx, games.cut_top(card_height, GAP), day, kind);
        }

        let history = cx.records.history();
        let results = Kind::ALL.into_iter().filter_map(|kind| history.daily_result(day, kind));
        let results: Vec<String> = results
            .map(|it| format!("{}: {}", ui.name("game", it.game.name()), result_text(ui, it)))
            .collect();
        let copy = Button::new(ui.text("daily.copy")).icon("share").enabled(!results.is_empty());
        if ui.button(page::row(ui, &mut games), copy) {
            ui.request(Request::Copy(format!("Pipsweeper {day} · {}", results.join(" · "))));
            cx.toasts.tell(ui.text("share.copied").to_owned());
        }
        if font::height(ui.text("daily.about"), games.w) <= games.h {
            ui.paragraph(&mut games, ui.text("daily.about"), Style::DIM, 0);
        }
        area.h = area.h.min(8 * ui.metrics.target.max(36));
        self.calendar(ui, cx, area, day);
        // The date changes at midnight without anyone touching anything.
        let seconds = (ui.now.unix / 1000 + i64::from(ui.now.utc_offset)).rem_euclid(86_400);
        ui.wake_at(ui.now.steady + (86_400 - seconds) as u64 * 1000);
    }
}

fn card(ui: &mut Ui, cx: &mut Context, rect: Rect, day: Day, kind: Kind) {
    let unfinished = cx.records.standing(kind).and_then(|it| it.daily);
    let (state, action) = match cx.records.history().daily_result(day, kind) {
        Some(result) => (result_text(ui, result), "daily.practise"),
        None if unfinished == Some(day) => {
            (ui.text("daily.unfinished").to_owned(), "common.continue")
        }
        None => (ui.text("daily.not-played").to_owned(), "daily.play"),
    };
    let mut inside = ui.panel(rect);
    let button_at =
        if ui.metrics.is_wide() { page::foot(ui, &mut inside) } else { inside.cut_right(84, GAP) };
    let mut words = inside.centred(inside.w, 2 * LINE);
    let title = ui.name("daily", kind.name());
    ui.label(words.cut_top(LINE, 0), title, Style::TEXT.bold());
    ui.label(words, &state, Style::DIM.may_cut());
    let button = Button::new(title).showing(ui.text(action));
    let button = if action == "daily.practise" {
        button
    } else {
        button.gold().preferred(kind == Kind::Mines)
    };
    if ui.button(button_at, button.enabled(day == cx.today() || unfinished == Some(day))) {
        if unfinished == Some(day) {
            start::resume(cx, kind);
        } else {
            start::daily(cx, kind);
        }
    }
}

impl Daily {
    fn calendar(&mut self, ui: &mut Ui, cx: &Context, mut area: Rect, chosen: Day) {
        let (year, month, _) = self.month.parts();
        let name = format!("{} {year}", ui.name("month.long", &month.to_string()));
        let row = page::row(ui, &mut area);
        self.month = match ui.stepper(row, ui.text("daily.month"), &name).signum() {
            -1 => self.month.plus(-1).month_start(),
            // Someone who has travelled west may have played tomorrow's games.
            1 => self.month.next_month_start().min(cx.today().plus(1).month_start()),
            _ => self.month,
        };
        let mut sheet = ui.paper(area);
        let names = sheet.cut_top(LINE + 2, 0);
        ui.canvas.fill(names, Colour::PAPER_LINE);
        for (column, name) in ui.text("daily.weekdays").split(' ').enumerate() {
            ui.caption(names.column(column, 7, 0), name, Style::PRINT.centred());
        }
        let (first, length) = (
            self.month.weekday() as usize,
            self.month.next_month_start().number() - self.month.number(),
        );
        let weeks = (first + length as usize).div_ceil(7);
        for index in 0..length {
            let (day, place) = (self.month.plus(index), first + index as usize);
            let cell = sheet.row(place / 7, weeks, 0).column(place % 7, 7, 0);
            if day_cell(ui, cx, cell, day, day == chosen) {
                self.chosen = Some(day).filter(|&day| day != cx.today());
            }
        }
    }
}

/// Returns whether it was clicked.
fn day_cell(ui: &mut Ui, cx: &Context, rect: Rect, day: Day, is_chosen: bool) -> bool {
    let results = Kind::ALL.map(|kind| cx.records.history().daily_result(day, kind));
    let is_done = results.iter().flatten().any(|it| it.result.is_some());
    let is_ahead = day > cx.today() && results == [None, None];
    let label = phrases::date(ui, day);
    let ground = if is_done { Colour::GOOD_TINT } else { Colour::PAPER };
    let clicked = ui.list_row(rect, Control { disabled: is_ahead, ..Control::new(&label) }, ground);
    if is_chosen {
        ui.canvas.outline(rect, 2, Colour::PRINT_BLUE);
    }
    let is_tall = rect.h >= 26;
    let mut inside = if is_tall { rect.centred(rect.w, 22) } else { rect.pad(2, 0) };
    let number = if is_tall { inside.cut_top(11, 1) } else { inside.cut_left(15, 0) };
    let style = if is_ahead { Style::PRINT_DIM } else { Style::PRINT.bold() };
    ui.caption(number, &day.parts().2.to_string(), style.centred());
    let signs = inside.centred(if is_tall { 20 } else { 18 }, inside.h).columns::<2>(0);
    for ((result, icon), rect) in results.into_iter().zip(["flag", "die"]).zip(signs) {
        match result.map(|it| it.result) {
            Some(Some(_)) => ui.canvas.icon(icon, rect, 1, Colour::PRINT_GREEN),
            Some(None) => ui.canvas.icon("cross", rect, 1, Colour::PRINT_RED),
            None => {}
        }
    }
    clicked
}
