//! A laid field: where the mines are.

use super::{Size, Square};

const MINE: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// Each square's number, or [`MINE`].
    numbers: Vec<u8>,
    mine_count: usize,
    first: Option<Square>,
}

/// How much digging a board takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Workload {
    /// 3BV: the fewest digs that clear the board.
    pub bbbv: u32,
    /// The connected areas of empty squares.
    pub openings: u32,
    /// The part of the 3BV that has been dug.
    pub bbbv_done: u32,
}

impl Board {
    /// Repeated squares count once, and squares outside the board not at all.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Square>) -> Self {
        let mut board = Self { size, numbers: vec![0; size.area()], mine_count: 0, first: None };
        for mine in mines.into_iter().filter(|&mine| size.contains(mine)) {
            if std::mem::replace(&mut board.numbers[size.index(mine)], MINE) == MINE {
                continue;
            }
            board.mine_count += 1;
            for neighbour in size.neighbours(mine) {
                let number = &mut board.numbers[size.index(neighbour)];
                *number += u8::from(*number != MINE);
            }
        }
        board
    }

    /// Marks where to dig first. A mine or a square outside the board leaves no mark.
    pub fn with_first(mut self, first: Option<Square>) -> Self {
        self.first = first.filter(|&square| self.size.contains(square) && !self.is_mine(square));
        self
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub fn first(&self) -> Option<Square> {
        self.first
    }

    pub fn is_mine(&self, square: Square) -> bool {
        self.number(square).is_none()
    }

    /// How many neighbours are mines, or `None` for a mine.
    pub fn number(&self, square: Square) -> Option<u8> {
        Some(self.numbers[self.size.index(square)]).filter(|&number| number != MINE)
    }

    /// The mines in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.is_mine(square))
    }

    pub fn workload(&self) -> Workload {
        self.workload_after(|_| false)
    }

    /// Whether it is a number that no opening uncovers.
    pub fn is_lone_number(&self, square: Square) -> bool {
        let is_empty = |square| self.number(square) == Some(0);
        !self.is_mine(square) && !is_empty(square) && !self.size.neighbours(square).any(is_empty)
    }

    /// The connected groups of lone numbers.
    pub fn islands(&self) -> u32 {
        let mut is_left: Vec<bool> =
            self.size.squares().map(|it| self.is_lone_number(it)).collect();
        let mut take = |&square: &Square| std::mem::take(&mut is_left[self.size.index(square)]);
        let mut islands = 0;
        for start in self.size.squares() {
            if !take(&start) {
                continue;
            }
            islands += 1;
            let mut waiting = vec![start];
            while let Some(square) = waiting.pop() {
                waiting.extend(self.size.neighbours(square).filter(&mut take));
            }
        }
        islands
    }

    /// The workload once some squares have been opened.
    pub fn workload_after(&self, is_open: impl Fn(Square) -> bool) -> Workload {
        let mut workload = Workload::default();
        let mut reached = vec![false; self.size.area()];
        for start in self.size.squares().filter(|&square| self.number(square) == Some(0)) {
            if reached[self.size.index(start)] {
                continue;
            }
            self.flood(start, |square| {
                !std::mem::replace(&mut reached[self.size.index(square)], true)
            });
            workload.openings += 1;
            workload.bbbv += 1;
            workload.bbbv_done += u32::from(is_open(start));
        }
        let is_lone = |&square: &Square| !reached[self.size.index(square)] && !self.is_mine(square);
        for square in self.size.squares().filter(is_lone) {
            workload.bbbv += 1;
            workload.bbbv_done += u32::from(is_open(square));
        }
        workload
    }

    /// Offers `start` to `open`, and then the neighbours of every empty square that it accepts.
    /// `open` must accept a square at most once.
    pub fn flood(&self, start: Square, mut open: impl FnMut(Square) -> bool) {
        let mut spreads = |x, y| {
            let square = Square::new(x, y);
            open(square) && self.number(square) == Some(0)
        };
        if !spreads(start.x, start.y) {
            return;
        }
        let last_x = self.size.width() as u8 - 1;
        let last_y = self.size.height() as u8 - 1;
        // Going by runs offers a square three times, where going by squares would take eight.
        let mut runs = vec![Run { y: start.y, left: start.x, right: start.x }];
        while let Some(Run { y: row, mut left, mut right }) = runs.pop() {
            while left > 0 && spreads(left - 1, row) {
                left -= 1;
            }
            while right < last_x && spreads(right + 1, row) {
                right += 1;
            }
            for y in [row.wrapping_sub(1), row + 1].into_iter().filter(|&y| y <= last_y) {
                for x in left.saturating_sub(1)..last_x.min(right + 1) + 1 {
                    if !spreads(x, y) {
                        continue;
                    }
                    match runs.last_mut() {
                        Some(run) if run.y == y && run.right + 1 == x => run.right = x,
                        _ => runs.push(Run { y, left: x, right: x }),
                    }
                }
            }
        }
    }
}

/// Empty squares side by side, whose neighbours are still to be opened.
struct Run {
    y: u8,
    left: u8,
    right: u8,
}
