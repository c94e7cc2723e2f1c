//! What miniquad leaves undone on Windows. A procedure of ours sees the window's messages first.

use crate::platform::host::files;
use crate::platform::inbox;
use crate::ui::host::Event;
use std::cell::Cell;
use std::ffi::{OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi as gdi;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Input::KeyboardAndMouse as mouse;
use windows_sys::Win32::UI::Shell as shell;
use windows_sys::Win32::UI::WindowsAndMessaging as win;

const WM_MOUSELEAVE: u32 = 0x02A3;
const TOGGLE_FULL_SCREEN: u32 = win::WM_APP;
/// The left, right and middle buttons in a mouse message.
const ANY_BUTTON: WPARAM = 0x13;
const LONGEST_PATH: usize = 32_768;

static WINDOW: AtomicPtr<c_void> = AtomicPtr::new(null_mut());

thread_local! {
    /// Where the window was, while it fills the screen.
    static WINDOWED: Cell<Option<win::WINDOWPLACEMENT>> = const { Cell::new(None) };
}

/// The program is also a command line, so Explorer gives it a console. A terminal's is shared.
pub fn close_own_console() {
    // SAFETY: the list has room for the two ids that it is said to.
    unsafe {
        if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// Called in the first frame.
pub fn attach() {
    // SAFETY: this thread draws in the window and owns it.
    unsafe {
        let window = gdi::WindowFromDC(wglGetCurrentDC());
        WINDOW.store(window, Ordering::SeqCst);
        shell::SetWindowSubclass(window, Some(intercept), 0, 0);
    }
    macroquad::miniquad::window::set_ime_enabled(false);
}

/// What one notch to the right and one down read as.
pub fn wheel_notch() -> (f32, f32) {
    (120.0, -120.0)
}

pub fn is_control_held() -> bool {
    // SAFETY: it takes no pointers.
    unsafe { mouse::GetAsyncKeyState(mouse::VK_CONTROL.into()) < 0 }
}

/// Whether the number pad's keys are arrows and the like: Num Lock is off.
pub fn does_keypad_steer(_has_typed: bool) -> bool {
    // SAFETY: it takes no pointers.
    unsafe { mouse::GetKeyState(mouse::VK_NUMLOCK.into()) & 1 == 0 }
}

fn post(message: u32) {
    let window = WINDOW.load(Ordering::SeqCst);
    if !window.is_null() {
        // SAFETY: the message has no pointers, and a closed window refuses it.
        unsafe { win::PostMessageW(window, message, 0, 0) };
    }
}

/// Asks for a frame, from any thread: macroquad runs one for a wheel that turns by nothing.
pub fn wake() {
    post(win::WM_MOUSEWHEEL);
}

/// It waits until the frame is over, since resizing calls back into miniquad.
pub fn toggle_full_screen() {
    post(TOGGLE_FULL_SCREEN);
}

unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    wide: WPARAM,
    long: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: Windows calls this with a live window and the arguments of its message.
    unsafe {
        match message {
            // Without the capture, a release outside the window is lost.
            win::WM_LBUTTONDOWN | win::WM_RBUTTONDOWN | win::WM_MBUTTONDOWN => {
                mouse::SetCapture(window);
            }
            win::WM_LBUTTONUP | win::WM_RBUTTONUP | win::WM_MBUTTONUP if wide & ANY_BUTTON == 0 => {
                mouse::ReleaseCapture();
            }
            win::WM_MOUSEMOVE => {
                mouse::TrackMouseEvent(&mut mouse::TRACKMOUSEEVENT {
                    cbSize: size_of::<mouse::TRACKMOUSEEVENT>() as u32,
                    dwFlags: mouse::TME_LEAVE,
                    hwndTrack: window,
                    dwHoverTime: 0,
                });
            }
            WM_MOUSELEAVE => inbox::post([Event::MouseAway]),
            // miniquad would panic on a folder, and tell no one of a file.
            win::WM_DROPFILES => {
                let drop = wide as shell::HDROP;
                let mut path = vec![0; LONGEST_PATH];
                let length = shell::DragQueryFileW(drop, 0, path.as_mut_ptr(), LONGEST_PATH as u32);
                shell::DragFinish(drop);
                inbox::post([files::read(OsString::from_wide(&path[..length as usize]).as_ref())]);
                return 0;
            }
            // miniquad would turn the input method on again whenever the player turns it off.
            win::WM_IME_NOTIFY => return win::DefWindowProcW(window, message, wide, long),
            TOGGLE_FULL_SCREEN => fill_or_leave_screen(window),
            _ => {}
        }
        shell::DefSubclassProc(window, message, wide, long)
    }
}

/// miniquad's own way forgets the size to come back to.
fn fill_or_leave_screen(window: HWND) {
    let frame = win::WS_OVERLAPPEDWINDOW as i32;
    // SAFETY: each struct is told its own size, and a handle that is not valid is refused.
    unsafe {
        let style = win::GetWindowLongW(window, win::GWL_STYLE);
        if let Some(placement) = WINDOWED.take() {
            win::SetWindowLongW(window, win::GWL_STYLE, style | frame);
            win::SetWindowPlacement(window, &placement);
            let only_frame = win::SWP_FRAMECHANGED | win::SWP_NOMOVE | win::SWP_NOSIZE;
            win::SetWindowPos(window, win::HWND_TOP, 0, 0, 0, 0, only_frame);
        } else {
            let length = size_of::<win::WINDOWPLACEMENT>() as u32;
            let mut placement = win::WINDOWPLACEMENT { length, ..Default::default() };
            win::GetWindowPlacement(window, &mut placement);
            WINDOWED.set(Some(placement));

            let size = size_of::<gdi::MONITORINFO>() as u32;
            let mut monitor = gdi::MONITORINFO { cbSize: size, ..Default::default() };
            gdi::GetMonitorInfoW(
                gdi::MonitorFromWindow(window, gdi::MONITOR_DEFAULTTONEAREST),
                &mut monitor,
            );
            let screen = monitor.rcMonitor;
            let width = screen.right - screen.left;
            let height = screen.bottom - screen.top;
            win::SetWindowLongW(window, win::GWL_STYLE, style & !frame);
            win::SetWindowPos(
                window,
                win::HWND_TOP,
                screen.left,
                screen.top,
                width,
                height,
                win::SWP_FRAMECHANGED,
            );
        }
    }
    wake();
}
