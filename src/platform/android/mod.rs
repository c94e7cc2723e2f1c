//! Android. Its other half is the Java in `java`.
//!
//! miniquad spins if a frame is asked for while there is no surface, and runs no game code then.
//! So the activity waits for a last frame before it gives the surface up, and nothing asks for
//! another until it is back.

use super::bridge::{self, Message, setting};
use super::native::{Alarm, DataFolder};
use super::surface::Surface;
use super::{Setup, inbox};
use crate::records::store::storage::Storage;
use crate::ui::host::{Abilities, Picture, Request, Screen, Timed};
use jni::objects::{GlobalRef, JByteArray, JObject, JValue};
use jni::sys::{jboolean, jfloat, jint};
use jni::{JNIEnv, JavaVM};
use macroquad::conf::Conf;
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

/// Android ends an app whose main thread waits for five seconds.
const SETTLE_PATIENCE: Duration = Duration::from_secs(4);

struct Frames {
    /// miniquad has started, and takes requests.
    running: bool,
    has_surface: bool,
    /// miniquad draws once for each request, so there is only ever one.
    requested: bool,
    /// How many times the activity has waited for a frame, and how many of those have been run.
    awaited: u64,
    settled: u64,
}

static FRAMES: Mutex<Frames> = Mutex::new(Frames {
    running: false,
    has_surface: false,
    requested: false,
    awaited: 0,
    settled: 0,
});
static SETTLED: Condvar = Condvar::new();
static ACTIVITY: OnceLock<(JavaVM, GlobalRef)> = OnceLock::new();

fn frames() -> MutexGuard<'static, Frames> {
    FRAMES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn wake() {
    let mut frames = frames();
    if frames.running && frames.has_surface && !frames.requested {
        frames.requested = true;
        macroquad::miniquad::window::schedule_update();
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_pipsweeper_Game_attach(env: JNIEnv, _: JObject, listener: JObject) {
    if let (Ok(machine), Ok(listener)) = (env.get_java_vm(), env.new_global_ref(listener)) {
        let _ = ACTIVITY.set((machine, listener));
    }
}

/// Texts travel as UTF-8 bytes, since JNI's strings have an encoding of their own.
#[unsafe(no_mangle)]
extern "system" fn Java_org_pipsweeper_Game_deliver(
    env: JNIEnv,
    _: JObject,
    kind: JByteArray,
    text: JByteArray,
    number: jint,
    x: jfloat,
    y: jfloat,
    age: jint,
    data: JByteArray,
) {
    let [kind, text, bytes] =
        [kind, text, data].map(|array| env.convert_byte_array(array).unwrap_or_default());
    let [kind, text] = [kind, text].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    bridge::deliver(Message {
        kind,
        text,
        number: number as u32,
        at: (x, y),
        age: age.max(0) as u32,
        bytes,
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_org_pipsweeper_Game_setSurface(_: JNIEnv, _: JObject, present: jboolean) {
    frames().has_surface = present != 0;
    wake();
}

/// Returns when a frame has seen all that was delivered.
#[unsafe(no_mangle)]
extern "system" fn Java_org_pipsweeper_Game_settle(_: JNIEnv, _: JObject) {
    frames().awaited += 1;
    wake();
    let unsettled = |frames: &mut Frames| frames.has_surface && frames.settled < frames.awaited;
    drop(SETTLED.wait_timeout_while(frames(), SETTLE_PATIENCE, unsettled));
}

pub fn send(message: Message) {
    let Some((machine, listener)) = ACTIVITY.get() else { return };
    let Ok(mut env) = machine.attach_current_thread_permanently() else { return };
    let sent = env.with_local_frame(4, |env| {
        let kind = env.byte_array_from_slice(message.kind.as_bytes())?;
        let text = env.byte_array_from_slice(message.text.as_bytes())?;
        let data = env.byte_array_from_slice(&message.bytes)?;
        let number = JValue::Int(message.number as jint);
        let arguments = [(&kind).into(), (&text).into(), number, (&data).into()];
        env.call_method(listener, "request", "([B[BI[B)V", &arguments).map(drop)
    });
    if sent.is_err() {
        let _ = env.exception_describe();
        let _ = env.exception_clear();
    }
}

pub fn open_storage(_: Option<&Path>) -> Box<dyn Storage> {
    Box::new(DataFolder::new(setting("files").map(PathBuf::from)))
}

pub fn locale() -> Option<String> {
    setting("locale")
}

pub fn open<F: Future<Output = ()> + 'static>(
    conf: Conf,
    _: Setup,
    game: impl FnOnce(Host) -> F + 'static,
) -> Result<(), String> {
    macroquad::Window::from_config(conf, async {
        frames().running = true;
        game(Host { surface: Surface::default(), alarm: Alarm::new(wake), seen: 0 }).await;
    });
    Ok(())
}

pub struct Host {
    surface: Surface,
    alarm: Alarm,
    /// [`Frames::awaited`] when this frame took its events.
    seen: u64,
}

impl Host {
    pub fn abilities(&self) -> Abilities {
        Abilities {
            quit: true,
            full_screen: true,
            touch: true,
            file_picker: true,
            restarts: true,
            keyboard: true,
            share_sheet: true,
        }
    }

    pub fn screen(&self) -> Screen {
        bridge::screen()
    }

    pub fn events(&mut self) -> Vec<Timed> {
        let mut frames = frames();
        frames.requested = false;
        self.seen = frames.awaited;
        inbox::take()
    }

    pub fn perform(&mut self, request: Request) {
        Message::of(request).map_or_else(inbox::post, send);
    }

    pub fn ask_before_closing(&mut self) {}

    pub fn play(&mut self, rate: u32, samples: Vec<f32>) {
        send(Message::sound(rate, &samples));
    }

    pub fn show(&mut self, picture: Picture) {
        self.surface.upload(picture);
    }

    pub fn describe(&self, description: impl FnOnce() -> String) {
        if setting("watched").is_some() {
            send(Message::new("describe", &description()));
        }
    }

    pub async fn rest(&mut self, wake_at: Option<u64>) {
        frames().settled = self.seen;
        SETTLED.notify_all();
        self.alarm.set(wake_at);
        self.surface.present().await;
    }
}
