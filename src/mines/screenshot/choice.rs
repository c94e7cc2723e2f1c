//! Makes one position of what was seen, and says where it may be wrong.
//!
//! A family, or a square near a clash, takes a less likely mark where that makes the numbers agree.

use super::blanks::{self, Settled};
use super::clashes::{Clashes, Neighbours};
use super::extent::SeenBoard;
use super::families::Family;
use super::network::{Mark, Scores};
use super::series::greatest;
use super::{GridBox, Reading};
use crate::job::Pace;
use crate::mines::{Cell, Size};

/// These are differences of scores: what a clash costs, how far behind a mark is still tried, and
/// how near one that fits as well leaves a doubt.
const CLASH: f32 = 7.0;
const WORTH_TRYING: f32 = 12.0;
const CLOSE: f32 = 3.5;
/// Other marks are tried until this many squares have been gone through.
const MOST_WORK: usize = 24_000;
const MOST_CORRECTIONS: usize = 100;

pub struct Choice {
    size: Size,
    settled: Settled,
    is_at_cut: Vec<bool>,
    may_be_part: bool,
    sure_numbers: usize,
    junk: usize,
    /// Of the marks as they were seen, and as they were chosen.
    first_clashes: usize,
    last_clashes: usize,
}

impl Choice {
    pub async fn of(board: &SeenBoard, total: Option<usize>, pace: &mut Pace) -> Self {
        let sights = &board.sights;
        let neighbours = Neighbours::on(board.size);
        let families = Family::all(sights, &neighbours, pace).await;
        let mut chooser = Chooser::new(board, &neighbours, &families, total);
        let first = chooser.trial(None, pace).await;
        let first_clashes = first.clashes.numbers.len();
        let mut last = chooser.mend(first, pace).await;
        chooser.doubt_close_calls(&last, pace).await;
        chooser.doubt_clashes(&last.clashes);
        chooser.doubt_odd_flags();
        for (square, is_doubtful) in last.settled.is_doubtful.iter_mut().enumerate() {
            let mark = chooser.marks[square];
            *is_doubtful |= chooser.is_doubtful[square]
                || sights[square].scores.of(mark) < -1.5
                || (board.is_at_cut[square] && mark.is_number());
        }
        let sure = sights.iter().filter(|sight| sight.is_sure());
        Self {
            size: board.size,
            settled: last.settled,
            is_at_cut: board.is_at_cut.clone(),
            may_be_part: board.may_be_part,
            sure_numbers: sure.filter(|sight| matches!(sight.mark, Mark::Number(1..))).count(),
            junk: sights.iter().filter(|sight| sight.mark == Mark::Junk).count(),
            first_clashes,
            last_clashes: last.clashes.numbers.len(),
        }
    }

    pub fn is_bare_grid(&self) -> bool {
        self.junk == 0 && self.settled.cells.iter().all(|cell| !matches!(cell, Cell::Open(1..)))
    }

    /// Above zero for what can be a board.
    pub fn merit(&self) -> f32 {
        let against = 1.5 * self.first_clashes as f32 + self.last_clashes as f32;
        (self.sure_numbers as f32 - against - self.junk as f32) * (self.size.area() as f32).sqrt()
    }

    /// No other lattice need be tried.
    pub fn is_convincing(&self) -> bool {
        self.size.area() >= 36 && 30 * (self.first_clashes + self.junk) < self.sure_numbers
    }

    pub fn into_reading(self, grid: GridBox) -> Reading {
        let Settled { cells, is_doubtful } = self.settled;
        let size = self.size;
        let squares = |is: &[bool]| size.squares().filter(|&it| is[size.index(it)]).collect();
        Reading {
            size,
            cells,
            doubtful: squares(&is_doubtful),
            at_cut: squares(&self.is_at_cut),
            may_be_part: self.may_be_part,
            grid,
        }
    }
}

/// Another mark for some squares that have the same one.
#[derive(Clone, Copy)]
struct Correction<'a> {
    squares: &'a [usize],
    mark: Mark,
    cost: f32,
}

struct Trial {
    settled: Settled,
    clashes: Clashes,
}

struct Chooser<'a> {
    board: &'a SeenBoard,
    neighbours: &'a Neighbours,
    families: &'a [Family],
    total: Option<usize>,
    marks: Vec<Mark>,
    is_doubtful: Vec<bool>,
    work: usize,
}

impl<'a> Chooser<'a> {
    fn new(
        board: &'a SeenBoard,
        neighbours: &'a Neighbours,
        families: &'a [Family],
        total: Option<usize>,
    ) -> Self {
        let mut marks = vec![Mark::Blank; board.sights.len()];
        let mut is_doubtful = vec![false; marks.len()];
        for family in families {
            let mut scores = family.scores;
            scores.0[Mark::Junk.index()] = f32::MIN;
            for &square in &family.squares {
                marks[square] = scores.best();
                is_doubtful[square] = family.scores.best() == Mark::Junk;
            }
        }
        Self { board, neighbours, families, total, marks, is_doubtful, work: 0 }
    }

