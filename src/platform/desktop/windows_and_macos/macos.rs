//! What miniquad leaves undone on macOS.

use block2::RcBlock;
use dispatch2::DispatchQueue;
use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{
    NSApplication, NSApplicationWillTerminateNotification, NSEvent, NSEventMask,
    NSEventModifierFlags, NSEventType, NSWindowDidResignKeyNotification,
};
use objc2_foundation::{NSNotificationCenter, NSNotificationName, NSPoint};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering};

/// The last scrolling was a trackpad's, which counts pixels.
static SCROLLS_BY_PIXELS: AtomicBool = AtomicBool::new(false);
/// The window has lost the keys, and the game has not heard of it yet.
static HAS_RESIGNED: AtomicBool = AtomicBool::new(false);

static OPEN: AtomicBool = AtomicBool::new(false);

static FULL_SCREEN: AtomicBool = AtomicBool::new(false);

pub fn toggle_full_screen() {
    macroquad::window::set_fullscreen(!FULL_SCREEN.fetch_not(Ordering::SeqCst));
}

pub fn is_control_held() -> bool {
    NSEvent::modifierFlags_class().contains(NSEventModifierFlags::Control)
}

/// A Mac's number pad always types.
pub fn does_keypad_steer(_has_typed: bool) -> bool {
    false
}

/// What one notch to the right and one down read as.
pub fn wheel_notch() -> (f32, f32) {
    if SCROLLS_BY_PIXELS.load(Ordering::SeqCst) { (-70.0, -70.0) } else { (-10.0, -10.0) }
}

/// miniquad reports a move of the window as it does the loss of the focus.
pub fn has_only_moved() -> bool {
    !HAS_RESIGNED.swap(false, Ordering::SeqCst)
}

/// Cmd+Q and a shutdown end the process without a return from miniquad's loop.
pub fn before_ending(last_words: impl Fn() + 'static) {
    // SAFETY: AppKit defines the name.
    observe(unsafe { NSApplicationWillTerminateNotification }, last_words);
}

/// Called in the first frame.
pub fn attach() {
    OPEN.store(true, Ordering::SeqCst);
    // SAFETY: AppKit defines the name.
    observe(unsafe { NSWindowDidResignKeyNotification }, || {
        HAS_RESIGNED.store(true, Ordering::SeqCst);
        wake();
    });
    watch_scrolling();
    wake_at_drops();
}

/// For notifications that AppKit sends on the main thread.
fn observe(name: &NSNotificationName, act: impl Fn() + 'static) {
    let block = RcBlock::new(move |_| act());
    let centre = NSNotificationCenter::defaultCenter();
    // SAFETY: without a queue, the block runs on the sender's thread, which is this one.
    std::mem::forget(unsafe {
        centre.addObserverForName_object_queue_usingBlock(Some(name), None, None, &block)
    });
}

fn watch_scrolling() {
    let block = RcBlock::new(|event: NonNull<NSEvent>| {
        // SAFETY: the event lives as long as this call.
        let is_precise = unsafe { event.as_ref() }.hasPreciseScrollingDeltas();
        SCROLLS_BY_PIXELS.store(is_precise, Ordering::SeqCst);
        event.as_ptr()
    });
    // SAFETY: the block returns the event that it was given.
    std::mem::forget(unsafe {
        NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::ScrollWheel, &block)
    });
}

/// A drop is no event, so it would wait for one. The view gets the method that AppKit calls last.
fn wake_at_drops() {
    type Method = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject);
    extern "C-unwind" fn conclude(_view: *mut AnyObject, _: Sel, _drag: *mut AnyObject) {
        wake();
    }
    let view = macroquad::miniquad::window::apple_view().cast::<AnyObject>();
    // SAFETY: the view lives as long as the window, and the types spell the method's signature.
    unsafe {
        let class: *const AnyClass = (*view).class();
        let method = std::mem::transmute::<Method, Imp>(conclude);
        objc2::ffi::class_addMethod(
            class.cast_mut(),
            sel!(concludeDragOperation:),
            method,
            c"v@:@".as_ptr(),
        );
    }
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
