//! Screenshots for the tests, drawn with the game's own squares.

#[path = "../support/painted.rs"]
mod painted;

use painted::painted;
use pipsweeper::internals::mines::{Face, Position, Positions, Square};
use pipsweeper::internals::text::Lines;
use pipsweeper::internals::ui::host::Event;
use pipsweeper::internals::ui::{Art, Colour, Point};

const SIDE: i32 = 32;
const MARGIN: i32 = 30;

/// The rows have spaces between them.
pub fn position(mines: usize, rows: &str) -> Position {
    let text = format!("mines {mines}\n{}", Vec::from_iter(rows.split_whitespace()).join("\n"));
    Positions::new(Lines::new(text.as_bytes())).read().unwrap().unwrap()
}

/// Each `smudged` square has two marks on top of each other.
pub fn screenshot(position: &Position, smudged: &[Square]) -> Event {
    Event::Picture(Ok(painted(position.size(), SIDE, MARGIN, |ui, square, place| {
        let corner = Point::new(place.x, place.y);
        if smudged.contains(&square) {
            ui.tile(corner, SIDE, Face::Open(0), None);
            ui.canvas.icon(Art::Question, place, 2, Colour::PRINT_GREEN);
            ui.canvas.icon(Art::Number3, place, 2, Colour::PRINT_GREEN);
        } else {
            ui.tile(corner, SIDE, position.cell(square).into(), None);
        }
    })))
}
