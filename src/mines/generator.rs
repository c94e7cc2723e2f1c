//! Ordinary boards, and the choice between them and no-guess ones.

use super::{Board, Grade, NoBoard, Spec, Square, graded_board, no_guess_board};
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

/// A grade counts only for a no-guess board.
pub async fn lay_board(
    spec: Spec,
    first: Square,
    seed: u64,
    no_guess: bool,
    grade: Option<Grade>,
) -> Result<Board, NoBoard> {
    match grade {
        _ if !no_guess => Ok(uniform_board(spec, first, seed)),
        Some(grade) => graded_board(spec, first, seed, grade).await,
        None => no_guess_board(spec, first, seed).await.map_err(NoBoard::TooDense),
    }
}
