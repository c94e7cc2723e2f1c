//! A picture of each game, for the menus.

use crate::records::GameKind;
use crate::scenes::Context;
use crate::scenes::mines::picture;
use crate::scenes::yatzy::look_of;
use crate::ui::{Art, Colour, Point, Rect, Ui};
use crate::yatzy::Die;

const BOARD: [&str; 7] = [
    "???2FF102F??????",
    "???2F3103F??????",
    "??1221013F??????",
    "??2F1001F4*?????",
    "???210012F??????",
    "???2001121??????",
    "???1001F1???????",
];

pub fn banner(ui: &mut Ui, cx: &Context, rect: Rect, kind: GameKind) {
    match kind {
        _ if rect.h < 24 => {}
        GameKind::Mines => minefield(ui, rect),
        GameKind::Yatzy => felt(ui, cx, rect),
    }
}

/// The middle of the board, in whole squares.
fn minefield(ui: &mut Ui, rect: Rect) {
    let inside = rect.inset(2);
    let (all_columns, all_rows) = (BOARD[0].len() as i32, BOARD.len() as i32);
    let shape = |side: i32| ((inside.w / side).min(all_columns), (inside.h / side).min(all_rows));
    let covered = |&side: &i32| shape(side).0 * shape(side).1 * side * side;
    let side = (17..=28).max_by_key(covered).unwrap_or(16);
    let (columns, rows) = shape(side);
    let (left, top) = ((all_columns - columns + 1) / 2, (all_rows - rows) / 2);
    let shown = BOARD[top as usize..][..rows as usize].iter();
    let shown: Vec<&str> = shown.map(|row| &row[left as usize..][..columns as usize]).collect();
    let board = inside.centred(columns * side, rows * side);
    ui.canvas.frame(Art::Well, rect, &[]);
    picture(ui, board.corner(), side, &shown);
}

fn felt(ui: &mut Ui, cx: &Context, rect: Rect) {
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
