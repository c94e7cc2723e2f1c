//! The simplest way on for a player, and its proof.
//!
//! A hint builds on the flags that the numbers prove, and on no others.

use super::Impossible;
use super::analysis::Study;
use super::conflict::decide_by_numbers;
use super::count::{Counter, Total};
use super::guess::{best_guess, opening_dig};
use super::logic::{Known, Logic};
use super::reasoner::{Goal, Reasoner};
use super::rules::View;
use super::step::{ProofStep, Reason};
use crate::mines::{Cell, Pattern, Position, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// The steps that lead up to the last.
    pub lead: Vec<ProofStep>,
    /// What it comes to. A guess has no other step.
    pub last: ProofStep,
    /// A flag on a square that it proves safe.
    pub wrong_flag: Option<Square>,
    /// The best guess, when nothing is certainly safe.
    pub guess: Option<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub square: Square,
    /// Its chance of a mine.
    pub risk: f64,
}

impl Hint {
    pub fn steps(&self) -> impl Iterator<Item = &ProofStep> {
        self.lead.iter().chain([&self.last])
    }

    /// The square that it leads to.
    pub fn square(&self) -> Option<Square> {
        self.wrong_flag.or(self.last.decided().next()).or(self.guess.map(|guess| guess.square))
    }

    pub fn uses_total(&self) -> bool {
        self.steps().any(ProofStep::uses_count)
    }

    /// The hardest that it uses.
    pub fn pattern(&self) -> Option<Pattern> {
        self.steps().filter_map(|step| step.pattern).max()
    }

    fn of(last: ProofStep, guess: Option<Guess>) -> Self {
        Self { lead: Vec::new(), last, wrong_flag: None, guess }
    }
}

/// What a proof makes of a flag on a certain mine.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RightFlags {
    Known,
    ToBeProved,
}

/// The safe square with the shortest proof, a wrong flag before any other. Or else the best guess.
#[cfg(feature = "internals")]
pub async fn hint(position: Position) -> Result<Hint, Impossible> {
    find(&position, None, RightFlags::Known).await
}

/// The same, as near as may be to where the player is looking.
pub async fn hint_near(position: Position, near: Square) -> Result<Hint, Impossible> {
    find(&position, Some(near), RightFlags::Known).await
}

/// A hint that also proves each flagged mine that it leans on.
pub async fn hint_from_scratch(position: Position) -> Result<Hint, Impossible> {
    find(&position, None, RightFlags::ToBeProved).await
}

/// The proof that a hidden square is safe, or that it is a mine. `None` if neither is certain.
pub async fn why(position: Position, square: Square) -> Option<Hint> {
    let mut counter = Counter::default();
    let solved = Study::of(&position, &mut counter).await.ok()?.logic;
    let are_mines = match solved.known(solved.place(square)) {
        Known::Mine => true,
        Known::Safe => false,
        Known::Outside | Known::Nothing | Known::Number => return None,
    };
    let goal = Goal { targets: vec![square], are_mines, near: Some(square), total: Total::Heeded };
    let mut given = flagged(&position, &solved, Known::Mine);
    given.retain(|&mine| mine != square);
    prove(&position, &given, &goal, &mut counter).await.ok()
}

/// The easiest proof of one of these squares that holds with any mine total, as on a part of a
/// board. A safe square comes before a mine. `None` if the numbers alone decide none of them.
pub async fn why_by_numbers(position: Position, squares: Vec<Square>) -> Option<Hint> {
    let mut counter = Counter::default();
    let mut solved = Logic::new(&position).ok()?;
    decide_by_numbers(&mut solved, &mut counter).await.ok()?;
    for (known, are_mines) in [(Known::Safe, false), (Known::Mine, true)] {
        let mut targets = all(&solved, known);
        targets.retain(|square| squares.contains(square));
        if !targets.is_empty() {
            let goal = Goal { targets, are_mines, near: None, total: Total::Ignored };
            let proof = prove(&position, &[], &goal, &mut counter).await.ok()?;
            // Past its work limit the prover falls back on the total.
            return (!proof.uses_total()).then_some(proof);
        }
    }
    None
}

fn all(solved: &Logic, known: Known) -> Vec<Square> {
    solved.all(known).map(|place| solved.square(place)).collect()
}

fn flagged(position: &Position, solved: &Logic, known: Known) -> Vec<Square> {
    let mut squares = all(solved, known);
    squares.retain(|&square| position.cell(square) == Cell::Flagged);
    squares
}

async fn find(
    position: &Position,
    near: Option<Square>,
    flags: RightFlags,
) -> Result<Hint, Impossible> {
    let mut counter = Counter::default();
    let Study { logic: solved, risks, odds } = Study::of(position, &mut counter).await?;
    if let Some(square) = opening_dig(position) {
        return Ok(Hint::of(ProofStep::of(Reason::Start), Some(Guess { square, risk: 0.0 })));
    }
    let mut targets = flagged(position, &solved, Known::Safe);
    if targets.is_empty() {
        targets = all(&solved, Known::Safe);
    }
    if targets.is_empty() {
        let Some(guess) = best_guess(&solved, &mut counter).await? else {
            let mines = all(&solved, Known::Mine);
            return Ok(Hint::of(ProofStep { mines, ..ProofStep::of(Reason::OnlyMines) }, None));
        };
        let step = ProofStep::of(Reason::Guess { exact: odds.exact });
        return Ok(Hint::of(
            step,
            Some(Guess { square: solved.square(guess), risk: risks[guess] }),
        ));
    }
    targets.sort_by_cached_key(|square| near.map_or(0, |near| square.distance(near)));
    let given = match flags {
        RightFlags::Known => flagged(position, &solved, Known::Mine),
        RightFlags::ToBeProved => Vec::new(),
    };
    prove(
        position,
        &given,
        &Goal { targets, are_mines: false, near, total: Total::Heeded },
        &mut counter,
    )
    .await
}

async fn prove(
    position: &Position,
    given_mines: &[Square],
    goal: &Goal,
    counter: &mut Counter,
) -> Result<Hint, Impossible> {
    let mut logic = Logic::new(position)?;
    for &mine in given_mines {
        logic.decide(logic.place(mine), true);
    }
    counter.pace.spend(60 * position.size().area() as u64).await;
    let mut lead = Reasoner::new(View { position, logic }).prove(goal, counter).await;
    let last = lead.pop().ok_or(Impossible)?;
    let wrong_flag = last.safe.iter().copied().find(|&it| position.cell(it) == Cell::Flagged);
    Ok(Hint { lead, last, wrong_flag, guess: None })
}
