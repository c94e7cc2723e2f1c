//! A look at miniquad's own connection to the X server, which it does not hand out.

use macroquad::miniquad::native::module::Module;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::os::fd::RawFd;
use std::sync::OnceLock;
use x11rb::protocol::xproto::EventMask;

type Display = *mut c_void;
/// Turns an event as it came from the server into an XEvent, and returns whether to queue it.
type Converter = unsafe extern "C" fn(Display, *mut [c_long; 24], *mut c_void) -> c_int;
type Taker = Box<dyn Fn(u32, [u32; 5]) -> bool + Send + Sync>;

static XLIBS_CONVERTER: OnceLock<Converter> = OnceLock::new();
static TAKER: OnceLock<Taker> = OnceLock::new();

/// miniquad asks for every move of the mouse on the whole desktop, which comes as this type.
const GENERIC_EVENT: c_int = 35;
const CLIENT_MESSAGE: c_int = 33;
/// `XC_left_ptr`.
const ANY_CURSOR: c_uint = 68;

/// Names the cause if no window can be opened. miniquad would panic.
pub fn check_display() -> Result<(), String> {
    let name = std::env::var("DISPLAY").unwrap_or_default();
    if name.is_empty() {
        return Err("there is no display (DISPLAY is not set)".into());
    }
    let load = |name| Module::load(name).map_err(|_| format!("{name} is not installed"));
    let xlib = load("libX11.so.6")?;
    for needed in ["libXi.so.6", "libxkbcommon.so.0"] {
        load(needed)?;
    }
    let incomplete = |_| "libX11.so.6 is incomplete";
    let allow_threads: unsafe extern "C" fn() -> c_int =
        xlib.get_symbol("XInitThreads").map_err(incomplete)?;
    let open: unsafe extern "C" fn(*const c_char) -> Display =
        xlib.get_symbol("XOpenDisplay").map_err(incomplete)?;
    // The connection stays open, since a server resets when its last client leaves.
    std::mem::forget(xlib);
    // SAFETY: these are the functions' signatures, and a null name means `DISPLAY`.
    let display = unsafe {
        allow_threads();
        open(std::ptr::null())
    };
    if display.is_null() { Err(format!("the display {name} does not answer")) } else { Ok(()) }
}

pub struct Connection {
    /// Open for as long as frames run.
    display: Display,
    descriptor: unsafe extern "C" fn(Display) -> c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    take_event: unsafe extern "C" fn(Display, c_int, *mut [c_long; 24]) -> c_int,
    set_converter: unsafe extern "C" fn(Display, c_int, Converter) -> Converter,
    create_cursor: unsafe extern "C" fn(Display, c_uint) -> c_ulong,
    select_input: unsafe extern "C" fn(Display, c_ulong, c_long) -> c_int,
    _library: Module,
}

impl Connection {
    /// The connection that this thread draws through, if it draws with GLX.
    pub fn current() -> Option<Self> {
        let gl = Module::load("libGL.so.1").ok()?;
        let current: unsafe extern "C" fn() -> Display =
            gl.get_symbol("glXGetCurrentDisplay").ok()?;
        let xlib = Module::load("libX11.so.6").ok()?;
        Some(Self {
            // SAFETY: this is the function's signature. Without a context it returns null.
            display: Some(unsafe { current() }).filter(|display| !display.is_null())?,
            descriptor: xlib.get_symbol("XConnectionNumber").ok()?,
            pending: xlib.get_symbol("XPending").ok()?,
            take_event: xlib.get_symbol("XCheckTypedEvent").ok()?,
            set_converter: xlib.get_symbol("XESetWireToEvent").ok()?,
            create_cursor: xlib.get_symbol("XCreateFontCursor").ok()?,
            select_input: xlib.get_symbol("XSelectInput").ok()?,
            _library: xlib,
        })
    }

    pub fn descriptor(&self) -> RawFd {
        // SAFETY: the display is open.
        unsafe { (self.descriptor)(self.display) }
    }

    /// Whether events for the window are waiting.
    pub fn has_input(&self) -> bool {
        // SAFETY: the display is open, and an XEvent is 24 longs.
        unsafe {
            while (self.take_event)(self.display, GENERIC_EVENT, &mut [0; 24]) != 0 {}
            (self.pending)(self.display) > 0
        }
    }

    /// Offers `take` each client message's type and data as it arrives, whoever is reading the
    /// connection. What it takes never reaches miniquad.
    pub fn divert_messages(&self, take: impl Fn(u32, [u32; 5]) -> bool + Send + Sync + 'static) {
        TAKER.get_or_init(|| Box::new(take));
        // SAFETY: the display is open, and Xlib has a converter for every core event.
        XLIBS_CONVERTER
            .get_or_init(|| unsafe { (self.set_converter)(self.display, CLIENT_MESSAGE, divert) });
    }

    /// Asks for all that miniquad asks for, except the pointer's entering and leaving. macroquad
    /// reports entering as a release, and a window manager makes the pointer enter at each click.
    pub fn ignore_crossings(&self, window: u32) {
        let wanted = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::BUTTON_PRESS
            | EventMask::BUTTON_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::EXPOSURE
            | EventMask::VISIBILITY_CHANGE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::FOCUS_CHANGE
            | EventMask::PROPERTY_CHANGE;
        // SAFETY: the display is open.
        unsafe { (self.select_input)(self.display, window.into(), u32::from(wanted) as c_long) };
    }

    /// A new resource id, whose high bits are those of the window's.
    pub fn fresh_id(&self) -> u32 {
        // SAFETY: the display is open.
        unsafe { (self.create_cursor)(self.display, ANY_CURSOR) as u32 }
    }
}

unsafe extern "C" fn divert(
    display: Display,
    event: *mut [c_long; 24],
    wire: *mut c_void,
) -> c_int {
    let (Some(convert), Some(take)) = (XLIBS_CONVERTER.get(), TAKER.get()) else { return 0 };
    // SAFETY: Xlib gives an open display, an event from the server and room for an XEvent.
    let fields = unsafe {
        convert(display, event, wire);
        event.cast::<[c_long; 12]>().read()
    };
    // Each field of an XClientMessageEvent starts a long of its own.
    let [_, _, _, _, _, kind, _, data @ ..] = fields.map(|field| field as u32);
    c_int::from(!take(kind, data))
}
