//! Right answers for small positions, by trying everything.

use crate::samples::hidden;
use pipsweeper::internals::mines::{Cell, Position, Square};
use std::collections::HashMap;

/// The ways to put mines on a position's hidden squares, each with a bit for a square.
pub struct Arrangements {
    pub hidden: Vec<Square>,
    pub all: Vec<u32>,
}

impl Arrangements {
    pub fn of(position: &Position) -> Self {
        let numbers: Vec<Square> = position.size().squares().collect();
        Self::fitting(position, &numbers, true)
    }

    /// Those that fit some of the numbers, and the total if it is to be heeded.
    pub fn fitting(position: &Position, numbers: &[Square], heed_total: bool) -> Self {
        let mut found = Self { hidden: hidden(position), all: Vec::new() };
        let mut rules = Vec::new();
        if heed_total {
            rules.push((u32::MAX, position.mine_count() as u32));
        }
        for &square in numbers {
            if let Cell::Open(number) = position.cell(square) {
                rules.push((found.around(square), number.into()));
            }
        }
        let fits =
            |mines: &u32| rules.iter().all(|&(mask, need)| (mines & mask).count_ones() == need);
        found.all = (0..1 << found.hidden.len()).filter(fits).collect();
        found
    }

    fn around(&self, square: Square) -> u32 {
        self.hidden.iter().filter(|near| near.touches(square)).map(|&near| self.bit(near)).sum()
    }

    pub fn bit(&self, square: Square) -> u32 {
        1 << self.hidden.iter().position(|&other| other == square).unwrap()
    }

    /// The chance that any of the squares is a mine.
    pub fn risk(&self, squares: &[Square]) -> f64 {
        let mask = squares.iter().fold(0, |mask, &square| mask | self.bit(square));
        self.all.iter().filter(|&mines| mines & mask != 0).count() as f64 / self.all.len() as f64
    }

    pub fn with_risk(&self, risk: f64) -> Vec<Square> {
        self.hidden.iter().copied().filter(|&square| self.risk(&[square]) == risk).collect()
    }

    /// How many arrangements perfect play wins after digging each hidden square first.
    pub fn wins_by_dig(&self) -> Vec<usize> {
        let mut memory = HashMap::new();
        self.hidden.iter().map(|&square| self.wins_after(&self.all, square, &mut memory)).collect()
    }

    fn wins_after(&self, set: &[u32], dig: Square, memory: &mut HashMap<Vec<u32>, usize>) -> usize {
        let parts = self.parts(set, dig).into_iter();
        parts.map(|part| self.wins(part, memory)).sum()
    }

    /// The arrangements that survive a dig, by the number that it shows.
    fn parts(&self, set: &[u32], dig: Square) -> [Vec<u32>; 9] {
        let bit = self.bit(dig);
        let around = self.around(dig);
        let mut parts: [Vec<u32>; 9] = Default::default();
        for &mines in set.iter().filter(|&mines| mines & bit == 0) {
            parts[(mines & around).count_ones() as usize].push(mines);
        }
        parts
    }

    fn wins(&self, set: Vec<u32>, memory: &mut HashMap<Vec<u32>, usize>) -> usize {
        if set.len() <= 1 {
            return set.len();
        }
        if let Some(&wins) = memory.get(&set) {
            return wins;
        }
        let changes = |&&dig: &&Square| !self.parts(&set, dig).contains(&set);
        let wins =
            self.hidden.iter().filter(changes).map(|&dig| self.wins_after(&set, dig, memory));
        let most = wins.max().unwrap();
        memory.insert(set, most);
        most
    }
}
