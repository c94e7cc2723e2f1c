//! The square under a finger and its neighbours, enlarged where the finger does not hide them.

use super::board_view::BoardView;
use crate::mines::{Game, Square};
use crate::ui::space::GAP;
use crate::ui::{Art, Colour, Point, Rect, Ui};

/// Whether a finger hides a whole square, and may well be on the wrong one.
pub fn is_needed(ui: &Ui, view: &BoardView) -> bool {
    view.side() < ui.metrics.target * 3 / 4
}

/// A finger that has slid off will make no move, and the square is crossed out.
pub fn draw(ui: &mut Ui, view: &BoardView, game: &Game, square: Square, has_slid_off: bool) {
    let side = ui.metrics.target * 3 / 4;
    let glass = place(ui, view.rect(square).centre(), 3 * side);
    ui.canvas.frame(Art::Panel, glass.inset(-GAP), &[]);
    let middle = glass.centred(side, side);
    for near in game.size().neighbours(square).chain([square]) {
        let Point { x, y } = view.cell(near) - view.cell(square);
        ui.tile(middle.moved(x * side, y * side).corner(), side, game.face(near), None);
    }
    if has_slid_off {
        ui.canvas.dither(glass, Colour::BACK);
        ui.canvas.icon(Art::Cross, middle, 3, Colour::RED);
    } else {
        ui.canvas.outline(middle.inset(-2), 4, Colour::INK);
        ui.canvas.outline(middle.inset(-1), 2, Colour::GOLD);
    }
}

/// Above the finger, or beside it at the top of the screen.
fn place(ui: &Ui, finger: Point, side: i32) -> Rect {
    let safe = ui.metrics.safe.inset(GAP);
    let clearance = ui.metrics.target;
    let y = finger.y - clearance - side;
    let x = match finger.x {
        x if y >= safe.y => x - side / 2,
        x if x > safe.centre().x => x - clearance - side,
        x => x + clearance,
    };
    Rect::new(x.min(safe.right() - side).max(safe.x), y.max(safe.y), side, side)
}
