//! Charts.

use super::page::GAP;
use super::phrases;
use crate::records::{Meetings, Timestamp};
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

pub type Dated = (Timestamp, f32);

/// A chart's upright axis, which is two steps tall.
struct Scale {
    bottom: f32,
    step: f32,
}

/// The smallest round scale that spans all the values.
fn scale(values: impl Iterator<Item = f32> + Clone) -> Scale {
    let least = values.clone().fold(f32::MAX, f32::min);
    let most = values.fold(0.0, f32::max);
    for power in -1..9 {
        for digit in [1.0, 2.0, 3.0, 5.0] {
            let step = digit * 10_f32.powi(power);
            let bottom = (2.0 * least / step).floor() * step / 2.0;
            if bottom + 2.0 * step >= most && step >= most / 30.0 {
                return Scale { bottom, step };
            }
        }
    }
    Scale { bottom: 0.0, step: most }
}

/// The same for percentages, whose axis stays between 0 and 100.
fn percent_scale(values: impl Iterator<Item = f32> + Clone) -> Scale {
    let Scale { bottom, step } = scale(values);
    let step = step.clamp(10.0, 50.0);
    Scale { bottom: bottom.min(100.0 - 2.0 * step), step }
}

impl Scale {
    /// As few as write its marks exactly, and at most two.
    fn decimal_places(&self) -> u32 {
        let is_whole = |value: f32| (value + 0.01).fract() < 0.02;
        let is_enough = |&places: &u32| {
            let shift = 10_f32.powi(places as i32);
            is_whole(self.bottom * shift) && is_whole(self.step * shift)
        };
        (0..2).find(is_enough).unwrap_or(2)
    }
}

pub fn series(ui: &mut Ui, rect: Rect, title: &str, values: &[Dated]) {
    dots(ui, rect, title, values, scale(values.iter().map(|&(_, value)| value)));
}

pub fn percentages(ui: &mut Ui, rect: Rect, title: &str, values: &[Dated]) {
    dots(ui, rect, title, values, percent_scale(values.iter().map(|&(_, value)| value)));
}

/// Values in order, with a line through their running mean. The one under the pointer is written
/// out.
fn dots(ui: &mut Ui, rect: Rect, title: &str, values: &[Dated], scale: Scale) {
    const WINDOW: usize = 10;
    let Some(mut area) = frame(ui, rect, title, values.is_empty()) else {
        return;
    };
    let places = scale.decimal_places();
    let Scale { bottom, step } = scale;
    let marks = [0.0, 1.0, 2.0]
        .map(|steps| bottom + steps * step)
        .map(|value| (value, ui.language.decimal(value.into(), places)));
    let dates = area.cut_bottom(LINE, 0);
    let numbers = area.cut_left(font::width(&marks[2].1, false) + 2, 4);
    let plot = area.pad(2, 5);
    let height_of =
        |value: f32| plot.bottom() - ((value - bottom) / (2.0 * step) * plot.h as f32) as i32;
    for (value, text) in marks {
        let y = height_of(value);
        ui.canvas.fill(Rect::new(area.x, y, area.w, 1), Colour::PAPER_LINE);
        ui.caption(
            Rect::new(numbers.x, y - 4, numbers.w, 9),
            &text,
            Style::PRINT_DIM.right().may_cut(),
        );
    }
    let across =
        |index: usize| plot.x + plot.w * (2 * index as i32 + 1) / (2 * values.len() as i32);
    let dot = |index: usize| Rect::new(across(index) - 1, height_of(values[index].1) - 1, 3, 3);
    for index in 0..values.len() {
        ui.canvas.fill(dot(index), Colour::PRINT_BLUE);
    }
    let mean_at = |index: usize| {
        let reach = (values.len() / 10).min(WINDOW / 2);
        let recent = &values[index.saturating_sub(reach)..values.len().min(index + reach + 1)];
        Point::new(
            across(index),
            height_of(recent.iter().map(|(_, value)| value).sum::<f32>() / recent.len() as f32),
        )
    };
    for index in 1..values.len() {
        ui.canvas.line(mean_at(index - 1), mean_at(index), Colour::PRINT_RED);
    }
    let date = |ui: &Ui, index: usize| phrases::date_of(ui, values[index].0);
    let pointer = ui.pointer().filter(|&at| area.contains(at) && !ui.is_inert());
    if let Some(index) =
        pointer.and_then(|at| (0..values.len()).min_by_key(|&it| (across(it) - at.x).abs()))
    {
        ui.canvas.outline(dot(index).inset(-2), 1, Colour::PRINT);
        let text =
            format!("{}: {}", date(ui, index), ui.language.decimal(values[index].1.into(), 2));
        return ui.caption(dates, &text, Style::PRINT.bold().centred());
    }
    ui.caption(dates, &date(ui, 0), Style::PRINT_DIM);
    ui.caption(dates, &date(ui, values.len() - 1), Style::PRINT_DIM.right());
}

