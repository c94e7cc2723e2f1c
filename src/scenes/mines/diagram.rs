//! A small part of a position, with marks on it.

use super::marks::Mark;
use crate::mines::{Cell, Face, Position, Size, Square};
use crate::ui::{Art, Rect, Ui};

pub struct Diagram<'a> {
    position: &'a Position,
    corner: Square,
    size: Size,
    rect: Rect,
    side: i32,
}

impl<'a> Diagram<'a> {
    /// As much as `most` of the squares around one, as large as fits the room.
    pub fn new(position: &'a Position, middle: Square, most: Size, room: Rect) -> Self {
        let (corner, size) = position.size().window(middle, most);
        let (columns, rows) = (size.width() as i32, size.height() as i32);
        let side = (room.w / columns).min(room.h / rows).clamp(1, 48);
        Self { position, corner, size, rect: room.centred(columns * side, rows * side), side }
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        self.size
            .squares()
            .map(|square| Square::new(square.x + self.corner.x, square.y + self.corner.y))
    }

    pub fn rect_of(&self, square: Square) -> Rect {
        let offset = |along: u8, start: u8| (i32::from(along) - i32::from(start)) * self.side;
        Rect::new(
            self.rect.x + offset(square.x, self.corner.x),
            self.rect.y + offset(square.y, self.corner.y),
            self.side,
            self.side,
        )
    }

    pub fn draw(&self, ui: &mut Ui, marks: &[(Square, Mark)]) {
        ui.canvas.frame(Art::Well, self.rect.inset(-2), &[]);
        for square in self.squares() {
            let face = match self.position.cell(square) {
                Cell::Hidden => Face::Hidden,
                Cell::Flagged => Face::Flag,
                Cell::Open(number) => Face::Open(number),
            };
            ui.tile(self.rect_of(square).corner(), self.side, face, None);
            for (_, mark) in marks.iter().filter(|(marked, _)| *marked == square) {
                mark.draw(ui, self.rect_of(square), face);
            }
        }
    }
}
