//! What the numbers prove, in steps that a person could take. The tally and the marks play no part.
//!
//! Each step adds some numbers and takes others away, until what is left falls on squares that can
//! only be filled in one way. More open squares never prove less.

use super::{Cell, Position};
use crate::mines::{Size, Square};
use crate::yatzy::Die;

const MOST_PIPS: i32 = 6;

/// A bit for each square of a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Squares([u64; 3]);

impl Squares {
    fn add(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn holds(self, other: Self) -> bool {
        other.minus(self).is_empty()
    }

    fn meets(self, other: Self) -> bool {
        self.minus(other) != self
    }

    fn list(self, size: Size) -> Vec<Square> {
        let has = |index: &usize| self.0[index / 64] >> (index % 64) & 1 == 1;
        (0..size.area()).filter(has).map(|index| size.square(index)).collect()
    }
}

/// A number, less the dice that are known around it.
#[derive(Clone, Copy)]
struct Clue {
    at: Square,
    unknown: Squares,
    pips: i32,
}

/// How the numbers of a step are put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OneNumber,
    /// The first less the second.
    Difference,
    /// The first less the other two.
    LessTwo,
    /// The first two less the third.
    TwoLessOne,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    pub numbers: Vec<Square>,
    /// What each of those lacks once the known dice are counted.
    pub lacking: Vec<u8>,
    /// The squares that it settles.
    pub squares: Vec<Square>,
    /// What is on each of them. Only sixes come several at a time.
    pub die: Option<Die>,
}

/// All that can be proved of a position.
pub struct Knowledge {
    size: Size,
    /// The pips on each closed square, where they are known.
    pips: Vec<Option<u8>>,
    clues: Vec<Clue>,
    /// Each rests only on those before it.
    pub steps: Vec<Step>,
}

impl Knowledge {
    /// By one number or two at a time.
    pub fn of(position: &Position) -> Self {
        let size = position.size;
        let shown = |cell: &Cell| if let Cell::Shown(die) = cell { Some(die.pips()) } else { None };
        let pips: Vec<Option<u8>> = position.cells.iter().map(shown).collect();
        let mut clues = Vec::new();
        for at in size.squares() {
            let Cell::Open(sum @ 1..) = position.cell(at) else {
                continue;
            };
            let mut clue = Clue { at, unknown: Squares::default(), pips: sum.into() };
            for square in size.neighbours(at).filter(|&it| !position.cell(it).is_open()) {
                match pips[size.index(square)] {
                    Some(known) => clue.pips -= i32::from(known),
                    None => clue.unknown.add(size.index(square)),
                }
            }
            clues.extend((!clue.unknown.is_empty()).then_some(clue));
        }
        let mut known = Self { size, pips, clues, steps: Vec::new() };
        known.go_on();
        known
    }

    fn go_on(&mut self) {
        while let Some(step) = self.by_one_number().or_else(|| self.by_two_numbers()) {
            self.learn(step);
        }
    }

    /// Takes one step with three numbers, and all that follows. Returns whether there was one.
    pub fn deepen(&mut self) -> bool {
        let Some(step) = self.by_three_numbers() else {
            return false;
        };
        self.learn(step);
        self.go_on();
        true
    }

    /// Closed squares that are known to be empty, the easiest first.
    pub fn empty_squares(&self) -> impl Iterator<Item = Square> {
        let steps = self.steps.iter().filter(|step| step.die.is_none());
        steps.flat_map(|step| step.squares.iter().copied())
    }

    /// The dice on offer, in reading order.
    pub fn dice(&self) -> Vec<(Square, Die)> {
        let die_at = |(square, pips): (Square, &Option<u8>)| Some((square, Die::new((*pips)?)?));
        self.size.squares().zip(&self.pips).filter_map(die_at).collect()
    }

    pub fn is_known(&self, square: Square) -> bool {
        self.pips[self.size.index(square)].is_some()
    }

    fn learn(&mut self, step: Step) {
        let pips = step.die.map_or(0, Die::pips);
        for &square in &step.squares {
            self.pips[self.size.index(square)] = Some(pips);
            let mut settled = Squares::default();
            settled.add(self.size.index(square));
            for clue in self.clues.iter_mut().filter(|clue| clue.unknown.meets(settled)) {
                clue.unknown = clue.unknown.minus(settled);
                clue.pips -= i32::from(pips);
            }
        }
        self.clues.retain(|clue| !clue.unknown.is_empty());
        self.steps.push(step);
    }

    /// The step, if so many pips lie on these squares in only one way.
    fn settle(&self, reason: Reason, clues: &[&Clue], squares: Squares, pips: i32) -> Option<Step> {
        let count = squares.count();
        let is_settled = count > 0 && (pips == 0 || count == 1 || pips == MOST_PIPS * count);
        is_settled.then(|| Step {
            reason,
            numbers: clues.iter().map(|clue| clue.at).collect(),
            lacking: clues.iter().map(|clue| clue.pips as u8).collect(),
            squares: squares.list(self.size),
            die: Die::new((pips / count) as u8),
        })
    }

    fn by_one_number(&self) -> Option<Step> {
        self.clues.iter().find_map(|it| self.settle(Reason::OneNumber, &[it], it.unknown, it.pips))
    }

    fn by_two_numbers(&self) -> Option<Step> {
        for more in &self.clues {
            for less in self.clues.iter().filter(|less| less.unknown.meets(more.unknown)) {
                let own = more.unknown.minus(less.unknown);
                let pips = more.pips - less.pips;
                // If `less` has squares of its own, then `own` has at least the difference.
                if (more.unknown.holds(less.unknown) || pips == MOST_PIPS * own.count())
                    && let Some(step) = self.settle(Reason::Difference, &[more, less], own, pips)
                {
                    return Some(step);
                }
            }
        }
        None
    }

    /// Two numbers that share no square, and one that meets both.
    fn by_three_numbers(&self) -> Option<Step> {
        for middle in &self.clues {
            let beside = || self.clues.iter().filter(|it| it.unknown.meets(middle.unknown));
            for first in beside() {
                for second in beside().filter(|it| !it.unknown.meets(first.unknown)) {
                    let both = first.unknown.or(second.unknown);
                    let surplus = first.pips + second.pips - middle.pips;
                    let step = if middle.unknown.holds(both) {
                        let rest = middle.unknown.minus(both);
                        self.settle(Reason::LessTwo, &[middle, first, second], rest, -surplus)
                    } else if both.holds(middle.unknown) {
                        let rest = both.minus(middle.unknown);
                        self.settle(Reason::TwoLessOne, &[first, second, middle], rest, surplus)
                    } else {
                        None
                    };
                    if step.is_some() {
                        return step;
                    }
                }
            }
        }
        None
    }
}
