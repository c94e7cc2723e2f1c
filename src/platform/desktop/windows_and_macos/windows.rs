//! Waking the loop on Windows.

use std::sync::atomic::{AtomicIsize, Ordering};

/// What one notch to the right and one down read as.
pub const WHEEL_NOTCH: (f32, f32) = (120.0, -120.0);
const WM_MOUSEWHEEL: u32 = 0x020A;

static WINDOW: AtomicIsize = AtomicIsize::new(0);

#[link(name = "user32")]
// SAFETY: these are the signatures, and both functions refuse a handle that is not valid.
unsafe extern "system" {
    safe fn WindowFromDC(context: isize) -> isize;
    safe fn PostMessageW(window: isize, message: u32, wide: usize, long: isize) -> i32;
}

#[link(name = "opengl32")]
// SAFETY: this is the signature.
unsafe extern "system" {
    safe fn wglGetCurrentDC() -> isize;
}

/// Called in the first frame.
pub fn attach() {
    WINDOW.store(WindowFromDC(wglGetCurrentDC()), Ordering::SeqCst);
}

/// Asks for a frame, from any thread: macroquad runs one for a wheel that turns by nothing.
pub fn wake() {
    let window = WINDOW.load(Ordering::SeqCst);
    if window != 0 {
        PostMessageW(window, WM_MOUSEWHEEL, 0, 0);
    }
}
