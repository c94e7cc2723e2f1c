//! Moves mines until the one- and two-number rules solve a board.
//!
//! Where the rules stop, a mine is moved between two undecided squares. That spoils no earlier
//! step: a number that was used alone has no undecided neighbour left, and two that were used
//! together have only shared ones, which change both alike. So one pass does nearly all the work.

use crate::chance::Chance;
use crate::job::Pace;
use crate::mines::playout::Playout;
use crate::mines::solver::{Known, Place};
use crate::mines::{Spec, Square};

/// After this many passes a fresh board is the better bet.
pub const PASSES: usize = 60;
/// A pass ends after this many moves in a row that decide nothing.
const PATIENCE: usize = 40;

/// Returns whether it succeeded.
pub async fn repair(
    playout: &mut Playout,
    spec: Spec,
    first: Square,
    chance: &mut Chance,
    pace: &mut Pace,
) -> bool {
    for _ in 0..PASSES {
        if pass(playout, spec, chance, pace).await {
            return true;
        }
        loosen(playout, first, chance);
        playout.restart();
        pace.spend(25 * spec.size().area() as u64).await;
    }
    false
}

async fn pass(playout: &mut Playout, spec: Spec, chance: &mut Chance, pace: &mut Pace) -> bool {
    let mut pool = Pool { places: playout.logic().all(Known::Nothing).collect(), looks: 0 };
    let mut idle = 0;
    let mut undecided = 0;
    while !playout.dig_by_rules(pace).await {
        let logic = playout.logic();
        idle = if logic.undecided() == undecided { idle + 1 } else { 0 };
        undecided = logic.undecided();
        if idle == PATIENCE {
            return false;
        }
        // Clearing a square helps more often than filling one. Left to that, the mines would be
        // pushed ahead into one heap, so the choice leans towards keeping the density even.
        let crowded = logic.mines_left() as usize * spec.size().area() > spec.mines() * undecided;
        let fill = crowded != (chance.below(4) == 0);
        let on_border = |place| logic.spot(place).numbers != 0;
        let border =
            pool.pick(playout, chance, |place| on_border(place) && playout.is_mine(place) != fill);
        let other =
            border.and_then(|_| pool.pick(playout, chance, |place| playout.is_mine(place) == fill));
        pace.spend(8 * std::mem::take(&mut pool.looks)).await;
        match border.zip(other) {
            Some((border, other)) => playout.swap(border, other),
            None => return false,
        }
    }
    true
}

/// Trades some of the squares that a pass left undecided with decided ones nearby, which breaks
/// walls of mines and last 50/50s.
fn loosen(playout: &mut Playout, first: Square, chance: &mut Chance) {
    let logic = playout.logic();
    let mut trades = Vec::new();
    for place in logic.all(Known::Nothing) {
        let near = logic.neighbour(place, chance.below(8) as usize);
        if matches!(logic.known(near), Known::Mine | Known::Number)
            && !logic.square(near).touches(first)
        {
            trades.push((place, near));
        }
    }
    for (place, near) in trades {
        if playout.is_mine(place) != playout.is_mine(near) {
            playout.swap(place, near);
        }
    }
}

/// The undecided squares, among decided ones that are dropped as they are met.
struct Pool {
    places: Vec<Place>,
    looks: u64,
}

impl Pool {
    /// A random undecided square that is `wanted`, unless a long search meets none.
    fn pick(
        &mut self,
        playout: &Playout,
        chance: &mut Chance,
        wanted: impl Fn(Place) -> bool,
    ) -> Option<Place> {
        for _ in 0..8 * self.places.len() {
            self.looks += 1;
            let index = chance.below(self.places.len() as u32) as usize;
            let place = *self.places.get(index)?;
            if playout.logic().known(place) != Known::Nothing {
                self.places.swap_remove(index);
            } else if wanted(place) {
                return Some(place);
            }
        }
        None
    }
}
