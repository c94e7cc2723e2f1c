//! What the solver can say of a sheet without leaning on what is not known.

use super::sheet::{Sheet, Total};
use crate::mines::{self, Hint, Impossible, Luck, Odds, Square};
use std::rc::Rc;

pub struct Findings {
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
        let easiest = mines::hint_from_scratch(position.clone()).await?;
        let hint = match safe.first() {
            Some(_) if easiest.square().is_some_and(|it| safe.contains(&it)) => Some(easiest),
            Some(&square) => mines::why(position.without_flags(), square).await,
            None => Some(easiest).filter(|it| it.square().is_none_or(|square| is_sure(&square))),
        };
        let odds = Some(Odds { analysis, luck: Luck::None });
        Ok(Self { safe, leans_on_total, odds, hint })
    }

    async fn of_part(sheet: &Sheet) -> Result<Self, Impossible> {
        let mut safe = mines::safe_by_numbers(sheet.trusted()).await?;
        safe.retain(|&square| !sheet.is_left_out(square));
        let hint = mines::why_by_numbers(sheet.trusted(), safe.clone()).await;
        Ok(Self { safe, leans_on_total: false, odds: None, hint })
    }
}
