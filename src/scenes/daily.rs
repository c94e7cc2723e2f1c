//! Today's two games, and the calendar of results.

use super::parts::page::{self, GAP};
use super::parts::phrases;
use super::start::{self, NewGame};
use super::{Context, Scene};
use crate::records::{DailyResult, Day, GameKind};
use crate::ui::font::{self, LINE};
use crate::ui::host::Request;
use crate::ui::{Art, Button, Colour, Control, Label, Rect, Role, Style, Ui};
use crate::words::Text;
use strum::VariantArray;

#[derive(Default)]
pub struct Daily {
    /// The month and the day that are shown, if they are not today's.
    month: Option<Day>,
    chosen: Option<Day>,
}

fn result_text(ui: &Ui, result: &DailyResult) -> String {
    let text = match (result.game, result.result) {
        (GameKind::Mines, Some(millis)) => ui.language.ending_won(phrases::seconds(ui, millis)),
        (GameKind::Yatzy, Some(points)) => phrases::points(ui, points),
        (_, None) if result.abandoned => ui.text(Text::ResultAbandoned).to_owned(),
        (_, None) => ui.text(Text::DailyNotWon).to_owned(),
    };
    if result.helped { ui.language.daily_helped(&text) } else { text }
}

impl Scene for Daily {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_wide = ui.metrics.is_wide();
        let mut area = page::page(ui, cx, Text::DailyTitle, if is_wide { 600 } else { 380 });
        let day = self.chosen.unwrap_or(cx.today());
        let card_height = if is_wide && area.h >= 270 {
            2 * LINE + ui.metrics.target + 20
        } else {
            ui.metrics.target.max(2 * LINE) + 12
        };
        let about = ui.text(Text::DailyAbout);
        let height =
            LINE + 2 * (card_height + 2 * GAP) + ui.metrics.target + font::height(about, area.w);
        let mut games =
            if is_wide { area.cut_left(area.w * 9 / 20, 12) } else { area.cut_top(height, 6) };
        let streak = cx.records.history().daily_streak(cx.today());
        let mut line = games.cut_top(LINE, GAP);
        let streak_text = ui.language.daily_streak(streak);
        ui.label(line.cut_left(line.w / 2, 0), &phrases::date(ui, day), Style::TEXT.bold());
        ui.label(line, &streak_text, Style::TEXT.bold().right());
        for &kind in GameKind::VARIANTS {
            card(ui, cx, games.cut_top(card_height, GAP), day, kind);
        }

        let history = cx.records.history();
        let results = GameKind::VARIANTS.iter().filter_map(|&kind| history.daily_result(day, kind));
        let results: Vec<String> =
            results.map(|it| format!("{}: {}", ui.text(it.game), result_text(ui, it))).collect();
        let copy = Button::new(Text::DailyCopy).icon(Art::Share).enabled(!results.is_empty());
        if ui.button(page::row(ui, &mut games), copy) {
            ui.request(Request::Copy(format!("Pipsweeper {day} · {}", results.join(" · "))));
            cx.tell(Text::ShareCopied);
        }
        ui.paragraph(&mut games, about, Style::DIM, 0);
        area.h = area.h.min(8 * ui.metrics.target.max(36));
        self.calendar(ui, cx, area, day);
        // The date changes at midnight without anyone touching anything.
        let seconds = (ui.now.unix / 1000 + i64::from(ui.now.utc_offset)).rem_euclid(86_400);
        ui.wake_at(ui.now.steady + (86_400 - seconds) as u64 * 1000);
    }
}

fn card(ui: &mut Ui, cx: &mut Context, rect: Rect, day: Day, kind: GameKind) {
    let (result, unfinished) = (
        cx.records.history().daily_result(day, kind),
        cx.records.current().daily_attempt(day, kind),
    );
    let (state, action) = match (result, unfinished) {
        (_, Some(_)) => (ui.text(Text::DailyUnfinished).to_owned(), Text::CommonContinue),
        (Some(result), None) => (result_text(ui, result), Text::DailyPractise),
        (None, None) => (ui.text(Text::DailyNotPlayed).to_owned(), Text::DailyPlay),
    };
    let mut inside = ui.panel(rect);
    let button_at = if inside.h > 2 * LINE + ui.metrics.target {
        page::foot(ui, &mut inside)
    } else {
        inside.cut_right(84, GAP)
    };
    let mut words = inside.centred(inside.w, 2 * LINE);
    let title = match kind {
        GameKind::Mines => Text::DailyMines,
        GameKind::Yatzy => Text::DailyYatzy,
    };
    ui.label(words.cut_top(LINE, 0), ui.text(title), Style::TEXT.bold());
    ui.label(words, &state, Style::DIM.may_cut());
    let mut button = Button::new(title).showing(ui.text(action));
    if result.is_none() {
        button = button.gold().preferred(kind == GameKind::Mines);
    }
    if ui.button(button_at, button.enabled(day == cx.today() || unfinished.is_some())) {
        match unfinished.cloned() {
            Some(play) => start::resume(cx, play),
            None => start::begin(cx, NewGame::Daily(kind)),
        }
    }
}

