//! A finished game, move by move: what was certain, what was guessed, and where the time went.

use super::solver::Referee;
use super::{
    Action, Cell, Face, Game, Grade, Hint, Judgement, Move, Part, Position, Size, Square, State,
    Verdict, hint_near, why,
};
use crate::job::Pace;
use std::cell::Cell as Shared;
use std::cmp::Reverse;
use std::mem::discriminant;

const MOST_FINDINGS: usize = 3;
/// So many of the longest waits are looked through for those that teach something new.
const MOST_STALLS: usize = 8;
/// Two findings no further apart than this are about one spot.
const SAME_SPOT: u8 = 2;
/// A wait is a stall if it is at least this long, and this many times the median wait.
const STALL_MILLIS: u32 = 1_500;
const STALL_FACTOR: u32 = 2;

/// A dig or a chord after the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JudgedMove {
    /// Its place among the game's moves.
    pub index: usize,
    pub made: Move,
    /// Since the last move that opened something.
    pub wait: u32,
    pub judgement: Judgement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    Fatal,
    Stall,
    /// A needless or poor guess that came off.
    Gamble,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
    pub step: JudgedMove,
    /// What the player faced.
    pub position: Position,
    /// Why the square was a mine or was safe, or else why another was safe.
    pub proof: Option<Hint>,
    /// The flag that misled a fatal chord.
    pub wrong_flag: Option<Square>,
    /// The mine that a fatal chord dug.
    pub chorded_mine: Option<Square>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub steps: Vec<JudgedMove>,
    pub findings: Vec<Finding>,
    /// The timer's reading at the last move that opened something. The waits add up to it.
    pub last_opened_at: u32,
}

/// The one thing to say of a game first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overall {
    LostByMistake,
    LostByLuck,
    /// So many needless or poor guesses came off.
    Gambled(usize),
    /// The verdict would lean on a move whose risk is only an estimate.
    Unsure,
    Stalled,
    Flawless,
}

/// Judges every move, while `share` goes from 0 to 1.
pub(super) async fn judge_all(whole: &Game, share: &Shared<f32>) -> Vec<JudgedMove> {
    let mut game = whole.rewound(0);
    let mut steps = Vec::new();
    let Ok(mut referee) = Referee::new(&game.position()) else {
        return steps;
    };
    let mut pace = Pace::default();
    let mut opened_at = 0;
    for (index, &made) in whole.moves().iter().enumerate() {
        share.set(index as f32 / whole.moves().len() as f32);
        if let Ok(dug) = game.targets(made.action, made.square) {
            if game.is_started() {
                let judgement = game.judge_with(&dug, &mut referee).await;
                steps.push(JudgedMove { index, made, wait: made.at - opened_at, judgement });
            }
            opened_at = made.at;
        }
        if game.play(made).is_err() {
            break;
        }
        let number_at = |square| match game.face(square) {
            Face::Open(number) => Some(number),
            _ => None,
        };
        referee.see(made.square, number_at).await;
        pace.spend(1_000).await;
    }
    steps
}

/// Judges every move and picks those to learn from, while `share` goes from 0 to 1.
pub async fn review(whole: &Game, share: &Shared<f32>) -> Review {
    let steps = judge_all(whole, share).await;
    let mut findings = Vec::from_iter(fatal_move(whole).await);
    for Notable { kind, step } in notable(&steps) {
        if findings.len() < MOST_FINDINGS {
            let finding = Finding::of(whole, kind, step).await;
            if !findings.iter().any(|known| finding.repeats(known)) {
                findings.push(finding);
            }
        }
    }
    let last_opened_at = whole.moves().iter().rfind(|made| opens(made)).map_or(0, |made| made.at);
    Review { steps, findings, last_opened_at }
}

/// A wait up to this long is the player's ordinary pace.
pub(super) fn usual_wait(steps: &[JudgedMove]) -> u32 {
    let by_wait = by_wait(steps);
    by_wait.get(by_wait.len() / 2).map_or(0, |median| median.wait.saturating_mul(STALL_FACTOR))
}

