//! Whether a move was sound, a forced guess or a mistake, by what could be known before it.

use super::analysis::Study;
use super::count::Counter;
use super::logic::{Known, Logic, Place};
use super::{Grade, Impossible, coin_flips};
use crate::mines::{Position, Square};

/// `risk` is the chance that the move hits a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Safe,
    /// Nothing was safe, or this was a 50/50 that nothing could ever have settled.
    ForcedGuess {
        risk: f64,
    },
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
}

impl Judgement {
    fn safe(grade: Grade) -> Self {
        Self {
            verdict: Verdict::Safe,
            grade: Some(grade),
            risk: 0.0,
            least_risk: 0.0,
            better: None,
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.better.is_some()
            || matches!(self.verdict, Verdict::MissedSafe { .. } | Verdict::CertainMine)
    }
}

/// Judges digging the squares `dug` at once. The first dig of a game is a forced guess here, since
/// a position does not tell whether its field is laid yet.
pub async fn judge(before: Position, dug: Vec<Square>) -> Judgement {
    // No game leads to an impossible position, and there is nothing to blame in one.
    weigh(&before, &dug).await.unwrap_or(Judgement::safe(Grade::Simple))
}

async fn weigh(before: &Position, dug: &[Square]) -> Result<Judgement, Impossible> {
    let mut counter = Counter::default();
    let mut logic = Logic::new(before)?;
    let in_doubt = |logic: &Logic| {
        let mut places = Vec::new();
        for &square in dug.iter().filter(|&&square| before.size().contains(square)) {
            let place = logic.place(square);
            if matches!(logic.known(place), Known::Nothing | Known::Mine)
                && !places.contains(&place)
            {
                places.push(place);
            }
        }
        places
    };
    counter.pace.spend(30 * before.size().area() as u64).await;
    for grade in [Grade::Simple, Grade::Patterns] {
        logic.reason(grade)?;
        if in_doubt(&logic).is_empty() {
            return Ok(Judgement::safe(grade));
        }
    }
    let study = Study::from(logic, &mut counter).await?;
    let logic = &study.logic;
    let doubtful = in_doubt(logic);
    let Some(&first) = doubtful.first() else {
        return Ok(Judgement::safe(Grade::Deep));
    };
    let risk = risk_of(&doubtful, &study, &mut counter).await;
    let hidden = || {
        [Known::Safe, Known::Nothing, Known::Mine].into_iter().flat_map(|known| logic.all(known))
    };
    let least_risk = hidden().map(|place| study.risks[place]).fold(1.0, f64::min);
    let from = logic.square(first);
    let safest =
        hidden().filter(|&place| study.risks[place] == least_risk).map(|place| logic.square(place));
    let safest = safest.min_by_key(|square| square.distance(from)).unwrap_or(from);
    let is_unavoidable =
        (risk - 0.5).abs() < 1e-9 && is_coin_flip(&doubtful, &study, &mut counter).await;
    let verdict = match least_risk == 0.0 {
        true if !is_unavoidable => Verdict::MissedSafe { risk, safe: safest },
        false if risk == 1.0 => Verdict::CertainMine,
        _ => Verdict::ForcedGuess { risk },
    };
    let is_poor = matches!(verdict, Verdict::ForcedGuess { .. })
        && !is_unavoidable
        && risk - least_risk > POOR_MARGIN;
    let riskiest = doubtful.iter().map(|&place| study.risks[place]).fold(0.0, f64::max);
    Ok(Judgement {
        verdict,
        grade: None,
        risk: riskiest,
        least_risk,
        better: is_poor.then_some(safest),
    })
}

/// The chance that any of the squares is a mine.
async fn risk_of(squares: &[Place], study: &Study, counter: &mut Counter) -> f64 {
    let highest = squares.iter().map(|&place| study.risks[place]).fold(0.0, f64::max);
    if squares.len() == 1 || highest == 1.0 || !study.odds.exact {
        return highest;
    }
    let all_safe: Vec<_> = squares.iter().map(|&place| (place, false)).collect();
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
