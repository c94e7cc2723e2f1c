//! The best mean of all that can follow from one card, worked out for sixteen upper sums at a time.

use super::progress::{Progress, Sheet};
use super::scoring::Scoring;
use super::upper_sums::{UpperSums, possible_sums};
use super::values::{KeepSlot, LANES, Scratch, Values};
use crate::yatzy::{Order, Row, RowSet, Rules};
use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use std::sync::{Arc, OnceLock};

/// A sheet's rows are numbered in two halves of this many.
const HALF: usize = Row::COUNT / 2;

/// Threads fill it side by side. Means here always include the bonus, as if it were paid last.
pub struct Table {
    scoring: Arc<Scoring>,
    root: Progress,
    level: Level,
    /// By the filled upper rows.
    sums: Vec<UpperSums>,
    /// What each half of a sheet's rows adds to its place in `means`.
    places: [Vec<u32>; 2],
    /// By sheet, then by saved throws, then by class of upper sum.
    means: Vec<OnceLock<Box<[f32]>>>,
}

/// Sixteen classes of upper sum on one sheet.
#[derive(Clone, Copy)]
struct Batch {
    sheet: Sheet,
    first_class: usize,
}

impl Table {
    pub fn new(scoring: Arc<Scoring>, root: Progress, level: Level) -> Self {
        let rules = &scoring.rules;
        let open = root.open(rules);
        let sums_with = |bits| {
            let filled_since = RowSet::from_bits(bits).and(open);
            let held = possible_sums(rules, filled_since) << root.upper_sum;
            UpperSums::new(rules, held, open.minus(filled_since))
        };
        let is_forced = rules.order == Order::Forced;
        // The lowest bit of a place is the sheet's `earns_extra`.
        let place_of = |filled: RowSet| {
            if is_forced {
                return 2 * filled.and(open).len() as u32;
            }
            let bits = (1..).zip(open.iter()).filter(|&(_, row)| filled.contains(row));
            bits.map(|(bit, _)| 1_u32 << bit).sum::<u32>()
        };
        let half = |shift: usize| {
            (0..1 << HALF).map(|bits| place_of(RowSet::from_bits(bits << shift))).collect()
        };
        Self {
            sums: (0..64).map(sums_with).collect(),
            places: [half(0), half(HALF)],
            means: (0..place_of(open) + 2).map(|_| OnceLock::new()).collect(),
            scoring,
            root,
            level,
        }
    }

    fn rules(&self) -> &Rules {
        &self.scoring.rules
    }

    #[inline(always)]
    fn place(&self, sheet: Sheet) -> usize {
        let bits = sheet.filled.bits() as usize;
        let rows = self.places[0][bits % (1 << HALF)] + self.places[1][bits >> HALF];
        rows as usize + usize::from(sheet.earns_extra)
    }

    #[inline(always)]
    fn sums(&self, sheet: Sheet) -> &UpperSums {
        &self.sums[sheet.filled.and(RowSet::UPPER).bits() as usize]
    }

    /// The most throws that can have been saved by the time of a sheet.
    fn most_saved(&self, sheet: Sheet) -> usize {
        if !self.rules().saved_throws {
            return 0;
        }
        let turns = sheet.filled.minus(self.root.sheet.filled).len();
        usize::from(self.root.saved_throws) + turns * usize::from(Rules::THROWS - 1)
    }

    /// The sheets that the order allows, turn by turn from the root.
    pub fn sheets(&self) -> impl Iterator<Item = Sheet> {
        let mut is_listed = vec![false; self.means.len()];
        let mut waiting = std::collections::VecDeque::from([self.root.sheet]);
        std::iter::from_fn(move || {
            let sheet = waiting.pop_front()?;
            sheet.each_next(self.rules(), |next| {
                if !std::mem::replace(&mut is_listed[self.place(next)], true) {
                    waiting.push_back(next);
                }
            });
            Some(sheet)
        })
    }

    /// A solved sheet's means with so many saved throws, by class of upper sum.
    #[inline(always)]
    fn solved(&self, sheet: Sheet, saved_throws: usize) -> &[f32] {
        let means = self.means[self.place(sheet)].get();
        debug_assert!(means.is_some(), "{sheet:?} is not solved");
        let start = saved_throws * self.sums(sheet).samples.len();
        means.and_then(|means| means.get(start..)).unwrap_or(&[])
    }

