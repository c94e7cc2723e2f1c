//! The one loop: events go to the scenes, and their picture, requests and changes go out.

use crate::platform::{self, Setup, Window, Worker};
use crate::records::{Change, Keeper, Kind, Report};
use crate::scenes::{Launch, Stage};
use crate::ui::host::{Event, Now, Output, Phase, Request, Screen, Sound};
use crate::ui::{self, sound};
use crate::words::Language;
use std::cell::RefCell;
use std::fmt::Write;
use std::path::PathBuf;

/// Solver work after a frame, which leaves half of a 60 Hz frame for the rest.
const WORK_MILLIS: u64 = 8;
/// Animation runs no faster than this.
const SHORTEST_FRAME_MILLIS: u64 = 8;
/// How long the end of a game is held back for its save, so that what was shown is never lost.
const END_OF_GAME_PATIENCE: u64 = 250;
/// How long saving may take when the game is put away, and when it exits.
const BACKGROUND_PATIENCE: u64 = 2_000;
const EXIT_PATIENCE: u64 = 60_000;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub data_dir: Option<PathBuf>,
    pub seed: Option<u64>,
    pub language: Option<Language>,
    /// In physical pixels.
    pub window: Option<(u32, u32)>,
    pub start: Option<Kind>,
    /// A share code to open.
    pub code: Option<String>,
}

thread_local! {
    /// The loop is dropped without notice when the window closes, so its state lives out here.
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Opens the window and plays. The error says why there is no window.
pub fn run(options: Options) -> Result<(), String> {
    let setup = Setup { title: "Pipsweeper", size: options.window, icon: ui::icon };
    let mut events = platform::open_window(setup, async move |mut window| {
        APP.set(Some(App::new(&options, &window)));
        loop {
            let wake_at = APP.with_borrow_mut(|app| app.as_mut()?.frame(&mut window));
            window.rest(wake_at).await;
        }
    })?;
    // In the browser and on Android the loop has yet to start, and there is nothing to close.
    if let Some(mut app) = APP.take() {
        events.push(Event::Background);
        app.update(platform::now(), &events);
        app.saver.wait(EXIT_PATIENCE);
    }
    Ok(())
}

/// Where the browser's page and Android's activity start the game.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    use platform::setting;
    let start = Kind::ALL.into_iter().find(|kind| setting("start").as_deref() == Some(kind.name()));
    // The window is there already, so this cannot fail.
    let _ = run(Options {
        seed: setting("seed").and_then(|seed| seed.parse().ok()),
        language: setting("language").and_then(|code| Language::from_locale(&code)),
        start,
        code: setting("code"),
        ..Options::default()
    });
}

/// Lets the page run the solvers between frames, so that a slow display does not slow them.
#[cfg(target_arch = "wasm32")]
#[unsafe(no_mangle)]
extern "C" fn work_between_frames() -> bool {
    APP.with_borrow_mut(|app| app.as_mut().is_some_and(App::work))
}

fn system_language() -> Language {
    platform::locale().and_then(|locale| Language::from_locale(&locale)).unwrap_or_default()
}

struct App {
    stage: Stage,
    saver: Worker<Change, Report>,
    screen: Screen,
    in_background: bool,
    /// Each sound is synthesised when it is first played.
    sounds: Vec<(Sound, Vec<f32>)>,
    transcript: Transcript,
}

impl App {
    fn new(options: &Options, window: &Window) -> Self {
        let storage = platform::open_storage(options.data_dir.as_deref());
        let mut keeper = Keeper::new(storage, platform::entropy());
        let launch = Launch {
            seed: options.seed,
            language: options.language,
            system_language: system_language(),
            start: options.start,
            code: options.code.clone(),
            abilities: window.abilities(),
            entropy: platform::entropy(),
            threads: platform::threads(),
        };
        Self {
            stage: Stage::new(launch, keeper.load()),
            saver: Worker::new(move |changes| keeper.save(changes)),
            screen: window.screen(),
            in_background: false,
            sounds: Vec::new(),
            transcript: Transcript::default(),
        }
    }

