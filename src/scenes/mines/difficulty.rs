//! The choice of board, which the game's menu and the settings share.

use crate::mines::{Level, Spec};
use crate::records::{Measure, Settings};
use crate::scenes::parts::page;
use crate::scenes::parts::text_entry::TextEntry;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Art, Button, ButtonLook, Colour, Control, NumberEdit, Rect, Role, Style, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

const PICTURE_HEIGHT: i32 = 38;

/// Custom opens its measures too.
pub fn choose_level(
    ui: &mut Ui,
    cx: &mut Context,
    area: &mut Rect,
    settings: &mut Settings,
    has_pictures: bool,
) {
    let button = |level: Level| Button::new(level.text()).selected(level == settings.level);
    let mut pressed = None;
    if has_pictures {
        let row = area.cut_top(PICTURE_HEIGHT + 2 * LINE + 3 * GAP, GAP);
        let widths = Vec::from_iter(Level::VARIANTS.iter().map(|&it| ui.liked_width(&button(it))));
        for (&level, rect) in Level::VARIANTS.iter().zip(row.share_out(&widths, GAP)) {
            let spec = level.spec().unwrap_or(settings.custom.spec());
            if level_card(ui, rect, level, spec, level == settings.level) {
                pressed = Some(level);
            }
        }
    } else {
        let offers = Vec::from_iter(Level::VARIANTS.iter().map(|&it| button(it).gives(it)));
        pressed = ui.buttons(area, &offers);
    }
    settings.level = pressed.unwrap_or(settings.level);
    if pressed == Some(Level::Custom) {
        cx.push(CustomBoard);
    }
}

/// The board in small, its name and its mines. Returns whether it was pressed.
fn level_card(ui: &mut Ui, rect: Rect, level: Level, spec: Spec, is_chosen: bool) -> bool {
    let value = if is_chosen { ui.text(Text::ControlSelected) } else { "" };
    let response = ui.interact(rect, Control::new(Role::Button, level.text()).with_value(value));
    let look = if is_chosen { ButtonLook::Sunk } else { ButtonLook::Plain };
    let (face, print) = ui.button_face(rect, look, response);
    let mut face = face.pad(0, TIGHT);
    draw_small_board(ui, face.cut_top(PICTURE_HEIGHT, TIGHT).pad(TIGHT, 0), spec);
    ui.caption(face.cut_top(LINE, 0), ui.text(level), Style::new(print).bold().centred());
    let mines = spec.mines().to_string();
    let mut line = face.centred(LINE + Style::TEXT.width(&mines), LINE);
    ui.canvas.icon(Art::Bomb9, line.cut_left(LINE - TIGHT, TIGHT), 1, print);
    ui.caption(line, &mines, Style::new(print));
    response.clicked
}

/// A dot for each square, as far as they fit.
fn draw_small_board(ui: &mut Ui, room: Rect, spec: Spec) {
    const PITCH: i32 = 2;
    if !ui.is_painting() {
        return;
    }
    let columns = (spec.size().width() as i32).min((room.w - 3) / PITCH);
    let rows = (spec.size().height() as i32).min((room.h - 3) / PITCH);
    let board = room.centred(columns * PITCH + 3, rows * PITCH + 3);
    ui.canvas.fill(board, Colour::INK);
    ui.canvas.fill(board.inset(1), Colour::PANEL_LIGHT);
    for dot in 0..columns * rows {
        let at = Rect::new(board.x + 2, board.y + 2, 1, 1);
        ui.canvas.fill(at.moved(dot % columns * PITCH, dot / columns * PITCH), Colour::WHITE);
    }
}

struct CustomBoard;

impl Scene for CustomBoard {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut settings = cx.settings().clone();
        page::measured_dialog(ui, ui.text(Text::CustomTitle), &mut |ui, area| {
            edit_custom(ui, cx, area, &mut settings);
            if ui.button(page::row(ui, area), Button::new(Text::CommonOk).primary()) {
                cx.back();
            }
        });
        cx.records.set_settings(settings);
    }
}

fn edit_custom(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    for &measure in Measure::VARIANTS {
        let label = measure.text();
        let value = settings.custom.get(measure);
        let rect = page::field(ui, area, label);
        match ui.number(rect, label, value, settings.custom.range(measure)) {
            Some(NumberEdit::Set(number)) => settings.custom.set(measure, number),
            Some(NumberEdit::Tapped) => {
                cx.push(TextEntry::number(ui.text(label), value, move |cx, number| {
                    cx.change_settings(|settings| settings.custom.set(measure, number))
                }));
            }
            None => {}
        }
    }
}
