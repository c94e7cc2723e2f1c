//! Minesweeper's picture in the menus.

use super::picture;
use crate::scenes::parts::page::LEAST_BANNER_HEIGHT;
use crate::ui::{Art, Rect, Ui};

const BOARD: [&str; 7] = [
    "???2FF102F??????",
    "???2F3103F??????",
    "??1221013F??????",
    "??2F1001F4*?????",
    "???210012F??????",
    "???2001121??????",
    "???1001F1???????",
];

/// The middle of the board, in whole squares.
pub fn draw(ui: &mut Ui, rect: Rect) {
    if rect.h < LEAST_BANNER_HEIGHT {
        return;
    }
    let inside = rect.inset(2);
    let all_columns = BOARD[0].len() as i32;
    let all_rows = BOARD.len() as i32;
    let shape = |side: i32| ((inside.w / side).min(all_columns), (inside.h / side).min(all_rows));
    let covered = |&side: &i32| shape(side).0 * shape(side).1 * side * side;
    let side = (17..=28).max_by_key(covered).unwrap_or(16);
    let (columns, rows) = shape(side);
    let left = (all_columns - columns + 1) / 2;
    let top = (all_rows - rows) / 2;
    let shown = BOARD[top as usize..][..rows as usize].iter();
    let shown: Vec<&str> = shown.map(|row| &row[left as usize..][..columns as usize]).collect();
    let board = inside.centred(columns * side, rows * side);
    ui.canvas.frame(Art::Well, rect, &[]);
    picture(ui, board.corner(), side, &shown);
}
