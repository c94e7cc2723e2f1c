//! The frames of pages and dialogs, and the rows that fill them.

use crate::scenes::Context;
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Button, Colour, Content, Rect, Scroll, Style, Ui};
use crate::words::{Named, Text};

pub use crate::ui::space::GAP;
use crate::ui::space::WIDE;

/// With less room than this, a menu goes without its picture.
pub const LEAST_BANNER_HEIGHT: i32 = 24;
/// On larger screens the content stays together in the middle.
const TALLEST: i32 = 860;

/// The room for a scene no wider than `width`.
pub fn room(ui: &Ui, width: i32) -> Rect {
    ui.metrics.safe.inset(6).at_most(width, if ui.metrics.is_wide() { 520 } else { TALLEST })
}

/// Draws a page's title and its Back button, and returns the room below.
pub fn page(ui: &mut Ui, cx: &mut Context, title: Text, width: i32) -> Rect {
    let title = ui.text(title);
    let mut area = room(ui, width);
    let mut bar = area.cut_top(ui.metrics.target, 6);
    let back = bar.cut_left(if bar.w >= 400 { 76 } else { ui.metrics.target }, 6);
    if font::width(title, true) * 2 + back.w + 6 <= bar.w {
        bar.cut_right(back.w + 6, 0);
    }
    ui.caption(bar.moved(0, 2), title, Style::new(Colour::INK).bold().big().centred());
    ui.label(bar, title, Style::HEADING.big().centred());
    if ui.button(back, Button::new(Text::CommonBack).symbol(Art::Back)) {
        cx.back();
    }
    area
}

/// The width of the room inside a dialog that is at most `width` wide.
pub fn dialog_width(ui: &Ui, width: i32) -> i32 {
    width.min(ui.metrics.safe.w - 8) - 16
}

/// Draws a dialog around room of this size, as far as the screen allows, and returns the room.
pub fn dialog(ui: &mut Ui, title: &str, width: i32, height: i32) -> Rect {
    let rect = ui.metrics.safe.inset(4).at_most(width + 16, height + LINE + 22);
    ui.canvas.frame(Art::Ring, rect.inset(-1), &[(Colour::WHITE, Colour::PANEL_LIGHT)]);
    let mut inside = ui.panel(rect).inset(2);
    ui.label(inside.cut_top(LINE, 6), title, Style::HEADING.centred().may_cut());
    inside
}

/// Draws a dialog that is as tall as its content.
pub fn measured_dialog(ui: &mut Ui, title: &str, content: Content) {
    let width = dialog_width(ui, 290);
    let height = ui.measure(width, content);
    let mut area = dialog(ui, title, width, height);
    content(ui, &mut area);
}

#[derive(Clone, Copy)]
pub enum Half {
    First,
    Second,
}

/// Two columns: side by side where they fit, or else one after the other.
pub fn halves(ui: &mut Ui, area: &mut Rect, content: &mut dyn FnMut(&mut Ui, &mut Rect, Half)) {
    const LEAST_WIDTH: i32 = 250;
    if area.w < 2 * (LEAST_WIDTH + WIDE) {
        content(ui, area, Half::First);
        return content(ui, area, Half::Second);
    }
    let [mut first, mut second] = area.columns(2 * WIDE);
    content(ui, &mut first, Half::First);
    content(ui, &mut second, Half::Second);
    area.cut_top(first.y.max(second.y) - area.y, 0);
}

/// Cuts off the room for a small board: beside the words, or above what they need.
pub fn board_room(ui: &mut Ui, area: &mut Rect, words: Content) -> Rect {
    if ui.metrics.is_wide() {
        return area.cut_left(area.w / 2, GAP);
    }
    let spare = area.h - ui.measure(area.w, words) - GAP;
    area.cut_top(spare.max(area.h * 2 / 5).min(area.w * 9 / 10), GAP)
}

/// Cuts a row for controls off the top.
pub fn row(ui: &Ui, area: &mut Rect) -> Rect {
    area.cut_top(ui.metrics.target, GAP)
}

