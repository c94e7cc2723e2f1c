//! Named figures in columns. A tap on one explains it.

use crate::scenes::Context;
use crate::scenes::question::Question;
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Colour, Control, Rect, Role, Style, Ui};
use crate::words::Text;

#[derive(Clone)]
pub struct Figure {
    pub name: Text,
    pub value: String,
    pub about: Option<Text>,
}

pub fn write(ui: &mut Ui, cx: &mut Context, area: &mut Rect, figures: &[Figure]) {
    let need = |it: &Figure| font::width(ui.text(it.name), false) + font::width(&it.value, true);
    let Some(widest) = figures.iter().map(need).max() else {
        return;
    };
    let height = if ui.metrics.touch { LINE + TIGHT } else { LINE };
    // Each cell has half of the gutter on either side.
    let mut grid = area.pad(-WIDE, 0);
    let cells = grid.cut_grid(figures.len(), widest + GAP + 2 * WIDE, height, 0);
    area.cut_top(grid.y - area.y, GAP);
    for (Figure { name, value, about }, cell) in figures.iter().zip(cells) {
        let mut cell = cell.pad(WIDE, 0);
        let control = Control { disabled: about.is_none(), ..Control::new(Role::Button, *name) };
        let response = ui.interact(cell, control.with_value(value));
        let is_lit = response.hovered || response.ringed;
        ui.transcribe(&format!("{} {value}", ui.text(*name)));
        ui.caption(cell.cut_right(font::width(value, true), TIGHT), value, Style::TEXT.bold());
        ui.caption(cell, ui.text(*name), if is_lit { Style::new(Colour::SKY) } else { Style::DIM });
        if let Some(about) = about.filter(|_| response.clicked) {
            cx.push(Question::notice(*name, ui.text(about).to_owned()));
        }
    }
}
