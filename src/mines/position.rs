//! What a player sees of a game, which is all that a solver is given.

use super::{Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Hidden,
    /// Hidden too: a flag proves nothing.
    Flagged,
    Open(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    mine_count: usize,
    cells: Vec<Cell>,
}

impl Position {
    pub fn new(size: Size, mine_count: usize, cell: impl FnMut(Square) -> Cell) -> Self {
        Self { size, mine_count, cells: size.squares().map(cell).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The board's total, flagged or not.
    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub fn cell(&self, square: Square) -> Cell {
        self.cells[self.size.index(square)]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
