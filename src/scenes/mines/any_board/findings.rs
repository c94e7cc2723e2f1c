//! What the solver can say of a sheet without leaning on what is not known.

use super::sheet::{Sheet, Total};
use crate::mines::{self, Hint, Impossible, Luck, Odds, Position, ProofStep, Square};
use std::rc::Rc;

pub struct Findings {
    /// What the proofs are made in.
    pub position: Position,
    /// Not the squares that are left out, which may well be open already.
    pub safe: Vec<Square>,
    /// Nothing is safe by the numbers alone, and the total is only assumed.
    pub leans_on_total: bool,
    /// A part of a board has none, since no total holds for it.
    pub odds: Option<Odds>,
    /// The proof for a safe square, or else the best guess. `None` if it would be of a square that is left out.
    pub hint: Option<Hint>,
}

impl Findings {
    pub async fn of(sheet: Rc<Sheet>) -> Result<Self, Impossible> {
        if sheet.is_cut() { Self::of_part(&sheet).await } else { Self::of_whole(&sheet).await }
    }

    async fn of_whole(sheet: &Sheet) -> Result<Self, Impossible> {
        let position = sheet.trusted();
        let is_sure = |square: &Square| !sheet.is_left_out(*square);
        let analysis = mines::analyse(position.clone()).await?;
        let mut safe = Vec::new();
        if sheet.total != Total::Told {
            safe = mines::safe_by_numbers(position.clone()).await?;
            safe.retain(is_sure);
        }
        let leans_on_total = sheet.total != Total::Told && safe.is_empty();
        if safe.is_empty() {
            safe.extend(analysis.safe.iter().copied().filter(is_sure));
        }
        let hint = if safe.is_empty() {
            let guess = mines::hint_from_scratch(position.clone()).await?;
            guess.square().is_none_or(|square| is_sure(&square)).then_some(guess)
        } else {
            easiest_proof(&position, &safe).await?
        };
        let odds = Some(Odds { analysis, luck: Luck::None });
        Ok(Self { position, safe, leans_on_total, odds, hint })
    }

    async fn of_part(sheet: &Sheet) -> Result<Self, Impossible> {
        let mut safe = mines::safe_by_numbers(sheet.trusted()).await?;
        safe.retain(|&square| !sheet.is_left_out(square));
        let position = with_any_fitting_total(sheet.trusted()).await?;
        let hint = easiest_proof(&position, &safe).await?.filter(|it| !uses_total(it));
        Ok(Self { position, safe, leans_on_total: false, odds: None, hint })
    }
}

pub fn uses_total(hint: &Hint) -> bool {
    hint.steps().any(ProofStep::uses_count)
}

async fn easiest_proof(position: &Position, safe: &[Square]) -> Result<Option<Hint>, Impossible> {
    let Some(&first) = safe.first() else {
        return Ok(None);
    };
    let easiest = mines::hint_from_scratch(position.clone()).await?;
    if easiest.square().is_some_and(|square| safe.contains(&square)) {
        return Ok(Some(easiest));
    }
    Ok(mines::why(position.without_flags(), first).await)
}

/// The prover wants a total, also for a proof that does not use it. Usual ones are tried first.
async fn with_any_fitting_total(position: Position) -> Result<Position, Impossible> {
    let size = position.size();
    let mut totals = Vec::from_iter(0..=size.area());
    totals.sort_by_key(|total| total.abs_diff(size.area() / 5));
    for total in totals {
        let fitted = Position::new(size, total, |square| position.cell(square));
        if mines::conflict(fitted.clone()).await.is_none() {
            return Ok(fitted);
        }
    }
    Err(Impossible)
}
