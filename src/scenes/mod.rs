//! The screens of the game, one in a file, and the [`Stage`] that runs them.

mod challenge;
mod context;
mod daily;
mod exit;
mod file_chooser;
mod help;
mod launch;
mod message;
mod mines;
mod open;
mod parts;
mod question;
mod records;
mod settings;
mod share;
mod stage;
mod start;
mod storage_risk;
mod title;
mod yatzy;

pub use launch::Launch;
pub use stage::Stage;

use crate::records::GameKind;
use crate::ui::Ui;
use context::Context;
use message::Message;

/// One screen or dialog on the stage's stack.
trait Scene {
    /// Lays the scene out and draws it, and responds to the pass's input if there is one. It runs
    /// several times a frame, so it changes nothing but on input.
    fn update(&mut self, ui: &mut Ui, cx: &mut Context);

    /// Follows the clock and finished work, while the scene is on top.
    fn tick(&mut self, _ui: &mut Ui, _cx: &mut Context) {}

    /// The pointer has moved. No pass is run for that alone.
    fn follow_pointer(&mut self, _ui: &Ui) {}

    /// Takes a message that is meant for this scene, such as a dialog's answer.
    fn receive(&mut self, _ui: &mut Ui, _cx: &mut Context, _message: &Message) {}

    /// A dialog is drawn over the scene below it.
    fn is_dialog(&self) -> bool {
        false
    }

    /// The game that is being played here.
    fn game(&self) -> Option<GameKind> {
        None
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
}
