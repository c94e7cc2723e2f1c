//! Windows and macOS, where miniquad's own loop sleeps and only has to be woken.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "macos.rs")]
mod os;

pub use os::{WHEEL_NOTCH, wake};

use crate::platform::native::Alarm;
use macroquad::miniquad::KeyCode;
use macroquad::miniquad::conf::Platform;
use rodio::buffer::SamplesBuffer;
use rodio::{OutputStream, OutputStreamBuilder};
use std::sync::atomic::{AtomicBool, Ordering};

pub fn prepare(_: &mut Platform) -> Result<(), String> {
    #[cfg(windows)]
    os::close_own_console();
    Ok(())
}

/// The letter or digit that the character's key has on a US keyboard. Key codes go by place here,
/// and come just before their characters.
pub fn place_of(_character: char, last_key: Option<KeyCode>) -> Option<char> {
    char::from_u32(last_key? as u32).filter(char::is_ascii_alphanumeric)
}

pub struct System {
    alarm: Alarm,
}

impl System {
    pub fn new() -> Self {
        os::attach();
        Self { alarm: Alarm::new(wake) }
    }

    pub fn toggle_full_screen(&mut self) {
        os::toggle_full_screen();
    }

    /// That comes as an event here.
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

/// The device opens with the first sound, and again after it has been unplugged.
#[derive(Default)]
pub struct Speaker(Option<OutputStream>);

static HAS_SOUND_FAILED: AtomicBool = AtomicBool::new(false);

fn open_device() -> Option<OutputStream> {
    let device = OutputStreamBuilder::from_default_device().ok()?;
    let device = device.with_error_callback(|_| HAS_SOUND_FAILED.store(true, Ordering::SeqCst));
    device.open_stream_or_fallback().ok()
}

impl Speaker {
    pub fn play(&mut self, rate: u32, samples: Vec<f32>) {
        if HAS_SOUND_FAILED.swap(false, Ordering::SeqCst) || self.0.is_none() {
            self.0 = open_device();
        }
        if let Some(stream) = &mut self.0 {
            stream.log_on_drop(false);
            stream.mixer().add(SamplesBuffer::new(1, rate, samples));
        }
    }
}
