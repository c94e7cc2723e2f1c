//! An example of each row, in small dice.

use super::Widths;
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Colour, DieLook, Rect, Ui};
use crate::yatzy::{Die, Family, Row, Rules};

/// The smallest die whose pips have two pixels each way, and do not touch.
const SIDE: i32 = 12;
/// For lines that are as high as a thumb.
const LARGE_SIDE: i32 = 14;
/// For a row that is filled, or must wait.
pub const FADED: DieLook =
    DieLook { body: Colour::DIM, light: Colour::DIM, pips: Colour::PANEL, ..DieLook::IVORY };

pub fn example(row: Row, rules: &Rules) -> Vec<u8> {
    match row {
        Row::Pair => vec![5, 5],
        Row::TwoPairs => vec![3, 3, 5, 5],
        Row::ThreePairs => vec![2, 2, 3, 3, 5, 5],
        Row::ThreeKind => vec![4; 3],
        Row::FourKind => vec![4; 4],
        Row::FiveKind => vec![4; 5],
        Row::SmallStraight if rules.family == Family::American => vec![1, 2, 3, 4],
        Row::SmallStraight => vec![1, 2, 3, 4, 5],
        Row::LargeStraight => vec![2, 3, 4, 5, 6],
        Row::FullStraight => vec![1, 2, 3, 4, 5, 6],
        Row::FullHouse => vec![2, 2, 5, 5, 5],
        Row::Villa => vec![2, 2, 2, 5, 5, 5],
        Row::Tower => vec![2, 2, 5, 5, 5, 5],
        Row::Yatzy => vec![6; rules.dice()],
        Row::Chance => Vec::new(),
        Row::Ones | Row::Twos | Row::Threes | Row::Fours | Row::Fives | Row::Sixes => {
            Vec::from_iter(row.face().map(Die::pips))
        }
    }
}

fn width_with_name(ui: &Ui, row: Row, rules: &Rules) -> i32 {
    font::width(ui.text(row), false) + GAP + example(row, rules).len() as i32 * (SIDE + 1)
}

/// The room in which every row has its dice beside its name.
pub fn width_beside(ui: &Ui, rules: &Rules) -> i32 {
    rules.rows().iter().map(|row| width_with_name(ui, row, rules)).max().unwrap_or(0)
}

/// Draws the dice after a row's name, or else under it, if there is room. Returns the name's room.
pub fn draw(
    ui: &mut Ui,
    mut room: Rect,
    row: Row,
    rules: &Rules,
    widths: &Widths,
    is_faded: bool,
) -> Rect {
    let faces = example(row, rules);
    let side = if room.h >= LINE + LARGE_SIDE + GAP { LARGE_SIDE } else { SIDE };
    let width = faces.len() as i32 * (side + 1) - 1;
    let growth = rules.dice() as i32 * (side - SIDE);
    // All the lower rows alike, though a short name would leave room.
    let beside = if row.face().is_some() {
        width_with_name(ui, row, rules) + side - SIDE
    } else {
        widths.beside_dice + growth
    };
    let mut strip = if beside <= room.w {
        Rect { x: room.right() - width, w: width, ..room }
    } else if room.h >= LINE + side + GAP && !faces.is_empty() {
        room = room.at_most(room.w, LINE + side + TIGHT);
        room.cut_bottom(1, 0);
        let strip = room.cut_bottom(side, 0);
        // Six large dice are wider than some names' room.
        Rect { h: if width <= room.w { side } else { SIDE }, ..strip }
    } else {
        return room;
    };
    let side = side.min(strip.h.max(SIDE));
    if faces.len() as i32 * (side + 1) - 1 > strip.w {
        return room;
    }
    for die in faces.into_iter().filter_map(Die::new) {
        let look = if is_faded { FADED } else { DieLook::IVORY };
        ui.canvas.die(strip.cut_left(side, 1).centred(side, side), die, look);
    }
    room
}
