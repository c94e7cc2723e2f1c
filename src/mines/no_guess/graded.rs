//! No-guess boards of exactly one grade.

use super::{TooDense, repair, uniform_draws};
use crate::chance::Chance;
use crate::mines::playout::Playout;
use crate::mines::solver::Counter;
use crate::mines::{Board, Grade, Spec, Square, uniform_board};

const STREAM: u64 = 4;
/// The search ends after boards with this many squares in all have been tried.
const MOST_SQUARES: usize = 12_000_000;
const MOST_TRIES: usize = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoard {
    TooDense(TooDense),
    /// A long search has met none.
    OfGrade(Grade),
}

/// Draws uniform boards where those often have the grade. Otherwise one is repaired, and then its
/// mines are moved one at a time until it needs enough reasoning.
pub async fn graded_board(
    spec: Spec,
    first: Square,
    seed: u64,
    wanted: Grade,
) -> Result<Board, NoBoard> {
    TooDense::check(spec).map_err(NoBoard::TooDense)?;
    let mut chance = Chance::stream(seed, STREAM);
    let mut counter = Counter::default();
    let mut too_easy: Option<Board> = None;
    let mut tries = 0;
    while tries < (MOST_SQUARES / spec.size().area()).min(MOST_TRIES) {
        let is_drawn = tries < uniform_draws(spec);
        let mut board = match &too_easy {
            Some(board) if !is_drawn => with_a_mine_moved(board, first, &mut chance),
            _ => uniform_board(spec, first, chance.next_u64()),
        };
        if !is_drawn && too_easy.is_none() {
            let mut playout = Playout::new(&board, first);
            playout.uses_two_numbers = wanted > Grade::Simple;
            repair::repair(&mut playout, spec, first, &mut chance, &mut counter.pace).await;
            board = playout.board();
            tries += repair::PASSES;
        }
        tries += 1;
        counter.pace.spend(25 * spec.size().area() as u64).await;
        match Playout::new(&board, first).grade(wanted, &mut counter).await {
            Some(grade) if grade == wanted => return Ok(board),
            Some(_) => too_easy = Some(board),
            None => {}
        }
    }
    Err(NoBoard::OfGrade(wanted))
}

fn with_a_mine_moved(board: &Board, first: Square, chance: &mut Chance) -> Board {
    let mut mines: Vec<Square> = board.mines().collect();
    let to = board.size().square(chance.below(board.size().area() as u32) as usize);
    if !to.touches(first) && !board.is_mine(to) {
        let moved = chance.below(mines.len() as u32) as usize;
        mines[moved] = to;
    }
    Board::new(board.size(), mines).with_first(Some(first))
}
