//! Linux, through X11.
//!
//! miniquad's sleeping loop cannot be used here: after input that came during a frame, it waits
//! for one more event before it draws, so the last click can lie unseen. Its loop runs freely
//! instead, and the game sleeps inside the frame, on the X connection and a wake-up socket.

mod alsa;
mod dropping;
mod keyboard;
mod second_connection;
mod selection;
mod xlib;

pub use alsa::Speaker;
pub use keyboard::{does_keypad_steer, is_control_held, place_of};
pub use selection::Copied;

use crate::platform::native::{now, time_until};
use macroquad::miniquad::conf::Platform;
use second_connection::SecondConnection;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::LazyLock;
use std::time::Duration;
use xlib::Connection;

const WINDOW_CLASS: &str = "pipsweeper";
/// A mouse can report a thousand moves a second. Input is fetched no more often than this.
const INPUT_GAP_MILLIS: u64 = 6;
/// How often input is fetched if the connection cannot be watched, as under EGL.
const POLL_GAP: Duration = Duration::from_millis(16);

/// The ends that are written and read to end a sleep.
static BELL: LazyLock<Option<(UnixStream, UnixStream)>> = LazyLock::new(|| {
    let (ringer, listener) = UnixStream::pair().ok()?;
    ringer.set_nonblocking(true).and(listener.set_nonblocking(true)).ok()?;
    Some((ringer, listener))
});

/// Asks for a frame, from any thread.
pub fn wake() {
    if let Some((ringer, _)) = &*BELL {
        let _ = (&*ringer).write(&[0]);
    }
}

/// What one notch to the right and one down read as.
pub fn wheel_notch() -> (f32, f32) {
    (-1.0, -1.0)
}

pub fn prepare(platform: &mut Platform) -> Result<(), String> {
    platform.blocking_event_loop = false;
    // Fetching input shows the old picture once more. The new one must not queue behind it.
    platform.swap_interval = Some(0);
    platform.linux_wm_class = WINDOW_CLASS;
    xlib::check_display()
}

pub struct System {
    connection: Option<Connection>,
    second: Option<SecondConnection>,
    next_input: u64,
}

impl System {
    pub fn new() -> Self {
        let connection = Connection::current();
        let second = connection.as_ref().and_then(|it| SecondConnection::start(it.fresh_id()));
        if let (Some(connection), Some(second)) = (&connection, &second) {
            connection.ignore_crossings(second.window);
            connection.divert_messages(second.message_taker());
        }
        Self { connection, second, next_input: 0 }
    }

    pub fn toggle_full_screen(&mut self) {
        match &self.second {
            Some(second) => second.toggle_full_screen(),
            None => macroquad::window::set_fullscreen(true),
        }
    }

    pub fn is_mouse_away(&self) -> bool {
        self.second.as_ref().is_some_and(SecondConnection::is_mouse_away)
    }

    pub fn was_asked_to_close(&self) -> bool {
        self.second.as_ref().is_some_and(SecondConnection::was_asked_to_close)
    }

    pub fn must_present(&mut self, fresh: bool, _wake_at: Option<u64>) -> bool {
        self.second.as_ref().is_none_or(SecondConnection::take_exposed) || fresh
    }

    /// Returns true if input ended the sleep, and false if the time or [`wake`] did.
    pub fn sleep_until_input(&mut self, wake_at: Option<u64>) -> bool {
        let (Some(connection), Some((_, bell))) = (&self.connection, &*BELL) else {
            wait_for(&[], wake_at.map_or(Duration::MAX, time_until).min(POLL_GAP));
            return true;
        };
        loop {
            if connection.has_input() {
                wait_for(&[], time_until(self.next_input));
                self.next_input = now().steady + INPUT_GAP_MILLIS;
                return true;
            }
            let left = wake_at.map_or(Duration::MAX, time_until);
            if (&*bell).read(&mut [0; 256]).is_ok() || left.is_zero() {
                return false;
            }
            wait_for(&[connection.descriptor(), bell.as_raw_fd()], left);
        }
    }
}

/// Sleeps until one of the descriptors can be read, or the time is up.
fn wait_for(descriptors: &[RawFd], time: Duration) {
    let watch = |&fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
    let mut watched: Vec<_> = descriptors.iter().map(watch).collect();
    let millis = time.as_micros().div_ceil(1000).try_into().unwrap_or(-1);
    // SAFETY: the pointer and the length are those of a live vector.
    unsafe { libc::poll(watched.as_mut_ptr(), watched.len() as libc::nfds_t, millis) };
}
