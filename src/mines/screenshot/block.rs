//! Rectangles of squares.

use crate::job::Pace;
use crate::mines::Size;

/// A rectangle of a lattice's squares, which ends before `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Block {
    pub fn width(self) -> usize {
        self.right - self.left
    }

    pub fn height(self) -> usize {
        self.bottom - self.top
    }

    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The column and the row of a square, by its place in reading order.
    pub fn square(self, index: usize) -> (usize, usize) {
        (self.left + index % self.width(), self.top + index / self.width())
    }

    pub fn squares(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.area()).map(move |index| self.square(index))
    }

    pub fn grown(self, by: usize, within: Self) -> Self {
        Self {
            left: self.left.saturating_sub(by),
            top: self.top.saturating_sub(by),
            right: within.right.min(self.right + by),
            bottom: within.bottom.min(self.bottom + by),
        }
    }

    /// The part with the greatest sum of `merits`, which are in reading order.
    pub async fn best_part(self, merits: &[f32], pace: &mut Pace) -> Self {
        let mut best = Self::default();
        let mut most = 0.0;
        for top in self.top..self.bottom {
            let mut columns = vec![0.0; self.width()];
            for bottom in top..self.bottom.min(top + Size::MAX_SIDE + 1) {
                let row = &merits[(bottom - self.top) * self.width()..];
                let mut left = self.left;
                let mut sum = 0.0;
                for ((x, column), merit) in (self.left..).zip(&mut columns).zip(row) {
                    *column += merit;
                    if sum <= 0.0 {
                        left = x;
                        sum = 0.0;
                    }
                    sum += *column;
                    if sum > most {
                        most = sum;
                        best = Self { left, top, right: x + 1, bottom: bottom + 1 };
                    }
                }
            }
            pace.spend(self.area() as u64).await;
        }
        best
    }
}
