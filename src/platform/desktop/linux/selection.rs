//! What another program has copied or dropped. arboard would take no JPEG, and would decode a
//! picture before its size is known.

use super::wait_for;
use crate::photo::{Photo, PhotoError};
use crate::platform::host::decode_photo;
use crate::platform::native::{now, time_until};
use crate::ui::host::MAX_FILE_BYTES;
use std::ffi::OsString;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, GetPropertyReply, Property,
    Timestamp, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        CLIPBOARD, INCR, TARGETS, XdndSelection,
        jpeg: b"image/jpeg",
        png: b"image/png",
        uri_list: b"text/uri-list",
    }
}

/// For each answer. The owner may make a PNG only when it is asked for one.
const PATIENCE_MILLIS: u64 = 5_000;

/// It has a connection of its own, so that waiting takes no one else's events.
struct Reader {
    server: RustConnection,
    atoms: Atoms,
    window: Window,
}

impl Reader {
    fn connect() -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let atoms = Atoms::new(&server).ok()?.reply().ok()?;
        let root = server.setup().roots.get(screen)?.root;
        let window = server.generate_id().ok()?;
        let watch = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        server
            .create_window(0, window, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &watch)
            .ok()?;
        Some(Self { server, atoms, window })
    }

    fn read(&self, selection: Atom, format: Atom, time: Timestamp) -> Option<Vec<u8>> {
        self.server.convert_selection(self.window, selection, format, selection, time).ok()?;
        self.wait(|event| matches!(event, Event::SelectionNotify(_)))?;
        let answer = self.take(selection)?;
        if answer.type_ != self.atoms.INCR {
            return Some(answer.value);
        }
        // Something large comes in pieces, and an empty one ends it.
        let mut bytes = Vec::new();
        while bytes.len() <= MAX_FILE_BYTES {
            self.wait(|event| matches!(event, Event::PropertyNotify(it) if it.state == Property::NEW_VALUE))?;
            let piece = self.take(selection)?.value;
            if piece.is_empty() {
                break;
            }
            bytes.extend(piece);
        }
        Some(bytes)
    }

    fn take(&self, property: Atom) -> Option<GetPropertyReply> {
        let most = MAX_FILE_BYTES as u32 / 4;
        self.server
            .get_property(true, self.window, property, AtomEnum::ANY, 0, most)
            .ok()?
            .reply()
            .ok()
    }

    fn wait(&self, is_awaited: impl Fn(&Event) -> bool) -> Option<()> {
        self.server.flush().ok()?;
        let deadline = now().steady + PATIENCE_MILLIS;
        loop {
            match self.server.poll_for_event().ok()? {
                Some(event) if is_awaited(&event) => return Some(()),
                Some(_) => {}
                None if now().steady >= deadline => return None,
                None => wait_for(&[self.server.stream().as_raw_fd()], time_until(deadline)),
            }
        }
    }
}

/// The first file of the drag that was dropped at `time`.
pub fn dropped_file(time: Timestamp) -> Option<PathBuf> {
    let reader = Reader::connect()?;
    first_path(&reader.read(reader.atoms.XdndSelection, reader.atoms.uri_list, time)?)
}

/// What is on the clipboard.
pub struct Copied<'a> {
    clipboard: &'a mut arboard::Clipboard,
    reader: Reader,
    formats: Vec<Atom>,
}

impl<'a> Copied<'a> {
    pub fn look(clipboard: &'a mut arboard::Clipboard) -> Option<Self> {
        let reader = Reader::connect()?;
        let list = reader.read(reader.atoms.CLIPBOARD, reader.atoms.TARGETS, CURRENT_TIME)?;
        let formats = list.as_chunks().0.iter().map(|&atom| Atom::from_ne_bytes(atom)).collect();
        Some(Self { clipboard, reader, formats })
    }

    fn read(&self, format: Atom) -> Option<Vec<u8>> {
        let read = || self.reader.read(self.reader.atoms.CLIPBOARD, format, CURRENT_TIME);
        self.formats.contains(&format).then(read)?
    }

    pub fn file(&mut self) -> Option<PathBuf> {
        first_path(&self.read(self.reader.atoms.uri_list)?)
    }

    pub fn text(&mut self) -> String {
        // xclip would answer with its picture.
        let Atoms { TARGETS, jpeg, png, .. } = self.reader.atoms;
        if self.formats == [TARGETS, png] || self.formats == [TARGETS, jpeg] {
            return String::new();
        }
        self.clipboard.get_text().unwrap_or_default()
    }

    pub fn picture(&mut self) -> Option<Result<Photo, PhotoError>> {
        let file =
            self.read(self.reader.atoms.png).or_else(|| self.read(self.reader.atoms.jpeg))?;
        Some(decode_photo(&file))
    }
}

fn first_path(uri_list: &[u8]) -> Option<PathBuf> {
    let list = String::from_utf8_lossy(uri_list);
    let uri = list.lines().find_map(|line| line.strip_prefix("file:"))?;
    let path = match uri.strip_prefix("//") {
        Some(host_and_path) => &host_and_path[host_and_path.find('/')?..],
        None => uri.starts_with('/').then_some(uri)?,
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
        assert_eq!(first_path(b"file:board.mbf"), None);
    }
}
