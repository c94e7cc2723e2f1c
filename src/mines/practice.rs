//! What each pattern has cost in a finished game.

use super::review::{JudgedMove, judge_all, proof_for, usual_wait};
use super::{Game, Grade, Pattern, State};

/// Time that a player would have saved by seeing a pattern at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delay {
    pub pattern: Pattern,
    pub millis: u32,
}

/// What each wait took beyond the usual, and the whole game if a mistake lost it. The time goes to
/// the pattern that proved the dug square, or else another square, safe.
pub async fn delays(whole: &Game) -> Vec<Delay> {
    let steps = judge_all(whole, &Default::default()).await;
    let usual = usual_wait(&steps);
    let mut game = whole.rewound(0);
    let mut delays: Vec<Delay> = Vec::new();
    for step in &steps {
        let JudgedMove { index, wait, judgement, .. } = *step;
        let is_fatal = whole.state() == State::Lost && index + 1 == whole.moves().len();
        let millis = if is_fatal && judgement.is_mistake() {
            let counted: u32 = delays.iter().map(|delay| delay.millis).sum();
            whole.last_move_at().saturating_sub(counted)
        } else {
            wait.saturating_sub(usual)
        };
        if millis == 0 {
            continue;
        }
        let pattern = if judgement.grade == Some(Grade::Simple) {
            Some(Pattern::OneNumber)
        } else {
            game.seek(whole, index);
            proof_for(&game, step).await.map(|it| it.pattern().unwrap_or(Pattern::OneNumber))
        };
        delays.extend(pattern.map(|pattern| Delay { pattern, millis }));
    }
    delays
}
