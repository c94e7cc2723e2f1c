//! Finds numbers that share no squares, so that what they need adds up.

use super::logic::{Logic, Place, SquareState};

/// With more numbers than this, the mine count is hardly ever of use.
const MOST_NUMBERS: usize = 60;
pub const MOST_TRIES: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    Mines,
    SafeSquares,
}

impl Counted {
    /// How many of the undecided squares are such.
    pub fn left(self, logic: &Logic) -> isize {
        match self {
            Self::Mines => logic.mines_left(),
            Self::SafeSquares => logic.undecided() as isize - logic.mines_left(),
        }
    }

    fn beside(self, number: SquareState) -> isize {
        match self {
            Self::Mines => number.need.into(),
            Self::SafeSquares => (number.room - number.need).into(),
        }
    }
}

/// Numbers apart from each other that have at least `sum` of what is counted, on at most `room`
/// squares.
pub fn apart(logic: &Logic, counted: Counted, sum: isize, room: usize) -> Option<Vec<Place>> {
    if sum <= 0 {
        return Some(Vec::new());
    }
    let mut numbers: Vec<Place> = Vec::new();
    for number in logic.live_numbers() {
        let is_twin =
            |&other: &Place| logic.undecided_around(other).eq(logic.undecided_around(number));
        if !numbers.iter().any(is_twin) {
            numbers.push(number);
        }
        if numbers.len() > MOST_NUMBERS {
            return None;
        }
    }
    let mut search = Search { logic, counted, chosen: Vec::new(), tries: 0 };
    search.extend(&numbers, sum, room as isize).then_some(search.chosen)
}

struct Search<'a> {
    logic: &'a Logic,
    counted: Counted,
    chosen: Vec<Place>,
    tries: u64,
}

impl Search<'_> {
    /// `free` share no square with those that are chosen.
    fn extend(&mut self, mut free: &[Place], lacking: isize, room: isize) -> bool {
        if lacking <= 0 || room < 0 {
            return room >= 0;
        }
        let logic = self.logic;
        let counted = self.counted;
        let worth = |number: &Place| counted.beside(logic.spot(*number));
        let mut within_reach: isize = free.iter().map(worth).sum();
        while within_reach >= lacking
            && self.tries < MOST_TRIES
            && let Some(number) = free.split_off_first()
        {
            self.tries += 1;
            within_reach -= worth(number);
            let mut rest = free.to_vec();
            for square in logic.undecided_around(*number) {
                for sharing in logic.numbers_around(square) {
                    rest.retain(|&other| other != sharing);
                }
            }
            self.chosen.push(*number);
            if self.extend(&rest, lacking - worth(number), room - logic.spot(*number).room as isize)
            {
                return true;
            }
            self.chosen.pop();
        }
        false
    }
}
