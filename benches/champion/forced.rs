//! The most that any play can win against Perfect under `forced`, from the last seat.
//!
//! In an upper row more is always better, so every goal plays it alike. After those rows only the
//! lead matters, and the best play for each lead is worked out from the last row back.

use pipsweeper::internals::job::{Pace, finish};
use pipsweeper::internals::yatzy::fitting::{Ending, Progress, Scoring, Strategy, TurnEnd};
use pipsweeper::internals::yatzy::{Counts, Row, Rules, Solution};
use std::collections::BTreeMap;
use std::sync::Arc;

const RULES: Rules = Rules::FORCED;
/// No lead is larger.
const MOST: i32 = 400;

fn card_before(row: Row) -> Progress {
    let earlier = RULES.rows().iter().filter(|&other| other < row);
    earlier.fold(Progress::default(), |card, row| card.after(&RULES, row, 0, 0))
}

fn perfect_endings(row: Row, solution: &Solution) -> Vec<Ending> {
    let turn = finish(solution.turn_without_endgame(card_before(row)));
    turn.strategy.endings(Counts::default(), Rules::THROWS)
}

/// The chance of each upper sum.
fn upper_sums(solution: &Solution) -> BTreeMap<u16, f64> {
    let mut sums = BTreeMap::from([(0, 1.0)]);
    for row in RULES.rows().iter().filter(|row| row.face().is_some()) {
        let endings = perfect_endings(row, solution);
        for (sum, chance) in std::mem::take(&mut sums) {
            for ending in &endings {
                *sums.entry(sum + ending.end.points).or_default() += chance * ending.chance;
            }
        }
    }
    sums
}

/// The best mean, where a win is 1 and a loss 0.
fn best_mean(tie: f64, solution: &Solution) -> f64 {
    let scoring = Arc::new(Scoring::new(RULES));
    let at = |by_lead: &[f64], lead: i32| by_lead[(lead.clamp(-MOST, MOST) + MOST) as usize];
    let result = |lead: i32| if lead == 0 { tie } else { f64::from(lead > 0) };
    let mut worths: Vec<f64> = (-MOST..=MOST).map(result).collect();
    let lower: Vec<Row> = RULES.rows().iter().filter(|row| row.face().is_none()).collect();
    for &row in lower.iter().rev() {
        let own_turn = |lead: i32| {
            let worth = |end: TurnEnd, _| at(&worths, lead + i32::from(end.points));
            let sheet = card_before(row).sheet;
            let pace = &mut Pace::default();
            let best = finish(Strategy::new(scoring.clone(), sheet, Rules::THROWS, &worth, pace));
            best.worth_of_keep(0, Rules::THROWS).expect("there are so many throws")
        };
        let own: Vec<f64> = (-MOST..=MOST).map(own_turn).collect();
        let endings = perfect_endings(row, solution);
        let both_turns = |lead: i32| {
            endings.iter().map(|it| it.chance * at(&own, lead - i32::from(it.end.points))).sum()
        };
        worths = (-MOST..=MOST).map(both_turns).collect();
    }
    let sums = upper_sums(solution);
    let total = |&sum: &u16| i32::from(sum + if sum >= RULES.bonus_from { RULES.bonus } else { 0 });
    let mut mean = 0.0;
    for (own, own_chance) in &sums {
        for (theirs, their_chance) in &sums {
            mean += own_chance * their_chance * at(&worths, total(own) - total(theirs));
        }
    }
    mean
}

/// Ties leave a share of the decided games as it is when they count for just that share.
pub fn best_share_of_decided(solution: &Solution) -> f64 {
    (0..3).fold(0.5, |share, _| best_mean(share, solution))
}
