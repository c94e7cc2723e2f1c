//! A quick test of a reading: which numbers cannot be met, going by one number at a time.

use crate::mines::{Cell, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Unknown,
    Mine,
    Nothing,
}

pub struct Clashes {
    /// By their places in reading order.
    pub numbers: Vec<usize>,
    breaks_total: bool,
}

/// The neighbours of each square, by their places in reading order.
pub struct Neighbours(Vec<Vec<usize>>);

impl Neighbours {
    pub fn on(size: Size) -> Self {
        let around = |square| size.neighbours(square).map(|it| size.index(it)).collect();
        Self(size.squares().map(around).collect())
    }

    pub fn of(&self, index: usize) -> &[usize] {
        &self.0[index]
    }
}

impl Clashes {
    /// A number at a cut may have mines beyond it, and is passed over.
    pub fn of(
        cells: &[Cell],
        is_at_cut: &[bool],
        neighbours: &Neighbours,
        total: Option<usize>,
    ) -> Self {
        let at_first = |cell: &Cell| match cell {
            Cell::Open(_) => Holds::Nothing,
            Cell::Hidden | Cell::Flagged => Holds::Unknown,
        };
        let mut holds: Vec<Holds> = cells.iter().map(at_first).collect();
        let mut numbers = Vec::new();
        let mut is_done = is_at_cut.to_vec();
        let mut waiting: Vec<usize> = (0..cells.len()).collect();
        while let Some(index) = waiting.pop() {
            let Cell::Open(number) = cells[index] else { continue };
            if is_done[index] {
                continue;
            }
            let around = neighbours.of(index);
            let count = |what| around.iter().filter(|&&it| holds[it] == what).count();
            let least = count(Holds::Mine);
            let most = least + count(Holds::Unknown);
            let number = usize::from(number);
            is_done[index] = number <= least || number >= most;
            if number < least || number > most {
                numbers.push(index);
            } else if is_done[index] {
                for &other in around {
                    if holds[other] == Holds::Unknown {
                        holds[other] = if number == least { Holds::Nothing } else { Holds::Mine };
                        waiting.extend(neighbours.of(other));
                    }
                }
            }
        }
        let count = |what| holds.iter().filter(|&&it| it == what).count();
        let totals = count(Holds::Mine)..=count(Holds::Mine) + count(Holds::Unknown);
        Self { numbers, breaks_total: total.is_some_and(|total| !totals.contains(&total)) }
    }

    pub fn count(&self) -> usize {
        self.numbers.len() + usize::from(self.breaks_total)
    }
}
