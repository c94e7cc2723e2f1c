//! AT-SPI. The adapter has a thread of its own, and a bus that fails ends only that.

use super::Listener;
use accesskit::{DeactivationHandler, Rect, TreeUpdate};
use macroquad::miniquad::window::{get_window_position, screen_size};

pub struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    pub fn new() -> Self {
        Self(accesskit_unix::Adapter::new(Listener, Listener, Listener))
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        self.0.update_window_focus_state(is_focused);
    }

    pub fn update_if_active(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        let (x, y) = get_window_position();
        let (width, height) = screen_size();
        let corner = (f64::from(x as i32), f64::from(y as i32));
        let bounds = Rect::from_origin_size(corner, (f64::from(width), f64::from(height)));
        self.0.set_root_window_bounds(bounds, bounds);
        self.0.update_if_active(tree);
    }
}

impl DeactivationHandler for Listener {
    fn deactivate_accessibility(&mut self) {}
}
