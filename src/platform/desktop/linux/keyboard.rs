//! What miniquad does not tell of the keyboard on X11: where a key lies, and what is held.

use macroquad::miniquad::KeyCode;
use std::sync::LazyLock;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// The first key code of each row of a US keyboard, and its keys.
const ROWS: [(u8, &str); 4] =
    [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

static SERVER: LazyLock<Option<RustConnection>> =
    LazyLock::new(|| Some(x11rb::connect(None).ok()?.0));

/// The letter or digit that the character's key has on a US keyboard. The layout can change at any
/// time, so it is asked for anew.
pub fn place_of(character: char, _last_key: Option<KeyCode>) -> Option<char> {
    if character.is_ascii_alphanumeric() || character.is_control() || character == ' ' {
        return None;
    }
    ROWS.into_iter().find_map(|(first, keys)| {
        let row =
            SERVER.as_ref()?.get_keyboard_mapping(first, keys.len() as u8).ok()?.reply().ok()?;
        let column =
            row.keysyms.iter().position(|&it| Keysym::new(it).key_char() == Some(character))?;
        keys.chars().nth(column / usize::from(row.keysyms_per_keycode))
    })
}

pub fn is_control_held() -> bool {
    let ask = |server: &RustConnection| {
        server.query_pointer(server.setup().roots.first()?.root).ok()?.reply().ok()
    };
    SERVER.as_ref().and_then(ask).is_some_and(|pointer| pointer.mask.contains(KeyButMask::CONTROL))
}

/// Whether the number pad's key is an arrow or the like. A digit comes just before its key.
pub fn does_keypad_steer(has_typed: bool) -> bool {
    !has_typed
}
