//! A picture of a grid, as a screenshot would show it.

use pipsweeper::internals::mines::{Size, Square};
use pipsweeper::internals::photo::Photo;
use pipsweeper::internals::ui::{Colour, Display, Metrics, Palette, Rect, Ui};

/// `paint` draws each square in its box, which is `side` pixels wide.
pub fn painted(size: Size, side: i32, margin: i32, paint: impl Fn(&mut Ui, Square, Rect)) -> Photo {
    let pixels = |squares: usize| squares as i32 * side;
    let full =
        Rect::new(0, 0, pixels(size.width()) + 2 * margin, pixels(size.height()) + 2 * margin);
    let mut ui = Ui::default();
    ui.resize(Metrics { full, ..Metrics::default() });
    ui.begin_pass(None, true);
    ui.canvas.fill(full, Colour::PANEL);
    for square in size.squares() {
        let x = margin + pixels(square.x.into());
        let y = margin + pixels(square.y.into());
        paint(&mut ui, square, Rect::new(x, y, side, side));
    }
    let mut display = Display::default();
    display.show(&ui.canvas, Palette::classic(), 1);
    Photo::new(full.w as u32, full.h as u32, display.picture().rgba.to_vec()).unwrap()
}
