//! Dropped files, by the XDND protocol. File managers offer a list of URIs, which miniquad does
//! not take, so the messages of a drag are answered here and never reach it.
#![expect(clippy::disallowed_methods, reason = "never in the browser")]

use super::selection;
use crate::platform::host::files;
use crate::platform::inbox;
use std::sync::Arc;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, ClientMessageEvent, ConnectionExt, EventMask, Window};
use x11rb::rust_connection::RustConnection;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy, XdndDrop, XdndEnter, XdndFinished, XdndLeave, XdndPosition, XdndStatus,
    }
}

#[derive(Clone)]
pub struct DropTarget {
    server: Arc<RustConnection>,
    atoms: Atoms,
    window: Window,
}

impl DropTarget {
    pub fn new(server: Arc<RustConnection>, window: Window) -> Option<Self> {
        let atoms = Atoms::new(&*server).ok()?.reply().ok()?;
        Some(Self { server, atoms, window })
    }

    /// Answers a message to the window if it is about a drag, and returns whether it was.
    pub fn answer(&self, kind: Atom, data: [u32; 5]) -> bool {
        let Self { atoms, window, .. } = *self;
        let [source, _, time, ..] = data;
        if kind == atoms.XdndPosition {
            self.tell(source, atoms.XdndStatus, [window, 1, 0, 0, atoms.XdndActionCopy]);
        } else if kind == atoms.XdndDrop {
            let target = self.clone();
            std::thread::spawn(move || {
                let path = selection::dropped_file(time);
                let taken = u32::from(path.is_some());
                inbox::post(path.map(|path| files::read(&path)));
                target.tell(
                    source,
                    atoms.XdndFinished,
                    [window, taken, atoms.XdndActionCopy, 0, 0],
                );
            });
        }
        [atoms.XdndEnter, atoms.XdndPosition, atoms.XdndDrop, atoms.XdndLeave].contains(&kind)
    }

    /// A drag whose source has gone simply ends.
    fn tell(&self, source: Window, kind: Atom, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, source, kind, data);
        let _ = self.server.send_event(false, source, EventMask::NO_EVENT, message);
        let _ = self.server.flush();
    }
}
