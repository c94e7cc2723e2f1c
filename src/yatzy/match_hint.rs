//! Where playing to win parts from playing for the mean.

use super::{Choice, Game, Solution, Standing};

/// A choice that wins more often than the one with the best mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchHint {
    pub choice: Choice,
    pub chance: f64,
    pub chance_by_mean: f64,
}

impl MatchHint {
    /// A smaller gain is not worth a second line.
    const LEAST_GAIN: f64 = 0.005;

    pub async fn beside(by_mean: Choice, game: &Game, solution: &Solution) -> Option<Self> {
        let dice = game.dice()?;
        let own = Standing::of_seat(game, game.seat());
        let rivals = Standing::of_rivals(game, game.seat());
        if !solution.can_play_to_win(own, &rivals) {
            return None;
        }
        let advice =
            solution.match_turn(own, &rivals).await.advise(dice.counts(), game.throws_left());
        let best = advice.first()?;
        let chance_by_mean = advice.iter().find(|it| it.choice == by_mean)?.expected;
        let hint = Self { choice: best.choice, chance: best.expected, chance_by_mean };
        (hint.chance - chance_by_mean >= Self::LEAST_GAIN).then_some(hint)
    }
}
