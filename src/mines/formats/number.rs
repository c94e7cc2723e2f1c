//! A board as the one number in its share code. Frozen.
//!
//! From the lowest digit up: the level, a custom board's width, height and mine count, the first
//! dig, and the layout's rank among all with as many mines. No shorter spelling fits every board.

use crate::code::{self, CodeError, CodeKind, Digits};
use crate::mines::{Board, Level, Size};
use num_bigint::BigUint;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Custom];
const SIDES: usize = 100;

pub fn write_code(board: &Board) -> String {
    code::write(CodeKind::Mines, &board_number(board))
}

pub fn board_number(board: &Board) -> Digits {
    let size = board.size();
    let mines = board.mine_count();
    let mut number = Digits::default();
    walk(size, mines, |index, ways| {
        let is_mine = board.is_mine(size.square(index));
        if is_mine {
            number.0 += ways;
        }
        is_mine
    });
    number.push(board.first().map_or(0, |first| size.index(first) + 1), size.area() + 1);
    let level = Level::of(size, mines);
    if level == Level::Custom {
        number.push(mines, size.area() + 1);
        number.push(size.height() - 1, SIDES);
        number.push(size.width() - 1, SIDES);
    }
    number.push(level as usize, LEVELS.len());
    number
}

pub fn board_from_number(mut number: Digits) -> Result<Board, CodeError> {
    let level = LEVELS[number.pop(LEVELS.len())];
    let (size, count) = match level.spec() {
        Some(spec) => (spec.size(), spec.mines()),
        None => {
            let size = Size::new(number.pop(SIDES) + 1, number.pop(SIDES) + 1);
            let size = size.ok_or(CodeError::Unknown)?;
            (size, number.pop(size.area() + 1))
        }
    };
    let first = number.pop(size.area() + 1).checked_sub(1).map(|index| size.square(index));
    let mut mines = Vec::new();
    walk(size, count, |index, ways| {
        let is_mine = number.0 >= *ways;
        if is_mine {
            number.0 -= ways;
            mines.push(size.square(index));
        }
        is_mine
    });
    let board = Board::new(size, mines).with_first(first);
    let is_as_written =
        number.is_empty() && board.first() == first && Level::of(size, count) == level;
    is_as_written.then_some(board).ok_or(CodeError::Unknown)
}

/// Visits the squares from the last to the first until every mine is met. `is_mine` is given the
/// number of ways to lay the remaining mines on the squares before this one.
fn walk(size: Size, mut mines: usize, mut is_mine: impl FnMut(usize, &BigUint) -> bool) {
    let last = size.area() - 1;
    let mut ways = BigUint::ZERO;
    if let Some(safe) = last.checked_sub(mines) {
        ways += 1_u32;
        for chosen in 1..=mines.min(safe) {
            ways = ways * (last + 1 - chosen) / chosen;
        }
    }
    for index in (0..=last).rev() {
        if mines == 0 {
            break;
        }
        if is_mine(index, &ways) {
            ways *= mines;
            mines -= 1;
        } else {
            ways *= index - mines;
        }
        ways /= index.max(1);
    }
}
