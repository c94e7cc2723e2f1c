//! Filling a table in slices, on any number of threads.

use super::progress::Sheet;
use super::table::Table;
use super::values::Scratch;
use crate::job::Pace;
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// In [`Pace`]'s units, with the 128-bit instructions of a browser.
const VECTOR_COST: u64 = 5_000;
const LISTING_COST: u64 = 100;
/// More threads than this would spend the solve on starting and on repeating each other's work.
const MAX_THREADS: usize = 64;

/// `share` goes from 0 to 1. All but one of the `threads` work in the background, also between
/// slices. The result is the same to the bit on any device.
pub async fn fill(table: Table, threads: usize, share: &Cell<f32>) -> Arc<Table> {
    let mut pace = Pace::default();
    let mut sheets = Vec::new();
    for sheet in table.sheets() {
        sheets.push(sheet);
        pace.spend(LISTING_COST).await;
    }
    let root = sheets[0];
    let table = Arc::new(table);
    let queue = Arc::new(Queue { sheets, taken: AtomicUsize::new(0) });
    if cfg!(not(target_family = "wasm")) {
        for _ in 1..threads.min(MAX_THREADS) {
            let table = table.clone();
            let queue = queue.clone();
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
    while let Some((sheet, taken)) = queue.take() {
        share.set(taken);
        pace.spend(table.solve(sheet, &mut scratch) as u64 * VECTOR_COST).await;
    }
    // Another thread may still be at the root, whose solving implies all the others'.
    table.solve(root, &mut scratch);
    share.set(1.0);
    table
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
    use super::super::progress::Progress;
    use super::super::scoring::Scoring;
    use super::*;
    use crate::job::finish;
    use crate::yatzy::Rules;
    use fearless_simd::Level;

    #[test]
    fn instructions_and_threads_do_not_change_a_bit() {
        let scoring = Arc::new(Scoring::new(Rules::AMERICAN));
        let [plain, fast] = [(Level::baseline(), 1), (Level::new(), 5)].map(|(level, threads)| {
            let table = Table::new(scoring.clone(), Progress::default(), level);
            finish(fill(table, threads, &Cell::default()))
        });
        for sheet in plain.sheets() {
            let possible = super::super::upper_sums::possible_sums(&Rules::AMERICAN, sheet.filled);
            let cards = (0..128).map(|upper_sum| Progress { sheet, upper_sum, saved_throws: 0 });
            for progress in cards.filter(|it| possible >> it.upper_sum & 1 == 1) {
                assert_eq!(plain.mean(progress), fast.mean(progress), "{progress:?}");
            }
        }
    }
}
