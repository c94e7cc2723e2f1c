//! Small boards as illustrations.

use crate::mines::Face;
use crate::ui::{Art, Colour, Point, Rect, Ui};

/// Draws rows of digits, `?` (hidden), `F` (flag), `*` (mine) and `S` (hidden and safe).
pub fn picture(ui: &mut Ui, corner: Point, side: i32, rows: &[&str]) {
    if !ui.is_painting() {
        return;
    }

    for (row, y) in rows.iter().zip(0..) {
        for (letter, x) in row.bytes().zip(0..) {
            let (face, ground) = match letter {
                b'0'..=b'8' => (Face::Open(letter - b'0'), None),
                b'F' => (Face::Flag, None),
                b'*' => (Face::HitMine, None),
                b'S' => (Face::Hidden, Some(Colour::GOOD_TINT)),
                _ => (Face::Hidden, None),
            };
            let at = corner + Point::new(x * side, y * side);
            ui.tile(at, side, face, ground);
            if letter == b'S' {
                let rect = Rect::new(at.x, at.y, side, side);
                ui.canvas.icon(Art::Tick, rect, 1, Colour::PRINT_GREEN);
            }
        }
    }
}
