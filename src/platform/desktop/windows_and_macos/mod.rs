//! Windows and macOS, where miniquad's own loop sleeps and only has to be woken.

mod copied;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "macos.rs")]
mod os;
mod speaker;

pub use copied::Copied;
#[cfg(target_os = "macos")]
pub use os::{before_ending, has_only_moved};
pub use os::{does_keypad_steer, is_control_held, wake, wheel_notch};
pub use speaker::Speaker;

use crate::platform::native::Alarm;
use macroquad::miniquad::KeyCode;
use macroquad::miniquad::conf::Platform;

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

    /// The loop ends by itself here.
    pub fn was_asked_to_close(&self) -> bool {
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
