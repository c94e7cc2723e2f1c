//! The messages between the game and the JavaScript or Java around it.
//!
//! miniquad's own input is not used there. In the browser it loses releases and swallows keys,
//! and on Android it draws a frame for each finger's every move.

use super::typing;
use crate::photo::{self, Photo, PhotoError};
use crate::ui::host::reader::Act;
use crate::ui::host::{Button, Event, Key, Phase, Request};
#[cfg(not(test))]
pub use settings::{deliver, screen, setting};

#[derive(Debug, Default, PartialEq)]
pub struct Message {
    pub kind: String,
    pub text: String,
    pub number: u32,
    pub at: (f32, f32),
    /// How many milliseconds ago it happened.
    pub age: u32,
    pub bytes: Vec<u8>,
}

// The bits of a key's number.
const REPEAT: u32 = 1;
const SHIFT: u32 = 2;
/// Ctrl or Cmd.
const COMMAND: u32 = 4;
/// Above these bits is the letter or digit that the key has on a US keyboard.
const PLACE_SHIFT: u32 = 8;

/// By a mouse message's number.
const BUTTONS: [Button; 4] = [Button::Left, Button::Middle, Button::Right, Button::ControlLeft];

impl Message {
    pub fn new(kind: &str, text: &str) -> Self {
        Self { kind: kind.into(), text: text.into(), ..Self::default() }
    }

    pub fn sound(rate: u32, samples: &[f32]) -> Self {
        let bytes = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        Self { number: rate, bytes, ..Self::new("play", "") }
    }

    /// The message that passes a request on, or the answer if the request cannot be met.
    pub fn of(request: Request) -> Result<Self, Option<Event>> {
        let closed = || "only the system's picker can open files here".to_owned();
        Ok(match request {
            Request::Vibrate => Self::new("vibrate", ""),
            Request::ToggleFullScreen => Self::new("full-screen", ""),
            Request::Copy(text) => Self::new("copy", &text),
            Request::ShareLink(text) => Self::new("share-link", &text),
            Request::Paste => Self::new("paste", ""),
            Request::PickFile => Self::new("pick-file", ""),
            Request::PickPicture => Self::new("pick-picture", ""),
            Request::SaveFile { name, content } => {
                Self { bytes: content, ..Self::new("save-file", &name) }
            }
            Request::AskText { title, offered, is_number } => Self {
                number: is_number.into(),
                bytes: offered.into_bytes(),
                ..Self::new("ask-text", &title)
            },
            Request::KeepAwake(is_on) => {
                Self { number: is_on.into(), ..Self::new("keep-awake", "") }
            }
            Request::SharePicture { name, width, rgba } => {
                Self { number: width, bytes: rgba, ..Self::new("share-picture", &name) }
            }
            Request::KeepStorage => Self::new("keep-storage", ""),
            Request::Depth(depth) => Self { number: depth as u32, ..Self::new("depth", "") },
            Request::Announce(text) => Self::new("announce", &text),
            Request::Language(code) => Self::new("language", code),
            Request::ForgetLanguageOption => Self::new("forget-language", ""),
            Request::Quit => Self::new("quit", ""),
            Request::List(_) | Request::ListPictures(_) => {
                return Err(Some(Event::Listed(Err(closed()))));
            }
            Request::ReadFile(name) => {
                return Err(Some(Event::File { name, content: Err(closed()) }));
            }
            Request::Play { .. } | Request::TellFocus(_) | Request::Typing(_) => return Err(None),
        })
    }

    /// Whether this is a file that goes back to be decoded. The answer is a `picture`.
    fn is_decodable_picture(&self) -> bool {
        self.kind == "file" && photo::check_file(&self.bytes).is_ok()
    }

    fn into_events(self) -> Vec<Event> {
        let Self { kind, text, number, at, bytes, .. } = self;
        let touch = |phase| Event::Touch { id: number.into(), phase, at };
        let reader = |act| Event::Reader { node: number, act };
        let button = BUTTONS.get(number as usize);
        vec![match (kind.as_str(), button) {
            ("mouse-move", _) => Event::MouseMoved(at),
            ("mouse-away", _) => Event::MouseAway,
            ("mouse-down", Some(&button)) => Event::MouseDown(button, at),
            ("mouse-up", Some(&button)) => Event::MouseUp(button, at),
            ("wheel", _) => Event::Wheel { x: at.0, y: at.1, zoom: number & COMMAND != 0 },
            ("touch-start", _) => touch(Phase::Started),
            ("touch-move", _) => touch(Phase::Moved),
            ("touch-end", _) => touch(Phase::Ended),
            ("touch-cancel", _) => touch(Phase::Cancelled),
            ("key", _) => return key_events(&text, number),
            ("reader-focus", _) => reader(Act::Focus),
            ("reader-press", _) => reader(Act::Press),
            ("reader-mark", _) => reader(Act::Mark),
            ("reader-step-down", _) => reader(Act::StepDown),
            ("reader-step-up", _) => reader(Act::StepUp),
            ("reader-set", _) => reader(Act::Set(at.0 as u32)),
            ("pasted", _) => Event::Pasted(Some(text)),
            ("paste-refused", _) => Event::Pasted(None),
            ("answered", _) => Event::Answered(Some(text)),
            ("not-answered", _) => Event::Answered(None),
            ("storage-at-risk", _) => Event::StorageAtRisk,
            ("file", _) if photo::is_picture(&bytes) => {
                Event::Picture(Err(photo::check_file(&bytes).err().unwrap_or(PhotoError::Damaged)))
            }
            ("picture", _) => Event::Picture(Photo::new(at.0 as u32, at.1 as u32, bytes)),
            ("picture-damaged", _) => Event::Picture(Err(PhotoError::Damaged)),
            ("picture-no-memory", _) => Event::Picture(Err(PhotoError::NoMemory)),
            ("file", _) => Event::File { name: text, content: Ok(bytes) },
            ("file-failed", _) => {
                let cause = String::from_utf8(bytes).unwrap_or_default();
                Event::File { name: text, content: Err(cause) }
            }
            ("saved", _) => Event::FileSaved(Ok(text)),
            ("save-failed", _) => Event::FileSaved(Err(text)),
            ("background", _) => Event::Background,
            ("foreground", _) => Event::Foreground,
            _ => return Vec::new(),
        }]
    }
}

