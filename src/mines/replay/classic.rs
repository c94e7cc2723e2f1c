//! Plays a replay's mouse events by the classic rules: no win by flags, and no chord from a plain
//! click unless the file says so. Clicks are counted as the community counts them.

use super::buttons::{Buttons, Circumstances};
use super::{Gesture, MouseEvent, Remark, Replay, SQUARE};
use crate::mines::{Action, Face, Game, Move, Square, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    /// Chords, by any buttons.
    pub double: u32,
    /// Those of all three kinds that changed nothing.
    pub wasted: u32,
}

impl Clicks {
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}

/// How things stood after one plain event.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Instant {
    pub event: MouseEvent,
    /// In milliseconds from the first dig.
    pub at: u32,
    /// In pixels of 16-pixel squares, as the path is.
    pub pointer: Pointer,
    pub is_pressed: bool,
    pub is_started: bool,
    pub has_flags: bool,
    pub has_cleared_question: bool,
    pub clicks: Clicks,
    pub path: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone)]
pub struct Played {
    pub game: Game,
    /// Up to the game's end. Their events are what other programs are given.
    pub instants: Vec<Instant>,
    /// The replay's own time at the first dig.
    pub started_at: i64,
}

impl Replay {
    pub(super) fn square_at(&self, event: &MouseEvent) -> Option<Square> {
        self.square_of(event.x, event.y)
    }

    pub(super) fn square_of(&self, x: i32, y: i32) -> Option<Square> {
        let index = |pixels: i32| u8::try_from(pixels.div_euclid(self.square_pixels)).ok();
        Some(Square::new(index(x)?, index(y)?)).filter(|&it| self.board.size().contains(it))
    }
}

impl Played {
    pub fn of(replay: &Replay) -> Self {
        let is_lucky = replay.remarks.contains(&Remark::LuckyGuesses);
        let game = Game::on_board(replay.board.clone(), false).with_lucky_guesses(is_lucky);
        let mut mouse = Mouse {
            replay,
            played: Self { game, instants: Vec::with_capacity(replay.events.len()), started_at: 0 },
            now: Instant::default(),
            question_marks: replay.question_marks,
            buttons: Buttons::Up,
            is_shifted: false,
            is_right_idle: false,
            last_on_board: None,
        };
        for &event in &replay.events {
            mouse.follow(event);
            if mouse.played.game.state() != State::Playing {
                break;
            }
        }
        mouse.played
    }

    /// All that had happened by a time.
    pub fn until(&self, millis: u32) -> &[Instant] {
        &self.instants[..self.instants.partition_point(|instant| instant.at <= millis)]
    }
}

struct Mouse<'a> {
    replay: &'a Replay,
    played: Played,
    now: Instant,
    question_marks: bool,
    buttons: Buttons,
    is_shifted: bool,
    /// The right button went down where it could mark nothing, perhaps to begin a chord.
    is_right_idle: bool,
    last_on_board: Option<MouseEvent>,
}

