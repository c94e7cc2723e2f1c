//! Screenshots for the tests, drawn with the game's own squares.

use pipsweeper::internals::mines::{Face, Position, Positions, Square};
use pipsweeper::internals::photo::Photo;
use pipsweeper::internals::text::Lines;
use pipsweeper::internals::ui::host::Event;
use pipsweeper::internals::ui::{Art, Colour, Display, Metrics, Palette, Point, Rect, Ui};

const SIDE: i32 = 32;
const MARGIN: i32 = 30;

/// The rows have spaces between them.
pub fn position(mines: usize, rows: &str) -> Position {
    let text = format!("mines {mines}\n{}", Vec::from_iter(rows.split_whitespace()).join("\n"));
    Positions::new(Lines::new(text.as_bytes())).read().unwrap().unwrap()
}

/// Each `smudged` square has two marks on top of each other.
pub fn screenshot(position: &Position, smudged: &[Square]) -> Event {
    let size = position.size();
    let length = |squares: usize| squares as i32 * SIDE + 2 * MARGIN;
    let full = Rect::new(0, 0, length(size.width()), length(size.height()));
    let mut ui = Ui::default();
    ui.resize(Metrics { full, ..Metrics::default() });
    ui.begin_pass(None, true);
    ui.canvas.fill(full, Colour::PANEL);
    let corner =
        |it: Square| Point::new(MARGIN + SIDE * i32::from(it.x), MARGIN + SIDE * i32::from(it.y));
    for square in size.squares() {
        ui.tile(corner(square), SIDE, position.cell(square).into(), None);
    }
    for &square in smudged {
        ui.tile(corner(square), SIDE, Face::Open(0), None);
        let Point { x, y } = corner(square);
        ui.canvas.icon(Art::Question, Rect::new(x, y, SIDE, SIDE), 2, Colour::PRINT_GREEN);
        ui.canvas.icon(Art::Number3, Rect::new(x, y, SIDE, SIDE), 2, Colour::PRINT_GREEN);
    }
    let mut display = Display::default();
    display.show(&ui.canvas, Palette::classic(), 1);
    Event::Picture(Photo::new(full.w as u32, full.h as u32, display.picture().rgba.to_vec()))
}
