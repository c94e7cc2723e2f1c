//! Yatzy's picture in the menus.

use super::look_of;
use crate::scenes::Context;
use crate::scenes::parts::page::LEAST_BANNER_HEIGHT;
use crate::ui::{Art, Colour, Point, Rect, Ui};
use crate::yatzy::Die;

pub fn draw(ui: &mut Ui, cx: &Context, rect: Rect) {
    if rect.h < LEAST_BANNER_HEIGHT {
        return;
    }
    ui.canvas.frame(Art::Well, rect, &[(Colour::BACK, Colour::FELT)]);
    let side = (rect.w / 6).min(rect.h - 10).clamp(12, 52);
    let sway = ((rect.h - side) / 2 - 8).clamp(0, 16);
    let row = rect.pad(6, 0).at_most(7 * side, rect.h);
    for (place, (face, lift)) in [(5, 2), (5, -2), (2, 1), (5, -1), (2, 2)].into_iter().enumerate()
    {
        let centre = row.column(place, 5, 0).centre() + Point::new(0, lift * sway / 2);
        let die = Rect::new(centre.x - side / 2, centre.y - side / 2, side, side);
        ui.canvas.fill(die.inset(1).moved(2, 3), Colour::FELT_DARK);
        ui.canvas.die(die, Die::ALL[face], look_of(cx.settings().dice_set));
    }
}
