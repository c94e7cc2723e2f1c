//! Boards that logic alone solves from the first dig.
//!
//! A seed's board is frozen. It depends on the order of the random draws here, and on two facts
//! that no tuning of the solver can change: whether a board can be solved at all, and where the
//! one- and two-number rules come to a stop.

mod graded;
mod repair;

pub use graded::{NoBoard, graded_board};

use super::playout::Playout;
use super::solver::Counter;
use super::{Board, Level, Size, Spec, Square, uniform_board};
use crate::chance::Chance;

/// The stream of a seed that no-guess boards are drawn from.
const STREAM: u64 = 3;
/// How many uniform boards a custom size gets, if it is no larger and no denser than Hard.
const CUSTOM_DRAWS: usize = 200;

/// More mines than the `most` that a no-guess board of the size can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooDense {
    pub most: usize,
}

impl TooDense {
    pub fn check(spec: Spec) -> Result<(), Self> {
        let most = no_guess_limit(spec.size());
        if spec.mines() > most { Err(Self { most }) } else { Ok(()) }
    }
}

/// The most mines on a no-guess board of this size.
pub fn no_guess_limit(size: Size) -> usize {
    // Walls of mines cut a strip off again and again, and a denser one can take minutes to repair.
    let is_strip = size.width().min(size.height()) < 12 && size.width().max(size.height()) > 30;
    let percent = if is_strip { 30 } else { 40 };
    (size.area() * percent / 100).min(Spec::most_mines(size))
}

/// A first dig outside the board is taken as the nearest square on it.
pub async fn no_guess_board(spec: Spec, first: Square, seed: u64) -> Result<Board, TooDense> {
    let size = spec.size();
    TooDense::check(spec)?;
    let first =
        Square::new(first.x.min(size.width() as u8 - 1), first.y.min(size.height() as u8 - 1));
    let mut chance = Chance::stream(seed, STREAM);
    let mut counter = Counter::default();
    let mut draws = uniform_draws(spec);
    loop {
        let board = uniform_board(spec, first, chance.next_u64());
        let mut playout = Playout::new(&board, first);
        counter.pace.spend(25 * size.area() as u64).await;
        if draws > 0 {
            draws -= 1;
            if playout.dig_all_certain(&mut counter).await {
                return Ok(board);
            }
        } else if repair::repair(&mut playout, spec, first, &mut chance, &mut counter.pace).await {
            return Ok(playout.board());
        }
    }
}

/// How many boards are drawn in the hope of a solvable one, before one is repaired.
fn uniform_draws(spec: Spec) -> usize {
    let area = spec.size().area();
    let hard_area = Spec::HARD.size().area();
    if Level::of(spec.size(), spec.mines()) != Level::Custom {
        usize::MAX
    } else if area <= hard_area && spec.mines() * hard_area <= Spec::HARD.mines() * area {
        CUSTOM_DRAWS
    } else {
        0
    }
}
