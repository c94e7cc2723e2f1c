//! The exact solver: the best mean from every state of a game. See `docs/yatzy-solver.md`.

mod keeps;
mod scoring;
mod situation;
mod standing;
mod table;
mod turn;
mod upper_sums;
mod values;

pub use situation::{Impossible, Situation};
pub(super) use turn::Turn;
pub use turn::{Advice, Choice};

use super::{Card, RuleSet, Rules};
use crate::job::{Pace, end_slice};
use fearless_simd::Level;
use keeps::Keeps;
use scoring::Scoring;
use standing::{Sheet, Standing};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use table::Table;
use values::Scratch;

/// In [`Pace`]'s units, with the 128-bit instructions of a browser.
const VECTOR_COST: u64 = 5_000;
const LISTING_COST: u64 = 100;
/// More threads than this would spend the solve on starting and on repeating each other's work.
const MAX_THREADS: usize = 64;

/// The solved table of one rule set.
#[derive(Clone)]
pub struct Solution {
    rule_set: RuleSet,
    table: Arc<Table>,
}

impl Solution {
    pub fn rule_set(&self) -> RuleSet {
        self.rule_set
    }

    /// The mean of a whole game under best play.
    pub fn mean(&self) -> f64 {
        self.table.mean(Standing::default())
    }

    /// Every legal choice, best first. The situation must be of this rule set.
    pub fn advise(&self, situation: &Situation) -> Vec<Advice> {
        debug_assert_eq!(situation.rule_set(), self.rule_set);
        Turn::new(&self.table, situation.standing, 1.0)
            .advise(situation.dice, situation.throws_left)
    }

    /// The next turn on a card that is not full, with later turns weighted by `foresight`.
    pub(super) fn turn(&self, card: &Card, foresight: f64) -> Turn<'_> {
        Turn::new(&self.table, Standing::of(self.rule_set.rules(), card), foresight)
    }
}

/// Solves a rule set in slices, while `progress` goes from 0 to 1. All but one of the `threads`
/// work in the background, also between slices. The result is the same to the bit on any device.
pub async fn solve(rule_set: RuleSet, threads: usize, progress: Rc<Cell<f32>>) -> Solution {
    solve_with(Level::new(), rule_set, threads, &progress).await
}

async fn solve_with(
    level: Level,
    rule_set: RuleSet,
    threads: usize,
    progress: &Cell<f32>,
) -> Solution {
    let keeps = Keeps::new();
    let scoring = Scoring::new(rule_set.rules(), &keeps);
    end_slice().await;
    let table = Arc::new(Table::new(keeps, scoring, level));
    end_slice().await;
    let mut pace = Pace::default();
    let sheets = reachable(rule_set.rules(), &mut pace).await;
    let queue = Arc::new(Queue { sheets, taken: AtomicUsize::new(0) });
    if cfg!(not(target_family = "wasm")) {
        for _ in 1..threads.min(MAX_THREADS) {
            let (table, queue) = (table.clone(), queue.clone());
            // A thread that cannot start leaves its share to the others.
            let _ = std::thread::Builder::new().spawn(move || {
                let mut scratch = Scratch::new();
                while let Some((sheet, _)) = queue.take() {
                    table.solve(sheet, &mut scratch);
                }
            });
            pace.spend(10 * VECTOR_COST).await;
        }
    }
    let mut scratch = Scratch::new();
    while let Some((sheet, share)) = queue.take() {
        progress.set(share);
        pace.spend(table.solve(sheet, &mut scratch) as u64 * VECTOR_COST).await;
    }
    // Another thread may still be at the empty sheet, whose solving implies all the others'.
    table.solve(Sheet::default(), &mut scratch);
    progress.set(1.0);
    Solution { rule_set, table }
}

/// The sheets that the rule set's order allows, turn by turn.
async fn reachable(rules: &Rules, pace: &mut Pace) -> Vec<Sheet> {
    let mut listed = vec![false; Sheet::count(rules)];
    let mut sheets = vec![Sheet::default()];
    let mut visited = 0;
    while let Some(&sheet) = sheets.get(visited) {
        sheet.each_next(rules, |next| {
            if !std::mem::replace(&mut listed[next.index()], true) {
                sheets.push(next);
            }
        });
        visited += 1;
        pace.spend(LISTING_COST).await;
    }
    sheets
}

struct Queue {
    sheets: Vec<Sheet>,
    taken: AtomicUsize,
}

impl Queue {
    /// The fullest sheet that no thread has taken, and the share of the sheets taken before it.
    fn take(&self) -> Option<(Sheet, f32)> {
        let taken = self.taken.fetch_add(1, Ordering::Relaxed);
        let sheet = self.sheets.iter().nth_back(taken)?;
        Some((*sheet, taken as f32 / self.sheets.len() as f32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::finish;

    #[test]
    fn instructions_and_threads_do_not_change_a_bit() {
        let rule_set = RuleSet::American;
        let plain = finish(solve_with(Level::baseline(), rule_set, 1, &Cell::default()));
        let fast = finish(solve_with(Level::new(), rule_set, 5, &Cell::default()));
        for sheet in finish(reachable(rule_set.rules(), &mut Pace::default())) {
            let possible = upper_sums::possible_sums(sheet.filled);
            for upper_sum in (0..128).filter(|sum| possible >> sum & 1 == 1) {
                let standing = Standing { sheet, upper_sum };
                assert_eq!(plain.table.mean(standing), fast.table.mean(standing), "{standing:?}");
            }
        }
    }
}
