//! Waking the loop, and the full screen, on macOS.

use dispatch2::DispatchQueue;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSEvent, NSEventModifierFlags, NSEventType};
use objc2_foundation::NSPoint;
use std::sync::atomic::{AtomicBool, Ordering};

/// What one notch to the right and one down read as.
pub const WHEEL_NOTCH: (f32, f32) = (-10.0, -10.0);

static OPEN: AtomicBool = AtomicBool::new(false);

static FULL_SCREEN: AtomicBool = AtomicBool::new(false);

pub fn toggle_full_screen() {
    macroquad::window::set_fullscreen(!FULL_SCREEN.fetch_not(Ordering::SeqCst));
}

/// Called in the first frame.
pub fn attach() {
    OPEN.store(true, Ordering::SeqCst);
}

/// Asks for a frame, from any thread. The loop waits for an event, so it is given an empty one.
pub fn wake() {
    if !OPEN.load(Ordering::SeqCst) {
        return;
    }
    DispatchQueue::main().exec_async(|| {
        macroquad::miniquad::window::schedule_update();
        let event = NSEvent::otherEventWithType_location_modifierFlags_timestamp_windowNumber_context_subtype_data1_data2(
            NSEventType::ApplicationDefined, NSPoint::ZERO, NSEventModifierFlags::empty(), 0.0, 0, None, 0, 0, 0,
        );
        if let (Some(main), Some(event)) = (MainThreadMarker::new(), event) {
            NSApplication::sharedApplication(main).postEvent_atStart(&event, true);
        }
    });
}
