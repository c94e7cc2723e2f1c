//! The best mean of every standing, worked out for sixteen upper sums at a time.

use super::keeps::Keeps;
use super::scoring::Scoring;
use super::standing::{Sheet, Standing};
use super::upper_sums::UpperSums;
use super::values::{LANES, Scratch};
use crate::yatzy::{Row, RowSet};
use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use std::sync::OnceLock;

/// Threads fill it side by side. Means here always include the bonus, as if it were paid last.
pub struct Table {
    pub keeps: Keeps,
    pub scoring: Scoring,
    level: Level,
    /// By the filled upper rows.
    sums: Vec<UpperSums>,
    /// By sheet, then by class of upper sum.
    means: Vec<OnceLock<Box<[f32]>>>,
}

impl Table {
    pub fn new(keeps: Keeps, scoring: Scoring, level: Level) -> Self {
        let rules = scoring.rules;
        let filled = |bits: usize| {
            let rows = Row::ALL.into_iter().filter(|&row| bits >> row as usize & 1 == 1);
            rows.fold(RowSet::NONE, RowSet::with)
        };
        let sums = (0..64).map(|bits| UpperSums::new(rules, filled(bits))).collect();
        let means = (0..Sheet::count(rules)).map(|_| OnceLock::new()).collect();
        Self { keeps, scoring, level, sums, means }
    }

    #[inline(always)]
    fn sums(&self, sheet: Sheet) -> &UpperSums {
        &self.sums[usize::from(sheet.filled.and(RowSet::UPPER).bits())]
    }

    #[inline(always)]
    fn solved(&self, sheet: Sheet) -> &[f32] {
        let means = self.means.get(sheet.index()).and_then(OnceLock::get);
        debug_assert!(means.is_some(), "{sheet:?} is not solved");
        means.map_or(&[], |means| means)
    }

    /// The upper sum must be one that the filled rows can hold.
    pub fn mean(&self, Standing { sheet, upper_sum }: Standing) -> f64 {
        let class = self.sums(sheet).class_of(upper_sum as u8);
        self.solved(sheet).get(class).map_or(0.0, |&mean| mean.into())
    }

    /// The means after scoring in a row, for one vector of the sheet's upper sums.
    #[inline(always)]
    fn means_after<S: Simd>(
        &self,
        simd: S,
        (sheet, vector): (Sheet, usize),
        row: Row,
        points: u16,
    ) -> f32x16<S> {
        let next = sheet.after(self.scoring.rules, row, points);
        let (means, lanes) = (self.solved(next), vector * LANES..(vector + 1) * LANES);
        if row.face().is_none() {
            return f32x16::from_slice(simd, &means[lanes]);
        }
        let (mut picked, sums) = ([0.0; LANES], self.sums(next));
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
        let cell = &self.means[sheet.index()];
        if cell.get().is_some() {
            return 0;
        }
        let mut vectors = self.sums(sheet).samples.len() / LANES;
        sheet.each_next(self.scoring.rules, |next| {
            if self.means[next.index()].get().is_none() {
                vectors += self.solve(next, scratch);
            }
        });
        let means = dispatch!(self.level, simd => self.work_out(simd, sheet, scratch));
        cell.get_or_init(|| means);
        vectors
    }

    #[inline(always)]
    fn work_out<S: Simd>(&self, simd: S, sheet: Sheet, scratch: &mut Scratch) -> Box<[f32]> {
        let (rules, samples) = (self.scoring.rules, &self.sums(sheet).samples);
        if sheet.filled == rules.rows {
            let bonus = |&sum: &u8| Standing { sheet, upper_sum: sum.into() }.bonus(rules);
            return samples.iter().map(bonus).map(f32::from).collect();
        }
        let mut means = vec![0.0; samples.len()].into_boxed_slice();
        let mut values = scratch.vectors(simd);
        for (vector, lanes) in means.chunks_exact_mut(LANES).enumerate() {
            let floor = self.scoring.score(
                sheet,
                #[inline(always)]
                |row, points| self.means_after(simd, (sheet, vector), row, points),
                &mut values,
            );
            self.keeps.throw(&mut values);
            self.keeps.choose(&mut values);
            self.keeps.throw(&mut values);
            (floor + self.keeps.mean(&mut values)).store_slice(lanes);
        }
        means
    }
}
