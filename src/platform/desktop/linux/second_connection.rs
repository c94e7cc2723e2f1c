//! A second connection to the X server, for what miniquad leaves undone: repainting, the mouse's
//! leaving, leaving the full screen, and files dropped from a file manager.
#![expect(clippy::disallowed_methods, reason = "never in the browser")]

use super::dropping::DropTarget;
use super::{WINDOW_CLASS, wake};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, NotifyMode,
    Window,
};
use x11rb::rust_connection::RustConnection;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, WM_DELETE_WINDOW, WM_PROTOCOLS,
    }
}

const TOGGLE: u32 = 2;

pub struct SecondConnection {
    server: Arc<RustConnection>,
    atoms: Atoms,
    root: Window,
    pub window: Window,
    drops: DropTarget,
    seen: Arc<Seen>,
}

#[derive(Default)]
struct Seen {
    exposed: AtomicBool,
    mouse_away: AtomicBool,
    asked_to_close: AtomicBool,
}

impl Seen {
    fn note(&self, event: &Event) {
        let (flag, value) = match event {
            Event::Expose(_) => (&self.exposed, true),
            // A window manager's grab at each click is no leaving.
            Event::LeaveNotify(it) if it.mode == NotifyMode::NORMAL => (&self.mouse_away, true),
            Event::EnterNotify(_) => (&self.mouse_away, false),
            _ => return,
        };
        flag.store(value, Ordering::SeqCst);
        if value {
            wake();
        }
    }
}

impl SecondConnection {
    /// `own_id` is any resource of the connection that made the window.
    pub fn start(own_id: u32) -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        let window = find_game_window(&server, root, own_id)?;
        let atoms = Atoms::new(&server).ok()?.reply().ok()?;
        let wanted = EventMask::EXPOSURE | EventMask::ENTER_WINDOW | EventMask::LEAVE_WINDOW;
        let watch = ChangeWindowAttributesAux::new().event_mask(wanted);
        server.change_window_attributes(window, &watch).ok()?;
        let server = Arc::new(server);
        let drops = DropTarget::new(server.clone(), window)?;

        let second = Self { server, atoms, root, window, drops, seen: Arc::default() };
        let server = second.server.clone();
        let seen = second.seen.clone();
        std::thread::spawn(move || {
            while let Ok(event) = server.wait_for_event() {
                seen.note(&event);
            }
        });
        Some(second)
    }

    /// Whether a part of the window has been uncovered since the last call.
    pub fn take_exposed(&self) -> bool {
        self.seen.exposed.swap(false, Ordering::SeqCst)
    }

    pub fn is_mouse_away(&self) -> bool {
        self.seen.mouse_away.load(Ordering::SeqCst)
    }

    pub fn was_asked_to_close(&self) -> bool {
        self.seen.asked_to_close.load(Ordering::SeqCst)
    }

    /// Sees each message to the game's window, and returns whether miniquad is to miss it.
    pub fn message_taker(&self) -> impl Fn(u32, [u32; 5]) -> bool + use<> {
        let atoms = self.atoms;
        let seen = self.seen.clone();
        let drops = self.drops.clone();
        move |kind, data| {
            if kind == atoms.WM_PROTOCOLS && data[0] == atoms.WM_DELETE_WINDOW {
                seen.asked_to_close.store(true, Ordering::SeqCst);
            }
            drops.answer(kind, data)
        }
    }

    pub fn toggle_full_screen(&self) {
        let change = [TOGGLE, self.atoms._NET_WM_STATE_FULLSCREEN, 0, 1, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, change);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let _ = self.server.send_event(false, self.root, manager, message);
        let _ = self.server.flush();
    }
}

fn is_game_window(server: &RustConnection, id: u32) -> bool {
    let class = server.get_property(false, id, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16);
    let class = class.ok().and_then(|cookie| cookie.reply().ok());
    class.is_some_and(|class| class.value.starts_with(WINDOW_CLASS.as_bytes()))
}

/// A window manager may have put the window in frames, so the whole tree is searched.
fn find_game_window(server: &RustConnection, root: Window, own_id: u32) -> Option<Window> {
    let client_of = |id: u32| id & !server.setup().resource_id_mask;
    let mut waiting = std::collections::VecDeque::from([root]);
    while let Some(window) = waiting.pop_front() {
        if client_of(window) == client_of(own_id) && is_game_window(server, window) {
            return Some(window);
        }
        if let Ok(tree) = server.query_tree(window).ok()?.reply() {
            waiting.extend(tree.children);
        }
    }
    None
}