/// `name` is a browser's name for the key: a word, or the character that it types.
fn key_events(name: &str, flags: u32) -> Vec<Event> {
    let repeat = flags & REPEAT != 0;
    let place = char::from_u32(flags >> PLACE_SHIFT).filter(char::is_ascii_alphanumeric);
    let typed: Option<char> = name.parse().ok();
    let is_c = typed.and_then(|typed| typing::shortcut(typed, place)) == Some(Key::Plain('c'));
    let key = match name {
        _ if is_c && flags & COMMAND != 0 => Key::Copy,
        _ if flags & COMMAND != 0 => return Vec::new(),
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" if flags & SHIFT != 0 => Key::BackTab,
        "Tab" => Key::Tab,
        "Backspace" | "Delete" => Key::Backspace,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "F1" => Key::F1,
        "F2" => Key::F2,
        "F11" => Key::F11,
        _ => return typed.map_or(Vec::new(), |typed| typing::events(typed, place, repeat)),
    };
    vec![Event::Key { key, repeat }]
}

#[cfg(not(test))]
mod settings {
    use super::Message;
    use crate::platform::{host, inbox};
    use crate::ui::host::Screen;
    use std::sync::{Mutex, PoisonError};

    /// Facts that hold until they are sent again: the screen, the locale, the address's options.
    static SETTINGS: Mutex<Vec<(String, String)>> = Mutex::new(Vec::new());

    /// Takes a message from outside, and asks for a frame.
    pub fn deliver(message: Message) {
        if message.is_decodable_picture() {
            return host::send(Message { kind: "decode-picture".into(), ..message });
        }
        if let ("setting", Some((name, value))) = (&*message.kind, message.text.split_once('=')) {
            let mut settings = SETTINGS.lock().unwrap_or_else(PoisonError::into_inner);
            settings.retain(|(other, _)| other != name);
            settings.push((name.into(), value.into()));
        }
        inbox::post_aged(message.age, message.into_events());
    }

    pub fn setting(name: &str) -> Option<String> {
        let settings = SETTINGS.lock().unwrap_or_else(PoisonError::into_inner);
        settings.iter().find(|(other, _)| other == name).map(|(_, value)| value.clone())
    }

    pub fn screen() -> Screen {
        let number = |name| setting(name).and_then(|text| text.parse::<u32>().ok());
        let (width, height) = macroquad::miniquad::window::screen_size();
        Screen {
            width: (width as u32).max(1),
            height: (height as u32).max(1),
            pixel_ratio: number("pixels-per-1000-points").unwrap_or(1000) as f32 / 1000.0,
            insets: ["left", "top", "right", "bottom"].map(|side| number(side).unwrap_or(0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str, flags: u32) -> Vec<Event> {
        Message { number: flags, ..Message::new("key", name) }.into_events()
    }

    #[test]
    fn keys_follow_their_modifiers() {
        let pressed = |key, repeat| vec![Event::Key { key, repeat }];
        assert_eq!(key("Tab", SHIFT | REPEAT), pressed(Key::BackTab, true));
        assert_eq!(key("c", COMMAND), pressed(Key::Copy, false));
        assert_eq!(key("n", COMMAND), []);
        assert_eq!(key("с", COMMAND | u32::from('c') << PLACE_SHIFT), pressed(Key::Copy, false));
        assert_eq!(key("Dead", 0), []);
        assert_eq!(key("ö", 0), [Event::Typed('ö')]);
    }

    #[test]
    fn a_side_button_is_no_click() {
        assert_eq!(Message { number: 4, ..Message::new("mouse-down", "") }.into_events(), []);
    }

    #[test]
    fn a_request_that_cannot_be_met_is_still_answered() {
        assert!(matches!(Message::of(Request::List(None)), Err(Some(Event::Listed(Err(_))))));
    }

    #[test]
    fn only_a_whole_picture_within_the_limit_goes_back_to_be_decoded() {
        let png = |side: u16, end: &[u8]| {
            let side = u32::from(side).to_be_bytes();
            let bytes = [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", &side[..], &side, end].concat();
            Message { bytes, ..Message::new("file", "board.png") }
        };
        assert!(png(6000, b"IEND").is_decodable_picture());
        let too_large = PhotoError::TooLarge { width: 7000, height: 7000 };
        for (message, cause) in
            [(png(7000, b"IEND"), too_large), (png(9, b""), PhotoError::Damaged)]
        {
            assert!(!message.is_decodable_picture());
            assert_eq!(message.into_events(), [Event::Picture(Err(cause))]);
        }
    }

    #[test]
    fn samples_travel_as_little_endian_floats() {
        assert_eq!(Message::sound(8000, &[1.0]).bytes, [0, 0, 0x80, 0x3f]);
    }
}
