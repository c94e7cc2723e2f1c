//! The solver playing a board: it is told the numbers of the squares that it digs, and no more.

use super::solver::{Counter, Grade, Known, Logic, Place, best_guess};
use super::{Board, Cell, Position, Size, Square};
use crate::job::{Pace, finish};

/// Whether digging only certain squares clears the board from its first dig, if it has one.
pub fn is_no_guess(board: &Board) -> Option<bool> {
    let mut playout = Playout::new(board, board.first()?);
    Some(finish(playout.dig_all_certain(&mut Counter::default())))
}

/// The highest grade that clearing a no-guess board needs.
pub fn board_grade(board: &Board) -> Option<Grade> {
    finish(Playout::new(board, board.first()?).grade(Grade::Deep, &mut Counter::default()))
}

/// Whether digging [`best`](super::best) at each step wins from a first dig.
pub fn autoplay(board: &Board, first: Square) -> bool {
    if !board.size().contains(first) || board.is_mine(first) {
        return false;
    }
    let mut playout = Playout::new(board, first);
    let mut counter = Counter::default();
    while !finish(playout.dig_all_certain(&mut counter)) {
        match finish(best_guess(&playout.logic, &mut counter)) {
            Ok(Some(guess)) if !playout.is_mine(guess) => playout.dig(guess),
            _ => return false,
        }
    }
    true
}

#[derive(Clone)]
pub struct Playout {
    logic: Logic,
    /// By place.
    mines: Vec<bool>,
    mine_count: usize,
    first: Square,
    pub uses_two_numbers: bool,
}

impl Playout {
    /// `first` must be a safe square of the board.
    pub fn new(board: &Board, first: Square) -> Self {
        let logic = Self::start(board.size(), board.mine_count(), first);
        let mut mines = vec![false; logic.spots().len()];
        for square in board.size().squares() {
            mines[logic.place(square)] = board.is_mine(square);
        }
        Self { logic, mines, mine_count: board.mine_count(), first, uses_two_numbers: true }
    }

    fn start(size: Size, mines: usize, first: Square) -> Logic {
        let untouched = Position::new(size, mines, |_| Cell::Hidden);
        let mut logic =
            Logic::new(&untouched).expect("a position without numbers is read as it is");
        logic.decide(logic.place(first), false);
        logic
    }

    /// Goes back to the first dig.
    pub fn restart(&mut self) {
        self.logic = Self::start(self.logic.size(), self.mine_count, self.first);
    }

    pub fn logic(&self) -> &Logic {
        &self.logic
    }

    pub fn is_mine(&self, place: Place) -> bool {
        self.mines[place]
    }

    /// Digs an undecided square. A mine only becomes known.
    pub fn dig(&mut self, place: Place) {
        self.logic.decide(place, self.is_mine(place));
    }

    pub fn board(&self) -> Board {
        let size = self.logic.size();
        let mines = size.squares().filter(|&square| self.is_mine(self.logic.place(square)));
        Board::new(size, mines).with_first(Some(self.first))
    }

    /// Trades a mine and a safe square. Unless both are undecided, a restart must follow.
    pub fn swap(&mut self, a: Place, b: Place) {
        debug_assert_ne!(self.mines[a], self.mines[b]);
        self.mines.swap(a, b);
        for place in [a, b] {
            self.logic.add_to_numbers_around(place, if self.mines[place] { 1 } else { -1 });
        }
    }

    /// Digs what one or two numbers prove safe. Returns whether that settles the board, which it
    /// does when the squares left are all mines or all safe.
    pub async fn dig_by_rules(&mut self, pace: &mut Pace) -> bool {
        const STEPS: usize = 200;
        loop {
            let before = self.logic.undecided();
            let goes_on = (0..STEPS).all(|_| self.step());
            pace.spend(100 + 80 * (before - self.logic.undecided()) as u64).await;
            if !goes_on {
                return [0, self.logic.undecided() as isize].contains(&self.logic.mines_left());
            }
        }
    }

    fn step(&mut self) -> bool {
        while let Some(safe) = self.logic.take_safe() {
            let number =
                (0..8).map(|bit| i8::from(self.mines[self.logic.neighbour(safe, bit)])).sum();
            self.logic.show(safe, number);
        }
        let logic = &mut self.logic;
        logic.use_one_number().is_ok_and(|has_decided| {
            has_decided || (self.uses_two_numbers && logic.use_two_numbers())
        })
    }

    /// The least grade that clears the board, unless that is beyond `most`.
    pub async fn grade(&mut self, most: Grade, counter: &mut Counter) -> Option<Grade> {
        for grade in [Grade::Simple, Grade::Patterns].into_iter().filter(|&grade| grade <= most) {
            self.uses_two_numbers = grade == Grade::Patterns;
            if self.dig_by_rules(&mut counter.pace).await {
                return Some(grade);
            }
        }
        (most == Grade::Deep && self.dig_all_certain(counter).await).then_some(Grade::Deep)
    }

    /// Digs every square that is or becomes certain. Returns whether that settles the board.
    pub async fn dig_all_certain(&mut self, counter: &mut Counter) -> bool {
        while !self.dig_by_rules(&mut counter.pace).await {
            if let Ok(odds) = counter.solve(&mut self.logic).await {
                odds.decide_certain(&mut self.logic);
            }
            if self.logic.all(Known::Safe).next().is_none() {
                return false;
            }
        }
        true
    }
}
