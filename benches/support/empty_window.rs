//! The least that a macroquad program can do, for `benches/window.mjs` to compare the game with.

use macroquad::prelude::*;

fn main() {
    let conf = Conf { window_width: 1280, window_height: 720, ..Conf::default() };
    macroquad::Window::from_config(conf, async {
        let mut is_blue = true;
        loop {
            is_blue ^= is_mouse_button_pressed(MouseButton::Right);
            clear_background(if is_blue { BLUE } else { RED });
            next_frame().await;
        }
    });
}
