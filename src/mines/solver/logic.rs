//! What is known of each square, and the rules that need only one or two numbers.
//!
//! The rules reach the same end in any order. Repaired no-guess boards are defined by that end, so
//! [`Logic::deduce`] may be made faster, but never stronger or weaker.

use super::mask::{CENTRE, RING, RING_BITS, bits, window};
use super::{Grade, Impossible};
use crate::mines::{Cell, Position, Size, Square};

/// A square's index in a grid with a margin, where no step to a neighbour needs a check.
pub type Place = usize;

const MARGIN: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Known {
    #[default]
    Outside,
    Nothing,
    Mine,
    /// Safe, with its number unseen.
    Safe,
    Number,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub struct SquareState {
    pub known: Known,
    /// The ring of undecided neighbours.
    pub undecided: u8,
    /// How many they are.
    pub room: i8,
    /// For a number, how many of them are mines. Otherwise minus the known mines around.
    pub need: i8,
    /// The ring of neighbours that are numbers.
    pub numbers: u8,
    awaits_pairing: bool,
}

/// What two overlapping numbers decide, as windows around the number that was asked about.
pub struct Overlap {
    /// The number whose own squares are mines.
    pub greater: Place,
    /// The number whose own squares are safe.
    pub lesser: Place,
    pub mines: u64,
    pub safe: u64,
}

#[derive(Clone, Debug)]
pub struct Logic {
    size: Size,
    stride: usize,
    steps: [isize; 8],
    spots: Vec<SquareState>,
    undecided: usize,
    mines_left: isize,
    /// The numbers that changed since the one-number rule, or the two-number rule, saw them.
    changed: Vec<Place>,
    unpaired: Vec<Place>,
    found_safe: Vec<Place>,
}

impl Logic {
    /// The position as it stands, with nothing deduced.
    pub fn new(position: &Position) -> Result<Self, Impossible> {
        let size = position.size();
        let stride = size.width() + MARGIN;
        let mut logic = Self {
            size,
            stride,
            steps: RING.map(|(x, y)| y * stride as isize + x),
            spots: vec![SquareState::default(); (size.height() + 2 * MARGIN) * stride + MARGIN],
            undecided: 0,
            mines_left: isize::try_from(position.mine_count()).map_err(|_| Impossible)?,
            changed: Vec::with_capacity(size.area()),
            unpaired: Vec::new(),
            found_safe: Vec::new(),
        };
        // Plain byte planes, so that the compiler finds the rings many squares at a time.
        let length = logic.spots.len();
        let mut planes = vec![0_u8; 5 * length];
        let (hidden, rest) = planes.split_at_mut(length);
        let (open, rest) = rest.split_at_mut(length);
        let (undecided, rest) = rest.split_at_mut(length);
        let (numbers, room) = rest.split_at_mut(length);
        let rows =
            || position.cells().chunks(size.width()).zip((MARGIN * (stride + 1)..).step_by(stride));
        for (row, start) in rows() {
            for ((cell, hidden), open) in
                row.iter().zip(&mut hidden[start..]).zip(&mut open[start..])
            {
                *open = if matches!(cell, Cell::Open(_)) { u8::MAX } else { 0 };
                *hidden = !*open;
            }
        }
        let inner = stride + 1..length - stride - 1;
        for (bit, step) in logic.steps.into_iter().enumerate() {
            let near = inner.start.wrapping_add_signed(step);
            let gather = |rings: &mut [u8], plane: &[u8], value: u8| {
                for (ring, near) in rings[inner.clone()].iter_mut().zip(&plane[near..]) {
                    *ring += near & value;
                }
            };
            gather(undecided, hidden, 1 << bit);
            gather(numbers, open, 1 << bit);
            gather(room, hidden, 1);
        }
        for (row, start) in rows() {
            for (&cell, place) in row.iter().zip(start..) {
                let (known, number) = match cell {
                    Cell::Open(number) => (Known::Number, number),
                    Cell::Hidden | Cell::Flagged => (Known::Nothing, 0),
                };
                if number > room[place] {
                    return Err(Impossible);
                }
                logic.spots[place] = SquareState {
                    known,
                    undecided: undecided[place],
                    room: room[place] as i8,
                    need: number as i8,
                    numbers: numbers[place],
                    awaits_pairing: false,
                };
                logic.undecided += usize::from(known == Known::Nothing);
                if open[place] & undecided[place] != 0 {
                    logic.changed.push(place);
                }
            }
        }
        Ok(logic)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn place(&self, square: Square) -> Place {
        (usize::from(square.y) + MARGIN) * self.stride + usize::from(square.x) + MARGIN
    }

    pub fn square(&self, place: Place) -> Square {
        let from_first = place - MARGIN * (self.stride + 1);
        Square::new((from_first % self.stride) as u8, (from_first / self.stride) as u8)
    }

    /// The spot of every place, the margin's too.
    pub fn spots(&self) -> &[SquareState] {
        &self.spots
    }

    pub fn spot(&self, place: Place) -> SquareState {
        self.spots[place]
    }

    pub fn known(&self, place: Place) -> Known {
        self.spots[place].known
    }

    /// The places of one kind, in reading order.
    pub fn all(&self, known: Known) -> impl Iterator<Item = Place> {
        (0..).zip(&self.spots).filter(move |(_, spot)| spot.known == known).map(|(place, _)| place)
    }

    /// The numbers that have undecided neighbours, in reading order.
    pub fn live_numbers(&self) -> impl Iterator<Item = Place> {
        self.all(Known::Number).filter(|&number| self.spots[number].room > 0)
    }

    /// How many squares are undecided.
    pub fn undecided(&self) -> usize {
        self.undecided
    }

    /// How many of the undecided squares are mines. Below zero in an impossible position.
    pub fn mines_left(&self) -> isize {
        self.mines_left
    }

    pub fn shifted(&self, place: Place, (x, y): (isize, isize)) -> Place {
        place.wrapping_add_signed(y * self.stride as isize + x)
    }

    pub fn neighbour(&self, place: Place, bit: usize) -> Place {
        place.wrapping_add_signed(self.steps[bit & 7])
    }

    pub fn ring(&self, place: Place, ring: u8) -> impl Iterator<Item = Place> {
        bits(ring).map(move |bit| self.neighbour(place, bit))
    }

    pub fn undecided_around(&self, place: Place) -> impl Iterator<Item = Place> {
        self.ring(place, self.spots[place].undecided)
    }

    pub fn numbers_around(&self, place: Place) -> impl Iterator<Item = Place> {
        self.ring(place, self.spots[place].numbers)
    }

    /// The place of a bit in the window around `centre`.
    pub fn in_window(&self, centre: Place, bit: usize) -> Place {
        self.shifted(centre, ((bit % 8) as isize - 3, (bit / 8) as isize - 3))
    }

    /// Records that an undecided square is a mine, or that it is safe.
    pub fn decide(&mut self, place: Place, mine: bool) {
        debug_assert_eq!(self.known(place), Known::Nothing);
        self.spots[place].known = if mine { Known::Mine } else { Known::Safe };
        self.undecided -= 1;
        self.mines_left -= isize::from(mine);
        for (bit, step) in self.steps.into_iter().enumerate() {
            let near = &mut self.spots[place.wrapping_add_signed(step)];
            near.undecided &= !(128 >> bit);
            near.room -= 1;
            near.need -= i8::from(mine);
        }
        self.add_to_numbers_around(place, 0);
        if !mine {
            self.found_safe.push(place);
        }
    }

    /// Shows a safe square's number.
    pub fn show(&mut self, place: Place, number: i8) {
        debug_assert_eq!(self.known(place), Known::Safe);
        self.spots[place].known = Known::Number;
        self.spots[place].need += number;
        for (bit, step) in self.steps.into_iter().enumerate() {
            self.spots[place.wrapping_add_signed(step)].numbers |= 128 >> bit;
        }
        self.changed.push(place);
    }

    /// Hides every live number and returns them, to see what follows once some are shown again.
    pub fn forget_all(&mut self) -> Vec<Place> {
        let numbers: Vec<Place> = self.live_numbers().collect();
        for &number in &numbers {
            self.spots[number].known = Known::Safe;
            for (bit, step) in self.steps.into_iter().enumerate() {
                self.spots[number.wrapping_add_signed(step)].numbers &= !(128 >> bit);
            }
        }
        self.changed.clear();
        numbers
    }

    /// Changes the numbers around a square, as when a mine is moved to it or from it.
    pub fn add_to_numbers_around(&mut self, place: Place, change: i8) {
        for bit in bits(self.spots[place].numbers) {
            let number = self.neighbour(place, bit);
            self.spots[number].need += change;
            self.changed.push(number);
        }
    }

    /// A square that was found safe and has not been taken yet.
    pub fn take_safe(&mut self) -> Option<Place> {
        self.found_safe.pop()
    }

    /// Applies both rules until neither decides anything.
    pub fn deduce(&mut self) -> Result<(), Impossible> {
        while self.use_one_number()? || self.use_two_numbers() {}
        Ok(())
    }

    /// Decides all that a grade of reasoning decides, short of counting.
    pub fn reason(&mut self, grade: Grade) -> Result<(), Impossible> {
        while self.use_one_number()? || (grade > Grade::Simple && self.use_two_numbers()) {}
        if self.mines_left == 0 {
            for place in Vec::from_iter(self.all(Known::Nothing)) {
                self.decide(place, false);
            }
        }
        Ok(())
    }

    pub fn use_one_number(&mut self) -> Result<bool, Impossible> {
        while let Some(number) = self.changed.pop() {
            let SquareState { undecided, room, need, awaits_pairing, .. } = self.spots[number];
            if need < 0 || need > room {
                return Err(Impossible);
            }
            if room == 0 {
                continue;
            }
            if need == 0 || need == room {
                for bit in bits(undecided) {
                    self.decide(self.neighbour(number, bit), need > 0);
                }
                return Ok(true);
            }
            if !awaits_pairing {
                self.spots[number].awaits_pairing = true;
                self.unpaired.push(number);
            }
        }
        Ok(false)
    }

    /// Sees only the numbers that [`Self::use_one_number`] has passed over.
    pub fn use_two_numbers(&mut self) -> bool {
        while let Some(&number) = self.unpaired.last() {
            let overlap = self.overlaps(number).next();
            if let Some(Overlap { mines, safe, .. }) = overlap {
                for bit in bits(mines | safe) {
                    self.decide(self.in_window(number, bit), mines >> bit & 1 == 1);
                }
                return true;
            }
            self.spots[number].awaits_pairing = false;
            self.unpaired.pop();
        }
        false
    }

    /// The numbers that share an undecided neighbour with a square, as a window around it.
    pub fn partners(&self, place: Place) -> u64 {
        let partners = bits(self.spots[place].undecided).fold(0, |partners, bit| {
            partners | window(self.spots[self.neighbour(place, bit)].numbers, RING_BITS[bit])
        });
        partners & !(1 << CENTRE)
    }

    /// The two-number rule: where one number needs as many more mines than another as it has
    /// squares of its own, those are mines, and the other's own squares are safe.
    pub fn overlaps(&self, number: Place) -> impl Iterator<Item = Overlap> {
        let spot = self.spots[number];
        let squares = window(spot.undecided, CENTRE);
        bits(self.partners(number)).filter_map(move |at| {
            let partner = self.in_window(number, at);
            let other = self.spots[partner];
            let others = window(other.undecided, at);
            let shared = (squares & others).count_ones() as i8;
            let own = squares & !others;
            let theirs = others & !squares;
            if own | theirs == 0 {
                None
            } else if spot.need - other.need == spot.room - shared {
                Some(Overlap { greater: number, lesser: partner, mines: own, safe: theirs })
            } else if other.need - spot.need == other.room - shared {
                Some(Overlap { greater: partner, lesser: number, mines: theirs, safe: own })
            } else {
                None
            }
        })
    }
}
