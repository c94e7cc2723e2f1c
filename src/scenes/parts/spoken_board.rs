//! A board of squares as a screen reader gets it.

use crate::ui::{Grid, GridCell, Id, Point, Rect, Ui};
use crate::words::Text;
use std::ops::Range;

/// A board with more squares than this is described only around its cursor.
const MOST_SQUARES: i32 = 30 * 24;
/// The side of that part. It follows the cursor, so a reader can still walk to every square.
const PART_SIDE: i32 = 15;

pub struct SpokenSquare {
    /// With its column and row.
    pub name: String,
    pub rect: Rect,
    /// What a press on it goes to. The square only takes one if that has been placed.
    pub control: Id,
}

pub struct SpokenBoard {
    pub label: Text,
    pub rect: Rect,
    pub columns: i32,
    pub rows: i32,
    /// Where the keys are. On a board that is only looked at, the middle of the view.
    pub cursor: Point,
}

impl SpokenBoard {
    /// `square` is given a column and a row on the screen.
    pub fn describe(&self, ui: &mut Ui, square: &dyn Fn(&Ui, Point) -> SpokenSquare) {
        if !ui.is_describing() {
            return;
        }
        let mut cells = Vec::new();
        for row in self.stretch(self.cursor.y, self.rows) {
            for column in self.stretch(self.cursor.x, self.columns) {
                let at = Point::new(column, row);
                let SpokenSquare { name, rect, control } = square(ui, at);
                let control = Some(control);
                cells.push(GridCell { at, name, rect, control, is_cursor: at == self.cursor });
            }
        }
        ui.describe_grid(Grid {
            label: self.label.into(),
            rect: self.rect,
            rows: self.rows as u32,
            columns: self.columns as u32,
            keys: "",
            cells,
        });
    }

    fn stretch(&self, cursor: i32, length: i32) -> Range<i32> {
        if self.columns * self.rows <= MOST_SQUARES {
            return 0..length;
        }
        let first = (cursor - PART_SIDE / 2).min(length - PART_SIDE).max(0);
        first..length.min(first + PART_SIDE)
    }
}
