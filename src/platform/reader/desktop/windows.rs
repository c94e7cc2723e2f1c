//! UI Automation. AccessKit's own subclassing refuses a window that is shown, as miniquad's is.

use super::Listener;
use accesskit::TreeUpdate;
use accesskit_windows::{self as uia, QueuedEvents};
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_GETOBJECT;

thread_local! {
    /// Here, since the window's procedure needs it too.
    static ADAPTER: RefCell<Option<uia::Adapter>> = const { RefCell::new(None) };
}

/// Does nothing if the adapter is in use: UI Automation can call back from within a call.
fn with_adapter<T>(call: impl FnOnce(&mut uia::Adapter) -> Option<T>) -> Option<T> {
    ADAPTER.try_with(|adapter| call(adapter.try_borrow_mut().ok()?.as_mut()?)).ok()?
}

/// AccessKit panics if UI Automation refuses an event, which must not end the game.
fn raise(events: Option<QueuedEvents>) {
    if let Some(events) = events {
        let _ = catch_unwind(AssertUnwindSafe(|| events.raise()));
    }
}

pub struct Adapter;

impl Adapter {
    pub fn new() -> Self {
        // SAFETY: this thread draws in the window and owns it.
        unsafe {
            let window = WindowFromDC(wglGetCurrentDC());
            ADAPTER.set(Some(uia::Adapter::new(uia::HWND(window), false, Listener)));
            SetWindowSubclass(window, Some(answer_reader), 0, 0);
        }
        Self
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        raise(with_adapter(|adapter| adapter.update_window_focus_state(is_focused)));
    }

    pub fn update_if_active(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        raise(with_adapter(|adapter| adapter.update_if_active(tree)));
    }
}

impl Drop for Adapter {
    /// At the thread's end it would be too late to call UI Automation.
    fn drop(&mut self) {
        drop(ADAPTER.try_with(RefCell::take));
    }
}

unsafe extern "system" fn answer_reader(
    window: HWND,
    message: u32,
    wide: WPARAM,
    long: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    if message == WM_GETOBJECT
        && let Some(answer) = with_adapter(|adapter| {
            adapter.handle_wm_getobject(uia::WPARAM(wide), uia::LPARAM(long), &mut Listener)
        })
    {
        // This may bring the message once more, so the adapter is free by now.
        let answer: uia::LRESULT = answer.into();
        return answer.0;
    }
    // SAFETY: Windows calls this with a live window and the arguments of its message.
    unsafe { DefSubclassProc(window, message, wide, long) }
}
