//! Judges the moves of a game in turn, and keeps what the rules have decided from one to the next.
//!
//! A count of a large board that is strewn with numbers takes tens of milliseconds. So whole counts
//! have an allowance of work, and while that is spent a guess is weighed by the numbers near it.

use super::analysis::Study;
use super::count::{Counter, Total};
use super::logic::{Known, Logic, Place};
use super::verdict::{self, Guesses, Judgement, Verdict};
use super::{Grade, Impossible, coin_flips};
use crate::mines::{Cell, Position, Size, Square};
use strum::VariantArray;

/// In the units of [`Counter::work`]: at the start, and more with each move.
const FIRST_ALLOWANCE: u64 = 100_000_000;
const MOVE_ALLOWANCE: u64 = 120_000;
/// The numbers so many squares from a guess weigh it.
const REACH: u8 = 5;
/// Those numbers, and the squares that they touch.
const NEARBY: Size = Size::new(2 * REACH as usize + 3, 2 * REACH as usize + 3).unwrap();

pub struct Referee {
    /// With all decided that each grade of reasoning decides.
    simple: Logic,
    patterns: Logic,
    /// With what the whole counts have decided too.
    deep: Logic,
    counter: Counter,
    allowance: u64,
    /// The chance of a mine far from all numbers, at the last whole count.
    density: f64,
}

impl Referee {
    pub fn new(position: &Position) -> Result<Self, Impossible> {
        let simple = Logic::new(position)?;
        Ok(Self {
            patterns: simple.clone(),
            deep: simple.clone(),
            simple,
            counter: Counter::default(),
            allowance: FIRST_ALLOWANCE,
            density: position.mine_count() as f64 / position.size().area() as f64,
        })
    }

    /// Takes in the squares that a move has opened. `number_at` gives what an open square shows.
    pub async fn see(&mut self, moved: Square, number_at: impl Fn(Square) -> Option<u8>) {
        let size = self.simple.size();
        let mut unseen = Vec::from_iter(size.neighbours(moved).chain([moved]));
        while let Some(square) = unseen.pop() {
            let place = self.simple.place(square);
            if self.simple.known(place) != Known::Number
                && let Some(number) = number_at(square)
            {
                for logic in [&mut self.simple, &mut self.patterns, &mut self.deep] {
                    if logic.known(place) == Known::Nothing {
                        logic.decide(place, false);
                    }
                    logic.show(place, number as i8);
                }
                unseen.extend(size.neighbours(square));
                self.counter.pace.spend(500).await;
            }
        }
    }

    /// Judges digging the squares `dug` at once. The first dig of a game is a forced guess here,
    /// since a position does not tell whether its field is laid yet.
    pub async fn judge(&mut self, dug: &[Square], guesses: Guesses) -> Judgement {
        // No game leads to an impossible position, and there is nothing to blame in one.
        self.weigh(dug, guesses).await.unwrap_or(Judgement::safe(Grade::Simple))
    }

    async fn weigh(&mut self, dug: &[Square], guesses: Guesses) -> Result<Judgement, Impossible> {
        self.allowance += MOVE_ALLOWANCE;
        let logics = [&mut self.simple, &mut self.patterns, &mut self.deep];
        for (logic, &grade) in logics.into_iter().zip(Grade::VARIANTS) {
            let before = logic.undecided();
            logic.reason(grade)?;
            self.counter.pace.spend(100 * (before - logic.undecided()) as u64).await;
            if verdict::in_doubt(logic, dug).is_empty() {
                return Ok(Judgement::safe(grade));
            }
        }
        if self.counter.work > self.allowance
            && let Some(judgement) = self.weigh_nearby(dug, guesses).await
        {
            return Ok(judgement);
        }
        let study = Study::from(self.deep.clone(), &mut self.counter).await?;
        let logic = &study.logic;
        let inland = logic.all(Known::Nothing).find(|&place| logic.spot(place).numbers == 0);
        self.density = inland.map_or(self.density, |place| study.risks[place]);
        let work = 20 * logic.spots().len() as u64;
        self.counter.work += work;
        self.counter.pace.spend(work).await;
        let judgement = verdict::by_count(&study, dug, guesses, &mut self.counter).await;
        self.deep = study.logic;
        Ok(judgement)
    }

    /// `None` where the verdict itself may depend on the rest of the board.
    async fn weigh_nearby(&mut self, dug: &[Square], guesses: Guesses) -> Option<Judgement> {
        let logic = &self.deep;
        let first = *dug.first()?;
        let safe = logic.all(Known::Safe).map(|place| logic.square(place));
        let safe = safe.min_by_key(|safe| safe.distance(first))?;
        let (nearby, places) = self.nearby(dug)?;
        let mut counter = Counter::default();
        let odds = counter.count(&nearby, Total::Density(self.density)).await.ok()?;
        let risks = odds.by_place(&nearby);
        self.counter.pace.spend(counter.work + 10 * logic.spots().len() as u64).await;
        let risk = places.iter().map(|&place| risks[place]).fold(0.0, f64::max);
        if risk == 0.0 {
            return Some(Judgement::safe(Grade::Deep));
        }
        let is_coin_flip = guesses == Guesses::Risky
            && (risk - 0.5).abs() < 1e-9
            && coin_flips::chains(logic).contains(&logic.place(first));
        odds.exact.then_some(Judgement {
            verdict: if is_coin_flip {
                Verdict::ForcedGuess { risk }
            } else {
                Verdict::MissedSafe { risk, safe }
            },
            grade: None,
            risk,
            least_risk: 0.0,
            better: None,
            exact: risk == 1.0,
        })
    }

    /// The part of the board around a move, and the places of the dug squares in it.
    fn nearby(&self, dug: &[Square]) -> Option<(Logic, Vec<Place>)> {
        let whole = &self.deep;
        let middle = *dug.first()?;
        let part = whole.size().part_around(middle, NEARBY);
        let mut logic = Logic::new(&Position::new(part.size, 0, |_| Cell::Hidden)).ok()?;
        let spot = |square| whole.spot(whole.place(part.on_board(square)));
        for square in part.size.squares().filter(|&it| spot(it).known != Known::Nothing) {
            logic.decide(logic.place(square), spot(square).known == Known::Mine);
        }
        let mut places = Vec::new();
        for square in part.size.squares() {
            let place = logic.place(square);
            if dug.contains(&part.on_board(square)) {
                places.push(place);
            } else if spot(square).known == Known::Number
                && part.on_board(square).distance(middle) <= REACH
            {
                logic.show(place, spot(square).need - logic.spot(place).need);
            }
        }
        Some((logic, places))
    }
}

/// The verdict on one move in a game without lucky guesses.
#[cfg(feature = "internals")]
pub async fn judge(before: Position, dug: Vec<Square>) -> Judgement {
    match Referee::new(&before) {
        Ok(mut referee) => referee.judge(&dug, Guesses::Risky).await,
        Err(Impossible) => Judgement::safe(Grade::Simple),
    }
}
