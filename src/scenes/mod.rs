//! The screens of the game, one in a file, and the [`Stage`] that runs them.

mod context;
mod daily;
mod file_chooser;
mod help;
mod mines;
mod open;
mod parts;
mod question;
mod records;
mod settings;
mod share;
mod stage;
mod start;
mod title;
mod yatzy;

pub use context::Launch;
pub use stage::Stage;

use crate::records::Kind;
use crate::ui::Ui;
use context::Context;

/// One screen or dialog on the stage's stack.
trait Scene {
    /// Lays the scene out, and responds to the pass's input if there is one.
    fn update(&mut self, ui: &mut Ui, cx: &mut Context);

    /// A dialog is drawn over the scene below it.
    fn is_dialog(&self) -> bool {
        false
    }

    /// The game that is being played here.
    fn game(&self) -> Option<Kind> {
        None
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
