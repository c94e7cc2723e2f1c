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

    /// From cells in reading order. Any that are missing are hidden.
    pub fn from_cells(size: Size, mine_count: usize, cells: impl Iterator<Item = Cell>) -> Self {
        let mut cells: Vec<Cell> = cells.collect();
        cells.resize(size.area(), Cell::Hidden);
        Self { size, mine_count, cells }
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

    /// With this on each of the squares.
    pub fn with(&self, squares: &[Square], cell: Cell) -> Self {
        let mut changed = self.clone();
        for &square in squares {
            changed.cells[self.size.index(square)] = cell;
        }
        changed
    }

    pub fn without_flags(&self) -> Self {
        let cells =
            self.cells.iter().map(|&cell| if cell == Cell::Flagged { Cell::Hidden } else { cell });
        Self::from_cells(self.size, self.mine_count, cells)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