    /// Runs one frame, and says when the next is due if nothing happens before.
    fn frame(&mut self, window: &mut Window) -> Option<u64> {
        let events = window.events();
        self.screen = window.screen();
        let now = platform::now();
        let output = self.update(now, &events);
        if output.changed {
            window.show(self.stage.picture());
        }
        window.describe(|| self.transcript.describe(&events, &output.requests, &self.stage));
        for request in output.requests {
            self.perform(request, window);
        }
        if self.work() {
            return Some(Window::AT_ONCE);
        }
        output.wake_at.map(|time| time.max(now.steady + SHORTEST_FRAME_MILLIS))
    }

    /// Runs the scenes, and saves what they changed.
    fn update(&mut self, now: Now, events: &[Event]) -> Output {
        for report in self.saver.answers() {
            self.stage.records_mut().absorb(report);
        }
        let output = self.stage.frame(self.screen, now, events);
        let changes = self.stage.records_mut().take_changes();
        let mut patience = 0;
        if changes.iter().any(Change::ends_game) {
            patience = END_OF_GAME_PATIENCE;
        }
        if !changes.is_empty() {
            self.saver.hand(changes);
        }
        for event in events {
            match event {
                Event::Background => {
                    (self.in_background, patience) = (true, BACKGROUND_PATIENCE);
                    // It may be the last chance for what could not be saved.
                    if self.stage.records_mut().is_failing() {
                        self.saver.hand(Vec::new());
                    }
                }
                // Another copy may have finished games meanwhile.
                Event::Foreground if std::mem::take(&mut self.in_background) => {
                    self.saver.hand(Vec::new());
                }
                _ => {}
            }
        }
        self.saver.wait(patience);
        output
    }

    fn perform(&mut self, request: Request, window: &mut Window) {
        match request {
            Request::Play { sound, volume } => {
                let known = self.sounds.iter().position(|(other, _)| *other == sound);
                let place = known.unwrap_or_else(|| {
                    self.sounds.push((sound, sound::samples(sound)));
                    self.sounds.len() - 1
                });
                let samples = self.sounds[place].1.iter().map(|sample| sample * volume);
                window.play(sound::SAMPLE_RATE, samples.collect());
            }
            _ => window.perform(request),
        }
    }

    /// Gives the solvers their share of the frame. Returns whether they had anything to do.
    fn work(&mut self) -> bool {
        let deadline = platform::now().steady + WORK_MILLIS;
        let worked = self.stage.work();
        while worked && platform::now().steady < deadline && self.stage.work() {}
        worked
    }
}

/// What a test driver is told after each frame, if there is one.
#[derive(Default)]
struct Transcript {
    /// How many clicks, taps and keys have come.
    presses: usize,
    /// Since the last of them.
    announced: String,
}

impl Transcript {
    /// A line for each field, then one for each control.
    fn describe(&mut self, events: &[Event], requests: &[Request], stage: &Stage) -> String {
        for _ in events.iter().filter(|event| ends_press(event)) {
            self.presses += 1;
            self.announced.clear();
        }
        for request in requests {
            if let Request::Announce(text) = request {
                let _ = write!(self.announced, "{} ", text.replace('\n', " "));
            }
        }
        let mut text = format!("{}\n{}", self.presses, self.announced);
        for (label, area) in stage.widgets() {
            let label = label.replace('\n', " ");
            let _ = write!(text, "\n{} {} {} {} {label}", area.x, area.y, area.w, area.h);
        }
        text
    }
}

fn ends_press(event: &Event) -> bool {
    matches!(
        event,
        Event::MouseUp(..) | Event::Key { .. } | Event::Touch { phase: Phase::Ended, .. }
    )
}
