//! What the pointer did in a game played here.

use super::SQUARE;
use crate::mines::{Game, Square};

/// Past this many samples only clicks are noted, which bounds the stored path.
const MOST_SAMPLES: usize = 60_000;
/// The path is sampled no more often than this.
const SAMPLE_MILLIS: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum SampleKind {
    Moved,
    /// The digging button went down. Its release is the next click.
    Pressed,
    /// A click that made the game's next move.
    Played,
    WastedDig,
    WastedFlag,
    WastedChord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub kind: SampleKind,
    /// The timer's reading.
    pub at: u32,
    /// In pixels of 16-pixel squares.
    pub spot: (i32, i32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    pub samples: Vec<Sample>,
}

pub(super) fn middle(square: Square) -> (i32, i32) {
    (i32::from(square.x) * SQUARE + SQUARE / 2, i32::from(square.y) * SQUARE + SQUARE / 2)
}

impl Trace {
    pub fn push(&mut self, kind: SampleKind, at: u32, spot: (i32, i32)) {
        self.samples.push(Sample { kind, at, spot });
    }

    /// Notes where the pointer is. Before the timer runs, only its last place is kept.
    pub fn note_pointer(&mut self, kind: SampleKind, at: u32, spot: (i32, i32)) {
        if let [.., earlier, last] = self.samples[..]
            && last.kind == SampleKind::Moved
            && at < earlier.at.saturating_add(SAMPLE_MILLIS)
        {
            self.samples.pop();
        }
        let has_moved = self.samples.last().is_none_or(|last| last.spot != spot);
        if self.samples.len() < MOST_SAMPLES && (has_moved || kind != SampleKind::Moved) {
            self.push(kind, at, spot);
        }
    }

    /// A click lies where the pointer last was, unless a key made it on another square.
    pub fn note_click(&mut self, kind: SampleKind, at: u32, square: Square) {
        let is_inside = |&(x, y): &(i32, i32)| {
            (x.div_euclid(SQUARE), y.div_euclid(SQUARE)) == (square.x.into(), square.y.into())
        };
        let spot =
            self.samples.last().map(|last| last.spot).filter(is_inside).unwrap_or(middle(square));
        if kind == SampleKind::Played || self.samples.len() < 2 * MOST_SAMPLES {
            self.push(kind, at, spot);
        }
    }

    /// Makes it agree with a game, whose last moves it may have missed, or outlived in an undo.
    pub fn fit_to(&mut self, game: &Game) {
        let mut moves = game.moves().iter();
        let agrees = |sample: &Sample| {
            sample.kind != SampleKind::Played || moves.next().is_some_and(|it| it.at == sample.at)
        };
        self.samples.truncate(self.samples.iter().map(agrees).take_while(|&agrees| agrees).count());
        let noted = self.samples.iter().filter(|sample| sample.kind == SampleKind::Played).count();
        for step in &game.moves()[noted..] {
            self.note_click(SampleKind::Played, step.at, step.square);
        }
    }
}
