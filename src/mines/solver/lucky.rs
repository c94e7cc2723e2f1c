//! Lucky guesses: the mines are laid anew, so that a forced guess comes off.

use super::analysis::Study;
use super::count::Counter;
use super::logic::{Known, Place};
use crate::chance::Chance;
use crate::mines::{Board, Position, Square};

/// A board that agrees with the position and has no mine on the different squares `dug`, each such
/// board as likely as another. `None` if a square was certainly safe, or there is no such board.
pub async fn lucky_board(
    position: Position,
    dug: Vec<Square>,
    mut chance: Chance,
) -> Option<Board> {
    let mut counter = Counter::default();
    let Study { mut logic, .. } = Study::of(&position, &mut counter).await.ok()?;
    if logic.all(Known::Safe).next().is_some() {
        return None;
    }
    for square in dug {
        let place = logic.place(square);
        if logic.known(place) != Known::Nothing {
            return None;
        }
        logic.decide(place, false);
    }
    loop {
        let odds = counter.solve(&mut logic).await.ok()?;
        counter.pace.spend(10 * position.size().area() as u64).await;
        let Some(place) = logic.all(Known::Nothing).find(|&place| logic.spot(place).numbers != 0)
        else {
            break;
        };
        let luck = (f64::from(chance.below(u32::MAX)) + 0.5) / f64::from(u32::MAX);
        logic.decide(place, luck < odds.by_place(&logic)[place]);
    }
    let mut mines: Vec<Place> = logic.all(Known::Mine).collect();
    let mut free: Vec<Place> = logic.all(Known::Nothing).collect();
    while mines.len() < position.mine_count() && !free.is_empty() {
        mines.push(free.swap_remove(chance.below(free.len() as u32) as usize));
    }
    Some(Board::new(position.size(), mines.into_iter().map(|place| logic.square(place))))
}
