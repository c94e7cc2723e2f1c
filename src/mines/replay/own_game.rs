//! A game that was played here, as a replay for other programs.

use super::trace::{Sample, middle};
use super::{Gesture, Played, Remark, Replay, SampleKind, Trace};
use crate::mines::{Action, Face, Game, Move, Square, State, Win};
use Gesture::{LeftDown, LeftUp, RightDown, RightUp};

const LEFT_CLICK: &[Gesture] = &[LeftDown, LeftUp];
const RIGHT_CLICK: &[Gesture] = &[RightDown, RightUp];
const TWO_RIGHT_CLICKS: &[Gesture] = &[RightDown, RightUp, RightDown, RightUp];
const BOTH_BUTTONS: &[Gesture] = &[LeftDown, RightDown, LeftUp, RightUp];

impl Trace {
    /// What the player did, with nothing added. `None` before the board is laid.
    pub fn played(&self, game: &Game) -> Option<Played> {
        self.classic_clicks(game).as_ref().map(Played::of)
    }

    /// The game as other programs can play it, with a remark on all that the player did not do.
    /// `None` before its board is laid.
    pub fn replay(&self, game: &Game) -> Option<Replay> {
        let mut replay = self.classic_clicks(game)?;
        if game.state() == State::Won(Win::Flagged) {
            replay.remarks.push(Remark::FinishingDigs);
            for square in finishing_digs(game)? {
                let (x, y) = middle(square);
                for &gesture in LEFT_CLICK {
                    replay.push(game.last_move_at().into(), gesture, x, y).ok()?;
                }
            }
        }
        Some(replay)
    }

    fn classic_clicks(&self, game: &Game) -> Option<Replay> {
        let mut trace = self.clone();
        trace.fit_to(game);
        let mut replay = Replay::new(game.board()?.clone().with_first(None));
        replay.question_marks = game.moves().iter().any(|step| step.action == Action::Question);
        replay.remarks.extend(game.has_lucky_guesses().then_some(Remark::LuckyGuesses));
        replay.remarks.extend((!trace.has_whole_path()).then_some(Remark::MadeUpPath));

        let mut moves = game.moves().iter();
        let mut shown = game.rewound(0);
        let mut press: Option<usize> = None;
        for Sample { kind, at, spot: (x, y) } in trace.samples {
            let gestures = if kind == SampleKind::Played {
                let step = *moves.next()?;
                let gestures = gestures_of(step, &shown, replay.question_marks);
                shown.play(step).ok()?;
                gestures
            } else {
                idle_gestures(kind, &shown, replay.square_of(x, y))
            };
            for &gesture in gestures {
                match (gesture, press) {
                    // Only now is it known that the press was to be a click.
                    (LeftDown, Some(place)) => replay.events[place].gesture = LeftDown,
                    _ => replay.push(at.into(), gesture, x, y).ok()?,
                }
            }
            press = match kind {
                SampleKind::Pressed => Some(replay.events.len() - 1),
                SampleKind::Moved => press,
                _ => None,
            };
        }
        Some(replay)
    }

    /// Whether the pointer was seen at each click. It was not for a key, or where the path is lost.
    fn has_whole_path(&self) -> bool {
        let mut seen_at = None;
        self.samples.iter().all(|sample| {
            if matches!(sample.kind, SampleKind::Moved | SampleKind::Pressed) {
                seen_at = Some(sample.spot);
            }
            seen_at == Some(sample.spot)
        })
    }
}

fn gestures_of(step: Move, before: &Game, question_marks: bool) -> &'static [Gesture] {
    match step.action {
        Action::Dig => LEFT_CLICK,
        Action::Chord => BOTH_BUTTONS,
        mark if mark == before.next_mark(step.square, question_marks) => RIGHT_CLICK,
        // Question marks were turned off during the game, so the mark goes by way of one.
        Action::Flag | Action::Question | Action::Unmark => TWO_RIGHT_CLICKS,
    }
}

/// A click that only this game refused, such as one for which no board could be laid, is left out.
fn idle_gestures(kind: SampleKind, game: &Game, square: Option<Square>) -> &'static [Gesture] {
    let opens = |action| square.is_some_and(|square| game.targets(action, square).is_ok());
    let is_open = square.is_some_and(|square| matches!(game.face(square), Face::Open(_)));
    match kind {
        SampleKind::WastedDig if !opens(Action::Dig) => LEFT_CLICK,
        SampleKind::WastedChord if !opens(Action::Chord) => BOTH_BUTTONS,
        SampleKind::WastedFlag if is_open => RIGHT_CLICK,
        _ => &[Gesture::Move],
    }
}

/// The fewest digs that open what a win by flags has left covered.
fn finishing_digs(won: &Game) -> Option<Vec<Square>> {
    let board = won.board()?;
    let mut game = Game::on_board(board.clone(), false);
    game.seek(won, won.moves().len());
    let mut safe: Vec<Square> = board.size().squares().filter(|&it| !board.is_mine(it)).collect();
    safe.sort_by_cached_key(|&square| board.number(square) != Some(0));
    safe.retain(|&square| game.play(Move { action: Action::Dig, square, at: 0 }).is_ok());
    Some(safe)
}
