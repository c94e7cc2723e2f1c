//! Ordinary boards.

use super::{Board, Spec, Square};
use crate::chance::Chance;

/// Lays the mines uniformly at random, with none on `first` or its neighbours.
pub fn uniform_board(spec: Spec, first: Square, seed: u64) -> Board {
    let mut chance = Chance::new(seed);
    let mut free: Vec<Square> =
        spec.size().squares().filter(|square| !square.touches(first)).collect();
    for laid in 0..spec.mines() {
        let pick = laid + chance.below((free.len() - laid) as u32) as usize;
        free.swap(laid, pick);
    }
    free.truncate(spec.mines());
    Board::new(spec.size(), free).with_first(Some(first))
}
