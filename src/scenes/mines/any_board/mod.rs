//! Any board: a position from a screenshot, a link or the editor, and what the solver says of it.
//!
//! No answer leans on a square that was not read for sure, or silently on an assumed mine total.

mod answer;
mod door;
mod editor;
mod findings;
mod measures;
mod reading;
mod sending;
mod sheet;
mod snapshot;
mod table;

pub use door::AnyBoard;
pub use reading::open_picture;
pub use sheet::Desk;

use crate::mines::Position;
use crate::scenes::Context;
use editor::Editor;
use sheet::{Sheet, Total};

/// The widest that the editor and the answer get.
const WIDTH: i32 = 900;

pub fn open_position(cx: &mut Context, position: Position) {
    open_sheet(cx, Sheet::new(position, Total::Told));
}

/// Opens the answer, unless the player has something to check first.
fn open_sheet(cx: &mut Context, sheet: Sheet) {
    let is_ready = sheet.is_ready();
    cx.any_board.restore(cx.records.settings());
    // A phone may reload the page while the player looks at their own game. A link can be opened again.
    if sheet.snapshot.is_some() {
        sheet.store(cx);
    }
    cx.any_board.put(sheet);
    if is_ready {
        answer::open(cx, answer::Place::Alone);
    } else {
        cx.push(Editor::new(cx));
    }
}
