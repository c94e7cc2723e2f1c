//! What the solver says of a game, under that game's own rules. It is shown only the position.

use super::solver::{Guesses, Referee};
use super::{Analysis, Game, Guess, Hint, Impossible, Judgement, Reason, Square, solver};

/// The odds of a game under way.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub analysis: Analysis,
    pub luck: Luck,
}

/// What the rule of lucky guesses does for the next dig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// The game has no such rule, or the position is too tangled for it to be sure to work.
    None,
    /// Some square is certainly safe, so a guess can still lose.
    NotYet,
    /// Only a certain mine can lose.
    Holds,
}

impl Odds {
    /// The chance that digging the square loses the game, or `None` for an opened square.
    pub fn risk(&self, square: Square) -> Option<f64> {
        let probability = self.analysis.probability(square)?;
        Some(if self.luck == Luck::Holds && probability < 1.0 { 0.0 } else { probability })
    }
}

impl Game {
    pub fn odds(&self) -> impl Future<Output = Result<Odds, Impossible>> + use<> {
        let position = self.position();
        let is_lucky = self.has_lucky_guesses();
        async move {
            let analysis = solver::analyse(position).await?;
            let luck = if !is_lucky || !analysis.exact {
                Luck::None
            } else if analysis.safe.is_empty() {
                Luck::Holds
            } else {
                Luck::NotYet
            };
            Ok(Odds { analysis, luck })
        }
    }

    /// A safe square near the last move, or else the best guess.
    pub fn hint(&self) -> impl Future<Output = Result<Hint, Impossible>> + use<> {
        let position = self.position();
        let near = self.moves().last().map_or(self.size().centre(), |last| last.square);
        let is_lucky = self.has_lucky_guesses();
        async move {
            let mut hint = solver::hint_near(position, near).await?;
            if is_lucky && hint.last.reason == (Reason::Guess { exact: true }) {
                hint.last.reason = Reason::LuckyGuess;
                hint.guess = hint.guess.map(|guess| Guess { risk: 0.0, ..guess });
            }
            Ok(hint)
        }
    }

    /// Judges digging these squares at once, as the next move.
    pub async fn judge(&self, dug: &[Square]) -> Option<Judgement> {
        Some(self.judge_with(dug, &mut Referee::new(&self.position()).ok()?).await)
    }

    /// The same by a referee who has seen this position.
    pub(super) async fn judge_with(&self, dug: &[Square], referee: &mut Referee) -> Judgement {
        // Where luck should have held and did not, as past the work limit, the risk was real.
        let hits_mine = self.board().is_some_and(|board| dug.iter().any(|&it| board.is_mine(it)));
        if self.has_lucky_guesses() {
            let judgement = referee.judge(dug, Guesses::Lucky).await;
            if !(hits_mine && judgement == Judgement::LUCKY) {
                return judgement;
            }
        }
        referee.judge(dug, Guesses::Risky).await
    }
}
