//! Today's games, and the calendar of results.

use super::parts::page::{self, GAP};
use super::parts::phrases;
use super::{Context, Scene, games, matches, start};
use crate::records::{DailyResult, Day, GameInfo, GameKind, Score, Unranked};
use crate::ui::font::LINE;
use crate::ui::space::{RIM, TIGHT, WIDE};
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
    let text = match Score::of(result.game, result.result) {
        Score::Millis(millis) => ui.language.ending_won(phrases::seconds(ui, millis)),
        points @ Score::Points(_) => points.describe(ui.language),
        _ if result.abandoned => ui.text(Text::ResultAbandoned).to_owned(),
        Score::Lost | Score::Unfinished => ui.text(Text::DailyNotWon).to_owned(),
    };
    let text = if result.helped { ui.language.daily_helped(&text) } else { text };
    if result.is_late { ui.language.daily_late(&text) } else { text }
}

/// What an ending says of the streak, after a first attempt at a daily game.
pub fn streak_note(cx: &Context, info: &GameInfo) -> Option<String> {
    let day = info.daily?;
    if info.has(&Unranked::Late) {
        return Some(cx.language().text(Text::DailyWasLate).to_owned());
    }
    let days = cx.records.history().daily_streak(day);
    (days > 0).then(|| cx.language().daily_in_a_row(days))
}

/// Such as "Daily board, 17 Mar 2026". An unfinished game outlasts its day.
pub fn dated_title(ui: &Ui, kind: GameKind, day: Day) -> String {
    format!("{}, {}", ui.text(games::of(kind).daily_title()), phrases::date(ui, day))
}

/// The games of a day that have no result yet, in the order in which they are offered.
pub fn games_left(cx: &Context, day: Day) -> Vec<GameKind> {
    let is_left = |&kind: &GameKind| cx.records.history().daily_result(day, kind).is_none();
    GameKind::VARIANTS.iter().copied().filter(is_left).collect()
}

impl Scene for Daily {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_wide = ui.metrics.is_wide();
        let day = self.chosen.unwrap_or(cx.today());
        let title = if day == cx.today() { Text::DailyTitle } else { Text::HistoryDaily };
        let mut area = page::page(ui, cx, title, if is_wide { 600 } else { 380 });
        let mut cards = if is_wide { area.cut_left(area.w / 2, WIDE) } else { area };
        let history = cx.records.history();
        let streak =
            ui.language.daily_streak(history.daily_streak(cx.today()), history.best_daily_streak());
        ui.text_line(&mut cards, &phrases::date(ui, day), Style::HEADING, TIGHT);
        for &kind in GameKind::VARIANTS {
            card(ui, cx, &mut cards, day, kind);
        }
        let is_new = cx.records.history().daily_results().is_empty();
        let words = if is_new { ui.text(Text::DailyAbout) } else { &streak };
        if !is_wide {
            area = cards;
        }
        ui.paragraph(&mut area, words, Style::TEXT, GAP);
        area.h = area.h.min(8 * ui.metrics.target.max(36));
        self.calendar(ui, cx, area, day);
        // The date changes at midnight without anyone touching anything.
        let seconds = (ui.now.unix / 1000 + i64::from(ui.now.utc_offset)).rem_euclid(86_400);
        ui.wake_at(ui.now.steady + (86_400 - seconds) as u64 * 1000);
    }
}

fn card(ui: &mut Ui, cx: &mut Context, area: &mut Rect, day: Day, kind: GameKind) {
    let history = cx.records.history();
    let result = history.daily_result(day, kind);
    let is_unfinished = cx.records.current().daily_attempt(day, kind).is_some();
    let (state, action) = match result {
        _ if is_unfinished => (ui.text(Text::DailyUnfinished).to_owned(), Text::CommonContinue),
        Some(result) => (result_text(ui, result), Text::DailyPractise),
        None => (ui.text(Text::DailyNotPlayed).to_owned(), Text::DailyPlay),
    };
    let best = history.best_daily(kind).map(|best| Score::of(kind, best.result));
    let best = best.map(|best| ui.language.daily_best(best.describe(ui.language)));
    let title = games::of(kind).daily_title();
    let mut play = Button::new(title).showing(ui.text(action));
    if games_left(cx, day).first() == Some(&kind) {
        play = play.primary();
    }
    let can_send = result.is_some_and(|result| !result.abandoned);
    let send =
        Button::new(Label::item("send", kind as usize, ui.text(Text::EndingSend))).only(Art::Share);

    let lines = 2 + i32::from(best.is_some());
    let height = ui.metrics.target.max(lines * LINE) + 2 * RIM;
    let mut inside = ui.panel(area.cut_top(height, GAP));
    let mut buttons = inside.centred(inside.w, ui.metrics.target);
    let play_at = buttons.cut_right(ui.liked_width(&play), GAP);
    if ui.button(play_at, play.enabled(day <= cx.today() || is_unfinished)) {
        start::daily(cx, day, kind);
    }
    if can_send && ui.button(buttons.cut_right(ui.metrics.target, GAP), send) {
        matches::send_daily(cx, day, kind);
    }
    inside.w = buttons.w;
    let mut words = inside.centred(inside.w, lines * LINE);
    ui.label(words.cut_top(LINE, 0), ui.text(title), Style::TEXT.bold().may_cut());
    ui.label(words.cut_top(LINE, 0), &state, Style::TEXT.may_cut());
    if let Some(best) = best {
        ui.label(words, &best, Style::DIM.may_cut());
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
        let first = month.weekday() as usize;
        let length = month.next_month_start().number() - month.number();
        let weeks = (first + length as usize).div_ceil(7);
        // Every week is as high as the others, so that all days are laid out alike.
        sheet.h -= sheet.h % weeks as i32;
        for index in 0..length {
            let day = month.plus(index);
            let place = first + index as usize;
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
    let mut states = Vec::new();
    for &kind in GameKind::VARIANTS {
        let game = ui.text(kind);
        if cx.records.current().daily_attempt(day, kind).is_some() {
            states.push(format!("{game} {}", ui.text(Text::DailyUnfinished)));
        } else if let Some(result) = cx.records.history().daily_result(day, kind) {
            states.push(format!("{game} {}", result_text(ui, result)));
        }
    }
    if states.is_empty() { ui.text(Text::DailyNotPlayed).to_owned() } else { states.join(", ") }
}

/// Returns whether it was clicked.
fn day_cell(ui: &mut Ui, cx: &Context, rect: Rect, day: Day, is_chosen: bool) -> bool {
    let result_of = |&kind: &GameKind| cx.records.history().daily_result(day, kind);
    let results = || GameKind::VARIANTS.iter().filter_map(result_of);
    let is_done = results().any(|it| it.result.is_some());
    let is_ahead = day > cx.today() && results().next().is_none();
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
    let (_, _, day_of_month) = day.parts();
    ui.caption(number, &day_of_month.to_string(), style.centred());
    let count = GameKind::VARIANTS.len();
    let signs = inside.centred(count as i32 * if is_tall { 10 } else { 9 }, inside.h);
    for (index, kind) in GameKind::VARIANTS.iter().enumerate() {
        let (icon, colour) = match result_of(kind) {
            _ if cx.records.current().daily_attempt(day, *kind).is_some() => {
                (Art::Pause, Colour::PRINT_BLUE)
            }
            Some(daily) if daily.result.is_some() => (games::of(*kind).icon(), Colour::PRINT_GREEN),
            Some(_) => (Art::Cross, Colour::PRINT_RED),
            None => continue,
        };
        ui.canvas.icon(icon, signs.column(index, count, 0), 1, colour);
    }
    clicked
}
