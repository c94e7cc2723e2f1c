//! Confirms each step of a proof from its own numbers and the steps before it, with no solver.

use pipsweeper::internals::mines::*;
use std::collections::HashMap;

/// Whether each decided square is a mine.
type Facts = HashMap<Square, bool>;

/// A number's undecided neighbours, and how many of them are mines.
struct Need {
    squares: Vec<Square>,
    mines: i32,
}

struct Knowledge<'a> {
    position: &'a Position,
    facts: Facts,
}

/// Every way to put mines on the squares of some needs.
fn arrangements(needs: &[Need]) -> Vec<Facts> {
    let is_possible = |facts: &Facts, need: &Need| {
        let count = |fact| need.squares.iter().filter(|it| facts.get(it) == fact).count() as i32;
        (0..=count(None)).contains(&(need.mines - count(Some(&true))))
    };
    let fits = |facts: &Facts| needs.iter().all(|need| is_possible(facts, need));
    let mut all = Vec::from_iter(Some(Facts::new()).filter(fits));
    for &square in needs.iter().flat_map(|need| &need.squares) {
        if all.first().is_some_and(|facts| !facts.contains_key(&square)) {
            let with = |facts: &Facts, is_mine| {
                facts.clone().into_iter().chain([(square, is_mine)]).collect()
            };
            all =
                all.iter().flat_map(|it| [with(it, false), with(it, true)]).filter(fits).collect();
        }
    }
    all
}

fn mines_in(facts: &Facts) -> i32 {
    facts.values().filter(|&&is_mine| is_mine).count() as i32
}

fn claims(step: &ProofStep) -> Facts {
    let safe = step.safe.iter().map(|&square| (square, false));
    safe.chain(step.mines.iter().map(|&square| (square, true))).collect()
}

