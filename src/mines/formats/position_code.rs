//! A position as the one number in its share code. Frozen.
//!
//! From the lowest digit up: the width, the height, the mine total, and each square in reading order.

use crate::code::{self, CodeError, CodeKind, Digits};
use crate::mines::{Cell, Position, Size};

const SIDES: usize = 100;
/// Hidden, flagged, and the numbers 0 to 8.
const CELLS: usize = 11;

pub fn write_position_code(position: &Position) -> String {
    let size = position.size();
    let mut number = Digits::default();
    for cell in position.cells().iter().rev() {
        let digit = match *cell {
            Cell::Hidden => 0,
            Cell::Flagged => 1,
            Cell::Open(number) => 2 + number,
        };
        number.push(digit.into(), CELLS);
    }
    number.push(position.mine_count().min(size.area()), size.area() + 1);
    number.push(size.height() - 1, SIDES);
    number.push(size.width() - 1, SIDES);
    code::write(CodeKind::Position, &number)
}

pub fn position_from_number(mut number: Digits) -> Result<Position, CodeError> {
    let size = Size::new(number.pop(SIDES) + 1, number.pop(SIDES) + 1).ok_or(CodeError::Unknown)?;
    let mines = number.pop(size.area() + 1);
    let position = Position::new(size, mines, |_| match number.pop(CELLS) {
        0 => Cell::Hidden,
        1 => Cell::Flagged,
        digit => Cell::Open(digit as u8 - 2),
    });
    number.is_empty().then_some(position).ok_or(CodeError::Unknown)
}
