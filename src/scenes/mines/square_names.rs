//! Squares in words, for a screen reader.

use super::marks::Mark;
use crate::mines::Face;
use crate::ui::{Point, Ui};
use crate::words::Text;

pub fn face_name(ui: &Ui, face: Face) -> String {
    match face {
        Face::Open(0) | Face::Revealed(0) => ui.text(Text::SquareEmpty).to_owned(),
        Face::Open(number) | Face::Revealed(number) => number.to_string(),
        Face::Hidden => ui.text(Text::SquareHidden).to_owned(),
        Face::Question => ui.text(Text::SquareQuestion).to_owned(),
        Face::Flag | Face::FlaggedMine => ui.text(Text::SquareFlag).to_owned(),
        Face::WrongFlag => ui.text(Text::ReaderWrongFlag).to_owned(),
        Face::Mine | Face::HitMine => ui.text(Text::SquareMine).to_owned(),
    }
}

/// What is on a square, and its column and row on the screen.
pub fn square_name(ui: &Ui, face: Face, at: Point) -> String {
    ui.language.square_at(face_name(ui, face), at.x + 1, at.y + 1)
}

/// Adds a mark to the name of the square in this column and row.
pub fn describe_mark(ui: &mut Ui, at: Point, face: Face, mark: Mark) {
    let text = match mark {
        Mark::Reason => Text::ReaderReason,
        Mark::Chosen => Text::ReaderChosen,
        // A hint may be half followed.
        _ if matches!(face, Face::Open(_)) => return,
        Mark::Shaded | Mark::Group(_) => Text::ReaderShaded,
        Mark::SupposedMine => Text::ReaderSupposedMine,
        Mark::SupposedSafe => Text::ReaderSupposedSafe,
        Mark::Mine | Mark::KnownMine => Text::ReaderSureMine,
        Mark::Safe => Text::AnySafeSquare,
        Mark::Guess => Text::ReaderGuess,
        Mark::Start => Text::ReaderStart,
    };
    ui.describe_on_cell(at, ui.text(text));
}
