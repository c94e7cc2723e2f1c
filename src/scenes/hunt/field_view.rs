//! A field on the screen. Digging lifts the tiles off the felt.

use crate::hunt::{Cell, Position};
use crate::mines::{Face, Size, Square};
use crate::scenes::parts::spoken_board::{SpokenBoard, SpokenSquare};
use crate::ui::{Art, Colour, DIGITS, DieLook, Pips, Point, Rect, Ui};
use crate::words::{self, Text};
use crate::yatzy::Die;

/// From the outer edge of a table to its felt.
pub const RIM: i32 = 5;

/// A mark is a die in outline, on a slip of paper.
pub const NOTE: DieLook = DieLook {
    body: Colour::NOTE_TINT,
    light: Colour::NOTE_TINT,
    shade: Colour::NOTE_TINT,
    pips: Colour::PRINT,
    shape: Pips::Round,
};

/// Draws a table, and returns its felt.
pub fn draw_table(ui: &mut Ui, rect: Rect) -> Rect {
    ui.canvas.frame(Art::Table, rect, &[]);
    rect.inset(RIM)
}

/// In the largest digits of which two fit a square. A shadow lifts light ones off the felt.
fn draw_number(ui: &mut Ui, square: Rect, number: u8, colour: Colour) {
    let (is_small, scale) = match square.w {
        ..15 => return ui.canvas.tiny_number(number.into(), square.centre(), 1, colour),
        15..21 => (true, 1),
        21..31 => (false, 1),
        31..42 => (true, 2),
        _ => (false, 2),
    };
    let digits =
        [number / 10, number % 10].map(|it| DIGITS[usize::from(it)][usize::from(!is_small)]);
    let digits = &digits[usize::from(number < 10)..];
    let step = (digits[0].sprite().w + 1) * scale;
    let mut line = square.centred(step * digits.len() as i32 - scale, square.h);
    for &digit in digits {
        let place = line.cut_left(step - scale, scale);
        if colour != Colour::INK {
            ui.canvas.icon(digit, place.moved(0, scale), scale, Colour::INK);
        }
        ui.canvas.icon(digit, place, scale, colour);
    }
}

/// A square and what is on it, for a screen reader.
pub fn describe(ui: &Ui, position: &Position, square: Square) -> String {
    let what = words::hunt::cell(position.cell(square), ui.language);
    ui.language.square_at(what, square.x + 1, square.y + 1)
}

#[derive(Clone, Copy)]
pub struct FieldView {
    pub size: Size,
    pub corner: Point,
    pub side: i32,
}

impl FieldView {
    /// The side of the largest squares that fit a room, table and all.
    pub fn fitting_side(size: Size, width: i32, height: i32) -> i32 {
        let across = (width - 2 * RIM) / size.width() as i32;
        across.min((height - 2 * RIM) / size.height() as i32).max(2)
    }

    /// In the middle of a room.
    pub fn new(size: Size, side: i32, room: Rect) -> Self {
        let squares = room.centred(side * size.width() as i32, side * size.height() as i32);
        Self { size, corner: squares.corner(), side }
    }

    /// Of all the squares.
    pub fn bounds(&self) -> Rect {
        let Point { x, y } = self.corner;
        Rect::new(x, y, self.side * self.size.width() as i32, self.side * self.size.height() as i32)
    }

    pub fn rect(&self, square: Square) -> Rect {
        let x = self.corner.x + self.side * i32::from(square.x);
        let y = self.corner.y + self.side * i32::from(square.y);
        Rect::new(x, y, self.side, self.side)
    }

    pub fn square_at(&self, at: Point) -> Option<Square> {
        let Point { x, y } = at - self.corner;
        self.bounds()
            .contains(at)
            .then(|| Square::new((x / self.side) as u8, (y / self.side) as u8))
    }

    /// Where a die lies on a square.
    pub fn die_rect(&self, square: Square) -> Rect {
        self.rect(square).inset(self.side / 9)
    }

    /// Gives a screen reader each square. They take presses if the field's control is placed.
    pub fn describe(&self, ui: &mut Ui, position: &Position, cursor: Square) {
        let board = SpokenBoard {
            label: Text::HuntField,
            rect: self.bounds(),
            columns: self.size.width() as i32,
            rows: self.size.height() as i32,
            cursor: Point::new(cursor.x.into(), cursor.y.into()),
        };
        board.describe(ui, &|ui, at| {
            let square = Square::new(at.x as u8, at.y as u8);
            SpokenSquare {
                name: describe(ui, position, square),
                rect: self.rect(square),
                control: Text::HuntField.into(),
            }
        });
    }

    pub fn draw_position(&self, ui: &mut Ui, position: &Position, look: DieLook) {
        for square in self.size.squares() {
            let ink = if position.adds_up(square) { Colour::GOOD_INK } else { Colour::TEXT };
            self.draw_cell(ui, square, position.cell(square), ink, look);
        }
    }

    /// `ink` is for a number.
    pub fn draw_cell(&self, ui: &mut Ui, square: Square, cell: Cell, ink: Colour, look: DieLook) {
        if !ui.is_painting() {
            return;
        }
        let rect = self.rect(square);
        match cell {
            Cell::Open(sum) => {
                let is_dark = (square.x + square.y) % 2 == 1;
                ui.canvas.fill(rect, if is_dark { Colour::FELT_DARK } else { Colour::FELT });
                if sum > 0 {
                    draw_number(ui, rect, sum, ink);
                }
            }
            Cell::Hidden => self.draw_tile(ui, square, None),
            Cell::Marked(die) => self.draw_die(ui, square, None, die, NOTE),
            Cell::Shown(die) => {
                ui.canvas.fill(rect, Colour::RED);
                ui.canvas.die(self.die_rect(square), die, look);
            }
        }
    }

    pub fn draw_tile(&self, ui: &mut Ui, square: Square, ground: Option<Colour>) {
        ui.tile(self.rect(square).corner(), self.side, Face::Hidden, ground);
    }

    pub fn draw_die(
        &self,
        ui: &mut Ui,
        square: Square,
        ground: Option<Colour>,
        die: Die,
        look: DieLook,
    ) {
        self.draw_tile(ui, square, ground);
        ui.canvas.die(self.die_rect(square), die, look);
    }

    /// A number that is being read.
    pub fn light(&self, ui: &mut Ui, square: Square, position: &Position) {
        if let Cell::Open(sum) = position.cell(square) {
            ui.canvas.frame(
                Art::Hollow,
                self.rect(square).inset(1),
                &[(Colour::FELT_DARK, Colour::SKY)],
            );
            draw_number(ui, self.rect(square), sum, Colour::INK);
        }
    }

    pub fn ring(&self, ui: &mut Ui, square: Square, colour: Colour) {
        ui.canvas.outline(self.rect(square).inset(-2), 4, Colour::INK);
        ui.canvas.outline(self.rect(square).inset(-1), 2, colour);
    }
}
