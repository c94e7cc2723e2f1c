//! The mouse buttons, and the plain presses and releases that a file's gestures stand for.
//!
//! Programs record in their own ways: from the first release on, with Shift for the right button,
//! or with a press whose release got lost. Readers differ on all of those, and on nothing plain.

use super::Gesture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buttons {
    Up,
    Left,
    /// The left button is still down after a chord, so its release does nothing.
    SpentLeft,
    Right,
    Both,
}

/// What a gesture's meaning depends on.
#[derive(Clone, Copy)]
pub struct Circumstances {
    pub buttons: Buttons,
    /// Shift stands for the right button, so no release of that will come.
    pub is_shifted: bool,
    pub is_started: bool,
    pub is_on_board: bool,
    pub is_on_unmarked_square: bool,
    /// The pointer is on an open square, in a game where a left click there is a chord.
    pub left_click_chords: bool,
}

impl Circumstances {
    /// Gestures in which each button goes down and up by turns.
    pub fn plain(self, gesture: Gesture) -> &'static [Gesture] {
        use Buttons::{Both, Left, Right, SpentLeft, Up};
        use Gesture::{
            BothDown, EarlyFlag, LeftDown, LeftUp, MiddleDown, MiddleUp, Move, RightDown, RightUp,
            ToggleQuestionMarks,
        };
        match (gesture, self.buttons) {
            (LeftDown, Up | Right) | (BothDown, Right) => &[LeftDown],
            (LeftDown, SpentLeft) => &[LeftUp, LeftDown],
            (RightDown, Up | Left | SpentLeft) | (BothDown, Left | SpentLeft) => &[RightDown],
            (RightDown, Right) => &[RightUp, RightDown],
            (BothDown, Up) => &[LeftDown, RightDown],
            (LeftUp, Up) if !self.is_started => &[LeftDown, LeftUp],
            (LeftUp, Left) if self.left_click_chords => &[RightDown, LeftUp, RightUp],
            (LeftUp, Both) if self.is_shifted => &[LeftUp, RightUp],
            (LeftUp, Left | SpentLeft | Both) => &[LeftUp],
            (RightUp, Right | Both) => &[RightUp],
            (MiddleDown, _) if self.is_started && self.is_on_board => &[MiddleDown],
            (MiddleUp, _) if self.is_started && self.is_on_board => &[MiddleUp],
            (EarlyFlag, Up) if !self.is_started && self.is_on_unmarked_square => &[EarlyFlag],
            (ToggleQuestionMarks, _) => &[ToggleQuestionMarks],
            // Any other changes nothing but the pointer's place.
            _ => &[Move],
        }
    }
}
