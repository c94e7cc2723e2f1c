//! Whether a move was sound, a forced guess or a mistake, by what could be known before it.

use super::analysis::Study;
use super::count::Counter;
use super::logic::{Known, Logic, Place};
use super::{Impossible, coin_flips};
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

/// Judges digging the squares `dug` at once. The first dig of a game is a forced guess here, since
/// a position does not tell whether its field is laid yet.
pub async fn judge(before: Position, dug: Vec<Square>) -> Verdict {
    // No game leads to an impossible position, and there is nothing to blame in one.
    weigh(&before, &dug).await.unwrap_or(Verdict::Safe)
}

async fn weigh(before: &Position, dug: &[Square]) -> Result<Verdict, Impossible> {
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
    logic.deduce()?;
    counter.pace.spend(30 * before.size().area() as u64).await;
    if in_doubt(&logic).is_empty() {
        return Ok(Verdict::Safe);
    }
    let study = Study::from(logic, &mut counter).await?;
    let logic = &study.logic;
    let doubtful = in_doubt(logic);
    let Some(&first) = doubtful.first() else {
        return Ok(Verdict::Safe);
    };
    let risk = risk_of(&doubtful, &study, &mut counter).await;
    let from = logic.square(first);
    let safe = logic.all(Known::Safe).map(|place| logic.square(place));
    Ok(match safe.min_by_key(|safe| safe.x.abs_diff(from.x).max(safe.y.abs_diff(from.y))) {
        None if risk == 1.0 => Verdict::CertainMine,
        Some(safe)
            if (risk - 0.5).abs() > 1e-9
                || !is_coin_flip(&doubtful, &study, &mut counter).await =>
        {
            Verdict::MissedSafe { risk, safe }
        }
        _ => Verdict::ForcedGuess { risk },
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
