//! The least that a macroquad program can do, for `benches/window.js` to compare the game with.

use macroquad::prelude::{BLUE, Conf, clear_background, next_frame};

fn main() {
    let conf = Conf { window_width: 1280, window_height: 720, ..Conf::default() };
    macroquad::Window::from_config(conf, async {
        loop {
            clear_background(BLUE);
            next_frame().await;
        }
    });
}
