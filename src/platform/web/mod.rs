//! The browser. Its other half is the JavaScript in `page`.

mod storage;

pub use storage::open_storage;

use super::bridge::{self, Message, setting};
use super::surface::Surface;
use super::{Setup, Window, inbox};
use crate::ui::host::{Abilities, Now, Picture, Request, Screen, Timed};
use macroquad::conf::Conf;
use sapp_jsutils::{JsObject, JsObjectWeak};

#[link(wasm_import_module = "env")]
// SAFETY: `src/platform/web/page/main.js` gives these, and the page refuses to start if one is missing.
unsafe extern "C" {
    safe fn page_request(kind: JsObjectWeak, text: JsObjectWeak, number: u32, bytes: JsObjectWeak);
    safe fn page_paint(rgba: *const u8, width: u32, height: u32, scale: u32);
    /// Runs a frame after this many milliseconds, or none if it is negative.
    safe fn page_wake_after(delay: f64);
    safe fn page_is_watched() -> bool;
    safe fn page_has_webgl() -> bool;
    safe fn page_steady_millis() -> f64;
    safe fn page_unix_millis() -> f64;
    safe fn page_utc_offset() -> i32;
    safe fn page_random() -> u32;
}

#[unsafe(no_mangle)]
extern "C" fn deliver(
    kind: JsObject,
    text: JsObject,
    number: u32,
    x: f32,
    y: f32,
    age: u32,
    data: JsObject,
) {
    let mut bytes = Vec::new();
    data.to_byte_buffer(&mut bytes);
    bridge::deliver(Message {
        kind: string(kind),
        text: string(text),
        number,
        at: (x, y),
        age,
        bytes,
    });
}

fn string(object: JsObject) -> String {
    let mut text = String::new();
    object.to_string(&mut text);
    text
}

pub fn send(message: Message) {
    let kind = JsObject::string(&message.kind);
    let text = JsObject::string(&message.text);
    page_request(kind.weak(), text.weak(), message.number, JsObject::buffer(&message.bytes).weak());
}

pub fn now() -> Now {
    Now {
        steady: page_steady_millis() as u64,
        unix: page_unix_millis() as i64,
        utc_offset: page_utc_offset(),
    }
}

pub fn entropy() -> u64 {
    u64::from(page_random()) << 32 | u64::from(page_random())
}

pub fn threads() -> usize {
    1
}

pub fn locale() -> Option<String> {
    setting("locale")
}

pub fn wake() {
    macroquad::miniquad::window::schedule_update();
}

pub fn open<F: Future<Output = ()> + 'static>(
    conf: Conf,
    _: Setup,
    game: impl FnOnce(Host) -> F + 'static,
) -> Result<(), String> {
    macroquad::Window::from_config(conf, async { game(Host::default()).await });
    Ok(())
}

#[derive(Default)]
pub struct Host {
    surface: Surface,
}

impl Host {
    pub fn abilities(&self) -> Abilities {
        let has = |name| setting(name).is_some_and(|value| value == "true");
        let full_screen = has("full-screen");
        let touch = has("touch");
        Abilities {
            quit: false,
            full_screen,
            touch,
            file_picker: true,
            restarts: true,
            keyboard: true,
            share_sheet: touch && has("share"),
        }
    }

    pub fn screen(&self) -> Screen {
        bridge::screen()
    }

    pub fn events(&mut self) -> Vec<Timed> {
        inbox::take()
    }

    pub fn perform(&mut self, request: Request) {
        Message::of(request).map_or_else(inbox::post, send);
    }

    pub fn ask_before_closing(&mut self) {}

    pub fn play(&mut self, rate: u32, samples: Vec<f32>) {
        send(Message::sound(rate, &samples));
    }

    /// The page keeps a copy of the picture, and shows that once WebGL is lost.
    pub fn show(&mut self, picture: Picture) {
        page_paint(picture.rgba.as_ptr(), picture.width, picture.height, picture.scale);
        if page_has_webgl() {
            self.surface.upload(picture);
        }
    }

    pub fn describe(&self, description: impl FnOnce() -> String) {
        if page_is_watched() {
            send(Message::new("describe", &description()));
        }
    }

    pub async fn rest(&mut self, wake_at: Option<u64>) {
        page_wake_after(match wake_at {
            None => -1.0,
            Some(Window::AT_ONCE) => 0.0,
            Some(time) => (time as f64 - page_steady_millis()).max(1.0),
        });
        if !page_has_webgl() {
            self.surface = Surface::default();
        }
        self.surface.present().await;
    }
}

/// The browser has one thread, so the work is done as it is handed in.
pub struct Worker<Task, Answer> {
    work: Box<dyn FnMut(Vec<Task>) -> Answer>,
    answers: Vec<Answer>,
}

impl<Task, Answer> Worker<Task, Answer> {
    pub fn new(work: impl FnMut(Vec<Task>) -> Answer + 'static) -> Self {
        Self { work: Box::new(work), answers: Vec::new() }
    }

    pub fn hand(&mut self, tasks: Vec<Task>) {
        self.answers.push((self.work)(tasks));
        wake();
    }

    pub fn is_idle(&self) -> bool {
        self.answers.is_empty()
    }

    pub fn answers(&mut self) -> Vec<Answer> {
        std::mem::take(&mut self.answers)
    }

    pub fn wait(&mut self, _millis: u64) {}
}
