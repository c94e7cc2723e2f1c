//! The choice of board, which the game's menu and the settings share.

use crate::mines::Level;
use crate::records::Settings;
use crate::scenes::Context;
use crate::scenes::parts::page;
use crate::scenes::parts::text_entry::{Entered, TextEntry};
use crate::ui::{NumberEdit, Rect, Ui};
use crate::words::Text;
use strum::VariantArray;

/// The four levels' names fit side by side in this, in every language.
const ONE_ROW_WIDTH: i32 = 216;

pub fn choose_level(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    let rows = if area.w < ONE_ROW_WIDTH { 2 } else { 1 };
    let rect = area.cut_top(rows * (ui.metrics.target + 3) - 3, page::GAP);
    ui.choice(rect, &mut settings.level, Level::VARIANTS, Level::VARIANTS.len() / rows as usize);
}

pub fn edit_custom(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    for (measure, label) in
        [Text::CustomWidth, Text::CustomHeight, Text::CustomMines].into_iter().enumerate()
    {
        let (value, range) = settings.custom_measure(measure);
        let rect = page::field(ui, area, label);
        match ui.number(rect, label, value, range) {
            Some(NumberEdit::Set(number)) => settings.set_custom(measure, number),
            Some(NumberEdit::Tapped) => {
                cx.push(TextEntry::number(ui.text(label), value, Entered::CustomBoard(measure)));
            }
            None => {}
        }
    }
}
