//! Approximate odds, for a position past the work limit.

use super::logic::{Known, Logic, Place};
use crate::job::Pace;

const ROUNDS: usize = 30;
/// An estimate stays this far from certainty.
const DOUBT: f64 = 0.001;

/// Fits the uncertain risks, by place, so that they add up to each number and to the total.
pub async fn refine(logic: &Logic, risks: &mut [f64], pace: &mut Pace) {
    let undecided: Vec<Place> = logic.all(Known::Nothing).collect();
    let numbers: Vec<Place> = logic.live_numbers().collect();
    let mut around = Vec::new();
    for _ in 0..ROUNDS {
        fit(risks, &undecided, logic.mines_left() as f64);
        pace.spend(10 * undecided.len() as u64).await;
        for &number in &numbers {
            around.clear();
            around.extend(logic.undecided_around(number));
            fit(risks, &around, logic.spot(number).need.into());
            pace.spend(80).await;
        }
    }
}

/// Scales the squares' odds by one factor, which brings their sum towards `mines`.
fn fit(risks: &mut [f64], squares: &[Place], mines: f64) {
    let sum: f64 = squares.iter().map(|&place| risks[place]).sum();
    let count = squares.len() as f64;
    let up = mines * (count - sum);
    let down = sum * (count - mines);
    if up <= 0.0 || down <= 0.0 {
        return;
    }
    for &place in squares {
        let risk = risks[place];
        if risk > 0.0 && risk < 1.0 {
            risks[place] =
                (risk * up / (risk * up + (1.0 - risk) * down)).clamp(DOUBT, 1.0 - DOUBT);
        }
    }
}
