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
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

const TOGGLE: u32 = 2;

pub struct Side {
    server: Arc<RustConnection>,
    atoms: Atoms,
    root: Window,
    pub window: Window,
    seen: Arc<Seen>,
}

#[derive(Default)]
struct Seen {
    exposed: AtomicBool,
    mouse_away: AtomicBool,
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

impl Side {
    /// `fresh_id` is the newest resource of the connection that made the window.
    pub fn start(fresh_id: u32) -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        let first_id = fresh_id & !server.setup().resource_id_mask;
        let window = (first_id..fresh_id).take(256).find(|&id| is_game_window(&server, id))?;
        let atoms = Atoms::new(&server).ok()?.reply().ok()?;
        let wanted = EventMask::EXPOSURE | EventMask::ENTER_WINDOW | EventMask::LEAVE_WINDOW;
        let watch = ChangeWindowAttributesAux::new().event_mask(wanted);
        server.change_window_attributes(window, &watch).ok()?;
        let mut drops = DropTarget::new(&server, root, window).ok()?;
        server.flush().ok()?;

        let side = Self { server: Arc::new(server), atoms, root, window, seen: Arc::default() };
        let (server, seen) = (side.server.clone(), side.seen.clone());
        std::thread::spawn(move || {
            while let Ok(event) = server.wait_for_event() {
                seen.note(&event);
                // A drag whose source has gone simply ends.
                let _ = drops.handle(&server, &event);
            }
        });
        Some(side)
    }

    /// Whether a part of the window has been uncovered since the last call.
    pub fn take_exposed(&self) -> bool {
        self.seen.exposed.swap(false, Ordering::SeqCst)
    }

    pub fn is_mouse_away(&self) -> bool {
        self.seen.mouse_away.load(Ordering::SeqCst)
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
