//! From a click to a move: what the settings and the game's rules make of it.

use super::{Event, Intent, MinesSession};
use crate::chance::Chance;
use crate::job::Job;
use crate::mines::replay::SampleKind;
use crate::mines::{
    Action, Board, Face, Move, NoBoard, Outcome, Refusal, Square, State, lay_board, lucky_board,
};
use crate::records::{MinesPlay, Records, Settings, Unranked};
use crate::session::{Moment, record_ending};

impl MinesSession {
    /// `None` for a click that the settings turn off.
    fn action(&self, intent: Intent, square: Square, settings: &Settings) -> Option<Action> {
        if !self.options.follows_click_settings {
            return Some(intent.action(self.game(), square, false));
        }
        if intent == Intent::Mark && !settings.flags {
            // A mark from before the setting changed must not lock its square.
            let is_marked = matches!(self.game().face(square), Face::Flag | Face::Question);
            return is_marked.then_some(Action::Unmark);
        }
        Some(intent.action(self.game(), square, settings.question_marks))
    }

    /// Returns whether there was a move that could be made.
    pub(super) fn make_waiting_move(
        &mut self,
        records: &mut Records,
        now: Moment,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(&(intent, square)) = self.waiting.front() else {
            return false;
        };
        let Some(action) = self.action(intent, square, records.settings()) else {
            self.waiting.pop_front();
            return true;
        };
        if action == Action::Dig && self.game().needs_board_for(square) {
            match self.lay(square) {
                None => return false,
                Some(Ok(board)) => self.play.game.lay(board),
                Some(Err(problem)) => events.push(Event::NotLaid(problem)),
            }
        }
        if self.game().has_lucky_guesses() && !self.try_luck(action, square) {
            return false;
        }
        self.waiting.pop_front();
        if action == Action::Chord
            && records.settings().auto_flags
            && records.settings().flags
            && self.options.follows_click_settings
        {
            let mines = self.game().plain_mines_around(square);
            if !mines.is_empty() {
                self.play.had_auto_flags = true;
                for mine in mines {
                    self.waiting.push_front((Intent::Flag, mine));
                }
                return true;
            }
        }
        events.push(match self.make_move(action, square, records, now) {
            Ok(outcome) => Event::Moved { action, square, outcome },
            Err(refusal) => Event::Refused { square, refusal },
        });
        self.run_timer(now);
        if self.is_over() {
            self.waiting.clear();
            record_ending(&self.play_with_trace(), records, now);
            events.push(Event::Ended);
        } else {
            self.save(records);
        }
        true
    }

    fn make_move(
        &mut self,
        action: Action,
        square: Square,
        records: &mut Records,
        now: Moment,
    ) -> Result<Outcome, Refusal> {
        let play = &mut self.play;
        let was_started = play.game.is_started();
        let played = play.game.play(Move { action, square, at: play.millis });
        let kind = match action {
            _ if played.is_ok() => SampleKind::Played,
            Action::Dig => SampleKind::WastedDig,
            Action::Chord => SampleKind::WastedChord,
            Action::Flag | Action::Question | Action::Unmark => SampleKind::WastedFlag,
        };
        if played.is_ok() || self.options.counts_idle_clicks {
            play.clicks = play.clicks.saturating_add(1);
            self.trace.note_click(kind, play.millis, square);
        }
        let outcome = played?;
        self.thinking = None;
        if play.game.flags_probed() {
            play.info.unrank(Unranked::FlagCount);
        }
        if !was_started && matches!(play.game.state(), State::Won(_)) {
            play.info.unrank(Unranked::OneDig);
        }
        if let Some(replaced) = play.replaces.take_if(|_| outcome != Outcome::Marked) {
            records.give_up(&replaced, now.time);
        }
        Ok(outcome)
    }

    /// The board for a first dig, or `None` while it is still being made.
    fn lay(&mut self, first: Square) -> Option<Result<Board, NoBoard>> {
        let MinesPlay { seed, no_guess, grade, .. } = self.play;
        let spec = self.game().spec()?;
        let job = self
            .laying
            .get_or_insert_with(|| Job::eager(lay_board(spec, first, seed, no_guess, grade)));
        let laid = job.result()?.clone();
        self.laying = None;
        Some(laid)
    }

    /// Makes a forced guess come off. Returns false while that is still being worked out.
    fn try_luck(&mut self, action: Action, square: Square) -> bool {
        let game = &mut self.play.game;
        let dug = game.targets(action, square).unwrap_or_default();
        if !game.board().is_some_and(|board| dug.iter().any(|&square| board.is_mine(square))) {
            return true;
        }
        let chance = Chance::stream(self.play.seed, game.moves().len() as u64);
        let job = self
            .relaying
            .get_or_insert_with(|| Job::eager(lucky_board(game.position(), dug, chance)));
        let Some(found) = job.result() else {
            return false;
        };
        if let Some(board) = found.clone() {
            game.move_mines(board);
        }
        self.relaying = None;
        true
    }
}