/// The longest first.
fn by_wait(steps: &[JudgedMove]) -> Vec<JudgedMove> {
    let mut by_wait = steps.to_vec();
    by_wait.sort_by_cached_key(|step| Reverse(step.wait));
    by_wait
}

/// What there was to see before a move: why its square was certain, or else a safe square near it.
pub(super) async fn proof_for(before: &Game, step: &JudgedMove) -> Option<Hint> {
    let JudgedMove { made, judgement, .. } = *step;
    let dug = *before.targets(made.action, made.square).ok()?.first()?;
    let without_flags = |is_left_out: &dyn Fn(Square) -> bool| {
        let position = before.position();
        Position::new(position.size(), position.mine_count(), |square| {
            match position.cell(square) {
                Cell::Flagged if is_left_out(square) => Cell::Hidden,
                cell => cell,
            }
        })
    };
    match judgement.verdict {
        Verdict::Safe => {
            // The flags that were set during the wait are what the thinking went on.
            let marks = Vec::from_iter(before.moves().iter().rev().take_while(|it| !opens(it)));
            why(without_flags(&|flag| marks.iter().any(|it| it.square == flag)), dug).await
        }
        _ if made.action == Action::Dig && judgement.risk == 1.0 => {
            why(before.position(), dug).await
        }
        Verdict::MissedSafe { .. } => {
            // A wrong flag elsewhere had no part in this move.
            let is_wrong = |flag| before.board().is_some_and(|board| !board.is_mine(flag));
            let has_misled =
                |flag: Square| made.action == Action::Chord && flag.touches(made.square);
            let position = without_flags(&|flag| is_wrong(flag) && !has_misled(flag));
            hint_near(position, made.square).await.ok().filter(|hint| hint.guess.is_none())
        }
        Verdict::ForcedGuess { .. } | Verdict::LuckyGuess | Verdict::CertainMine => None,
    }
}

fn opens(made: &Move) -> bool {
    matches!(made.action, Action::Dig | Action::Chord)
}

struct Notable {
    kind: FindingKind,
    step: JudgedMove,
}

/// The longest stall, the riskiest gamble, and then the next stalls.
fn notable(steps: &[JudgedMove]) -> Vec<Notable> {
    let least = usual_wait(steps).max(STALL_MILLIS);
    let stalls = by_wait(steps).into_iter().take_while(|step| step.wait >= least);
    let mut notable: Vec<_> =
        stalls.take(MOST_STALLS).map(|step| Notable { kind: FindingKind::Stall, step }).collect();
    let gambles =
        steps.iter().filter(|step| step.judgement.is_mistake() && step.judgement.risk < 1.0);
    if let Some(&gamble) = gambles.max_by(|a, b| a.judgement.risk.total_cmp(&b.judgement.risk)) {
        notable.insert(notable.len().min(1), Notable { kind: FindingKind::Gamble, step: gamble });
    }
    notable
}

pub async fn fatal_move(whole: &Game) -> Option<Finding> {
    if whole.state() != State::Lost {
        return None;
    }
    let &made = whole.moves().last()?;
    let before = whole.rewound(whole.moves().len() - 1);
    let mut judgement = before.judge(&before.targets(made.action, made.square).ok()?).await?;
    if let Some(safe) = before.board()?.first().filter(|_| !before.is_started()) {
        judgement.verdict = Verdict::MissedSafe { risk: judgement.risk, safe };
    }
    let step = JudgedMove { index: before.moves().len(), made, wait: 0, judgement };
    Some(Finding::of(whole, FindingKind::Fatal, step).await)
}

impl Finding {
    async fn of(whole: &Game, kind: FindingKind, step: JudgedMove) -> Self {
        let before = whole.rewound(step.index);
        let position = before.position();
        let square = step.made.square;
        let around = |face| whole.size().neighbours(square).find(|&near| whole.face(near) == face);
        let is_fatal_chord = kind == FindingKind::Fatal && step.made.action == Action::Chord;
        let wrong_flag = around(Face::WrongFlag)
            .filter(|&it| is_fatal_chord && position.cell(it) == Cell::Flagged);
        let chorded_mine = around(Face::HitMine).filter(|_| is_fatal_chord);
        let proof = proof_for(&before, &step).await;
        Self { kind, step, position, proof, wrong_flag, chorded_mine }
    }

