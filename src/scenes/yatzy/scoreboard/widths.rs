//! How a line's width is shared between its name and the players' cells.

use super::row_picture;
use crate::scenes::faces::Face;
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Rect, Ui, font};
use crate::yatzy::{Game, Player};

/// It holds three digits.
const NARROWEST_CELL: i32 = 22;
const WIDE_CELL: i32 = 48;
const WIDEST_LONE_CELL: i32 = 72;

#[derive(Default)]
pub struct Widths {
    cells: Vec<i32>,
    /// The room in which every row has its dice beside its name.
    pub beside_dice: i32,
}

/// Of the rows' names alone.
fn captions(ui: &Ui, game: &Game) -> i32 {
    let widths = game.rules().rows().iter().map(|row| font::width(ui.text(row), false));
    let sum = font::width(&ui.language.sheet_sum(game.rules().bonus_from), false);
    widths.fold(sum, i32::max) + 2 * TIGHT
}

fn captions_with_dice(ui: &Ui, game: &Game) -> i32 {
    (row_picture::width_beside(ui, game.rules()) + 2 * TIGHT).max(captions(ui, game))
}

/// The least cell that has each player's whole name over it.
pub fn name_widths(game: &Game) -> Vec<i32> {
    let width = |player: &Player| (font::width(&player.name, false) + GAP).max(NARROWEST_CELL);
    game.players().iter().map(width).collect()
}

/// Widths that fill `room`. The narrowest get what is spare, and the widest give what is lacking.
pub fn fit_widths(wanted: &[i32], room: i32) -> Vec<i32> {
    let is_short = wanted.iter().sum::<i32>() > room;
    let levelled = |level: i32| {
        wanted.iter().map(move |&width| if is_short { width.min(level) } else { width.max(level) })
    };
    let level = (0..=room).take_while(|&level| levelled(level).sum::<i32>() <= room).last();
    let mut widths = Vec::from_iter(levelled(level.unwrap_or(0)));
    let odd_pixels = (room - widths.iter().sum::<i32>()).max(0);
    widths.iter_mut().take(odd_pixels as usize).for_each(|width| *width += 1);
    widths
}

impl Widths {
    pub fn least(ui: &Ui, game: &Game, seats: usize) -> i32 {
        captions(ui, game) + NARROWEST_CELL * seats as i32
    }

    pub fn liked(ui: &Ui, game: &Game) -> i32 {
        let beside_face = name_widths(game).into_iter().map(|width| width + Face::SIDE + GAP);
        captions_with_dice(ui, game) + beside_face.map(|it| it.max(WIDE_CELL)).sum::<i32>()
    }

    pub fn liked_for_half(ui: &Ui, game: &Game) -> i32 {
        captions(ui, game) + GAP + WIDE_CELL
    }

    /// The players' names come before the rows' dice.
    pub fn within(ui: &Ui, game: &Game, seats: usize, width: i32) -> Self {
        let wanted = if seats == 1 { vec![WIDE_CELL] } else { name_widths(game) };
        let with_dice = captions_with_dice(ui, game);
        let most = (width - captions(ui, game)).max(NARROWEST_CELL * seats as i32);
        let room = if width - with_dice >= wanted.iter().sum() { width - with_dice } else { most };
        let room = if seats == 1 { room.min(WIDEST_LONE_CELL) } else { room };
        Self { cells: fit_widths(&wanted, room), beside_dice: with_dice - 2 * TIGHT }
    }

    pub fn cells(&self) -> &[i32] {
        &self.cells
    }

    pub fn caption(&self, mut line: Rect) -> Rect {
        line.cut_right(self.cells.iter().sum(), 0);
        line.pad(TIGHT, 0)
    }

    pub fn cell(&self, mut line: Rect, place: usize) -> Rect {
        line.cut_right(self.cells[place..].iter().sum(), 0).cut_left(self.cells[place], 0)
    }
}

/// As much of a name as fits. Where that would be the start of another's too, its initial is
/// followed by the letters that differ.
pub fn told_apart(players: &[Player], seat: usize, width: i32) -> String {
    let name = &players[seat].name;
    let cut = font::fitting(name, width, false);
    let others = players.iter().map(|player| &player.name).filter(|other| *other != name);
    let shared =
        |other: &String| name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    match others.filter(|other| cut != name && other.starts_with(cut)).map(shared).max() {
        Some(shared) => {
            let short: String =
                name.chars().take(1).chain(name.chars().skip(shared.max(1))).collect();
            font::fitting(&short, width, false).to_owned()
        }
        None => cut.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::fit_widths;

    #[test]
    fn no_name_is_shortened_while_there_is_room() {
        assert_eq!(fit_widths(&[90, 20, 20], 150), [90, 30, 30]);
        assert_eq!(fit_widths(&[90, 20, 40], 120), [60, 20, 40]);
        assert_eq!(fit_widths(&[90, 20], 0), [0, 0]);
    }
}
