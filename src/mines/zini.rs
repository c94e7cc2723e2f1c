//! Greedy ZiNi: the clicks that clear a board for one who knows it, and flags and chords wherever
//! that saves the most. Of equal squares the first by columns is taken, as the community does.

use super::{Board, Square};

struct Sweep<'a> {
    board: &'a Board,
    /// The openings that uncover each square: at most two, numbered from 1.
    openings: Vec<[usize; 2]>,
    /// Opened, or for a mine flagged.
    is_done: Vec<bool>,
    /// The clicks that a chord on each square would save.
    savings: Vec<i32>,
    clicks: u32,
}

pub fn zini(board: &Board) -> u32 {
    let size = board.size();
    let mut safe: Vec<Square> = size.squares().filter(|&square| !board.is_mine(square)).collect();
    safe.sort_by_cached_key(|square| (square.x, square.y));
    let mut sweep = Sweep::new(board, &safe);
    // Digging one of these is one unit of 3BV.
    let units: Vec<Square> = safe
        .iter()
        .copied()
        .filter(|&it| board.number(it) == Some(0) || board.is_lone_number(it))
        .collect();
    while let Some(&unit) = units.iter().find(|&&unit| !sweep.is_done[size.index(unit)]) {
        match safe.iter().copied().rev().max_by_key(|&it| sweep.savings[size.index(it)]) {
            Some(best) if sweep.savings[size.index(best)] >= 0 => sweep.chord(best),
            _ => sweep.dig(unit),
        }
    }
    sweep.clicks
}

impl<'a> Sweep<'a> {
    fn new(board: &'a Board, safe: &[Square]) -> Self {
        let size = board.size();
        let mut openings = vec![[0; 2]; size.area()];
        for (number, &start) in (1..).zip(safe).filter(|&(_, &it)| board.number(it) == Some(0)) {
            if openings[size.index(start)][0] == 0 {
                board.flood(start, |square| {
                    let own = &mut openings[size.index(square)];
                    let is_new = !own.contains(&number);
                    if is_new {
                        own[usize::from(own[0] != 0)] = number;
                    }
                    is_new
                });
            }
        }
        let saving = |square| {
            let lone =
                size.neighbours(square).chain([square]).filter(|&it| board.is_lone_number(it));
            let uncovered = openings[size.index(square)].iter().filter(|&&it| it != 0);
            // It costs a dig, the flags and the chord.
            (lone.count() + uncovered.count()) as i32
                - i32::from(board.number(square).unwrap_or(0))
                - 2
        };
        let savings = size.squares().map(saving).collect();
        Self { board, openings, is_done: vec![false; size.area()], savings, clicks: 0 }
    }

    fn add_savings_around(&mut self, square: Square, change: i32) {
        let size = self.board.size();
        for near in size.neighbours(square).chain([square]) {
            self.savings[size.index(near)] += change;
        }
    }

    fn dig(&mut self, square: Square) {
        if !self.is_done[self.board.size().index(square)] {
            self.clicks += 1;
            self.uncover(square);
        }
    }

    fn chord(&mut self, square: Square) {
        let size = self.board.size();
        self.dig(square);
        self.clicks += 1;
        for near in size.neighbours(square) {
            if self.is_done[size.index(near)] {
                continue;
            }
            if self.board.is_mine(near) {
                self.clicks += 1;
                self.is_done[size.index(near)] = true;
                self.add_savings_around(near, 1);
            } else {
                self.uncover(near);
            }
        }
    }

    fn uncover(&mut self, square: Square) {
        let index = self.board.size().index(square);
        let opening = self.openings[index][0];
        if self.board.number(square) != Some(0) {
            self.is_done[index] = true;
            self.savings[index] += 1;
            if opening == 0 {
                self.add_savings_around(square, -1);
            }
            return;
        }
        for index in (0..self.openings.len()).filter(|&it| self.openings[it].contains(&opening)) {
            // One that was still covered also needs no dig now, which evens out.
            self.savings[index] -= i32::from(std::mem::replace(&mut self.is_done[index], true));
        }
    }
}
