//! Charts on paper.

use crate::ui::font::{self, LINE};
use crate::ui::{Colour, Point, Rect, Style, Ui};
use crate::words::Text;

/// Draws the paper and the title, and returns the room for a chart, unless there is nothing to show.
fn frame(ui: &mut Ui, rect: Rect, title: &str, is_empty: bool) -> Option<Rect> {
    let mut area = ui.paper(rect).pad(4, 2);
    ui.label(area.cut_top(LINE, 4), title, Style::PRINT.bold());
    if is_empty {
        ui.notice(area, ui.text(Text::StatisticsNothing), Style::PRINT_DIM);
    }
    (!is_empty).then_some(area)
}

/// The least of 2, 4, 6, 10, 20… that is at least `value`, so that its half is a whole number too.
fn round_up(value: f32) -> f32 {
    let steps =
        (0..9).flat_map(|power| [2.0, 4.0, 6.0, 10.0].map(|step| step * 10_f32.powi(power)));
    steps.into_iter().find(|&step| step >= value).unwrap_or(value)
}

/// Values in order, as dots, with a line through their running mean.
pub fn series(ui: &mut Ui, rect: Rect, title: &str, values: &[f32], least_top: f32) {
    const WINDOW: usize = 10;
    let Some(mut area) = frame(ui, rect, title, values.is_empty()) else {
        return;
    };
    let top = round_up(values.iter().copied().fold(least_top, f32::max));
    let scale = area.cut_left(font::width(&ui.language.decimal(top.into(), 0), false), 4);
    let plot = area.pad(2, 5);
    let height_of = |value: f32| plot.bottom() - (value / top * plot.h as f32) as i32;
    for value in [0.0, top / 2.0, top] {
        let y = height_of(value);
        ui.canvas.fill(Rect::new(area.x, y, area.w, 1), Colour::PAPER_LINE);
        let text = ui.language.decimal(value.into(), 0);
        ui.caption(Rect::new(scale.x, y - 4, scale.w, 9), &text, Style::PRINT_DIM.right());
    }
    let across =
        |index: usize| plot.x + plot.w * (2 * index as i32 + 1) / (2 * values.len() as i32);
    for (index, &value) in values.iter().enumerate() {
        ui.canvas
            .fill(Rect::new(across(index) - 1, height_of(value) - 1, 3, 3), Colour::PRINT_BLUE);
    }
    let mean_at = |index: usize| {
        let reach = (values.len() / 10).min(WINDOW / 2);
        let recent = &values[index.saturating_sub(reach)..values.len().min(index + reach + 1)];
        Point::new(across(index), height_of(recent.iter().sum::<f32>() / recent.len() as f32))
    };
    for index in 1..values.len() {
        ui.canvas.line(mean_at(index - 1), mean_at(index), Colour::PRINT_RED);
    }
}

/// Bars with a name under each and its count above.
pub fn bars(ui: &mut Ui, rect: Rect, title: &str, bars: &[(String, u32)]) {
    let most = bars.iter().map(|(_, count)| *count).max().unwrap_or(0);
    let Some(mut area) = frame(ui, rect, title, most == 0) else {
        return;
    };
    let names = area.cut_bottom(LINE, 0);
    ui.canvas.fill(area.cut_bottom(1, 0), Colour::PRINT_DIM);
    for (index, (name, count)) in bars.iter().enumerate() {
        let mut column = area.column(index, bars.len(), 2);
        let height = u64::from(*count) * (area.h - LINE).max(0) as u64 / u64::from(most);
        let bar = column.cut_bottom(height as i32, 0).at_most(28, area.h);
        ui.canvas.fill(bar, Colour::SKY);
        ui.canvas.outline(bar, 1, Colour::PRINT_BLUE);
        let (above, text) = (column.cut_bottom(LINE - 1, 0), count.to_string());
        if font::width(&text, false) > above.w {
            ui.canvas.tiny_number(*count, above.centre(), 1, Colour::PRINT);
        } else if *count > 0 {
            ui.caption(above, &text, Style::PRINT.centred());
        }
        ui.caption(names.column(index, bars.len(), 0), name, Style::PRINT_DIM.centred().may_cut());
        ui.transcribe(&format!("{name}: {text}"));
    }
}

/// A square for each of the latest games: filled if it was won.
pub fn strip(ui: &mut Ui, rect: Rect, title: &str, wins: &[bool]) {
    const SIDE: i32 = 11;
    let Some(area) = frame(ui, rect, title, wins.is_empty()) else {
        return;
    };
    let (across, rows) = ((area.w / SIDE).max(1), (area.h / SIDE).max(1));
    let shown = &wins[wins.len().saturating_sub((across * rows) as usize)..];
    for (&is_won, index) in shown.iter().zip(0..) {
        let (x, y) = (area.x + index % across * SIDE, area.y + index / across * SIDE);
        let square = Rect::new(x, y, SIDE - 2, SIDE - 2);
        match is_won {
            true => ui.canvas.fill(square, Colour::PRINT_GREEN),
            false => ui.canvas.outline(square, 1, Colour::PRINT_RED),
        }
    }
}
