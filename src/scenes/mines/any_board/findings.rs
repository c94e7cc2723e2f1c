//! What the solver can say of a sheet without leaning on what is not known.

use super::sheet::{Sheet, Total};
use crate::mines::{self, Hint, Impossible, Luck, Odds, Square};
use std::rc::Rc;

pub struct Findings {
    /// Not the squares that are left out, which may well be open already.
    pub safe: Vec<Square>,
    /// Nothing is safe by the numbers alone, and the total is only assumed.
    pub leans_on_total: bool,
    pub odds: Odds,
    /// The proof for a safe square, or else the best guess. `None` if it would be of a square that is left out.
    pub hint: Option<Hint>,
}

impl Findings {
    pub async fn of(sheet: Rc<Sheet>) -> Result<Self, Impossible> {
        let position = sheet.trusted();
        let is_sure = |square: &Square| !sheet.is_left_out(*square);
        let analysis = mines::analyse(position.clone()).await?;
        let mut safe = Vec::new();
        // No total holds for a part of a board.
        let is_whole = !sheet.is_cut();
        if sheet.total != Total::Told || !is_whole {
            safe = mines::safe_by_numbers(position.clone()).await?;
            safe.retain(is_sure);
        }
        let leans_on_total = is_whole && sheet.total != Total::Told && safe.is_empty();
        if is_whole && safe.is_empty() {
            safe.extend(analysis.safe.iter().copied().filter(is_sure));
        }
        let easiest = mines::hint_from_scratch(position.clone()).await?;
        let hint = match safe.first() {
            Some(_) if easiest.square().is_some_and(|it| safe.contains(&it)) => Some(easiest),
            Some(&square) => mines::why(position.without_flags(), square).await,
            None if !is_whole => None,
            None => Some(easiest).filter(|it| it.square().is_none_or(|square| is_sure(&square))),
        };
        Ok(Self { safe, leans_on_total, odds: Odds { analysis, luck: Luck::None }, hint })
    }
}
