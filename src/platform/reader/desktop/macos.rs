//! VoiceOver. AccessKit's own subclassing may refuse a view that is shown, as miniquad's is, so
//! the view's class is given the three methods instead.

use super::Listener;
use accesskit::TreeUpdate;
use accesskit_macos::{self as mac, NSArray, NSObject, NSPoint, QueuedEvents};
use objc2::ffi::class_addMethod;
use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{msg_send, sel};
use std::cell::RefCell;
use std::mem::transmute;
use std::ptr::null_mut;

thread_local! {
    /// Here, since the view's methods need it too.
    static ADAPTER: RefCell<Option<mac::Adapter>> = const { RefCell::new(None) };
}

/// Does nothing if the adapter is in use: AppKit can call back from within a call.
fn with_adapter<T>(call: impl FnOnce(&mut mac::Adapter) -> T) -> Option<T> {
    ADAPTER.try_with(|adapter| adapter.try_borrow_mut().ok()?.as_mut().map(call)).ok()?
}

fn raise(events: Option<QueuedEvents>) {
    if let Some(events) = events {
        events.raise();
    }
}

pub struct Adapter;

impl Adapter {
    pub fn new() -> Self {
        let view: *mut AnyObject = macroquad::miniquad::window::apple_view().cast();
        let methods = [
            (sel!(accessibilityChildren), children as *const (), c"@@:"),
            (sel!(accessibilityFocusedUIElement), focus as *const (), c"@@:"),
            (sel!(accessibilityHitTest:), hit_test as *const (), c"@@:{CGPoint=dd}"),
        ];
        // SAFETY: the view lives as long as the program, this is the main thread, and each method
        // has the arguments that its selector and its encoding name.
        unsafe {
            ADAPTER.set(Some(mac::Adapter::new(view.cast(), false, Listener)));
            let class: *const AnyClass = msg_send![view, class];
            for (selector, method, encoding) in methods {
                let method = transmute::<*const (), Imp>(method);
                class_addMethod(class.cast_mut(), selector, method, encoding.as_ptr());
            }
        }
        Self
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        raise(with_adapter(|adapter| adapter.update_view_focus_state(is_focused)).flatten());
    }

    pub fn update_if_active(&mut self, tree: impl FnOnce() -> TreeUpdate) {
        raise(with_adapter(|adapter| adapter.update_if_active(tree)).flatten());
    }
}

extern "C" fn children(_: *mut AnyObject, _: Sel) -> *mut NSArray<NSObject> {
    with_adapter(|adapter| adapter.view_children(&mut Listener)).unwrap_or(null_mut())
}

extern "C" fn focus(_: *mut AnyObject, _: Sel) -> *mut NSObject {
    with_adapter(|adapter| adapter.focus(&mut Listener)).unwrap_or(null_mut())
}

extern "C" fn hit_test(_: *mut AnyObject, _: Sel, point: NSPoint) -> *mut NSObject {
    with_adapter(|adapter| adapter.hit_test(point, &mut Listener)).unwrap_or(null_mut())
}
