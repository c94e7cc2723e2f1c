//! The choice between ordinary boards and no-guess ones.

use super::{Board, Grade, NoBoard, Spec, Square, graded_board, no_guess_board, uniform_board};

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
