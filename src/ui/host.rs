//! All that passes between the game and the platform that hosts it, as plain data.

use crate::photo::{Photo, PhotoError};

pub mod reader;

/// The window or canvas, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub width: u32,
    pub height: u32,
    /// Physical pixels in a point (a CSS pixel, an Android dp).
    pub pixel_ratio: f32,
    /// What notches and system bars cover: left, top, right, bottom.
    pub insets: [u32; 4],
}

/// The clocks, as read for one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds from some fixed moment. It never jumps.
    pub steady: u64,
    /// Milliseconds since 1970, UTC.
    pub unix: i64,
    /// Local time less UTC, in seconds.
    pub utc_offset: i32,
}

/// What differs between platforms, as far as scenes care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// [`Request::Quit`] ends the program.
    pub quit: bool,
    pub full_screen: bool,
    /// A finger is the main pointer, and there may be no keyboard.
    pub touch: bool,
    /// The system has a file picker. Without one the game draws its own, from [`Request::List`].
    pub file_picker: bool,
    /// The system ends and restarts the program as it likes, so it opens where it was left.
    pub restarts: bool,
    /// The system can show a keyboard on the screen, for [`Request::AskText`].
    pub keyboard: bool,
    /// The system can hand a link to another app, for [`Request::ShareLink`].
    pub share_sheet: bool,
}

/// A place on the screen, in physical pixels.
pub type ScreenPoint = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
    /// The left button goes down with Ctrl held, which is a trackpad's right click.
    ControlLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Started,
    Moved,
    Ended,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Space,
    /// Also Android's Back.
    Escape,
    Tab,
    BackTab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F2,
    F11,
    /// A letter in lower case, a digit, `+` or `-`, pressed without Ctrl, Alt or Cmd.
    Plain(char),
    /// Ctrl+C or Cmd+C.
    Copy,
}

/// An event, and the reading of [`Now::steady`] when it happened. A frame gets all, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Timed {
    pub at: u64,
    pub event: Event,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    MouseMoved(ScreenPoint),
    /// The mouse is outside the window.
    MouseAway,
    MouseDown(Button, ScreenPoint),
    MouseUp(Button, ScreenPoint),
    /// In notches; positive is right and down. `zoom` says that Ctrl is held.
    Wheel {
        x: f32,
        y: f32,
        zoom: bool,
    },
    Touch {
        id: u64,
        phase: Phase,
        at: ScreenPoint,
    },
    /// A key went down, or repeats because it is held.
    Key {
        key: Key,
        repeat: bool,
    },
    /// Typed text. It comes beside the key's own event, and only text fields read it.
    Typed(char),
    /// What one keystroke may mean, in order. The first that the scene has a use for counts.
    FirstUsed(Vec<Event>),
    /// The clipboard's text, after Ctrl+V or [`Request::Paste`]. `None` if it cannot be read.
    Pasted(Option<String>),
    /// The answer to [`Request::AskText`], or `None` if the player backed out.
    Answered(Option<String>),
    /// The answer to [`Request::KeepStorage`], if the system will not promise that.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser says so"))]
    StorageAtRisk,
    /// A dropped, picked or requested file, or why it could not be read.
    File {
        name: String,
        content: Result<Vec<u8>, String>,
    },
    /// A pasted, dropped, picked or shared picture. It comes in place of the text or the file.
    Picture(Result<Photo, PhotoError>),
    /// The answer to [`Request::List`].
    Listed(Result<Folder, String>),
    /// The answer to [`Request::SaveFile`]: where the file went, or why it did not.
    FileSaved(Result<String, String>),
    /// A screen reader acts on a node of the last description.
    Reader {
        node: reader::NodeId,
        act: reader::Act,
    },
    /// The game lost the focus, was hidden or is about to close. No later frame is certain.
    Background,
    Foreground,
    /// The player asks to close the window, which stays open until [`Request::Quit`].
    CloseRequested,
    /// The system is ending the program.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has the signal"))]
    Terminated,
}

/// The platform reads no more of a file than this, plus one byte to show that there was more.
pub const MAX_FILE_BYTES: usize = if cfg!(target_os = "android") { 64 << 20 } else { 512 << 20 };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    pub path: String,
    pub parent: Option<String>,
    /// Folders first and no hidden ones, each kind by name. Pictures come newest first.
    pub entries: Vec<FolderEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub name: String,
    pub path: String,
    pub is_folder: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Sound {
    Throw,
    Hold,
    Score,
    Bonus,
    Dig,
    Flag,
    Explosion,
    Win,
    Take,
    Slip,
}

/// Something that the game wants the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// The volume is above 0 and at most 1.
    Play {
        sound: Sound,
        volume: f32,
    },
    Vibrate,
    ToggleFullScreen,
    Copy(String),
    /// Offers a link through the share sheet, or else copies it.
    ShareLink(String),
    Paste,
    /// Opens the system's file picker.
    PickFile,
    /// Opens the system's picture picker. Like [`Self::PickFile`], it needs `file_picker`.
    PickPicture,
    /// Lists a folder, or the one where downloads go.
    List(Option<String>),
    /// Lists the folders and pictures of a folder, or of the one where screenshots go.
    ListPictures(Option<String>),
    ReadFile(String),
    /// Offers a file to the player as a download. It never replaces another.
    SaveFile {
        name: String,
        content: Vec<u8>,
    },
    /// Has the player type with the system's own keyboard.
    AskText {
        title: String,
        offered: String,
        is_number: bool,
    },
    /// Asks the system never to clear the records by itself.
    KeepStorage,
    KeepAwake(bool),
    /// Whether a text field is on the screen. Only then may an input method take the keys.
    Typing(bool),
    /// Offers a picture through the share sheet, or else as a PNG file.
    SharePicture {
        name: String,
        width: u32,
        rgba: Vec<u8>,
    },
    /// How many screens Escape can go back. Sent when it changes.
    Depth(usize),
    /// Text for a screen reader.
    Announce(String),
    /// The focused control in words, when it changes. A screen reader has it from the description.
    TellFocus(String),
    /// The language of the texts, as a code such as `fi`. Sent at the start and when it changes.
    Language(&'static str),
    /// The player has chosen a language, so one in the address must not come back at a reload.
    ForgetLanguageOption,
    Quit,
}

/// A drawn frame. The platform shows it from the top left corner, `scale` times as large; it may
/// overhang the right and bottom edges by less than one of its pixels.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    pub width: u32,
    pub height: u32,
    pub scale: u32,
    pub rgba: &'a [u8],
}

/// What one frame asks of the platform.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Output {
    pub requests: Vec<Request>,
    /// The picture differs from the last frame's.
    pub changed: bool,
    /// The reading of [`Now::steady`] at which to run a frame even without input.
    pub wake_at: Option<u64>,
}
