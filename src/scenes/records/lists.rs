//! Lists of finished games. A line leads to its game.

use super::Details;
use crate::records::{Entry, History, Placing};
use crate::scenes::Context;
use crate::scenes::games::{self, Headline, Sign};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::ui::font::{self, LINE};
use crate::ui::space::WIDE;
use crate::ui::{Colour, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::{Named, Text};
use std::sync::Arc;

/// The games that pass a test, newest first. Another test needs a new list.
#[derive(Default)]
pub struct GameList {
    /// What the lines were found in. That takes every game, so it is not done for each frame.
    history: Arc<History>,
    lines: Vec<GameLine>,
    scroll: Scroll,
}

struct GameLine {
    entry: Arc<Entry>,
    /// How many games it stands for: a run of restarts is one line.
    count: usize,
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
            self.lines =
                runs.map(|run| GameLine { entry: run[0].clone(), count: run.len() }).collect();
        }
        let inside = page::sheet(ui, rect, self.lines.is_empty(), Text::HistoryEmpty);
        let height = ui.metrics.target.max(31);
        ui.list(&mut self.scroll, inside, self.lines.len(), height, &mut |ui, index, rect| {
            let GameLine { entry, count } = &self.lines[index];
            if game_line(ui, rect, index, entry, *count) {
                cx.push(Details::new(entry.id().to_owned()));
            }
        });
    }
}

fn game_line(ui: &mut Ui, rect: Rect, place: usize, entry: &Entry, count: usize) -> bool {
    let game = games::finished(entry);
    let Headline { variant, mut result } = game.headline(ui);
    if count > 1 {
        result = ui.language.history_false_starts(count);
    }
    let when = phrases::date_and_time(ui, entry.finished);
    let unranked = phrases::reasons(ui, &entry.info.unranked);
    let label = format!("{variant}: {result}");
    let value = format!("{when} {unranked}");
    let clicked = ui.list_row(
        rect,
        Control::new(Role::ListItem, Label::item("game", place, &label)).with_value(&value),
        Colour::PAPER,
    );
    let Sign { icon, colour } = game.sign();
    let mut lines = rect.centred(rect.w - 8, 2 * LINE);
    ui.canvas.icon(icon, lines.cut_left(9, 5), 1, colour);
    let mut top = lines.cut_top(LINE, 0);
    let width = |text: &str| font::width(text, false);
    let first_reason = entry.info.unranked.first().map_or("", |reason| ui.text(reason.text()));
    let mut mark = if width(&when) + width(&unranked) < lines.w { &unranked } else { first_reason };
    let mut mark_colour = Colour::PRINT_DIM;
    // In a narrow list the result moves down, and the date gives way.
    if width(&variant) + GAP + width(&result) <= top.w {
        ui.caption(top.cut_right(width(&result), GAP), &result, Style::new(colour));
    } else {
        mark = &result;
        mark_colour = colour;
    }
    ui.caption(top, &variant, Style::PRINT.bold().may_cut());
    ui.caption(lines.cut_right(width(mark), GAP), mark, Style::new(mark_colour).may_cut());
    let date = phrases::date_of(ui, entry.finished);
    if let Some(text) = [when, date].iter().find(|text| width(text) <= lines.w) {
        ui.caption(lines, text, Style::PRINT_DIM);
    }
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
    let has_played_daily = !cx.records.history().daily_results().is_empty();
    let if_empty =
        if has_played_daily { Text::RecordsEmptyButDaily } else { Text::RecordsEmptyList };
    let inside = page::sheet(ui, rect, lines.is_empty(), if_empty);
    let mut heading_width = 0;
    let mut value_width = 0;
    let mut name_width = 0;
    let mut date_width = 0;
    for RankLine { heading, placing, value } in lines {
        let date = phrases::date_of(ui, placing.entry.finished);
        heading_width = heading_width.max(font::width(heading, true));
        value_width = value_width.max(font::width(value, true));
        name_width = name_width.max(font::width(placing.name, true));
        date_width = date_width.max(font::width(&date, false));
    }
    // Where the four do not fit in a row, the date goes under the name.
    let is_stacked = inside.w < heading_width + value_width + date_width + name_width + 5 * WIDE;
    let least = if is_stacked { 2 * LINE + 3 } else { LINE + 4 };
    let height = (inside.h / lines.len().max(10) as i32).clamp(least, 44);
    ui.list(scroll, inside, lines.len(), height, &mut |ui, index, rect| {
        let RankLine { heading, placing, value } = &lines[index];
        let name = phrases::name_or_dash(placing.name);
        let date = phrases::date_of(ui, placing.entry.finished);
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
        let (date_rect, date_style) = if is_stacked {
            (Rect::default(), Style::PRINT_DIM)
        } else {
            (rest.cut_right(date_width, 8), Style::PRINT_DIM.right())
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