impl Mouse<'_> {
    fn follow(&mut self, event: MouseEvent) {
        let square = self.replay.square_at(&event);
        if event.gesture == Gesture::Move {
            return self.follow_plain(event, square);
        }
        let face = square.map(|square| self.played.game.face(square));
        let circumstances = Circumstances {
            buttons: self.buttons,
            is_shifted: self.is_shifted,
            is_started: self.played.game.is_started(),
            is_on_board: square.is_some(),
            is_on_unmarked_square: face == Some(Face::Hidden),
            left_click_chords: self.replay.left_click_chords && matches!(face, Some(Face::Open(_))),
        };
        for &gesture in circumstances.plain(event.gesture) {
            self.follow_plain(MouseEvent { gesture, ..event }, square);
        }
        match event.gesture {
            Gesture::BothDown => self.is_shifted |= circumstances.buttons == Buttons::Up,
            Gesture::RightDown | Gesture::RightUp | Gesture::LeftUp => self.is_shifted = false,
            _ => {}
        }
    }

    fn follow_plain(&mut self, event: MouseEvent, square: Option<Square>) {
        if self.played.game.is_started() {
            let elapsed = (event.at - self.played.started_at).clamp(0, u32::MAX.into());
            self.now.at = self.now.at.max(elapsed as u32);
        } else {
            self.played.started_at = event.at;
        }
        self.now.event = event;
        self.now.has_cleared_question = false;
        self.press_or_release(event.gesture, square);

        let game = &self.played.game;
        self.now.is_pressed = self.buttons != Buttons::Up;
        self.now.is_started = game.is_started();
        self.now.has_flags = game.mines_left() != game.mine_count() as i32;
        // Clicks before the game count only while they may have left something on the board.
        if !(self.now.is_started || self.now.has_flags || self.question_marks) {
            self.now.clicks = Clicks::default();
            self.is_right_idle = false;
        }
        let scale = SQUARE as f32 / self.replay.square_pixels as f32;
        self.now.pointer = Pointer { x: event.x as f32 * scale, y: event.y as f32 * scale };
        if square.is_some() && self.now.is_started {
            let last = self.last_on_board.replace(event).unwrap_or(event);
            let dx = f64::from(event.x - last.x);
            let dy = f64::from(event.y - last.y);
            self.now.path += (dx * dx + dy * dy).sqrt() * f64::from(scale);
        }
        self.played.instants.push(self.now);
    }

    fn press_or_release(&mut self, gesture: Gesture, square: Option<Square>) {
        use Buttons::{Both, Left, Right, SpentLeft, Up};
        match (gesture, self.buttons) {
            (Gesture::LeftDown, Up) => self.buttons = Left,
            (Gesture::RightDown, Up) => {
                self.buttons = Right;
                self.is_right_idle = !self.mark(square);
            }
            (Gesture::LeftDown | Gesture::RightDown, _) => self.buttons = Both,
            (Gesture::LeftUp, Left) => {
                self.buttons = Up;
                self.now.clicks.left += 1;
                self.make(Action::Dig, square);
            }
            (Gesture::LeftUp | Gesture::RightUp, Both) => {
                self.buttons = if gesture == Gesture::LeftUp { Right } else { SpentLeft };
                if std::mem::take(&mut self.is_right_idle) {
                    self.now.clicks.right -= 1;
                    self.now.clicks.wasted -= 1;
                }
                self.chord(square);
            }
            (Gesture::LeftUp | Gesture::RightUp, _) => {
                self.buttons = Up;
                self.is_right_idle = false;
            }
            (Gesture::MiddleUp, _) => self.chord(square),
            (Gesture::EarlyFlag, _) => drop(self.mark(square)),
            (Gesture::ToggleQuestionMarks, _) => self.question_marks = !self.question_marks,
            (Gesture::Move | Gesture::MiddleDown | Gesture::BothDown, _) => {}
        }
    }

    fn chord(&mut self, square: Option<Square>) {
        if square.is_some() {
            self.now.clicks.double += 1;
            self.make(Action::Chord, square);
        }
    }

    /// Returns whether the square could be marked.
    fn mark(&mut self, square: Option<Square>) -> bool {
        let game = &self.played.game;
        let action =
            square.map_or(Action::Flag, |square| game.next_mark(square, self.question_marks));
        let face = square.map(|square| game.face(square));
        self.now.has_cleared_question = face == Some(Face::Question);
        self.now.clicks.right += 1;
        self.make(action, square);
        matches!(face, Some(Face::Hidden | Face::Flag | Face::Question))
    }

    fn make(&mut self, action: Action, square: Option<Square>) {
        let at = self.now.at;
        let is_made =
            square.is_some_and(|square| self.played.game.play(Move { action, square, at }).is_ok());
        self.now.clicks.wasted += u32::from(!is_made);
    }
}