    /// Whether play can lead from the root to the card.
    pub fn covers(&self, Progress { sheet, upper_sum, saved_throws }: Progress) -> bool {
        let mut reached = self.root.sheet.filled;
        let is_in_order = sheet.filled.minus(reached).iter().all(|row| {
            let is_in_turn = self.rules().rows_in_turn(reached).contains(row);
            reached = reached.with(row);
            is_in_turn
        });
        is_in_order
            && reached == sheet.filled
            && self.means[self.place(sheet)].get().is_some()
            && self.sums(sheet).holds(upper_sum)
            && usize::from(saved_throws) <= self.most_saved(sheet)
    }

    /// The card must be one that the table covers.
    pub fn mean(&self, Progress { sheet, upper_sum, saved_throws }: Progress) -> f64 {
        let class = self.sums(sheet).class_of(upper_sum as u8);
        self.solved(sheet, saved_throws.into()).get(class).map_or(0.0, |&mean| mean.into())
    }

    #[inline(always)]
    fn means_after<S: Simd>(
        &self,
        simd: S,
        Batch { sheet, first_class }: Batch,
        (row, points): (Row, u16),
        saved_throws: usize,
    ) -> f32x16<S> {
        let next = sheet.after(self.rules(), row, points);
        let means = self.solved(next, saved_throws);
        let lanes = first_class..first_class + LANES;
        if row.face().is_none() {
            return f32x16::from_slice(simd, &means[lanes]);
        }
        let sums = self.sums(next);
        let mut picked = [0.0; LANES];
        for (mean, sample) in picked.iter_mut().zip(&self.sums(sheet).samples[lanes]) {
            *mean = means[sums.class_of(sample + points as u8)];
        }
        f32x16::simd_from(simd, picked)
    }

    /// Solves a sheet, and returns how many vectors that took.
    ///
    /// Later sheets that another thread has yet to deliver are solved again here. The result is
    /// the same, and so no thread, least of all the window's, ever waits for another.
    pub fn solve(&self, sheet: Sheet, scratch: &mut Scratch) -> usize {
        let cell = &self.means[self.place(sheet)];
        if cell.get().is_some() {
            return 0;
        }
        let mut vectors = 0;
        sheet.each_next(self.rules(), |next| {
            if self.means[self.place(next)].get().is_none() {
                vectors += self.solve(next, scratch);
            }
        });
        let means = dispatch!(self.level, simd => self.work_out(simd, sheet, scratch));
        vectors + cell.get_or_init(|| means).len() / LANES
    }

    #[inline(always)]
    fn work_out<S: Simd>(&self, simd: S, sheet: Sheet, scratch: &mut Scratch) -> Box<[f32]> {
        let rules = self.rules();
        let samples = &self.sums(sheet).samples;
        let count = samples.len() * (self.most_saved(sheet) + 1);
        if sheet.filled == rules.rows() {
            let bonus =
                |&sum: &u8| if u16::from(sum) >= rules.bonus_from { rules.bonus } else { 0 };
            return samples.iter().map(bonus).map(f32::from).cycle().take(count).collect();
        }
        let mut means = vec![0.0; count].into_boxed_slice();
        let keeps = &self.scoring.keeps;
        let mut values = scratch.vectors(simd);
        for first_class in (0..samples.len()).step_by(LANES) {
            let batch = Batch { sheet, first_class };
            let floor = self.scoring.score(
                sheet,
                #[inline(always)]
                |row, points| self.means_after(simd, batch, (row, points), 0),
                &mut values,
            );
            keeps.throw(&mut values);
            if !rules.saved_throws {
                keeps.choose(&mut values);
                keeps.throw(&mut values);
                (floor + keeps.mean(&mut values)).store_slice(&mut means[first_class..][..LANES]);
                continue;
            }
            // Each further throw builds on the one before, so one pass serves every saved number.
            let throws = usize::from(Rules::THROWS);
            for throws_left in 1..self.most_saved(sheet) + throws {
                keeps.choose(&mut values);
                self.scoring.raise(
                    sheet,
                    #[inline(always)]
                    |row, points| self.means_after(simd, batch, (row, points), throws_left) - floor,
                    &mut values,
                );
                keeps.throw(&mut values);
                if let Some(saved) = (throws_left + 1).checked_sub(throws) {
                    let mean = values.get(KeepSlot::of(0)) * values.constant(keeps.chance(0));
                    let lanes = &mut means[saved * samples.len() + first_class..][..LANES];
                    (floor + mean).store_slice(lanes);
                }
            }
        }
        means
    }
}
