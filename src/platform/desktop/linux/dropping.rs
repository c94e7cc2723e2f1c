//! Dropped files, by the XDND protocol. File managers offer a list of URIs, which miniquad does
//! not take, so a hidden window of ours stands in for the game's as the target.

use crate::platform::host::files;
use crate::platform::inbox;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy, XdndAware, XdndDrop, XdndFinished, XdndPosition, XdndProxy, XdndSelection,
        XdndStatus, uri_list: b"text/uri-list",
    }
}

const PROTOCOL_VERSION: u32 = 5;
/// In units of four bytes.
const MAX_LIST_LENGTH: u32 = 4096;

pub struct DropTarget {
    atoms: Atoms,
    window: Window,
    pub proxy: Window,
    source: Window,
}

impl DropTarget {
    pub fn new(
        server: &RustConnection,
        root: Window,
        window: Window,
    ) -> Result<Self, ReplyOrIdError> {
        let atoms = Atoms::new(server)?.reply()?;
        let proxy = server.generate_id()?;
        let (class, plain) = (WindowClass::INPUT_ONLY, Default::default());
        server.create_window(0, proxy, root, 0, 0, 1, 1, 0, class, 0, &plain)?;
        let set = |window, name, kind: AtomEnum, value| {
            server.change_property32(PropMode::REPLACE, window, name, kind, &[value])
        };
        set(proxy, atoms.XdndAware, AtomEnum::ATOM, PROTOCOL_VERSION)?;
        set(proxy, atoms.XdndProxy, AtomEnum::WINDOW, proxy)?;
        set(window, atoms.XdndProxy, AtomEnum::WINDOW, proxy)?;
        Ok(Self { atoms, window, proxy, source: 0 })
    }

    pub fn handle(&mut self, server: &RustConnection, event: &Event) -> Result<(), ReplyOrIdError> {
        let Self { atoms, window, proxy, .. } = *self;
        match event {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                self.source = message.data.as_data32()[0];
                self.tell(server, atoms.XdndStatus, [window, 1, 0, 0, atoms.XdndActionCopy])?;
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                let [source, _, time, ..] = message.data.as_data32();
                self.source = source;
                let selection = atoms.XdndSelection;
                server.convert_selection(proxy, selection, atoms.uri_list, selection, time)?;
            }
            Event::SelectionNotify(_) => {
                let (name, any) = (atoms.XdndSelection, AtomEnum::ANY);
                let list = server.get_property(true, proxy, name, any, 0, MAX_LIST_LENGTH)?;
                let path = first_path(&list.reply()?.value);
                let taken = u32::from(path.is_some());
                inbox::post(path.map(|path| files::read(&path)));
                self.tell(server, atoms.XdndFinished, [window, taken, atoms.XdndActionCopy, 0, 0])?;
            }
            _ => {}
        }
        Ok(server.flush()?)
    }

    fn tell(
        &self,
        server: &RustConnection,
        kind: Atom,
        data: [u32; 5],
    ) -> Result<(), ReplyOrIdError> {
        let message = ClientMessageEvent::new(32, self.source, kind, data);
        server.send_event(false, self.source, EventMask::NO_EVENT, message)?;
        Ok(())
    }
}

fn first_path(uri_list: &[u8]) -> Option<PathBuf> {
    let list = String::from_utf8_lossy(uri_list);
    let uri = list.lines().find_map(|line| line.strip_prefix("file:"))?;
    let path = match uri.strip_prefix("//") {
        Some(host_and_path) => &host_and_path[host_and_path.find('/')?..],
        None => uri,
    };
    Some(OsString::from_vec(percent_encoding::percent_decode_str(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_of_a_file_uri_gives_its_path() {
        for start in ["file://", "file:", "file://desk", "# note\r\nfile://"] {
            let list = format!("{start}/home/p%C3%A4/my%20board.mbf\r\nfile:///other\r\n");
            assert_eq!(first_path(list.as_bytes()), Some("/home/pä/my board.mbf".into()));
        }
        assert_eq!(first_path(b"https://example.org/board.mbf"), None);
    }
}