    /// Whether it shows the same spot as another, or would be told in the same words.
    fn repeats(&self, other: &Self) -> bool {
        let spots = |it: &Self| [it.step.made.square, it.focus()];
        let is_near = |own: &Square| spots(other).iter().any(|it| it.distance(*own) <= SAME_SPOT);
        let is_told_alike = match (&self.proof, &other.proof) {
            (Some(own), Some(theirs)) => {
                discriminant(&own.last.reason) == discriminant(&theirs.last.reason)
            }
            (None, None) => {
                let is_mistake = |it: &Self| it.step.judgement.is_mistake();
                self.kind == other.kind || (is_mistake(self) && is_mistake(other))
            }
            (Some(_), None) | (None, Some(_)) => false,
        };
        is_told_alike || spots(self).iter().any(is_near)
    }

    /// What to picture, in parts of at most this size. The first holds the move, and a second one
    /// what was there to see, if that lies too far from it.
    pub fn parts_to_show(&self, most: Size) -> Vec<Part> {
        let size = self.position.size();
        let made = self.step.made.square;
        let evidence = self.evidence();
        let count = |part: Part| evidence.iter().filter(|&&square| part.contains(square)).count();
        // Of the parts that hold some squares, the one with the most evidence, and then the most centred.
        let best_around = |middle: Square, needed: &[Square]| {
            let centred = size.part_around(middle, most);
            let shift = |part: Part| {
                part.corner.x.abs_diff(centred.corner.x) + part.corner.y.abs_diff(centred.corner.y)
            };
            let parts = centred.squares().map(|other| size.part_around(other, most));
            parts
                .filter(|part| needed.iter().all(|&square| part.contains(square)))
                .max_by_key(|&part| (count(part), Reverse(shift(part))))
                .unwrap_or(centred)
        };
        let of_move: Vec<Square> =
            [Some(made), self.wrong_flag, self.chorded_mine].into_iter().flatten().collect();
        let first = best_around(made, &of_move);
        let second = evidence
            .first()
            .map(|&key| best_around(key, &[key]))
            .filter(|&second| count(second) > count(first) || !first.contains(evidence[0]));
        [first].into_iter().chain(second).collect()
    }

    /// The square that was safe or safer, and then the numbers that showed it.
    fn evidence(&self) -> Vec<Square> {
        match (&self.proof, self.step.judgement.verdict) {
            (Some(proof), _) => {
                proof.square().into_iter().chain(proof.last.numbers.clone()).collect()
            }
            (None, Verdict::MissedSafe { safe, .. }) => vec![safe],
            (None, _) => Vec::from_iter(self.step.judgement.better),
        }
    }

    /// The square that there is most to learn from.
    pub fn focus(&self) -> Square {
        let shown = match (&self.proof, self.wrong_flag) {
            (Some(proof), None) => proof.last.numbers.first().copied().or(proof.square()),
            _ => None,
        };
        shown.unwrap_or(self.step.made.square)
    }
}

impl Review {
    pub fn overall(&self) -> Overall {
        let gambles = self.steps.iter().filter(|step| step.judgement.is_mistake()).count();
        match self.findings.first() {
            Some(Finding { kind: FindingKind::Fatal, step, .. }) if step.judgement.is_mistake() => {
                Overall::LostByMistake
            }
            Some(Finding { kind: FindingKind::Fatal, step, .. })
                if step.judgement.is_estimate() =>
            {
                Overall::Unsure
            }
            Some(Finding { kind: FindingKind::Fatal, .. }) => Overall::LostByLuck,
            _ if gambles > 0 => Overall::Gambled(gambles),
            _ if self.steps.iter().any(|step| step.judgement.is_estimate()) => Overall::Unsure,
            Some(_) => Overall::Stalled,
            None => Overall::Flawless,
        }
    }

    /// The milliseconds before safe moves of a grade, or with `None` before all other moves.
    pub fn time_on(&self, grade: Option<Grade>) -> u32 {
        self.steps.iter().filter(|step| step.judgement.grade == grade).map(|step| step.wait).sum()
    }
}