impl Knowledge<'_> {
    fn is_undecided(&self, square: &Square) -> bool {
        !matches!(self.position.cell(*square), Cell::Open(_)) && !self.facts.contains_key(square)
    }

    fn undecided(&self) -> Vec<Square> {
        self.position.size().squares().filter(|it| self.is_undecided(it)).collect()
    }

    fn mines_left(&self) -> i32 {
        self.position.mine_count() as i32 - mines_in(&self.facts)
    }

    fn value(&self, number: Square) -> u8 {
        let Cell::Open(value) = self.position.cell(number) else { panic!("{number:?} is hidden") };
        value
    }

    fn need(&self, number: Square) -> Need {
        let around = || self.position.size().neighbours(number);
        let known = around().filter(|it| self.facts.get(it) == Some(&true)).count();
        let squares = around().filter(|it| self.is_undecided(it)).collect();
        Need { squares, mines: i32::from(self.value(number)) - known as i32 }
    }

    fn needs(&self, numbers: &[Square]) -> Vec<Need> {
        numbers.iter().map(|&number| self.need(number)).collect()
    }

    /// What the numbers, and the count if the step names it, leave no doubt of.
    fn check_by_trying(&self, step: &ProofStep) {
        for mut facts in arrangements(&self.needs(&step.numbers)) {
            if step.uses_count() {
                let mut rest = self.undecided();
                rest.retain(|square| !facts.contains_key(square));
                let spare = self.mines_left() - mines_in(&facts);
                if !(0..=rest.len() as i32).contains(&spare) {
                    continue;
                }
                if spare == 0 || spare == rest.len() as i32 {
                    facts.extend(rest.into_iter().map(|square| (square, spare > 0)));
                }
            }
            assert!(claims(step).iter().all(|(square, claim)| facts.get(square) == Some(claim)));
        }
    }

    /// The sum of the groups, which lie apart and can hold no fewer mines, or else no more.
    fn sum_of_groups(&self, step: &ProofStep, is_least: bool) -> i32 {
        for group in &step.groups {
            let shaded = step.shaded();
            let is_once = |square| shaded.iter().filter(|&other| other == square).count() == 1;
            assert!(group.squares.iter().all(|it| is_once(it) && self.is_undecided(it)));
            let mut needs = self.needs(&step.numbers);
            needs.retain(|need| need.squares.iter().all(|it| group.squares.contains(it)));
            for facts in arrangements(&needs) {
                let beyond = mines_in(&facts) - group.mines as i32;
                assert!(
                    facts.len() == group.squares.len()
                        && if is_least { beyond >= 0 } else { beyond <= 0 }
                );
            }
        }
        step.groups.iter().map(|group| group.mines as i32).sum()
    }

    /// Checks what the sentence says, and that the squares follow.
    fn check(&self, step: &ProofStep) {
        let values: Vec<u8> = step.numbers.iter().map(|&number| self.value(number)).collect();
        let shaded = step.shaded();
        let outside = self.undecided().len() as i32 - shaded.len() as i32;
        let is_outside = step.decided().all(|square| !shaded.contains(&square));
        match step.reason {
            Reason::Full { number } | Reason::Satisfied { number } => {
                assert_eq!(values, [number]);
                self.check_by_trying(step);
            }
            Reason::Subset { inner: first, outer: second, shared }
            | Reason::Overlap { greater: first, lesser: second, shared } => {
                assert_eq!(values, [first, second]);
                let mut both = self.need(step.numbers[0]).squares;
                both.retain(|square| square.touches(step.numbers[1]));
                assert_eq!((both, self.need(step.numbers[1]).mines), (shaded, shared.into()));
                self.check_by_trying(step);
            }
            Reason::GroupsNeedAll { left } => {
                assert_eq!([self.sum_of_groups(step, true), self.mines_left()], [left as i32; 2]);
                assert!(is_outside && step.mines.is_empty());
            }
            Reason::GroupsHoldFew { left } => {
                let room = self.sum_of_groups(step, false) + outside;
                assert_eq!([room, self.mines_left()], [left as i32; 2]);
                assert!(is_outside && step.safe.is_empty());
            }
            Reason::AllFull | Reason::AllMinesFound | Reason::OnlyMines | Reason::Tangle { .. } => {
                self.check_by_trying(step);
            }
            Reason::Clash(Clash::TooManyMines { number }) => {
                assert!(values[0] == number && self.need(step.numbers[0]).mines < 0);
            }
            Reason::Clash(Clash::TooFewSquares { number }) => {
                let need = self.need(step.numbers[0]);
                assert!(values[0] == number && need.mines > need.squares.len() as i32);
            }
            Reason::Clash(Clash::Pair { greater, lesser }) => {
                assert_eq!(values[..2], [greater, lesser]);
                assert!(arrangements(&self.needs(&step.numbers[..2])).is_empty());
            }
            Reason::Clash(Clash::OutOfMines) => {
                assert!(self.sum_of_groups(step, true) > self.mines_left());
            }
            Reason::Clash(Clash::OutOfSquares) => {
                assert!(self.sum_of_groups(step, false) + outside < self.mines_left());
            }
            Reason::Suppose => assert_eq!(step.decided().count(), 1),
            Reason::Start | Reason::Guess { .. } | Reason::LuckyGuess => {
                panic!("it proves nothing")
            }
        }
    }
}

/// Panics unless every step holds. The given mines need no proof.
pub fn confirm(position: &Position, given_mines: &[Square], steps: &[ProofStep]) {
    let facts = given_mines.iter().map(|&mine| (mine, true)).collect();
    let mut known = Knowledge { position, facts };
    let mut supposition: Option<Facts> = None;
    for step in steps {
        known.check(step);
        let claimed = claims(step);
        assert!(!claimed.is_empty());
        if let Reason::Clash(_) = step.reason {
            let opposite = claimed.iter().map(|(&square, &is_mine)| (square, !is_mine)).collect();
            assert_eq!((supposition.take(), step.is_supposed), (Some(opposite), false));
            // What was supposed is among the facts, so nothing may follow.
            assert_eq!(Some(step), steps.last());
            continue;
        }
        if step.reason == Reason::Suppose {
            assert_eq!(supposition.replace(claimed.clone()), None);
        }
        assert_eq!(step.is_supposed, supposition.is_some());
        assert!(
            step.reason == Reason::OnlyMines || claimed.keys().all(|it| known.is_undecided(it))
        );
        known.facts.extend(claimed);
    }
    assert_eq!(supposition, None);
}
