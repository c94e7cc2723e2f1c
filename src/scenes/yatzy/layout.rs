//! Where the parts of a Yatzy screen go.

use super::{felt, scoreboard};
use crate::scenes::faces::Face;
use crate::scenes::parts::page;
use crate::ui::font::LINE;
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Content, Rect, Scroll, Ui};
use crate::yatzy::Game;

/// On larger screens the parts stay together in the middle.
const WIDEST: Rect = Rect { x: 0, y: 0, w: 760, h: 440 };
const TALLEST: Rect = Rect { x: 0, y: 0, w: 440, h: 900 };
const WIDEST_TABLE: i32 = 350;
/// Beside a scoreboard the table is this wide, if it leaves the scoreboard as much again.
const EASY_TABLE: i32 = 260;
const NARROWEST_TABLE: i32 = 190;

pub struct Layout {
    /// For the way back and the smaller buttons.
    pub bar: Rect,
    pub scoreboard: Rect,
    pub message: Rect,
    pub table: Rect,
    /// Under the dice, where a thumb rests.
    pub action: Rect,
}

/// The screen's room, and on a wide one the scoreboard's place beside it.
pub fn sides(ui: &Ui, game: &Game) -> (Rect, Option<Rect>) {
    let all = ui.metrics.safe.inset(GAP);
    if !ui.metrics.is_wide() {
        return (all.at_most(TALLEST.w, TALLEST.h), None);
    }
    let all = all.at_most(WIDEST.w, WIDEST.h);
    let table = if all.w >= 2 * EASY_TABLE { EASY_TABLE } else { NARROWEST_TABLE };
    let width = scoreboard::wanted_width(ui, game, all.h).min(all.w - GAP - table);
    let mut area = all.at_most(width + GAP + WIDEST_TABLE, all.h);
    let scoreboard = area.cut_right(width, GAP);
    (area, Some(scoreboard))
}

/// Of the Throw button, which is pressed more than any other.
pub fn action_height(ui: &Ui) -> i32 {
    ui.metrics.target.max(2 * LINE + GAP)
}

fn message_height(lines: i32) -> i32 {
    lines * LINE + 2 * GAP
}

impl Layout {
    pub fn new(ui: &Ui, game: &Game, action_height: i32) -> Self {
        let (mut area, beside) = sides(ui, game);
        let bar = page::row(ui, &mut area);
        let action = area.cut_bottom(action_height, GAP);
        if let Some(scoreboard) = beside {
            let is_roomy = area.w < EASY_TABLE || area.h > EASY_TABLE;
            let message = area.cut_top(message_height(if is_roomy { 4 } else { 3 }), GAP);
            return Self { bar, scoreboard, message, table: area, action };
        }
        // The card needs some ten rows for a thumb, and the table and the words three more.
        let is_short = area.h < 13 * ui.metrics.target;
        let table = area.cut_bottom(felt::height(ui, game, area.w, is_short), GAP);
        let message = area.cut_bottom(message_height(if is_short { 2 } else { 3 }), GAP);
        Self { bar, scoreboard: area, message, table, action }
    }

    /// Draws the message's panel with a face on it, and returns the room for words.
    pub fn speaker(&self, ui: &mut Ui, face: Option<Face>) -> Rect {
        let mut inside = ui.panel(self.message).pad(0, -TIGHT);
        if let Some(face) = face {
            let is_large = inside.h >= 2 * Face::SIDE && inside.w >= EASY_TABLE - 2 * Face::SIDE;
            let side = if is_large { 2 * Face::SIDE } else { Face::SIDE };
            face.draw(ui, inside.cut_left(side, GAP));
        }
        inside
    }

    /// Draws the message's panel, and lets `write` fill it.
    pub fn write(&self, ui: &mut Ui, scroll: &mut Scroll, write: Content) {
        let inside = self.speaker(ui, None);
        ui.scroll(scroll, inside, write);
    }
}
