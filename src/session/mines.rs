//! A game of Minesweeper under way.

use super::{Elsewhere, Moment, look_elsewhere};
use crate::chance::Chance;
use crate::job::Job;
use crate::mines::replay::{SampleKind, Trace};
use crate::mines::{
    self, Action, Board, Face, Game, Hint, Impossible, Move, NoBoard, Outcome, Refusal, Square,
    State, lay_board, lucky_board,
};
use crate::records::{GameKind, MinesPlay, Play, Records, Slot, Unranked};
use std::collections::VecDeque;

/// A game that is killed loses no more of its time than this.
const SAVE_MILLIS: u32 = 5_000;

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
    is_paused: bool,
    /// When the timer was last read, while it runs.
    read_at: Option<u64>,
    saved_millis: u32,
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
    fn of(mut play: MinesPlay) -> Self {
        let mut trace = std::mem::take(&mut play.trace);
        trace.fit_to(&play.game);
        Self {
            trace,
            saved_millis: play.millis,
            play,
            is_paused: false,
            read_at: None,
            laying: None,
            relaying: None,
            waiting: VecDeque::new(),
            thinking: None,
        }
    }

    /// A game that is under way in the same slot can be brought back until the first dig.
    pub fn start(mut play: MinesPlay, records: &mut Records, now: Moment) -> Self {
        let slot = play.info.slot();
        if !play.info.played_in_terminal
            && slot == Slot::Ordinary
            && let Some(Play::Mines(old)) = records.unfinished(GameKind::Mines, slot).cloned()
        {
            if old.game.is_started() && !play.game.is_started() {
                play.replaces = Some(old.info.id);
            } else {
                records.give_up(&old.info.id, now.time);
                play.replaces = old.replaces;
            }
        }
        let mut session = Self::of(play);
        session.save(records, now);
        session
    }

    pub fn resume(mut play: MinesPlay) -> Self {
        play.paused = play.game.is_started();
        Self::of(play)
    }

    /// The game that this one would end, while it can be brought back.
    pub fn replaced<'a>(&self, records: &'a Records) -> Option<&'a MinesPlay> {
        match records.current().find(self.play.replaces.as_deref()?)? {
            Play::Mines(play) => Some(play),
            Play::Yatzy(_) => None,
        }
    }

    /// Drops this game for the one that it replaced.
    pub fn bring_back(&self, records: &mut Records, now: Moment) -> Option<Self> {
        let old = self.replaced(records)?.clone();
        records.give_up(&self.play.info.id, now.time);
        Some(Self::resume(old))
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
            if self.play.info.played_in_terminal { Trace::default() } else { self.trace.clone() };
        Play::Mines(MinesPlay { trace, ..self.play.clone() })
    }

    /// When the timer's seconds next change, if it runs.
    pub fn next_second(&self) -> Option<u64> {
        Some(self.read_at? + u64::from(1000 - self.play.millis % 1000))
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
            Command::UndoLoss if self.game().state() == State::Lost => self.undo_loss(records, now),
            _ if self.is_over() => {}
            Command::Pause => self.pause(records, now),
            Command::Resume => self.is_paused = false,
            Command::SetFlagMode(flag_mode) => {
                self.play.flag_mode = flag_mode;
                self.save(records, now);
            }
            _ if self.is_paused => {}
            Command::Click(intent, square) => match self.marked_start() {
                // A day's one attempt is not lost to a blind first dig.
                Some(start)
                    if self.play.info.slot() != Slot::Ordinary
                        && intent != Intent::Mark
                        && square != start =>
                {
                    events.push(Event::StartAt(start));
                }
                _ => self.waiting.push_back((intent, square)),
            },
            Command::Hint => match self.marked_start() {
                Some(start) => events.push(Event::StartAt(start)),
                None => {
                    let game = self.game();
                    let near = game.moves().last().map_or(game.size().centre(), |last| last.square);
                    self.thinking = Some(Job::eager(mines::hint_near(game.position(), near)));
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
        if self.is_under_way() && self.play.millis - self.saved_millis >= SAVE_MILLIS {
            self.save(records, now);
        }
        events
    }

    fn catch_up(&mut self, kept: Play) -> Option<Event> {
        let Play::Mines(mut kept) = kept else {
            return None;
        };
        let has_moved = kept.game != self.play.game;
        kept.millis = kept.millis.max(if has_moved { 0 } else { self.play.millis });
        // The board has been on two screens, and this one's timer has not followed it.
        kept.paused = kept.game.is_started();
        *self = Self { is_paused: self.is_paused, ..Self::of(kept) };
        has_moved.then_some(Event::CaughtUp)
    }

    fn run_timer(&mut self, now: Moment) {
        if !self.is_under_way() || self.is_paused {
            self.read_at = None;
            return;
        }
        let read_at = self.read_at.unwrap_or(now.steady);
        let elapsed = now.steady.saturating_sub(read_at);
        self.play.millis = self.play.millis.saturating_add(elapsed.try_into().unwrap_or(u32::MAX));
        self.read_at = Some(read_at + elapsed);
    }

    fn pause(&mut self, records: &mut Records, now: Moment) {
        self.is_paused = true;
        if self.read_at.take().is_some() {
            self.play.paused = true;
            self.save(records, now);
        }
    }

    fn save(&mut self, records: &mut Records, now: Moment) {
        self.saved_millis = self.play.millis;
        if !self.play.info.played_in_terminal {
            let play = if self.is_paused {
                self.play_with_trace()
            } else {
                Play::Mines(self.play.clone())
            };
            self.play.revision = records.keep(play, now.time);
        }
    }

    /// Before the first dig there is nothing to tell.
    fn count_as_hint(&mut self, records: &mut Records) {
        if self.game().is_started() {
            self.play.info.unrank(Unranked::Hint);
            records.unrank(&self.play.info.id, Unranked::Hint);
        }
    }

    fn undo_loss(&mut self, records: &mut Records, now: Moment) {
        let mut play = self.play.clone();
        play.game = play.game.rewound(play.game.moves().len().saturating_sub(1));
        play.revision = 0;
        play.trace = self.trace.clone();
        play.info.id = records.new_info().id;
        play.info.daily = None;
        play.challenge = None;
        play.info.unrank(Unranked::Undo);
        *self = Self::of(play);
        self.save(records, now);
    }

    /// Returns whether there was a move that could be made.
    fn make_waiting_move(
        &mut self,
        records: &mut Records,
        now: Moment,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(&(intent, square)) = self.waiting.front() else {
            return false;
        };
        let question_marks =
            records.settings().question_marks && !self.play.info.played_in_terminal;
        let action = intent.action(self.game(), square, question_marks);
        if action == Action::Dig && self.game().needs_board_for(square) {
            match self.lay(square) {
                None => return false,
                Some(Ok(board)) => self.play.game.lay(board),
                Some(Err(problem)) => events.push(Event::NotLaid(problem)),
            }
        }
        if action == Action::Dig && self.play.is_lucky && self.move_mines_from(square).is_none() {
            return false;
        }
        self.waiting.pop_front();
        if action == Action::Chord
            && records.settings().auto_flags
            && records.settings().flags
            && !self.play.info.played_in_terminal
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
            records.finish(&self.play_with_trace(), now.time);
            events.push(Event::Ended);
        } else {
            self.save(records, now);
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
        // An idle click is a click, but a refused line changes nothing.
        if played.is_ok() || !play.info.played_in_terminal {
            play.clicks = play.clicks.saturating_add(1);
        }
        let kind = match action {
            _ if played.is_ok() => SampleKind::Played,
            Action::Dig => SampleKind::WastedDig,
            Action::Chord => SampleKind::WastedChord,
            _ => SampleKind::WastedFlag,
        };
        if played.is_ok() || !play.info.played_in_terminal {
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

    /// Makes a forced guess come off. `None` while that is still being worked out.
    fn move_mines_from(&mut self, dug: Square) -> Option<()> {
        let game = &mut self.play.game;
        if game.targets(Action::Dig, dug).is_ok() && game.board().is_some_and(|it| it.is_mine(dug))
        {
            let chance = Chance::stream(self.play.seed, game.moves().len() as u64);
            let job = self
                .relaying
                .get_or_insert_with(|| Job::eager(lucky_board(game.position(), dug, chance)));
            if let Some(board) = job.result()?.clone() {
                game.move_mines(board);
            }
            self.relaying = None;
        }
        Some(())
    }
}
