//! Whether a move was sound, a forced guess or a mistake, by what could be known before it.

use super::analysis::Study;
use super::count::{Counter, Supposition};
use super::logic::{Known, Logic, Place};
use super::{Grade, coin_flips};
use crate::mines::Square;

/// `risk` is the chance that the move hits a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Safe,
    /// Nothing was safe, or this was a 50/50 that nothing could ever have settled.
    ForcedGuess {
        risk: f64,
    },
    /// Nothing was safe in a game with lucky guesses, so the move could not lose.
    LuckyGuess,
    /// `safe` is the nearest square that was certainly safe.
    MissedSafe {
        risk: f64,
        safe: Square,
    },
    /// Nothing was safe, but this move was sure to hit a mine.
    CertainMine,
}

/// A guess is poor if another is safer by this much. Less can be worth what a dig reveals.
const POOR_MARGIN: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// Of a safe move.
    pub grade: Option<Grade>,
    /// The chance of a mine on the riskiest square that was dug, and the least on any hidden one.
    pub risk: f64,
    pub least_risk: f64,
    /// After a poor guess, the nearest of the safest squares.
    pub better: Option<Square>,
    /// Otherwise the risks are estimates, and a square that was certain may pass for a guess.
    pub exact: bool,
}

impl Judgement {
    pub const LUCKY: Self = Self {
        verdict: Verdict::LuckyGuess,
        grade: None,
        risk: 0.0,
        least_risk: 0.0,
        better: None,
        exact: true,
    };

    pub(super) fn safe(grade: Grade) -> Self {
        Self {
            verdict: Verdict::Safe,
            grade: Some(grade),
            risk: 0.0,
            least_risk: 0.0,
            better: None,
            exact: true,
        }
    }

    /// The move may have been better than it seems, or even safe. A certain mine is never in doubt.
    pub fn is_estimate(&self) -> bool {
        !self.exact && self.risk < 1.0
    }

    pub fn is_mistake(&self) -> bool {
        let seems_one = self.better.is_some()
            || matches!(self.verdict, Verdict::MissedSafe { .. } | Verdict::CertainMine);
        seems_one && !self.is_estimate()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guesses {
    Risky,
    Lucky,
}

/// The dug squares that are not known to be safe.
pub fn in_doubt(logic: &Logic, dug: &[Square]) -> Vec<Place> {
    let mut places = Vec::new();
    for &square in dug.iter().filter(|&&square| logic.size().contains(square)) {
        let place = logic.place(square);
        if matches!(logic.known(place), Known::Nothing | Known::Mine) && !places.contains(&place) {
            places.push(place);
        }
    }
    places
}

/// Judges a move that one or two numbers do not prove safe.
pub async fn by_count(
    study: &Study,
    dug: &[Square],
    guesses: Guesses,
    counter: &mut Counter,
) -> Judgement {
    let logic = &study.logic;
    let doubtful = in_doubt(logic, dug);
    let Some(&first) = doubtful.first() else {
        return Judgement::safe(Grade::Deep);
    };
    let risk = risk_of(&doubtful, study, counter).await;
    let hidden = || {
        [Known::Safe, Known::Nothing, Known::Mine].into_iter().flat_map(|known| logic.all(known))
    };
    let least_risk = hidden().map(|place| study.risks[place]).fold(1.0, f64::min);
    let from = logic.square(first);
    let safest =
        hidden().filter(|&place| study.risks[place] == least_risk).map(|place| logic.square(place));
    let safest = safest.min_by_key(|square| square.distance(from)).unwrap_or(from);
    let is_lucky = guesses == Guesses::Lucky && study.odds.exact;
    if is_lucky && least_risk > 0.0 && risk < 1.0 {
        return Judgement::LUCKY;
    }
    // With lucky guesses, a 50/50 that is left until last costs nothing.
    let is_unavoidable =
        !is_lucky && (risk - 0.5).abs() < 1e-9 && is_coin_flip(&doubtful, study, counter).await;
    let verdict = if least_risk == 0.0 && !is_unavoidable {
        Verdict::MissedSafe { risk, safe: safest }
    } else if risk == 1.0 {
        Verdict::CertainMine
    } else {
        Verdict::ForcedGuess { risk }
    };
    let is_poor = matches!(verdict, Verdict::ForcedGuess { .. })
        && !is_unavoidable
        && risk - least_risk > POOR_MARGIN;
    let riskiest = doubtful.iter().map(|&place| study.risks[place]).fold(0.0, f64::max);
    Judgement {
        verdict,
        grade: None,
        risk: riskiest,
        least_risk,
        better: is_poor.then_some(safest),
        exact: study.odds.exact,
    }
}

/// The chance that any of the squares is a mine.
async fn risk_of(squares: &[Place], study: &Study, counter: &mut Counter) -> f64 {
    let highest = squares.iter().map(|&place| study.risks[place]).fold(0.0, f64::max);
    if squares.len() == 1 || highest == 1.0 || !study.odds.exact {
        return highest;
    }
    let all_safe: Vec<_> =
        squares.iter().map(|&place| Supposition { place, is_mine: false }).collect();
    1.0 - counter.chance_of(&study.logic, &study.odds, &all_safe).await
}

/// Whether one of the squares, which are even odds together, is in an unavoidable 50/50.
async fn is_coin_flip(squares: &[Place], study: &Study, counter: &mut Counter) -> bool {
    if coin_flips::chains(&study.logic).iter().any(|flip| squares.contains(flip)) {
        return true;
    }
    counter.pace.spend(40 * study.logic.undecided() as u64).await;
    for threat in coin_flips::threats(&study.logic) {
        if study.odds.exact
            && threat.squares().any(|place| squares.contains(&place))
            && coin_flips::is_all_the_risk(threat.loss(study, counter).await, 0.5)
        {
            return true;
        }
    }
    false
}
