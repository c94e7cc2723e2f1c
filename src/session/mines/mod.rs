//! A game of Minesweeper under way.

mod moves;

use super::timer::Timer;
use super::{Elsewhere, Moment, Options, limit_text_games, look_elsewhere, unrank};
use crate::job::Job;
use crate::mines::replay::{SampleKind, Trace};
use crate::mines::{
    Action, Board, Face, Game, Hint, Impossible, NoBoard, Outcome, Refusal, Square, State,
};
use crate::records::{GameKind, MinesPlay, Play, Records, Slot, Unranked};
use std::collections::VecDeque;

/// What a click is for. The square decides which move that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Dig,
    Chord,
    /// Digs a hidden square, and chords on a number.
    DigOrChord,
    Mark,
    /// Sets a flag, whatever mark is there.
    Flag,
}

impl Intent {
    pub fn action(self, game: &Game, square: Square, question_marks: bool) -> Action {
        match (self, game.face(square)) {
            (Self::Flag, _) => Action::Flag,
            (Self::Mark, _) => game.next_mark(square, question_marks),
            (Self::Chord, _) | (Self::DigOrChord, Face::Open(_)) => Action::Chord,
            (Self::Dig | Self::DigOrChord, _) => Action::Dig,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The square must be on the board.
    Click(Intent, Square),
    Hint,
    /// The odds are on the screen.
    SeeOdds,
    Pause,
    Resume,
    SetFlagMode(bool),
    /// The loss stays in the history, and the game goes on as another.
    UndoLoss,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved {
        action: Action,
        square: Square,
        outcome: Outcome,
    },
    Refused {
        square: Square,
        refusal: Refusal,
    },
    NotLaid(NoBoard),
    /// A given board is to be begun at this square.
    StartAt(Square),
    Hinted(Result<Hint, Impossible>),
    /// The game is over and recorded.
    Ended,
    /// Another copy has played on, and this is now its game.
    CaughtUp,
    EndedElsewhere,
}

pub struct MinesSession {
    play: MinesPlay,
    options: Options,
    is_paused: bool,
    timer: Timer,
    /// Taken out of `play`, which is copied at each save.
    trace: Trace,
    laying: Option<Job<Result<Board, NoBoard>>>,
    /// Looks for a board on which the waiting dig is lucky.
    relaying: Option<Job<Option<Board>>>,
    /// Clicks that wait for the board to be laid.
    waiting: VecDeque<(Intent, Square)>,
    thinking: Option<Job<Result<Hint, Impossible>>>,
}

impl MinesSession {
    fn of(mut play: MinesPlay, options: Options) -> Self {
        let mut trace = std::mem::take(&mut play.trace);
        trace.fit_to(&play.game);
        Self {
            trace,
            timer: Timer::stopped_at(play.millis),
            play,
            options,
            is_paused: false,
            laying: None,
            relaying: None,
            waiting: VecDeque::new(),
            thinking: None,
        }
    }

    /// A game that is under way in the same slot can be brought back until the first dig.
    pub fn start(
        mut play: MinesPlay,
        options: Options,
        records: &mut Records,
        now: Moment,
    ) -> Self {
        let slot = play.info.slot();
        if slot == Slot::Ordinary
            && let Some(Play::Mines(old)) = records.unfinished(GameKind::Mines, slot).cloned()
        {
            if old.game.is_started() && !play.game.is_started() {
                play.replaces = Some(old.info.id);
            } else {
                records.give_up(&old.info.id, now.time);
                play.replaces = old.replaces;
            }
        }
        limit_text_games(GameKind::Mines, &play.info, records);
        let mut session = Self::of(play, options);
        session.save(records);
        session
    }

    pub fn resume(mut play: MinesPlay, options: Options) -> Self {
        play.was_ever_paused = play.game.is_started();
        Self::of(play, options)
    }

    /// The game that this one would end, while it can be brought back.
    pub fn replaced<'a>(&self, records: &'a Records) -> Option<&'a MinesPlay> {
        match records.current().find(self.play.replaces.as_deref()?)? {
            Play::Mines(play) => Some(play),
            Play::Yatzy(_) | Play::Hunt(_) => None,
        }
    }

    /// Drops this game for the one that it replaced.
    pub fn bring_back(&self, records: &mut Records, now: Moment) -> Option<Self> {
        let old = self.replaced(records)?.clone();
        records.give_up(&self.play.info.id, now.time);
        Some(Self::resume(old, self.options))
    }

