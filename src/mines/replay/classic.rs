//! Plays a replay's mouse events by the classic rules: no win by flags, and no chord from a plain
//! click. Clicks are counted as the community counts them.

use super::{Gesture, MouseEvent, Replay, SQUARE};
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

/// How things stood after one event.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Instant {
    /// In milliseconds from the first dig.
    pub at: u32,
    /// In pixels of 16-pixel squares, as the path is.
    pub pointer: (f32, f32),
    pub is_pressed: bool,
    pub has_cleared_question: bool,
    pub clicks: Clicks,
    pub path: f64,
}

#[derive(Clone)]
pub struct Played {
    pub game: Game,
    pub instants: Vec<Instant>,
    /// The replay's own time at the first dig.
    pub started_at: i32,
}

impl Replay {
    pub(super) fn square_at(&self, event: &MouseEvent) -> Option<Square> {
        let index = |pixels: i32| u8::try_from(pixels.div_euclid(self.square_pixels)).ok();
        Some(Square::new(index(event.x)?, index(event.y)?))
            .filter(|&it| self.board.size().contains(it))
    }
}

impl Played {
    pub fn of(replay: &Replay) -> Self {
        let game = Game::on_board(replay.board.clone(), false);
        let mut mouse = Mouse {
            played: Self { game, instants: Vec::with_capacity(replay.events.len()), started_at: 0 },
            now: Instant::default(),
            question_marks: replay.question_marks,
            counts_early_clicks: replay.counts_early_clicks,
            left: Held::No,
            right: Held::No,
        };
        let mut last_on_board = None;
        for event in &replay.events {
            let square = replay.square_at(event);
            let scale = SQUARE as f32 / replay.square_pixels as f32;
            mouse.now.pointer = (event.x as f32 * scale, event.y as f32 * scale);
            if mouse.played.game.is_started() {
                mouse.now.at = mouse.now.at.max((event.at - mouse.played.started_at).max(0) as u32);
            } else {
                mouse.played.started_at = event.at;
            }
            let is_question =
                |game: &Game| square.is_some_and(|it| game.face(it) == Face::Question);
            let was_question =
                event.gesture == Gesture::RightDown && is_question(&mouse.played.game);
            mouse.follow(event.gesture, square);
            mouse.now.has_cleared_question = was_question && !is_question(&mouse.played.game);
            if square.is_some() && mouse.played.game.is_started() {
                let (x, y) =
                    last_on_board.replace((event.x, event.y)).unwrap_or((event.x, event.y));
                let (dx, dy) = (f64::from(event.x - x), f64::from(event.y - y));
                mouse.now.path += (dx * dx + dy * dy).sqrt() * f64::from(scale);
            }
            mouse.played.instants.push(mouse.now);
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    No,
    Yes,
    /// Its release does nothing, since it has been part of a chord.
    Spent,
    /// The right button went down where it could mark nothing, perhaps to begin a chord.
    Idle,
}

struct Mouse {
    played: Played,
    now: Instant,
    question_marks: bool,
    counts_early_clicks: bool,
    left: Held,
    right: Held,
}

impl Mouse {
    fn follow(&mut self, gesture: Gesture, square: Option<Square>) {
        let are_both_down = self.left != Held::No && self.right != Held::No;
        match gesture {
            Gesture::Move | Gesture::MiddleDown => {}
            Gesture::LeftDown => self.left = Held::Yes,
            Gesture::RightDown if self.left != Held::No => self.right = Held::Yes,
            Gesture::RightDown => {
                self.right = if self.mark(square) { Held::Yes } else { Held::Idle }
            }
            Gesture::BothDown => {
                self.left = Held::Yes;
                if self.right == Held::No {
                    self.right = Held::Spent;
                }
            }
            Gesture::LeftUp | Gesture::RightUp if are_both_down => {
                self.release_one_of_both(gesture, square)
            }
            Gesture::LeftUp => {
                // Some programs begin to record only at the release that starts the game.
                let is_first = self.left == Held::No
                    && self.played.game.moves().iter().all(|it| it.action != Action::Dig);
                if std::mem::replace(&mut self.left, Held::No) == Held::Yes || is_first {
                    self.now.clicks.left += 1;
                    self.make(Action::Dig, square);
                }
            }
            Gesture::RightUp => self.right = Held::No,
            Gesture::MiddleUp => self.chord(square),
            Gesture::EarlyFlag => drop(self.mark(square)),
            Gesture::ToggleQuestionMarks => self.question_marks = !self.question_marks,
        }
        self.now.is_pressed = self.left != Held::No || self.right != Held::No;
        // Clicks before the game count only while they have left something on the board.
        let game = &self.played.game;
        if !game.is_started()
            && game.mines_left() == game.mine_count() as i32
            && !(self.question_marks || self.counts_early_clicks)
        {
            self.now.clicks = Clicks::default();
        }
    }

    fn release_one_of_both(&mut self, gesture: Gesture, square: Option<Square>) {
        if self.right == Held::Idle {
            self.now.clicks.right = self.now.clicks.right.saturating_sub(1);
            self.now.clicks.wasted = self.now.clicks.wasted.saturating_sub(1);
        }
        self.chord(square);
        if gesture == Gesture::RightUp {
            self.left = Held::Spent;
            self.right = Held::No;
        } else {
            self.left = Held::No;
            // With Shift for the right button, no release of that will come.
            self.right = if self.right == Held::Spent { Held::No } else { Held::Yes };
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
        let is_covered = square.is_some_and(|square| !matches!(game.face(square), Face::Open(_)));
        self.now.clicks.right += 1;
        self.make(action, square);
        is_covered
    }

    fn make(&mut self, action: Action, square: Option<Square>) {
        let at = self.now.at;
        let is_made =
            square.is_some_and(|square| self.played.game.play(Move { action, square, at }).is_ok());
        self.now.clicks.wasted += u32::from(!is_made);
    }
}