impl Daily {
    fn calendar(&mut self, ui: &mut Ui, cx: &Context, mut area: Rect, chosen: Day) {
        let this_month = cx.today().month_start();
        let shown = self.month.unwrap_or(this_month);
        let (year, month, _) = shown.parts();
        let name = format!("{} {year}", ui.language.word(Text::DateMonths, month as usize - 1));
        let row = page::row(ui, &mut area);
        let month = match ui.stepper(row, Text::DailyMonth, &name).signum() {
            -1 => shown.plus(-1).month_start(),
            // Someone who has travelled west may have played tomorrow's games.
            1 => shown.next_month_start().min(cx.today().plus(1).month_start()),
            _ => shown,
        };
        self.month = (month != this_month).then_some(month);
        let mut sheet = ui.paper(area);
        let names = sheet.cut_top(LINE + 2, 0);
        ui.canvas.fill(names, Colour::PAPER_LINE);
        for (column, name) in ui.text(Text::DailyWeekdays).split(' ').enumerate() {
            ui.caption(names.column(column, 7, 0), name, Style::PRINT.centred());
        }
        let (first, length) =
            (month.weekday() as usize, month.next_month_start().number() - month.number());
        let weeks = (first + length as usize).div_ceil(7);
        for index in 0..length {
            let (day, place) = (month.plus(index), first + index as usize);
            let cell = sheet.row(place / 7, weeks, 0).column(place % 7, 7, 0);
            if day_cell(ui, cx, cell, day, day == chosen) {
                self.chosen = (day != cx.today()).then_some(day);
                ui.announce(format!("{}: {}", phrases::date(ui, day), day_text(ui, cx, day)));
            }
        }
    }
}

/// What became of a day's games.
fn day_text(ui: &Ui, cx: &Context, day: Day) -> String {
    let state = |&kind: &GameKind| {
        let state = match (
            cx.records.history().daily_result(day, kind),
            cx.records.current().daily_attempt(day, kind),
        ) {
            (Some(result), _) => result_text(ui, result),
            (None, Some(_)) => ui.text(Text::DailyUnfinished).to_owned(),
            (None, None) => return None,
        };
        Some(format!("{} {state}", ui.text(kind)))
    };
    let states: Vec<String> = GameKind::VARIANTS.iter().filter_map(state).collect();
    if states.is_empty() { ui.text(Text::DailyNotPlayed).to_owned() } else { states.join(", ") }
}

/// Returns whether it was clicked.
fn day_cell(ui: &mut Ui, cx: &Context, rect: Rect, day: Day, is_chosen: bool) -> bool {
    let kinds = [GameKind::Mines, GameKind::Yatzy];
    let results = kinds.map(|kind| cx.records.history().daily_result(day, kind));
    let is_done = results.iter().flatten().any(|it| it.result.is_some());
    let is_ahead = day > cx.today() && results == [None, None];
    let label = phrases::date(ui, day);
    let ground = if is_done { Colour::GOOD_TINT } else { Colour::PAPER };
    let value = day_text(ui, cx, day);
    let control = Control::new(Role::ListItem, Label::item("day", day.number() as usize, &label));
    let clicked =
        ui.list_row(rect, Control { disabled: is_ahead, ..control.with_value(&value) }, ground);
    if is_chosen {
        ui.canvas.outline(rect, 2, Colour::PRINT_BLUE);
    }
    let is_tall = rect.h >= 26;
    let mut inside = if is_tall { rect.centred(rect.w, 22) } else { rect.pad(2, 0) };
    let number = if is_tall { inside.cut_top(11, 1) } else { inside.cut_left(15, 0) };
    let style = if is_ahead { Style::PRINT_DIM } else { Style::PRINT.bold() };
    ui.caption(number, &day.parts().2.to_string(), style.centred());
    let signs = inside.centred(if is_tall { 20 } else { 18 }, inside.h).columns::<2>(0);
    for (index, icon) in [Art::Flag, Art::Die].into_iter().enumerate() {
        let (icon, colour) = match results[index].map(|it| it.result) {
            Some(Some(_)) => (icon, Colour::PRINT_GREEN),
            Some(None) => (Art::Cross, Colour::PRINT_RED),
            None if cx.records.current().daily_attempt(day, kinds[index]).is_some() => {
                (Art::Pause, Colour::PRINT_BLUE)
            }
            None => continue,
        };
        ui.canvas.icon(icon, signs[index], 1, colour);
    }
    clicked
}