/// Cuts a row for controls off the bottom.
pub fn foot(ui: &Ui, area: &mut Rect) -> Rect {
    area.cut_bottom(ui.metrics.target, GAP)
}

/// Cuts off room for two controls: side by side where they fit, or else in two rows.
pub fn pair(ui: &Ui, area: &mut Rect) -> [Rect; 2] {
    let first = row(ui, area);
    if first.w >= 400 { first.columns(GAP) } else { [first, row(ui, area)] }
}

/// Cuts off a labelled row, and returns the room for its control.
pub fn field(ui: &mut Ui, area: &mut Rect, label: Text) -> Rect {
    let label = ui.text(label);
    let mut control = row(ui, area);
    let caption = control.cut_left((control.w * 2 / 5).max(control.w - 200), GAP);
    let height = font::height(label, caption.w);
    ui.paragraph(&mut caption.centred(caption.w, height), label, Style::TEXT, 0);
    control
}

/// A labelled row that steps round a list of options.
pub fn cycle<T: Copy + PartialEq>(
    ui: &mut Ui,
    area: &mut Rect,
    label: Text,
    value: &mut T,
    options: &[T],
    name: &str,
) {
    let rect = field(ui, area, label);
    ui.cycle(rect, label, value, options, name);
}

pub fn switch(ui: &mut Ui, area: &mut Rect, label: Text, on: &mut bool) {
    let row = row(ui, area);
    ui.switch(row, label, on);
}

pub fn heading(ui: &mut Ui, area: &mut Rect, text: impl Named) {
    let text = ui.text(text);
    let mut line = area.cut_top(LINE + 4, GAP);
    ui.canvas.fill(line.cut_bottom(1, 1), Colour::PANEL_LIGHT);
    ui.label(line, text, Style::HEADING);
}

/// A heading and its text.
pub fn topic(ui: &mut Ui, area: &mut Rect, heading: Text, text: Text) {
    self::heading(ui, area, heading);
    ui.paragraph(area, ui.text(text), Style::TEXT, 8);
}

/// Named values, in as many columns as fit.
pub fn figures(ui: &mut Ui, area: &mut Rect, figures: &[(&str, String)]) {
    let need = |(name, value): &(&str, String)| font::width(name, false) + font::width(value, true);
    let widest = figures.iter().map(need).max().unwrap_or(0) + 6;
    let across = if area.w >= 2 * widest + 14 { 2 } else { 1 };
    for line in figures.chunks(across) {
        let rect = area.cut_top(LINE, 0);
        for (index, (name, value)) in line.iter().enumerate() {
            let mut cell = rect.column(index, across, 14);
            let number = cell.cut_right(font::width(value, true), 2);
            ui.label(cell, name, Style::DIM);
            ui.label(number, value, Style::TEXT.bold());
        }
    }
    area.cut_top(0, GAP);
}

pub fn button(ui: &mut Ui, rect: Rect, label: Text, icon: Art) -> bool {
    ui.button(rect, Button::new(label).icon(icon))
}

/// Draws a sheet of paper for a list. An empty list has none, and says what will fill it.
pub fn sheet(ui: &mut Ui, rect: Rect, is_empty: bool, if_empty: Text) -> Rect {
    if !is_empty {
        return ui.paper(rect);
    }
    ui.middle(rect.at_most(260, rect.h), &mut |ui, area| {
        if rect.h >= 8 * LINE {
            ui.canvas.icon(Art::Star, area.cut_top(3 * LINE, WIDE), 4, Colour::PANEL_LIGHT);
        }
        ui.paragraph(area, ui.text(if_empty), Style::DIM.centred(), GAP);
    });
    rect
}

/// Cuts off a panel that is as tall as its content, and scrolls if there is less room than that.
pub fn form(
    ui: &mut Ui,
    scroll: &mut Scroll,
    area: &mut Rect,
    content: &mut dyn FnMut(&mut Ui, &mut Rect),
) {
    let inside = ui.panel(area.cut_top(scroll.height() + 8, GAP)).pad(0, -2);
    ui.scroll(scroll, inside, &mut |ui, area| {
        // Room for the first control's focus ring.
        area.cut_top(2, 0);
        content(ui, area);
    });
}
