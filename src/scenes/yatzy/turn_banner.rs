//! Whose turn it is, large enough to be read across a table.

use crate::scenes::faces::Face;
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Colour, Rect, Style, Ui};
use crate::words::Text;
use crate::yatzy::Player;

const LARGEST_SCALE: i32 = 4;

pub fn draw(ui: &mut Ui, room: Rect, player: &Player, face: Face) {
    let name = Style::new(Colour::INK).bold().big().may_cut();
    let call = ui.text(if player.computer.is_some() { Text::TurnTheirs } else { Text::TurnYours });
    let small = Style::new(Colour::INK);
    let words = name.width(&player.name).max(small.width(call));
    let room = room.inset(TIGHT);
    let beside_words = (room.w - words - 3 * WIDE).max(2 * Face::SIDE);
    let scale = (room.h.min(beside_words) / Face::SIDE).clamp(1, LARGEST_SCALE);
    let side = scale * Face::SIDE;
    let band = room.at_most(room.w, side.max(2 * Face::SIDE) + 2 * WIDE);
    let tint = [
        (Colour::FACE_LIGHT, face.colour),
        (Colour::FACE, face.colour),
        (Colour::FACE_DARK, face.colour),
    ];
    ui.canvas.frame(Art::Button, band, &tint);
    let mut content = band.pad(GAP, 0).at_most(side + WIDE + words, band.h);
    face.draw_head(ui, content.cut_left(side, WIDE), scale);
    ui.middle(content, &mut |ui, area| {
        ui.text_line(area, &player.name, name, 0);
        if content.h >= name.line_height() + small.line_height() {
            ui.text_line(area, call, small, GAP);
        }
    });
}
