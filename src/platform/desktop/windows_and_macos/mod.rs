//! Windows and macOS, where miniquad's own loop sleeps and only has to be woken.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "macos.rs")]
mod os;

pub use os::{WHEEL_NOTCH, wake};

use crate::platform::native::Alarm;
use macroquad::miniquad::conf::Platform;
use rodio::buffer::SamplesBuffer;
use rodio::{OutputStream, OutputStreamBuilder};

pub fn prepare(_: &mut Platform) -> Result<(), String> {
    Ok(())
}

pub struct System {
    alarm: Alarm,
    full_screen: bool,
}

impl System {
    pub fn new() -> Self {
        os::attach();
        Self { alarm: Alarm::new(wake), full_screen: false }
    }

    pub fn toggle_full_screen(&mut self) {
        self.full_screen = !self.full_screen;
        macroquad::window::set_fullscreen(self.full_screen);
    }

    /// miniquad does not tell.
    pub fn is_mouse_away(&self) -> bool {
        false
    }

    pub fn must_present(&mut self, _fresh: bool, wake_at: Option<u64>) -> bool {
        self.alarm.set(wake_at);
        true
    }

    /// Presenting has slept already.
    pub fn sleep_until_input(&mut self, _wake_at: Option<u64>) -> bool {
        false
    }
}

/// The device opens with the first sound.
#[derive(Default)]
pub struct Speaker(Option<OutputStream>);

impl Speaker {
    pub fn play(&mut self, rate: u32, samples: Vec<f32>) {
        self.0 = self.0.take().or_else(|| OutputStreamBuilder::open_default_stream().ok());
        if let Some(stream) = &mut self.0 {
            stream.log_on_drop(false);
            stream.mixer().add(SamplesBuffer::new(1, rate, samples));
        }
    }
}
