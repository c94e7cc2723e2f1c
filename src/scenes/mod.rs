//! The screens of the game, one in a file, and the [`Stage`] that runs them.

mod context;
mod daily;
mod exit;
mod face_picker;
pub mod faces;
mod file_chooser;
mod games;
mod help;
mod hunt;
mod launch;
mod matches;
mod mines;
mod onward;
mod open;
mod parts;
mod question;
mod records;
mod reply;
mod settings;
mod share;
mod stage;
mod start;
mod storage_risk;
mod title;
mod yatzy;

pub use launch::Launch;
pub use stage::Stage;

use crate::records::{GameKind, Records};
use crate::ui::Ui;
use context::Context;
use reply::Reply;

/// One screen or dialog on the stage's stack.
trait Scene {
    /// Lays the scene out and draws it, and responds to the pass's input if there is one. It runs
    /// several times a frame, so it changes nothing but on input.
    fn update(&mut self, ui: &mut Ui, cx: &mut Context);

    /// Follows the clock, finished work and dialogs' answers, while the scene is on top.
    fn tick(&mut self, _ui: &mut Ui, _cx: &mut Context) {}

    /// The pointer has moved. No pass is run for that alone.
    fn follow_pointer(&mut self, _ui: &Ui) {}

    /// A dialog is drawn over the scene below it.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Only one such scene is open at a time: a new one closes the old, and all that is over that.
    fn is_single(&self) -> bool {
        false
    }

    /// The game that is being played here.
    fn game(&self) -> Option<GameKind> {
        None
    }

    /// The game whose board is on the screen, in play or afterwards. Its square size holds here.
    fn shown_game(&self) -> Option<GameKind> {
        self.game()
    }

    /// The screen must not go dark while this is on the stack.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// Runs one slice of long work. Returns whether there was any.
    fn work(&mut self) -> bool {
        false
    }

    /// The scene is covered or closed, or the program goes to the background.
    fn suspend(&mut self, _cx: &mut Context) {}

    /// The scene is on top again.
    fn resume(&mut self, _cx: &mut Context) {}

    /// For what takes too long to work out at each frame. It is called when the scene comes on top,
    /// and whenever the records change.
    fn read_records(&mut self, _records: &Records) {}
}
