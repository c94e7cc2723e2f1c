//! A game of Minesweeper under way: its timer, its first dig and its saving.

use super::gestures::Intent;
use crate::job::Job;
use crate::mines::{
    Action, Board, Face, Game, Outcome, Spec, Square, State, TooDense, no_guess_board,
    uniform_board,
};
use crate::records::MinesPlay;
use crate::scenes::Context;
use std::collections::VecDeque;

/// A game that is killed loses no more of its time than this.
const SAVE_MILLIS: u32 = 5_000;

pub struct Session {
    pub play: MinesPlay,
    /// When the timer was last read, while it runs.
    read_at: Option<u64>,
    saved_millis: u32,
    laying: Option<Job<Result<Board, TooDense>>>,
    /// Moves that wait for the board to be laid.
    waiting: VecDeque<(Intent, Square)>,
}

pub fn action_for(game: &Game, intent: Intent, square: Square, question_marks: bool) -> Action {
    match (intent, game.face(square)) {
        (Intent::Mark, _) => game.next_mark(square, question_marks),
        (Intent::Chord, _) | (Intent::Dig, Face::Open(_)) => Action::Chord,
        (Intent::Dig, _) => Action::Dig,
    }
}

impl Session {
    pub fn new(play: MinesPlay) -> Self {
        let saved_millis = play.millis;
        Self { play, read_at: None, saved_millis, laying: None, waiting: VecDeque::new() }
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    /// The kind of board, unless it is one that only a file can hold.
    pub fn spec(&self) -> Option<Spec> {
        let game = self.game();
        Spec::new(game.size().width(), game.size().height(), game.mine_count()).ok()
    }

    pub fn is_under_way(&self) -> bool {
        self.game().is_started() && self.game().state() == State::Playing
    }

    pub fn is_laying(&self) -> bool {
        self.laying.is_some()
    }

    pub fn work(&mut self) -> bool {
        self.laying.as_mut().is_some_and(Job::advance)
    }

    /// Runs the timer up to now. Returns when its seconds next change.
    pub fn run_timer(&mut self, cx: &mut Context) -> Option<u64> {
        if !self.is_under_way() {
            return None;
        }
        let now = cx.now.steady;
        let elapsed = now.saturating_sub(self.read_at.replace(now).unwrap_or(now));
        self.play.millis = self.play.millis.saturating_add(elapsed.try_into().unwrap_or(u32::MAX));
        if self.play.millis - self.saved_millis >= SAVE_MILLIS {
            self.save(cx);
        }
        Some(now + u64::from(1000 - self.play.millis % 1000))
    }

    pub fn stop_timer(&mut self, cx: &mut Context) {
        // A game that has made way for another is in the history, and must not be kept again.
        let is_kept = cx.records.unfinished_mines().is_some_and(|kept| self.is(kept));
        if self.read_at.is_some() && self.is_under_way() && is_kept {
            self.run_timer(cx);
            self.play.paused = true;
            self.save(cx);
        }
        self.read_at = None;
    }

    pub fn is(&self, other: &MinesPlay) -> bool {
        self.play.standing.id == other.standing.id
    }

    pub fn save(&mut self, cx: &mut Context) {
        self.saved_millis = self.play.millis;
        cx.records.keep_mines(&self.play);
    }

    pub fn ask(&mut self, intent: Intent, square: Square) {
        self.waiting.push_back((intent, square));
    }

    /// Makes the next move that is asked for, and says where it was and what came of it.
    pub fn next_move(&mut self, cx: &mut Context) -> Option<(Square, Option<Outcome>)> {
        let &(intent, square) = self.waiting.front()?;
        let action = action_for(self.game(), intent, square, cx.settings().question_marks);
        if action == Action::Dig && self.game().needs_board_for(square) {
            match self.lay(square)? {
                Ok(board) => self.play.game.lay(board),
                Err(problem) => cx.complain(&problem),
            }
        }
        self.waiting.pop_front();
        let outcome = self.play.act(action, square).ok();
        if self.game().state() == State::Playing {
            self.save(cx);
        } else {
            self.waiting.clear();
            cx.records.end_mines(&self.play, cx.timestamp());
        }
        self.run_timer(cx);
        Some((square, outcome))
    }

    /// The board for a first dig, or `None` while it is still being made.
    fn lay(&mut self, first: Square) -> Option<Result<Board, TooDense>> {
        let (size, seed) = (self.game().size(), self.play.seed);
        let Some(spec) = self.spec() else {
            return Some(Err(TooDense { most: Spec::most_mines(size) }));
        };
        if !self.play.no_guess {
            return Some(Ok(uniform_board(spec, first, seed)));
        }
        let job = self.laying.get_or_insert_with(|| Job::eager(no_guess_board(spec, first, seed)));
        let laid = job.result()?.clone();
        self.laying = None;
        Some(laid)
    }
}