    async fn trial(&mut self, correction: Option<Correction<'_>>, pace: &mut Pace) -> Trial {
        let mut marks = self.marks.clone();
        if let Some(correction) = correction {
            correction.squares.iter().for_each(|&square| marks[square] = correction.mark);
        }
        let settled = blanks::settle(self.board, &marks, self.neighbours, pace).await;
        let clashes =
            Clashes::of(&settled.cells, &self.board.is_at_cut, self.neighbours, self.total);
        self.work += marks.len().max(400);
        Trial { settled, clashes }
    }

    /// Of whole families, and of single squares near the `clashes`. The cheapest come first.
    fn corrections(&self, most_cost: f32, clashes: &[usize]) -> Vec<Correction<'a>> {
        let mut corrections = Vec::new();
        let mut add = |squares: &'a [usize], scores: &Scores| {
            let now = self.marks[squares[0]];
            for mark in (0..Mark::Junk.index()).map(Mark::at).filter(|&mark| mark != now) {
                let cost = scores.of(now) - scores.of(mark);
                if cost < most_cost {
                    corrections.push(Correction { squares, mark, cost });
                }
            }
        };
        let size = self.board.size;
        let is_near_clash = |square: usize| {
            clashes.iter().take(8).any(|&it| size.square(it).distance(size.square(square)) <= 2)
        };
        for family in self.families {
            add(&family.squares, &family.scores);
            if family.squares.len() > 1 {
                for single in family.squares.chunks(1).filter(|single| is_near_clash(single[0])) {
                    add(single, &self.board.sights[single[0]].scores);
                }
            }
        }
        let savings = corrections.iter().map(|correction| most_cost - correction.cost).collect();
        greatest(savings, MOST_CORRECTIONS).into_iter().map(|index| corrections[index]).collect()
    }

    /// Numbers that all fit are no accident, while a flag fits anywhere.
    fn numbers_lost(&self, correction: Correction) -> f32 {
        let worth = 0.5 * correction.squares.len() as f32;
        match (self.marks[correction.squares[0]], correction.mark) {
            (Mark::Number(1..), Mark::Number(1..)) => 0.0,
            (Mark::Number(1..), _) => worth,
            (_, Mark::Number(1..)) => -worth.min(CLASH),
            _ => 0.0,
        }
    }

    /// Makes the best correction while one is worth its cost. All that changes is doubtful.
    async fn mend(&mut self, mut now: Trial, pace: &mut Pace) -> Trial {
        loop {
            let mut best = None;
            let mut least = CLASH * now.clashes.count() as f32;
            for correction in self.corrections(WORTH_TRYING, &now.clashes.numbers) {
                let cost = correction.cost + self.numbers_lost(correction);
                if cost >= least || self.work > MOST_WORK {
                    continue;
                }
                let trial = self.trial(Some(correction), pace).await;
                let cost = cost + CLASH * trial.clashes.count() as f32;
                if cost < least {
                    least = cost;
                    best = Some((correction, trial));
                }
            }
            let Some((correction, trial)) = best else { return now };
            correction.squares.iter().for_each(|&square| self.marks[square] = correction.mark);
            self.doubt_differences(&now, &trial);
            // A far-fetched correction may only hide another mistake.
            if correction.cost > CLOSE && correction.squares.len() < now.clashes.count() + 3 {
                self.doubt_clashes(&now.clashes);
            }
            now = trial;
        }
    }

    async fn doubt_close_calls(&mut self, chosen: &Trial, pace: &mut Pace) {
        let corrections = self.corrections(CLOSE, &[]);
        if corrections.len() == MOST_CORRECTIONS {
            self.is_doubtful.fill(true);
            return;
        }
        for correction in corrections {
            if correction.cost + self.numbers_lost(correction) >= CLOSE {
                continue;
            }
            if self.work > MOST_WORK || chosen.clashes.count() > 0 {
                correction.squares.iter().for_each(|&square| self.is_doubtful[square] = true);
            } else {
                let other = self.trial(Some(correction), pace).await;
                if other.clashes.count() == 0 {
                    self.doubt_differences(chosen, &other);
                }
            }
        }
    }

    /// Any unknown picture passes for a flag. A program has one flag, and a board has more numbers.
    fn doubt_odd_flags(&mut self) {
        let sights = &self.board.sights;
        let flags: Vec<usize> =
            (0..sights.len()).filter(|&it| self.marks[it] == Mark::Flag).collect();
        let numbers = self.marks.iter().filter(|mark| mark.is_number()).count();
        let differs = |&square: &usize| {
            let first = &sights[flags[0]];
            sights[square].ink.distance(first.ink) > 0.9
                || sights[square].ground.distance(first.ground) > 90.0
        };
        if flags.len() > 8 + numbers * 3 / 2 {
            self.is_doubtful.fill(true);
        } else if flags.iter().any(differs) {
            flags.iter().for_each(|&square| self.is_doubtful[square] = true);
        }
    }

    fn doubt_differences(&mut self, one: &Trial, other: &Trial) {
        for (square, is_doubtful) in self.is_doubtful.iter_mut().enumerate() {
            *is_doubtful |= one.settled.cells[square] != other.settled.cells[square];
        }
    }

    fn doubt_clashes(&mut self, clashes: &Clashes) {
        for &number in &clashes.numbers {
            self.is_doubtful[number] = true;
            self.neighbours.of(number).iter().for_each(|&square| self.is_doubtful[square] = true);
        }
    }
}
