//! An example of each row, in dice nine pixels wide.

use crate::ui::font::LINE;
use crate::ui::{Colour, Rect, Ui};
use crate::yatzy::{Family, Row, Rules};

const SIDE: i32 = 9;
/// The longest name fits beside its dice in this width.
const ROOM_FOR_ANY: i32 = 140;
/// For each face, its pips among nine places, in reading order.
const PIPS: [&[i32]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

fn example(row: Row, rules: &Rules) -> Vec<usize> {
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
        _ => Vec::from_iter(row.face().map(|face| face.pips().into())),
    }
}

/// Draws the dice after a row's name, or else under it, if there is room. Returns the name's room.
pub fn draw(ui: &mut Ui, mut room: Rect, name_width: i32, row: Row, rules: &Rules) -> Rect {
    let faces = example(row, rules);
    let width = faces.len() as i32 * (SIDE + 1);
    // All the lower rows alike, though a short name would leave room.
    let is_under = room.h >= LINE + SIDE && row.face().is_none() && room.w < ROOM_FOR_ANY;
    let mut strip = if is_under && !faces.is_empty() {
        room = room.centred(room.w, LINE + SIDE).moved(0, -1);
        room.cut_bottom(SIDE, 0)
    } else if name_width + 4 + width <= room.w {
        Rect { x: room.right() - width + 1, w: width, ..room }
    } else {
        return room;
    };
    for face in faces {
        let die = strip.cut_left(SIDE, 1).centred(SIDE, SIDE);
        // Two fills that cross leave the corners round.
        ui.canvas.fill(die.centred(SIDE, SIDE - 2), Colour::FACE);
        ui.canvas.fill(die.centred(SIDE - 2, SIDE), Colour::FACE);
        for place in PIPS[face - 1] {
            let pip = Rect::new(die.x + 2 + place % 3 * 2, die.y + 2 + place / 3 * 2, 1, 1);
            ui.canvas.fill(pip, Colour::PRINT);
        }
    }
    room
}
