//! A game of Dice Hunt under way.

use super::timer::Timer;
use super::{Elsewhere, Moment, look_elsewhere, make_room, record_ending, unrank};
use crate::hunt::{Action, Game, Hint, Move, Outcome, Refusal};
use crate::records::{GameKind, HuntPlay, Play, Records, Unranked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Action),
    Hint,
    /// Takes back the last move that was not a mark. The marks stay.
    Undo,
    Pause,
    Resume,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Action, Outcome),
    Refused(Action, Refusal),
    /// `None` on a field from elsewhere that needs a guess.
    Hinted(Option<Hint>),
    Undone,
    /// The game is over and recorded.
    Ended,
    /// Another copy has played on, and this is now its game.
    CaughtUp,
    EndedElsewhere,
}

pub struct HuntSession {
    play: HuntPlay,
    is_paused: bool,
    /// It runs from when the field is in sight.
    timer: Timer,
}

impl HuntSession {
    pub fn start(play: HuntPlay, records: &mut Records, now: Moment) -> Self {
        make_room(GameKind::Hunt, &play.info, records, now);
        let mut session = Self::resume(play);
        session.save(records);
        session
    }

    pub fn resume(play: HuntPlay) -> Self {
        Self { timer: Timer::stopped_at(play.millis), play, is_paused: false }
    }

    pub fn play(&self) -> &HuntPlay {
        &self.play
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_timed(&self) -> bool {
        self.game().field().level().is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.moves_after_undo().is_some() && !self.game().is_over()
    }

    fn moves_after_undo(&self) -> Option<usize> {
        self.game().moves().iter().rposition(|step| !matches!(step.action, Action::Mark(..)))
    }

    /// When the timer's seconds next change, if it runs and is shown.
    pub fn next_second(&self) -> Option<u64> {
        self.timer
            .next_second(self.play.millis)
            .filter(|_| self.is_timed() && !self.game().is_over())
    }

    pub fn obey(&mut self, command: Command, records: &mut Records, now: Moment) -> Vec<Event> {
        let mut events = self.tick(records, now);
        match command {
            _ if self.game().is_over() || events.contains(&Event::EndedElsewhere) => {}
            Command::Pause => {
                self.is_paused = true;
                if self.timer.stop() {
                    self.save(records);
                }
            }
            Command::Resume => {
                self.is_paused = false;
                self.run_timer(now);
            }
            // A move that was meant for another position is dropped.
            _ if self.is_paused || events.contains(&Event::CaughtUp) => {}
            Command::Play(action) => events.extend(self.make_move(action, records, now)),
            Command::Hint => {
                unrank(&mut self.play.info, Unranked::Hint, records);
                events.push(Event::Hinted(Hint::of(self.game().position())));
            }
            Command::Undo => events.extend(self.undo(records)),
        }
        events
    }

    /// Follows the clock and other copies.
    pub fn tick(&mut self, records: &mut Records, now: Moment) -> Vec<Event> {
        let mut events = Vec::new();
        if self.game().is_over() {
            return events;
        }
        match look_elsewhere(&mut self.play.info, self.play.revision, records) {
            Elsewhere::Unchanged => {}
            Elsewhere::Ended => return vec![Event::EndedElsewhere],
            Elsewhere::Saved(play) => events.extend(self.catch_up(*play)),
        }
        self.run_timer(now);
        if self.is_timed() && self.timer.is_save_due(self.play.millis) {
            self.save(records);
        }
        events
    }

    fn catch_up(&mut self, kept: Play) -> Option<Event> {
        let Play::Hunt(kept) = kept else {
            return None;
        };
        let has_moved = kept.game.moves() != self.game().moves();
        self.play = HuntPlay { millis: kept.millis.max(self.play.millis), ..kept };
        self.timer.note_save(self.play.millis);
        has_moved.then_some(Event::CaughtUp)
    }

    fn make_move(&mut self, action: Action, records: &mut Records, now: Moment) -> Vec<Event> {
        let outcome = match self.play.game.play(Move { action, at: self.play.millis }) {
            Ok(outcome) => outcome,
            Err(refusal) => return vec![Event::Refused(action, refusal)],
        };
        if self.game().is_over() {
            record_ending(&Play::Hunt(self.play.clone()), records, now);
            return vec![Event::Moved(action, outcome), Event::Ended];
        }
        self.save(records);
        vec![Event::Moved(action, outcome)]
    }

    fn undo(&mut self, records: &mut Records) -> Option<Event> {
        let moves = self.moves_after_undo()?;
        let marks = self.game().moves()[moves + 1..].to_vec();
        self.play.game = self.game().rewound(moves);
        for mark in marks {
            let _ = self.play.game.play(mark);
        }
        self.play.info.unrank(Unranked::Undo);
        self.save(records);
        Some(Event::Undone)
    }

    fn run_timer(&mut self, now: Moment) {
        if !self.is_paused {
            self.timer.run(&mut self.play.millis, now);
        }
    }

    fn save(&mut self, records: &mut Records) {
        self.timer.note_save(self.play.millis);
        self.play.revision = records.keep(Play::Hunt(self.play.clone()));
    }
}
