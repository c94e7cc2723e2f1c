//! The verdict on a move, given what the screen told the player before it.

use crate::mines::{Game, Move, Verdict, judge};

/// The work of judging a move, or `None` if the move risked nothing.
pub fn verdict(before: &Game, step: Move) -> Option<impl Future<Output = Verdict> + use<>> {
    let dug = before.targets(step.action, step.square).ok()?;
    let marked = before.board().and_then(|board| board.first()).filter(|_| !before.is_started());
    if marked == Some(step.square) || !(before.is_started() || before.is_preset()) {
        return None;
    }
    let risk = before.mine_count() as f64 / (before.size().area() - 1).max(1) as f64;
    let position = before.position();
    Some(async move {
        match marked {
            Some(safe) => Verdict::MissedSafe { risk, safe },
            None => judge(position, dug).await,
        }
    })
}
