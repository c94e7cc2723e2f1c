//! A finished game, move by move: what was certain, what was guessed, and where the time went.

use super::{
    Action, Cell, Face, Game, Grade, Hint, Judgement, Move, Pattern, Position, Square, State,
    Verdict, hint_near, judge, why_a_mine,
};
use crate::job::Pace;
use std::cell::Cell as Shared;
use std::cmp::Reverse;

const MOST_FINDINGS: usize = 3;
/// A wait is a stall if it is at least this long, and this many times the median wait.
const STALL_MILLIS: u32 = 1_500;
const STALL_FACTOR: u32 = 2;

/// A dig or a chord after the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// Its place among the game's moves.
    pub index: usize,
    pub made: Move,
    /// Since the last move that opened something.
    pub wait: u32,
    pub judgement: Judgement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    Fatal,
    Stall,
    /// A needless or poor guess that came off.
    Gamble,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub matter: Matter,
    pub step: Step,
    /// What the player faced.
    pub position: Position,
    /// Why the square was a mine, or else why another was safe.
    pub proof: Option<Hint>,
    pub pattern: Option<Pattern>,
    /// The flag that misled a fatal chord.
    pub wrong_flag: Option<Square>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub steps: Vec<Step>,
    pub findings: Vec<Finding>,
}

/// `None` for a move that opens nothing.
async fn judge_move(before: &Game, made: Move, index: usize, wait: u32) -> Option<Step> {
    let dug = before.targets(made.action, made.square).ok()?;
    let mut judgement = judge(before.position(), dug).await;
    if let Some(safe) = before.board()?.first()
        && !before.is_started()
    {
        judgement.verdict = Verdict::MissedSafe { risk: judgement.risk, safe };
    }
    Some(Step { index, made, wait, judgement })
}

/// Judges every move, while `share` goes from 0 to 1.
pub async fn review(whole: &Game, share: &Shared<f32>) -> Review {
    let (mut game, mut pace, mut steps, mut opened_at) =
        (whole.rewound(0), Pace::default(), Vec::new(), 0);
    for (index, &made) in whole.moves().iter().enumerate() {
        share.set(index as f32 / whole.moves().len() as f32);
        if matches!(made.action, Action::Dig | Action::Chord) {
            if game.is_started() {
                steps.extend(judge_move(&game, made, index, made.at - opened_at).await);
                pace.spend(60 * game.size().area() as u64).await;
            }
            opened_at = made.at;
        }
        if game.play(made).is_err() {
            break;
        }
    }
    let mut findings = Vec::from_iter(fatal_move(whole).await);
    for (matter, step) in notable(&steps) {
        if findings.len() < MOST_FINDINGS
            && findings.iter().all(|known| known.step.index != step.index)
        {
            findings.push(Finding::of(whole, matter, step).await);
        }
    }
    Review { steps, findings }
}

/// The longest stall, the riskiest gamble, and then the next stalls.
fn notable(steps: &[Step]) -> Vec<(Matter, Step)> {
    let mut by_wait = steps.to_vec();
    by_wait.sort_by_key(|step| Reverse(step.wait));
    let least =
        by_wait.get(by_wait.len() / 2).map_or(0, |median| median.wait.saturating_mul(STALL_FACTOR));
    let stalls = by_wait.into_iter().take_while(|step| step.wait >= least.max(STALL_MILLIS));
    let mut notable: Vec<_> =
        stalls.take(MOST_FINDINGS).map(|step| (Matter::Stall, step)).collect();
    let gambles =
        steps.iter().filter(|step| step.judgement.is_mistake() && step.judgement.risk < 1.0);
    if let Some(&gamble) = gambles.max_by(|a, b| a.judgement.risk.total_cmp(&b.judgement.risk)) {
        notable.insert(notable.len().min(1), (Matter::Gamble, gamble));
    }
    notable
}

pub async fn fatal_move(whole: &Game) -> Option<Finding> {
    if whole.state() != State::Lost {
        return None;
    }
    let &made = whole.moves().last()?;
    let index = whole.moves().len() - 1;
    let step = judge_move(&whole.rewound(index), made, index, 0).await?;
    Some(Finding::of(whole, Matter::Fatal, step).await)
}

impl Finding {
    async fn of(whole: &Game, matter: Matter, step: Step) -> Self {
        let (position, square) = (whole.rewound(step.index).position(), step.made.square);
        let unflagged = position.without_flags();
        let around = |face| whole.size().neighbours(square).find(|&near| whole.face(near) == face);
        let is_fatal_chord = matter == Matter::Fatal && step.made.action == Action::Chord;
        let wrong_flag = around(Face::WrongFlag)
            .filter(|&it| is_fatal_chord && position.cell(it) == Cell::Flagged);
        let proof = match step.judgement {
            Judgement { risk: 1.0, .. } if !is_fatal_chord => {
                why_a_mine(unflagged, square).await.ok()
            }
            Judgement { least_risk: 0.0, verdict, .. }
                if !matches!(verdict, Verdict::ForcedGuess { .. }) =>
            {
                hint_near(unflagged, wrong_flag.unwrap_or(square)).await.ok()
            }
            _ => None,
        };
        let pattern = proof.as_ref().and_then(|proof| Pattern::of(proof, &position));
        Self { matter, step, position, proof, pattern, wrong_flag }
    }

    /// The square that there is most to learn from.
    pub fn focus(&self) -> Square {
        let shown = match (&self.proof, self.wrong_flag) {
            (Some(proof), None) => proof.numbers.first().copied().or(proof.square()),
            _ => None,
        };
        shown.unwrap_or(self.step.made.square)
    }
}

impl Review {
    /// The milliseconds before safe moves of a grade, or with `None` before all other moves.
    pub fn time_on(&self, grade: Option<Grade>) -> u32 {
        self.steps.iter().filter(|step| step.judgement.grade == grade).map(|step| step.wait).sum()
    }
}
