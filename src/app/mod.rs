//! The one loop: events go to the scenes, and their picture, requests and changes go out.

mod saver;
mod transcript;

use crate::platform::{self, Reader, Setup, Window};
use crate::records::GameKind;
use crate::scenes::{Launch, Stage};
use crate::ui::host::{Event, Now, Output, Request, Screen, Sound, Timed};
use crate::ui::{self, sound};
use crate::words::Language;
use saver::Saver;
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use transcript::Transcript;

const TITLE: &str = "Pipsweeper";
/// Solver work after a frame, which leaves half of a 60 Hz frame for the rest.
const WORK_MILLIS: u64 = 8;
/// Animation runs no faster than this.
const SHORTEST_FRAME_MILLIS: u64 = 8;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub data_dir: Option<PathBuf>,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    /// In physical pixels.
    pub window: Option<(u32, u32)>,
    pub start: Option<GameKind>,
    /// A share code to open.
    pub code: Option<String>,
    /// The address that links lead to, if it is not the one that the build was given.
    pub site: Option<String>,
}

thread_local! {
    /// The loop is dropped without notice when the window closes, so its state lives out here.
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Opens the window and plays. The error says why there is no window.
pub fn run(options: Options) -> Result<(), String> {
    let setup = Setup {
        title: TITLE,
        size: options.window,
        icon: ui::icon,
        data_dir: options.data_dir.clone(),
        on_close: close,
    };
    platform::open_window(setup, async move |mut window| {
        APP.set(Some(App::new(&options, &window)));
        loop {
            let wake_at = APP.with_borrow_mut(|app| app.as_mut()?.frame(&mut window));
            window.rest(wake_at).await;
        }
    })
}

/// The last frame, and the last save.
fn close(mut events: Vec<Timed>) {
    if let Some(mut app) = APP.take() {
        let now = platform::now();
        events.push(Timed { at: now.steady, event: Event::Background });
        app.update(now, &events);
        app.saver.close(app.stage.records_mut());
    }
}

/// Where the browser's page and Android's activity start the game.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    use platform::setting;
    // The window is there already, so this cannot fail.
    let _ = run(Options {
        seed: setting("seed").and_then(|seed| seed.parse().ok()),
        language: setting("language").and_then(|code| Language::from_locale(&code)),
        start: setting("start").and_then(|kind| kind.parse().ok()),
        code: setting("code"),
        site: setting("site"),
        ..Options::default()
    });
}

/// Lets the page run the solvers between frames, so that a slow display does not slow them.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn work_between_frames() -> bool {
    APP.with_borrow_mut(|app| app.as_mut().is_some_and(App::work))
}

/// Lets the page bring its elements up to date at a time when that delays no input.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn describe_between_frames() {
    if let Some(description) = APP.with_borrow_mut(|app| Some(app.as_mut()?.stage.describe())) {
        platform::send_description(&description);
    }
}

fn system_language() -> Language {
    platform::locale().and_then(|locale| Language::from_locale(&locale)).unwrap_or_default()
}

struct App {
    stage: Stage,
    saver: Saver,
    screen: Screen,
    /// Each sound is synthesised when it is first played.
    sounds: HashMap<Sound, Vec<f32>>,
    transcript: Transcript,
    reader: Reader,
}

impl App {
    fn new(options: &Options, window: &Window) -> Self {
        let (saver, records) = Saver::open(options.data_dir.as_deref());
        let launch = Launch {
            seed: options.seed,
            language: options.language,
            system_language: system_language(),
            start: options.start,
            code: options.code.clone(),
            site: options.site.clone().or(crate::code::SITE.map(String::from)),
            abilities: window.abilities(),
            entropy: platform::entropy(),
            threads: platform::threads(),
            skips_guides: false,
        };
        Self {
            stage: Stage::new(launch, records),
            saver,
            screen: window.screen(),
            sounds: HashMap::new(),
            transcript: Transcript::default(),
            reader: Reader::new(TITLE),
        }
    }

    /// Runs one frame, and says when the next is due if nothing happens before.
    fn frame(&mut self, window: &mut Window) -> Option<u64> {
        let events = window.events();
        self.screen = window.screen();
        let now = platform::now();
        self.stage.reduce_motion(self.reader.wants_less_motion());
        let output = self.update(now, &events);
        if output.changed {
            window.show(self.stage.picture());
        }
        window.describe(|| self.transcript.describe(&events, &output.requests, &self.stage));
        self.reader.update(&events, &output.requests, || self.stage.describe());
        for request in output.requests {
            self.perform(request, window);
        }
        if self.stage.records_mut().failure().is_some() {
            window.ask_before_closing();
        }
        if self.work() {
            return Some(Window::AT_ONCE);
        }
        output.wake_at.map(|time| time.max(now.steady + SHORTEST_FRAME_MILLIS))
    }

    /// Runs the scenes, and saves what they changed.
    fn update(&mut self, now: Now, events: &[Timed]) -> Output {
        self.saver.before_frame(self.stage.records_mut(), events, now.steady);
        let mut output = self.stage.frame(self.screen, now, events);
        if let Some(retry_at) = self.saver.after_frame(self.stage.records_mut(), events, now.steady)
        {
            output.wake_at = Some(output.wake_at.map_or(retry_at, |time| time.min(retry_at)));
        }
        output
    }

    fn perform(&mut self, request: Request, window: &mut Window) {
        match request {
            Request::Play { sound, volume } => {
                let samples = self.sounds.entry(sound).or_insert_with(|| sound::samples(sound));
                window.play(
                    sound::SAMPLE_RATE,
                    samples.iter().map(|sample| sample * volume).collect(),
                );
            }
            _ => window.perform(request),
        }
    }

    /// Gives the store and the solvers their share of the frame. Returns whether they had anything to do.
    fn work(&mut self) -> bool {
        let deadline = platform::now().steady + WORK_MILLIS;
        let mut work = || self.saver.work(self.stage.records_mut()) | self.stage.work();
        let worked = work();
        while worked && platform::now().steady < deadline && work() {}
        worked
    }
}
