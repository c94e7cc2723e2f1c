//! The frames of pages and dialogs, and the rows that fill them.

use crate::scenes::Context;
use crate::ui::font::{self, LINE};
use crate::ui::host::Key;
use crate::ui::{Art, Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::{Named, Text};

pub const GAP: i32 = 4;
/// On larger screens the content stays together in the middle.
const TALLEST: i32 = 860;
/// A key that comes sooner than this after a game's end was pressed before the result was seen.
const READING_MILLIS: u64 = 600;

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

/// Draws a sheet of paper for a list, or says that the list is empty.
pub fn sheet(ui: &mut Ui, rect: Rect, is_empty: bool, if_empty: Text) -> Rect {
    let inside = ui.paper(rect);
    if is_empty {
        ui.notice(inside.inset(4), ui.text(if_empty), Style::PRINT_DIM);
    }
    inside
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

/// The button that leads on from the end of a game. Space, the key that was being played with, does
/// not press it, and nor does an Enter too many, so that neither hurries the result away.
pub fn onward(ui: &mut Ui, rect: Rect, label: Text, ended_at: u64) -> bool {
    if ui.will_focus(label) {
        ui.key(Key::Space);
        if ui.now.steady < ended_at + READING_MILLIS {
            ui.key(Key::Enter);
        }
    }
    ui.button(rect, Button::new(label).primary())
}

/// For a game's ending.
pub fn warn_if_unsaved(ui: &mut Ui, cx: &Context, area: &mut Rect) {
    if cx.records.failure().is_some() {
        ui.paragraph(area, ui.text(Text::RecordsNotSavedYet), Style::HEADING, 2);
    }
}
