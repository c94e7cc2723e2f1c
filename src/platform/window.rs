//! The window as the game's loop sees it, whatever the platform.

use super::host::{self, Host};
use crate::ui::host::{Abilities, Picture, Request, Screen, Timed};
use macroquad::conf::Conf;
use macroquad::miniquad::{self, conf::Platform};
use std::path::PathBuf;

pub struct Setup {
    pub title: &'static str,
    /// In physical pixels. Only a desktop window has a size and an icon of its own.
    pub size: Option<(u32, u32)>,
    /// RGBA pixels for a side.
    pub icon: fn(u32) -> Vec<u8>,
    /// The data folder, if it is not the system's. A desktop window keeps its size there.
    pub data_dir: Option<PathBuf>,
    /// Called when a desktop window has closed, with the events that no frame saw.
    pub on_close: fn(Vec<Timed>),
}

pub struct Window {
    host: Host,
}

/// Opens the window, or names the cause. On the desktop it returns when the window has closed.
/// Elsewhere it returns at once, and the game runs on.
pub fn open_window<F: Future<Output = ()> + 'static>(
    setup: Setup,
    game: impl FnOnce(Window) -> F + 'static,
) -> Result<(), String> {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: setup.title.into(),
        high_dpi: true,
        // Even 1 asks EGL for multisampling, and miniquad aborts where there is none.
        sample_count: 0,
        fullscreen: false,
        icon: None,
        platform: Platform { blocking_event_loop: true, ..Default::default() },
        ..Default::default()
    };
    // One picture is one quad. These are only as large as macroquad's own start-up needs.
    let draw_call_vertex_capacity = 64;
    let draw_call_index_capacity = 64;
    let conf = Conf {
        miniquad_conf,
        draw_call_vertex_capacity,
        draw_call_index_capacity,
        ..Default::default()
    };
    host::open(conf, setup, |host| game(Window { host }))
}

impl Window {
    /// A time to wake at that does not wait for the display either.
    pub const AT_ONCE: u64 = 0;

    pub fn abilities(&self) -> Abilities {
        self.host.abilities()
    }

    pub fn screen(&self) -> Screen {
        self.host.screen()
    }

    /// All that has happened since the last call, in order.
    pub fn events(&mut self) -> Vec<Timed> {
        self.host.events()
    }

    /// Any answer comes as an event. Sounds go to [`Window::play`].
    pub fn perform(&mut self, request: Request) {
        self.host.perform(request);
    }

    /// From now on, closing a desktop window only sends `Event::CloseRequested`.
    pub fn ask_before_closing(&mut self) {
        self.host.ask_before_closing();
    }

    /// Plays mono samples over whatever is playing. Without a sound device it does nothing.
    pub fn play(&mut self, rate: u32, samples: Vec<f32>) {
        self.host.play(rate, samples);
    }

    pub fn show(&mut self, picture: Picture) {
        self.host.show(picture);
    }

    /// Tells a test driver what is on the screen, if one has asked.
    pub fn describe(&self, description: impl FnOnce() -> String) {
        self.host.describe(description);
    }

    /// Sleeps until something happens, or until the steady clock reads `wake_at`.
    pub async fn rest(&mut self, wake_at: Option<u64>) {
        self.host.rest(wake_at).await;
    }
}
