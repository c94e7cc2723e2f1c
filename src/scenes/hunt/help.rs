//! Dice Hunt's rules, and its pictures for Help and the menus.

use super::field_view::FieldView;
use crate::hunt::Cell;
use crate::mines::{Size, Square};
use crate::scenes::Context;
use crate::scenes::parts::page::{self, LEAST_BANNER_HEIGHT, topic};
use crate::scenes::yatzy::look_of;
use crate::ui::space::WIDE;
use crate::ui::{Art, Colour, DieLook, Rect, Style, Ui, font};
use crate::words::Text;
use crate::yatzy::Die;

const TILE: i32 = 21;
const LEAST_SIDE: i32 = 18;

/// In a picture `.` is open and `#` is not, and the numbers follow from the dice. A digit is a
/// hidden die, `a` to `f` a marked one, and `A` to `F` one that lies in sight.
const BANNER: [&str; 7] = [
    "###3###2##4####",
    "#5###f..#######",
    "####.....b###1#",
    "##c#...E..#6###",
    "###.......#####",
    "#2##.C..d###3##",
    "####...########",
];

/// A heading, its text and its picture.
const TOPICS: [(Text, Text, [&str; 3]); 3] = [
    (Text::HuntHelpNumbers, Text::HuntHelpNumbersAbout, ["...", "E.B", "..."]),
    (Text::HuntHelpTaking, Text::HuntHelpTakingAbout, ["...", ".4.", "..."]),
    (Text::HuntHelpMarks, Text::HuntHelpMarksAbout, ["c##", "...", "..."]),
];

fn die_of(sign: u8) -> Option<Die> {
    Die::new(sign % 16).filter(|_| sign.is_ascii_alphanumeric())
}

/// Draws as much of the middle of a picture as fits.
fn draw_picture(ui: &mut Ui, rect: Rect, rows: &[&str], side: i32, look: DieLook) {
    let Some(size) = Size::new(rows[0].len(), rows.len()).filter(|_| ui.is_painting()) else {
        return;
    };
    ui.canvas.frame(Art::Well, rect, &[(Colour::BACK, Colour::FELT_DARK)]);
    let mut view = FieldView::new(size, side, rect);
    // A row begins at the top edge.
    view.corner.y = rect.y + 2 - (rect.y + 2 - view.corner.y) / side * side;
    let sign = |square: Square| rows[usize::from(square.y)].as_bytes()[usize::from(square.x)];
    ui.clipped(rect.inset(2), &mut |ui| {
        for square in size.squares() {
            let sum =
                size.neighbours(square).filter_map(|it| die_of(sign(it))).map(Die::pips).sum();
            let cell = match (sign(square), die_of(sign(square))) {
                (b'.', _) => Cell::Open(sum),
                (b'A'..=b'F', _) => Cell::Open(0),
                (b'a'..=b'f', Some(die)) => Cell::Marked(die),
                _ => Cell::Hidden,
            };
            view.draw_cell(ui, square, cell, Colour::TEXT, look);
            if let Some(die) = die_of(sign(square)).filter(|_| cell.is_open()) {
                ui.canvas.die(view.rect(square), die, look);
            }
        }
    });
}

pub fn draw_banner(ui: &mut Ui, cx: &Context, rect: Rect) {
    if rect.h >= LEAST_BANNER_HEIGHT {
        let inside = rect.inset(2);
        // As many whole rows as fit, in squares that are large enough to fill the width.
        let least = (inside.w / BANNER[0].len() as i32 + 1).max(LEAST_SIDE);
        let rows = (inside.h / least).clamp(1, BANNER.len() as i32);
        let side = (inside.h + rows - 1) / rows;
        draw_picture(ui, rect, &BANNER, side, look_of(cx.settings().dice_set));
    }
}

pub fn write(ui: &mut Ui, cx: &Context, area: &mut Rect) {
    for (heading, text, rows) in TOPICS {
        page::heading(ui, area, heading);
        let text = ui.text(text);
        let side = 3 * TILE + 4;
        let mut block = area.cut_top(font::height(text, area.w - side - WIDE).max(side), WIDE);
        let frame = block.cut_left(side, WIDE).cut_top(side, 0);
        draw_picture(ui, frame, &rows, TILE, look_of(cx.settings().dice_set));
        ui.paragraph(&mut block, text, Style::TEXT, 0);
    }
    topic(ui, area, Text::HuntHelpHands, Text::HuntHelpHandsAbout);
    topic(ui, area, Text::HuntHelpStars, Text::HuntHelpStarsAbout);
}
