//! Where the parts of a Yatzy screen go.

use super::scoreboard;
use crate::scenes::parts::page::{self, GAP};
use crate::ui::font::LINE;
use crate::ui::{Rect, Scroll, Ui};
use crate::yatzy::Game;

pub struct Layout {
    /// For the way back and the smaller buttons.
    pub bar: Rect,
    pub scoreboard: Rect,
    pub message: Rect,
    pub table: Rect,
    /// Under the dice, where a thumb rests.
    pub action: Rect,
}

impl Layout {
    pub fn new(ui: &Ui, game: &Game, action_height: i32) -> Self {
        let target = ui.metrics.target;
        let mut area = ui.metrics.safe.inset(GAP);
        if ui.metrics.is_wide() {
            area = area.at_most(760, 440);
            let table_width = if area.w >= 600 { 260 } else { 6 * target.clamp(30, 36) };
            let width = scoreboard::wanted_width(ui, game, area.h).min(area.w - table_width);
            area = area.at_most(width + GAP + 350, area.h);
            let scoreboard = area.cut_right(width, GAP);
            let bar = page::row(ui, &mut area);
            let action = area.cut_bottom(action_height, GAP);
            let lines = if area.w < 250 || area.h > 240 { 4 } else { 3 };
            let message = area.cut_top(lines * LINE + 8, GAP);
            return Self { bar, scoreboard, message, table: area, action };
        }
        area = area.at_most(440, 900);
        let bar = page::row(ui, &mut area);
        let action = area.cut_bottom(action_height, GAP);
        let is_short = area.h < 9 * target;
        let die = ((area.w - 16) / game.rules().dice() as i32 - 8).min(if is_short {
            target
        } else {
            target + 8
        });
        let table = area.cut_bottom(2 * (die + if is_short { 6 } else { 14 }) + 10, GAP);
        let message = area.cut_bottom(if is_short { 2 } else { 3 } * LINE + 8, GAP);
        Self { bar, scoreboard: area, message, table, action }
    }

    /// Draws the message's panel, and lets `write` fill it.
    pub fn write(
        &self,
        ui: &mut Ui,
        scroll: &mut Scroll,
        write: &mut dyn FnMut(&mut Ui, &mut Rect),
    ) {
        let inside = ui.panel(self.message).pad(0, -2);
        ui.scroll(scroll, inside, write);
    }
}
