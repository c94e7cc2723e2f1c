//! Lists of finished games. A line leads to its game.

use super::Details;
use crate::records::{Detail, Entry, History, MinesResult, Placing};
use crate::scenes::Context;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Colour, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::{Named, Text};
use crate::yatzy::Rules;
use std::sync::Arc;

/// The games that pass a test, newest first. Another test needs a new list.
#[derive(Default)]
pub struct GameList {
    /// What the lines were found in. That takes every game, so it is not done for each frame.
    history: Arc<History>,
    /// A game, and how many it stands for: a run of restarts is one line.
    lines: Vec<(Arc<Entry>, usize)>,
    scroll: Scroll,
}

impl GameList {
    pub fn update(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        rect: Rect,
        passes: &dyn Fn(&Entry) -> bool,
    ) {
        if !Arc::ptr_eq(&self.history, cx.records.history()) {
            self.history = cx.records.history().clone();
            let games = Vec::from_iter(self.history.games().iter().rev().filter(|it| passes(it)));
            let runs = games.chunk_by(|a, b| a.is_false_start() && b.is_false_start());
            self.lines = runs.map(|run| (run[0].clone(), run.len())).collect();
        }
        let inside = page::sheet(ui, rect, self.lines.is_empty(), Text::HistoryEmpty);
        let height = ui.metrics.target.max(31);
        ui.list(&mut self.scroll, inside, self.lines.len(), height, &mut |ui, index, rect| {
            let (entry, count) = &self.lines[index];
            if game_line(ui, rect, index, entry, *count) {
                cx.push(Details::new(entry.id().to_owned()));
            }
        });
    }
}

/// The classic rule sets, and any others that have been played.
pub fn played_rules(cx: &Context) -> Vec<Rules> {
    let others = cx.records.history().totals().yatzy.into_keys();
    Rules::CLASSIC
        .into_iter()
        .chain(others.filter(|rules| !Rules::CLASSIC.contains(rules)))
        .collect()
}

/// What kind of game it was, and how it went.
pub fn headline(ui: &Ui, entry: &Entry) -> (String, String) {
    match &entry.detail {
        Detail::Mines(game) => {
            let (result, time) = (ui.text(game.result), phrases::seconds(ui, game.millis));
            (phrases::board_of(ui, game), format!("{result}, {time}"))
        }
        Detail::Yatzy(game) => {
            let scores: Vec<String> =
                game.players.iter().map(|seat| seat.score.to_string()).collect();
            let result = match &game.players[..] {
                [only] => phrases::points(ui, only.score.into()),
                _ => scores.join("–"),
            };
            (ui.text(game.rules).to_owned(), result)
        }
    }
}

fn game_line(ui: &mut Ui, rect: Rect, place: usize, entry: &Entry, count: usize) -> bool {
    let (what, mut result) = headline(ui, entry);
    if count > 1 {
        result = ui.language.history_false_starts(count);
    }
    let (when, unranked) =
        (phrases::date_and_time(ui, entry.finished), phrases::unranked(ui, &entry.info.unranked));
    let (label, value) = (format!("{what}: {result}"), format!("{when} {unranked}"));
    let clicked = ui.list_row(
        rect,
        Control::new(Role::ListItem, Label::item("game", place, &label)).with_value(&value),
        Colour::PAPER,
    );
    let (icon, colour) = match entry.mines().map(|game| game.result) {
        Some(MinesResult::Won) => (Art::Flag, Colour::PRINT_GREEN),
        Some(MinesResult::Lost) => (Art::Bomb9, Colour::PRINT_RED),
        Some(MinesResult::Abandoned) => (Art::Cross, Colour::PRINT_DIM),
        None => (Art::Die, Colour::PRINT_BLUE),
    };
    let mut lines = rect.centred(rect.w - 8, 2 * LINE);
    ui.canvas.icon(icon, lines.cut_left(9, 5), 1, colour);
    let mut top = lines.cut_top(LINE, 0);
    let width = font::width(&result, false).min(top.w * 2 / 3);
    ui.caption(top.cut_right(width, GAP), &result, Style::new(colour).may_cut());
    ui.caption(top, &what, Style::PRINT.bold().may_cut());
    ui.caption(lines.cut_left(font::width(&when, false), 6), &when, Style::PRINT_DIM);
    let reason = entry.info.unranked.first().map_or("", |reason| ui.text(reason.text()));
    let mark = if font::width(&unranked, false) <= lines.w { &unranked } else { reason };
    ui.caption(lines, mark, Style::PRINT_DIM.right().may_cut());
    clicked
}

/// A line of a best list.
pub struct RankLine<'a> {
    pub heading: String,
    pub placing: Placing<'a>,
    pub value: String,
}

/// The lines of the game called `newest` are lit.
pub fn top_ten(
    ui: &mut Ui,
    cx: &mut Context,
    scroll: &mut Scroll,
    rect: Rect,
    lines: &[RankLine],
    newest: &str,
) {
    let inside = page::sheet(ui, rect, lines.is_empty(), Text::RecordsEmptyList);
    let widest = |text: &dyn Fn(&RankLine) -> String| {
        lines.iter().map(|line| font::width(&text(line), true)).max()
    };
    let heading_width = widest(&|line| line.heading.clone()).unwrap_or(0);
    let value_width = widest(&|line| line.value.clone()).unwrap_or(0);
    let date_width = 68;
    // Where the four do not fit in a row, the date goes under the name.
    let is_stacked = inside.w < heading_width + value_width + date_width + 110;
    let least = if is_stacked { 2 * LINE + 3 } else { LINE + 4 };
    let height = (inside.h / lines.len().max(10) as i32).clamp(least, 44);
    ui.list(scroll, inside, lines.len(), height, &mut |ui, index, rect| {
        let RankLine { heading, placing, value } = &lines[index];
        let (name, date) =
            (phrases::name_or_dash(placing.name), phrases::date_of(ui, placing.entry.finished));
        let label = format!("{heading} {name}, {value}, {date}");
        let ground = if placing.entry.id() == newest { Colour::GOOD_TINT } else { Colour::PAPER };
        if ui.list_row(
            rect,
            Control::new(Role::ListItem, Label::item("placing", index, &label)),
            ground,
        ) {
            cx.push(Details::new(placing.entry.id().to_owned()));
        }
        let mut rest = rect.pad(5, 0);
        ui.caption(rest.cut_left(heading_width, 6), heading, Style::PRINT_DIM);
        let (date_rect, date_style) = match is_stacked {
            true => (Rect::default(), Style::PRINT_DIM),
            false => (rest.cut_right(date_width, 8), Style::PRINT_DIM.right()),
        };
        ui.caption(
            rest.cut_right(value_width, GAP),
            value,
            Style::new(Colour::PRINT_BLUE).bold().right(),
        );
        let mut rest = rest.centred(rest.w, if is_stacked { 2 * LINE } else { LINE });
        ui.caption(rest.cut_top(LINE, 0), name, Style::PRINT.bold().may_cut());
        ui.caption(if is_stacked { rest } else { date_rect }, &date, date_style);
    });
}