/// Lines between 0 and 1. The first is drawn thick, and each has its number at its end.
pub fn shares(ui: &mut Ui, rect: Rect, title: &str, lines: &[(usize, &[f64])]) {
    let Some(area) = frame(ui, rect, title, lines.is_empty()) else {
        return;
    };
    let plot = Rect { w: area.w - 8, ..area.pad(0, 3) };
    for y in [plot.y, plot.centre().y, plot.bottom()] {
        ui.canvas.fill(Rect { y, h: 1, ..plot }, Colour::PAPER_LINE);
    }
    let mut numbers: Vec<Point> = Vec::new();
    for (place, &(number, line)) in lines.iter().enumerate().rev() {
        let colour =
            if place == 0 { Colour::PRINT_BLUE } else { Colour::of_number(2 + place as u8) };
        let at = |index: usize| {
            Point::new(
                plot.x + plot.w * index as i32 / (line.len() as i32 - 1),
                plot.bottom() - (line[index] * f64::from(plot.h)) as i32,
            )
        };
        for index in 1..line.len() {
            for down in (0..=i32::from(place == 0)).map(|y| Point::new(0, y)) {
                ui.canvas.line(at(index - 1) + down, at(index) + down, colour);
            }
        }
        if line.len() > 1 {
            let mut end = at(line.len() - 1) + Point::new(5, 0);
            // Lines often end together, at the top or the bottom.
            let inwards = if end.y < plot.centre().y { 1 } else { -1 };
            while numbers.iter().any(|other| other.reach(end) < 6) {
                end.y += inwards;
            }
            numbers.push(end);
            ui.canvas.tiny_number(number as u32, end, 1, colour);
        }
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
        let above = column.cut_bottom(LINE - 1, 0);
        let text = count.to_string();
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
    let across = (area.w / SIDE).max(1);
    let rows = (area.h / SIDE).max(1);
    let shown = &wins[wins.len().saturating_sub((across * rows) as usize)..];
    for (&is_won, index) in shown.iter().zip(0..) {
        let x = area.x + index % across * SIDE;
        let y = area.y + index / across * SIDE;
        let square = Rect::new(x, y, SIDE - 2, SIDE - 2);
        if is_won {
            ui.canvas.fill(square, Colour::PRINT_GREEN)
        } else {
            ui.canvas.outline(square, 1, Colour::PRINT_RED)
        }
    }
}

/// A line with a name, and a bar split into wins, ties and losses.
pub fn head_to_head(ui: &mut Ui, area: &mut Rect, name: &str, meetings: Meetings) {
    let Meetings { won, tied, lost } = meetings;
    let mut line = area.cut_top(LINE + 2, 2);
    ui.label(line.cut_left(line.w * 2 / 5, GAP), name, Style::TEXT.may_cut());
    ui.label(line.cut_right(70, GAP), &format!("{won}–{tied}–{lost}"), Style::TEXT.bold().right());
    let mut bar = line.pad(0, 3);
    let width = bar.w;
    let all = (won + tied + lost) as i32;
    ui.canvas.fill(bar, Colour::RED);
    ui.canvas.fill(bar.cut_left(width * won as i32 / all, 0), Colour::MINT);
    ui.canvas.fill(bar.cut_left(width * tied as i32 / all, 0), Colour::DIM);
}

#[cfg(test)]
mod tests {
    use super::{Scale, percent_scale};

    #[test]
    fn an_axis_of_percentages_spans_its_values_and_no_impossible_one() {
        for (least, most) in
            (0..=100_u8).flat_map(|least| (least..=100).map(move |most| (least, most)))
        {
            let values = [least, most].map(f32::from);
            let Scale { bottom, step } = percent_scale(values.into_iter());
            assert!(
                [0.0, bottom, values[0], values[1], bottom + 2.0 * step, 100.0].is_sorted(),
                "{values:?}"
            );
        }
    }
}
