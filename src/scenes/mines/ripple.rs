//! The wave that runs out from a flood or an explosion. Every number can be read from the start.

use super::board_view::BoardView;
use crate::mines::{Face, Game, Outcome, Square};
use crate::ui::{Colour, Ui};
use std::cmp::Ordering;

/// A chord opens up to this many, and gets no wave.
const MOST_WITHOUT_FLOOD: usize = 8;
const FLOOD_MILLIS: u64 = 280;
const BLAST_MILLIS: u64 = 900;

#[derive(Default)]
pub struct Ripple {
    wave: Option<Wave>,
}

#[derive(Clone, Copy)]
struct Wave {
    from: Square,
    since: u64,
    is_blast: bool,
}

impl Ripple {
    pub fn follow(&mut self, square: Square, outcome: Outcome, now: u64) {
        let is_blast = outcome == Outcome::Exploded;
        if is_blast || matches!(outcome, Outcome::Opened(count) if count > MOST_WITHOUT_FLOOD) {
            self.wave = Some(Wave { from: square, since: now, is_blast });
        }
    }

    pub fn draw(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        let Some(Wave { from, since, is_blast }) = self.wave else {
            return;
        };
        let Some(time) = ui.progress(since, if is_blast { BLAST_MILLIS } else { FLOOD_MILLIS })
        else {
            return;
        };
        let reach = if is_blast { game.size().width().max(game.size().height()) } else { 10 };
        let front = (time * reach as f32) as u8 + 1;
        // A flood's wave touches few of the squares in view, of which there can be 10,000.
        let is_touched = |square: &Square| is_blast || square.distance(from) == front;
        for square in view.visible().filter(is_touched) {
            match (game.face(square), square.distance(from).cmp(&front)) {
                (Face::Mine, Ordering::Greater) => view.repaint(ui, square, Face::Hidden, None),
                (Face::Mine, Ordering::Equal) => {
                    view.repaint(ui, square, Face::Mine, Some(Colour::GOLD))
                }
                (face @ Face::Open(_), Ordering::Equal) if !is_blast => {
                    view.repaint(ui, square, face, Some(Colour::PAPER_LINE))
                }
                _ => {}
            }
        }
    }
}
