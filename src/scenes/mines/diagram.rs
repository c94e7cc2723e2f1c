//! A small part of a position, with marks on it.

use super::marks::Marked;
use super::square_names::{describe_mark, square_name};
use crate::mines::{Part, Position, Square};
use crate::scenes::parts::spoken_board::{SpokenBoard, SpokenSquare};
use crate::ui::{Art, Id, Point, Rect, Ui};
use crate::words::Text;

pub struct Diagram<'a> {
    position: &'a Position,
    part: Part,
    /// Its rows are shown as columns.
    is_turned: bool,
    rect: Rect,
    side: i32,
}

impl<'a> Diagram<'a> {
    /// As large as fits the room.
    pub fn new(position: &'a Position, part: Part, is_turned: bool, room: Rect) -> Self {
        let shape = if is_turned { part.size.turned() } else { part.size };
        let columns = shape.width() as i32;
        let rows = shape.height() as i32;
        let side = (room.w / columns).min(room.h / rows).clamp(1, 48);
        Self { position, part, is_turned, rect: room.centred(columns * side, rows * side), side }
    }

    pub fn rect_of(&self, square: Square) -> Rect {
        let x = (i32::from(square.x) - i32::from(self.part.corner.x)) * self.side;
        let y = (i32::from(square.y) - i32::from(self.part.corner.y)) * self.side;
        let (across, down) = if self.is_turned { (y, x) } else { (x, y) };
        Rect::new(self.rect.x + across, self.rect.y + down, self.side, self.side)
    }

    /// The id of a square's button, on a diagram that has such.
    fn button_of(&self, square: Square) -> Id {
        Id::Item("square", self.position.size().index(square))
    }

    /// A square's column and row in the diagram.
    fn cell(&self, square: Square) -> Point {
        let Point { x, y } = self.rect_of(square).corner() - self.rect.corner();
        Point::new(x / self.side, y / self.side)
    }

    /// The names have the columns and rows of the whole board.
    fn describe(&self, ui: &mut Ui) {
        let turn =
            |x: i32, y: i32| if self.is_turned { Point::new(y, x) } else { Point::new(x, y) };
        let corner = turn(self.part.corner.x.into(), self.part.corner.y.into());
        let columns = self.rect.w / self.side;
        let rows = self.rect.h / self.side;
        let cursor = Point::default();
        let board = SpokenBoard { label: Text::MinesBoard, rect: self.rect, columns, rows, cursor };
        board.describe(ui, &|ui, at| {
            let place = corner + at;
            let Point { x, y } = turn(place.x, place.y);
            let square = Square::new(x as u8, y as u8);
            let name = square_name(ui, self.position.cell(square).into(), place);
            SpokenSquare { name, rect: self.rect_of(square), control: self.button_of(square) }
        });
    }

    pub fn draw(&self, ui: &mut Ui, marks: &[Marked]) {
        self.describe(ui);
        ui.canvas.frame(Art::Well, self.rect.inset(-2), &[]);
        for square in self.part.squares() {
            let face = self.position.cell(square).into();
            ui.tile(self.rect_of(square).corner(), self.side, face, None);
            for marked in marks.iter().filter(|marked| marked.square == square) {
                marked.mark.draw(ui, self.rect_of(square), face);
                describe_mark(ui, self.cell(square), face, marked.mark);
            }
        }
    }
}