    pub fn play(&self) -> &MinesPlay {
        &self.play
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn is_over(&self) -> bool {
        self.game().state() != State::Playing
    }

    pub fn is_under_way(&self) -> bool {
        self.game().is_started() && !self.is_over()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_laying(&self) -> bool {
        self.laying.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// The square that a given board says to begin at.
    pub fn marked_start(&self) -> Option<Square> {
        if self.game().is_started() { None } else { self.game().board()?.first() }
    }

    fn has_one_attempt(&self) -> bool {
        self.play.info.has(&Unranked::Daily) || self.play.info.has(&Unranked::Challenge)
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// The pointer has moved or been pressed, at a spot in pixels of 16-pixel squares.
    pub fn note_pointer(&mut self, kind: SampleKind, spot: (i32, i32), now: Moment) {
        if !self.is_over() && !self.is_paused {
            self.run_timer(now);
            self.trace.note_pointer(kind, self.play.millis, spot);
        }
    }

    fn play_with_trace(&self) -> Play {
        let trace =
            if self.options.keeps_pointer_path { self.trace.clone() } else { Trace::default() };
        Play::Mines(MinesPlay { trace, ..self.play.clone() })
    }

    /// When the timer's seconds next change, if it runs.
    pub fn next_second(&self) -> Option<u64> {
        self.timer.next_second(self.play.millis)
    }

    /// Runs one slice of long work. Returns whether there was any; if so, [`Self::tick`] is due.
    pub fn work(&mut self) -> bool {
        self.laying.as_mut().is_some_and(Job::advance)
            || self.relaying.as_mut().is_some_and(Job::advance)
            || self.thinking.as_mut().is_some_and(Job::advance)
    }

    pub fn obey(&mut self, command: Command, records: &mut Records, now: Moment) -> Vec<Event> {
        let mut events = self.tick(records, now);
        match command {
            _ if events.contains(&Event::EndedElsewhere) => return events,
            Command::UndoLoss if self.game().state() == State::Lost => self.undo_loss(records),
            _ if self.is_over() => {}
            Command::Pause => self.pause(records),
            Command::Resume => self.is_paused = false,
            Command::SetFlagMode(flag_mode) => {
                self.play.flag_mode = flag_mode;
                self.save(records);
            }
            _ if self.is_paused => {}
            Command::Click(intent, square) => match self.marked_start() {
                // The one attempt that counts is not lost to a blind first dig.
                Some(start)
                    if self.has_one_attempt() && intent != Intent::Mark && square != start =>
                {
                    events.push(Event::StartAt(start));
                }
                _ => self.waiting.push_back((intent, square)),
            },
            Command::Hint => match self.marked_start() {
                Some(start) => events.push(Event::StartAt(start)),
                None => {
                    self.thinking = Some(Job::eager(self.game().hint()));
                    self.count_as_hint(records);
                }
            },
            Command::SeeOdds => self.count_as_hint(records),
            Command::UndoLoss => {}
        }
        events.extend(self.tick(records, now));
        events
    }

    /// Follows the clock, finished work and other copies.
    pub fn tick(&mut self, records: &mut Records, now: Moment) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_over() {
            return events;
        }
        match look_elsewhere(&mut self.play.info, self.play.revision, records) {
            Elsewhere::Unchanged => {}
            Elsewhere::Ended => return vec![Event::EndedElsewhere],
            Elsewhere::Saved(play) => events.extend(self.catch_up(*play)),
        }
        self.run_timer(now);
        while !self.is_paused && self.make_waiting_move(records, now, &mut events) {}
        if let Some(Job::Done(hint)) = self.thinking.take_if(|job| job.result().is_some()) {
            events.push(Event::Hinted(hint));
        }
        if self.is_under_way() && self.timer.is_save_due(self.play.millis) {
            self.save(records);
        }
        events
    }

    fn catch_up(&mut self, kept: Play) -> Option<Event> {
        let Play::Mines(mut kept) = kept else {
            return None;
        };
        let has_moved = kept.game.moves() != self.play.game.moves();
        if !has_moved {
            kept.millis = kept.millis.max(self.play.millis);
        }
        // The board has been on two screens, and this one's timer has not followed it.
        kept.was_ever_paused = kept.game.is_started();
        *self = Self { is_paused: self.is_paused, ..Self::of(kept, self.options) };
        has_moved.then_some(Event::CaughtUp)
    }

    fn run_timer(&mut self, now: Moment) {
        if self.is_under_way() && !self.is_paused {
            self.timer.run(&mut self.play.millis, now);
        } else {
            self.timer.stop();
        }
    }

    fn pause(&mut self, records: &mut Records) {
        self.is_paused = true;
        if self.timer.stop() {
            self.play.was_ever_paused = true;
            self.save(records);
        }
    }

    fn save(&mut self, records: &mut Records) {
        self.timer.note_save(self.play.millis);
        let play =
            if self.is_paused { self.play_with_trace() } else { Play::Mines(self.play.clone()) };
        self.play.revision = records.keep(play);
    }

    /// Before the first dig there is nothing to tell.
    fn count_as_hint(&mut self, records: &mut Records) {
        if self.game().is_started() {
            unrank(&mut self.play.info, Unranked::Hint, records);
        }
    }

    fn undo_loss(&mut self, records: &mut Records) {
        let mut play = self.play.clone();
        play.game = play.game.rewound(play.game.moves().len().saturating_sub(1));
        play.revision = 0;
        play.trace = self.trace.clone();
        play.info.id = records.new_info().id;
        play.info.unrank(Unranked::Undo);
        *self = Self::of(play, self.options);
        self.save(records);
    }
}
