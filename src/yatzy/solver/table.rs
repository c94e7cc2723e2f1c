//! The best mean of every standing, worked out for sixteen upper sums at a time.

use super::keeps::Keeps;
use super::scoring::Scoring;
use super::standing::{Sheet, Standing};
use super::values::{LANES, Scratch};
use crate::yatzy::{RowSet, Rules};
use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use std::sync::OnceLock;

/// The upper sums of one sheet that need telling apart: from the last that cannot reach the bonus
/// any more, to the first that has it or the highest that the filled rows can hold.
#[derive(Clone, Copy, Default)]
struct Span {
    first: u16,
    last: u16,
}

impl Span {
    fn new(rules: &Rules, filled_upper: usize) -> Self {
        let most =
            |rows: usize| (1..=6).filter(|face| rows >> (face - 1) & 1 == 1).sum::<u16>() * 5;
        Self {
            first: rules.bonus_from.saturating_sub(most(!filled_upper) + 1),
            last: rules.bonus_from.min(most(filled_upper)),
        }
    }

    fn vectors(self) -> usize {
        usize::from(self.last - self.first) / LANES + 1
    }
}

/// Threads fill it side by side. Means here always include the bonus, as if it were paid last.
pub struct Table {
    pub keeps: Keeps,
    pub scoring: Scoring,
    level: Level,
    spans: [Span; 64],
    /// By sheet, then by upper sum from the first of its span.
    means: Vec<OnceLock<Box<[f32]>>>,
}

impl Table {
    pub fn new(keeps: Keeps, scoring: Scoring, level: Level) -> Self {
        let rules = scoring.rules;
        let spans = std::array::from_fn(|filled_upper| Span::new(rules, filled_upper));
        let means = (0..Sheet::count(rules)).map(|_| OnceLock::new()).collect();
        Self { keeps, scoring, level, spans, means }
    }

    fn span(&self, sheet: Sheet) -> Span {
        self.spans[usize::from(sheet.filled.and(RowSet::UPPER).bits())]
    }

    /// A solved sheet's means, and the place of the upper sum, which may be off either end.
    #[inline(always)]
    fn locate(&self, standing: Standing) -> (&[f32], isize) {
        let means = self.means.get(standing.sheet.index()).and_then(OnceLock::get);
        debug_assert!(means.is_some(), "{standing:?} is not solved");
        let place = standing.upper_sum as isize - self.span(standing.sheet).first as isize;
        (means.map_or(&[0.0], |means| means), place)
    }

    pub fn mean(&self, standing: Standing) -> f64 {
        let (means, place) = self.locate(standing);
        nearest(means, place).into()
    }

    /// The means of a standing and of those with the next fifteen upper sums.
    #[inline(always)]
    fn means_from<S: Simd>(&self, simd: S, standing: Standing) -> f32x16<S> {
        let (means, place) = self.locate(standing);
        match means.get(place as usize..).and_then(|rest| rest.get(..LANES)) {
            Some(lanes) => f32x16::from_slice(simd, lanes),
            None => f32x16::from_slice(simd, &nearest_lanes(means, place)),
        }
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
        let mut vectors = self.span(sheet).vectors();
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
        let (rules, span) = (self.scoring.rules, self.span(sheet));
        let mut means = vec![0.0; span.vectors() * LANES].into_boxed_slice();
        if sheet.filled == rules.rows {
            for (mean, upper_sum) in means.iter_mut().zip(span.first..) {
                *mean = Standing { sheet, upper_sum }.bonus(rules).into();
            }
            return means;
        }
        let mut values = scratch.vectors(simd);
        for (lanes, upper_sum) in means.chunks_exact_mut(LANES).zip((span.first..).step_by(LANES)) {
            let standing = Standing { sheet, upper_sum };
            let floor = self.scoring.score(
                sheet,
                #[inline(always)]
                |row, points| self.means_from(simd, standing.after(rules, row, points)),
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

fn nearest(means: &[f32], place: isize) -> f32 {
    means[(place.max(0) as usize).min(means.len() - 1)]
}

fn nearest_lanes(means: &[f32], place: isize) -> [f32; LANES] {
    std::array::from_fn(|lane| nearest(means, place + lane as isize))
}
