//! The rules that a proof is made of, each as a step with the squares that it takes as known.

use super::count::Total;
use super::groups::{self, Counted};
use super::logic::{Known, Logic, Overlap, Place};
use super::mask::bits;
use super::proof::Proof;
use super::step::{Clash, Group, ProofStep, Reason};
use crate::mines::{Cell, Pattern, Position, Square};

#[derive(Clone)]
pub struct Deduction {
    pub step: ProofStep,
    /// The decided squares that it leans on.
    pub premises: Vec<Place>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Full,
    Satisfied,
    AllMinesFound,
    Pair,
    Groups,
}

/// A position with some of its squares decided.
#[derive(Clone)]
pub struct View<'a> {
    pub position: &'a Position,
    pub logic: Logic,
}

impl View<'_> {
    /// All that a rule decides by these numbers.
    pub fn deductions(&self, rule: Rule, numbers: &[Place]) -> Vec<Deduction> {
        let live = numbers.iter().copied().filter(|&number| self.logic.spot(number).room > 0);
        match rule {
            Rule::Full => live.filter_map(|number| self.full(number)).collect(),
            Rule::Satisfied => live.filter_map(|number| self.satisfied(number)).collect(),
            Rule::Pair => live.flat_map(|number| self.pairs(number)).collect(),
            Rule::AllMinesFound if self.logic.mines_left() != 0 => Vec::new(),
            Rule::AllMinesFound => Vec::from_iter(self.by_groups(Counted::Mines)),
            Rule::Groups => Vec::from_iter(
                self.by_groups(Counted::Mines).or_else(|| self.by_groups(Counted::SafeSquares)),
            ),
        }
    }

    pub fn value(&self, number: Place) -> u8 {
        match self.position.cell(self.logic.square(number)) {
            Cell::Open(value) => value,
            Cell::Hidden | Cell::Flagged => 0,
        }
    }

    fn squares(&self, places: &[Place]) -> Vec<Square> {
        places.iter().map(|&place| self.logic.square(place)).collect()
    }

    /// The neighbours of some numbers that are of some kinds.
    fn around(&self, numbers: &[Place], kinds: &[Known]) -> Vec<Place> {
        let neighbours = numbers.iter().flat_map(|&number| self.logic.ring(number, u8::MAX));
        neighbours.filter(|&near| kinds.contains(&self.logic.known(near))).collect()
    }

    /// It leans on the neighbours of the numbers that are of these kinds.
    fn deduction(&self, reason: Reason, numbers: &[Place], kinds: &[Known]) -> Deduction {
        let step = ProofStep { numbers: self.squares(numbers), ..ProofStep::of(reason) };
        Deduction { step, premises: self.around(numbers, kinds) }
    }

    fn full(&self, number: Place) -> Option<Deduction> {
        (self.logic.spot(number).need == self.logic.spot(number).room).then(|| {
            let reason = Reason::Full { number: self.value(number) };
            let mut full = self.deduction(reason, &[number], &[Known::Safe]);
            full.step.mines = self.squares(&self.around(&[number], &[Known::Nothing, Known::Mine]));
            full
        })
    }

    fn satisfied(&self, number: Place) -> Option<Deduction> {
        (self.logic.spot(number).need == 0).then(|| {
            let reason = Reason::Satisfied { number: self.value(number) };
            let mut done = self.deduction(reason, &[number], &[Known::Mine]);
            done.step.safe = self.squares(&self.around(&[number], &[Known::Nothing, Known::Safe]));
            done
        })
    }

    /// The squares that two numbers share, with as many mines as the second lacks.
    fn shared(&self, first: Place, second: Place) -> Group {
        let mut squares = self.squares(&self.around(&[first], &[Known::Nothing]));
        squares.retain(|square| square.touches(self.logic.square(second)));
        Group { squares, mines: self.logic.spot(second).need as usize }
    }

    /// An overlap has its safe squares too, which a proof tells in a step of their own.
    fn pairs(&self, number: Place) -> impl Iterator<Item = Deduction> {
        let logic = &self.logic;
        let overlaps = logic.overlaps(number).filter(move |overlap| overlap.greater == number);
        overlaps.map(move |Overlap { greater, lesser, mines, safe }| {
            let group = self.shared(greater, lesser);
            let shared = group.mines as u8;
            let first = self.value(greater);
            let second = self.value(lesser);
            let reason = match mines {
                0 => Reason::Subset { inner: first, outer: second, shared },
                _ => Reason::Overlap { greater: first, lesser: second, shared },
            };
            let squares = |window: u64| {
                self.squares(&Vec::from_iter(bits(window).map(|bit| logic.in_window(number, bit))))
            };
            let mut pair = self.deduction(reason, &[greater, lesser], &[Known::Mine, Known::Safe]);
            let step = &mut pair.step;
            step.pattern =
                Some(Pattern::of_pair(self.position, [step.numbers[0], step.numbers[1]], reason));
            step.groups = vec![group];
            step.mines = squares(mines);
            step.safe = squares(safe);
            pair
        })
    }

    /// A step of the mine count, with a group for each number.
    fn counting(&self, reason: Reason, numbers: &[Place], counted: Counted) -> Deduction {
        let mut count = self.deduction(reason, numbers, &[Known::Mine, Known::Safe]);
        count.step.groups = numbers.iter().map(|&number| self.shared(number, number)).collect();
        count.premises.extend(self.logic.all(Known::Mine));
        if counted == Counted::SafeSquares {
            count.premises.extend(self.logic.all(Known::Safe));
        }
        count
    }

    fn outside(&self, step: &ProofStep) -> Vec<Square> {
        let shaded = step.shaded();
        let mut squares = self.squares(&Vec::from_iter(self.logic.all(Known::Nothing)));
        squares.retain(|square| !shaded.contains(square));
        squares
    }

    fn by_groups(&self, counted: Counted) -> Option<Deduction> {
        let logic = &self.logic;
        let room = logic.undecided().checked_sub(1)?;
        let numbers = groups::apart(logic, counted, counted.left(logic), room)?;
        let left = logic.mines_left() as usize;
        let reason = match counted {
            Counted::Mines if numbers.is_empty() => Reason::AllMinesFound,
            Counted::Mines => Reason::GroupsNeedAll { left },
            Counted::SafeSquares if numbers.is_empty() => Reason::OnlyMines,
            Counted::SafeSquares => Reason::GroupsHoldFew { left },
        };
        let mut count = self.counting(reason, &numbers, counted);
        match counted {
            Counted::Mines => count.step.safe = self.outside(&count.step),
            Counted::SafeSquares => count.step.mines = self.outside(&count.step),
        }
        Some(count)
    }

    /// The single numbers that cannot be right.
    pub fn clashes(&self, numbers: &[Place]) -> Vec<Deduction> {
        let clash = |&place: &Place| {
            let spot = self.logic.spot(place);
            let number = self.value(place);
            let (clash, kind) = match spot.need {
                ..0 => (Clash::TooManyMines { number }, Known::Mine),
                need if need > spot.room => (Clash::TooFewSquares { number }, Known::Safe),
                _ => return None,
            };
            Some(self.deduction(Reason::Clash(clash), &[place], &[kind]))
        };
        numbers.iter().filter_map(clash).collect()
    }

    /// The pairs that cannot both be right, although each number alone can.
    pub fn pair_clashes(&self, numbers: &[Place]) -> Vec<Deduction> {
        let logic = &self.logic;
        let mut clashes = Vec::new();
        for &first in numbers {
            let spot = logic.spot(first);
            let partners = logic.undecided_around(first).flat_map(|it| logic.numbers_around(it));
            for second in partners.filter(|&second| logic.spot(second).need < spot.need) {
                let group = self.shared(first, second);
                if spot.room - group.squares.len() as i8 + (group.mines as i8) < spot.need {
                    let pair =
                        Clash::Pair { greater: self.value(first), lesser: self.value(second) };
                    let kinds = [Known::Mine, Known::Safe];
                    let mut clash = self.deduction(Reason::Clash(pair), &[first, second], &kinds);
                    clash.step.groups = vec![group];
                    clashes.push(clash);
                }
            }
        }
        clashes
    }

    pub fn count_clash(&self) -> Option<Deduction> {
        let logic = &self.logic;
        let clash = |counted: Counted, clash| {
            let numbers =
                groups::apart(logic, counted, counted.left(logic) + 1, logic.undecided())?;
            Some(self.counting(Reason::Clash(clash), &numbers, counted))
        };
        clash(Counted::Mines, Clash::OutOfMines)
            .or_else(|| clash(Counted::SafeSquares, Clash::OutOfSquares))
    }

    /// What trying every arrangement has proved of the targets, as one step.
    pub fn tangle(&self, proof: Proof, targets: &[Square]) -> Deduction {
        let by_count = proof.total == Total::Heeded;
        let reason = Reason::Tangle { by_count };
        let mut tangle = if by_count {
            self.counting(reason, &proof.numbers, Counted::SafeSquares)
        } else {
            self.deduction(reason, &proof.numbers, &[Known::Mine, Known::Safe])
        };
        let step = &mut tangle.step;
        step.groups = proof.areas;
        step.safe = self.squares(&proof.safe);
        if !step.safe.iter().any(|safe| targets.contains(safe)) {
            step.safe.clear();
            step.mines = targets.to_vec();
        }
        let left = self.logic.mines_left() as usize;
        if by_count && step.groups.iter().map(|group| group.mines).sum::<usize>() == left {
            let outside = self.outside(step);
            if outside.iter().any(|safe| targets.contains(safe)) {
                step.reason = Reason::GroupsNeedAll { left };
                step.safe = outside;
            }
        }
        tangle
    }
}
