//! A minefield written out plainly. It shares no code with the game.

use std::collections::BTreeSet;

/// Column and row, from 0.
pub type Place = (u8, u8);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    pub width: u8,
    pub height: u8,
    pub mines: BTreeSet<Place>,
    pub open: BTreeSet<Place>,
    pub flags: BTreeSet<Place>,
}

impl Field {
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn around(&self, (x, y): Place) -> Vec<Place> {
        let columns = x.saturating_sub(1)..self.width.min(x + 2);
        let rows = y.saturating_sub(1)..self.height.min(y + 2);
        let block = rows.flat_map(|row| columns.clone().map(move |column| (column, row)));
        block.filter(|&near| near != (x, y)).collect()
    }

    pub fn number(&self, place: Place) -> usize {
        self.around(place).iter().filter(|near| self.mines.contains(near)).count()
    }

    pub fn hidden_safe(&self) -> Vec<Place> {
        self.places().filter(|it| !self.mines.contains(it) && !self.open.contains(it)).collect()
    }

    /// Opens a safe square, and returns how many opened with it.
    pub fn dig(&mut self, place: Place) -> usize {
        if self.flags.contains(&place) || !self.open.insert(place) {
            return 0;
        }
        let beyond = if self.number(place) == 0 { self.around(place) } else { Vec::new() };
        1 + beyond.into_iter().map(|near| self.dig(near)).sum::<usize>()
    }

    /// The fewest digs that clear the board.
    pub fn bbbv(&self) -> u32 {
        let mut fresh = Self { open: BTreeSet::new(), flags: BTreeSet::new(), ..self.clone() };
        let mut safe = fresh.hidden_safe();
        safe.sort_by_key(|&place| self.number(place));
        safe.into_iter().filter(|&place| fresh.dig(place) > 0).count() as u32
    }

    /// Takes mines that have moved, which must agree with all that is shown.
    pub fn move_mines(&mut self, mines: BTreeSet<Place>) {
        let moved = Self { mines, ..self.clone() };
        assert_eq!(moved.mines.len(), self.mines.len());
        for &place in &self.open {
            assert!(!moved.mines.contains(&place) && moved.number(place) == self.number(place));
        }
        *self = moved;
    }
}
