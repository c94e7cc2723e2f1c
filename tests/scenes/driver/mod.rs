//! A player's hands and eyes: the stage, a clock, and records in memory.

mod hunting;
mod playing;

use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Entry, Records, Settings, Store};
use pipsweeper::internals::scenes::{Launch, Stage};
use pipsweeper::internals::ui::host::{
    Abilities, Button, Event, Key, Now, Phase, Request, Screen, ScreenPoint, Timed,
};
use pipsweeper::internals::ui::{Id, Placed, Rect};
use pipsweeper::internals::words::{Language, Text};
use pipsweeper::internals::yatzy::Solution;
use std::cell::RefCell;
use std::rc::Rc;

/// Noon on 18 March 2026.
const START: i64 = 1_773_835_200_000;

pub const fn screen(width: u32, height: u32, pixel_ratio: f32) -> Screen {
    Screen { width, height, pixel_ratio, insets: [0; 4] }
}

pub const DESKTOP: Screen = screen(1280, 720, 1.0);
pub const PHONE: Screen = screen(1170, 2532, 3.0);

const DOUBLE_CLICK_MILLIS: u64 = 340;

thread_local! {
    /// Each new driver of a test starts with these, and need not solve them again.
    pub static SOLVED: RefCell<Vec<Rc<Solution>>> = RefCell::default();
}

/// Picks a control out, by its id or by its label.
pub trait Target: Copy + std::fmt::Debug {
    fn is(self, control: &Placed) -> bool;
}

impl Target for Id {
    fn is(self, control: &Placed) -> bool {
        control.id == self
    }
}

impl Target for Text {
    fn is(self, control: &Placed) -> bool {
        control.id == Id::Text(self)
    }
}

impl Target for &str {
    fn is(self, control: &Placed) -> bool {
        control.label == self
    }
}

impl Target for &String {
    fn is(self, control: &Placed) -> bool {
        control.label == *self
    }
}

pub struct Driver {
    pub stage: Stage,
    pub screen: Screen,
    pub now: Now,
    pub storage: MemoryStorage,
    /// All that the stage has asked of the platform.
    pub requests: Vec<Request>,
    pub wake_at: Option<u64>,
    /// Checks that each frame comes out the same when it is painted again.
    pub paints_twice: bool,
    launch: Launch,
    store: Store,
    /// Where and when a control was last pressed.
    last_press: Option<(ScreenPoint, u64)>,
}

pub fn launch(touch: bool) -> Launch {
    let abilities = Abilities {
        quit: true,
        full_screen: !touch,
        touch,
        file_picker: touch,
        restarts: touch,
        keyboard: false,
        share_sheet: touch,
    };
    Launch { abilities, entropy: 1, threads: 1, skips_guides: true, ..Launch::default() }
}

pub fn centre(rect: Rect) -> ScreenPoint {
    (rect.centre().x as f32, rect.centre().y as f32)
}

pub fn click(button: Button, at: ScreenPoint) -> [Event; 2] {
    [Event::MouseDown(button, at), Event::MouseUp(button, at)]
}

pub fn finger(id: u64, phase: Phase, at: ScreenPoint) -> Event {
    Event::Touch { id, phase, at }
}

impl Driver {
    pub fn desktop() -> Self {
        Self::new(DESKTOP, launch(false), MemoryStorage::default())
    }

    pub fn phone() -> Self {
        Self::new(PHONE, launch(true), MemoryStorage::default())
    }

    pub fn new(screen: Screen, launch: Launch, storage: MemoryStorage) -> Self {
        let mut store = Store::new(Box::new(storage.clone()), launch.entropy, Default::default());
        let mut stage = Stage::new(launch.clone(), store.load());
        SOLVED.with_borrow(|all| all.iter().for_each(|it| stage.solutions_mut().adopt(it.clone())));
        let now = Now { steady: 1_000, unix: START, utc_offset: 0 };
        let mut driver = Self {
            stage,
            screen,
            now,
            storage,
            requests: Vec::new(),
            wake_at: None,
            paints_twice: false,
            launch,
            store,
            last_press: None,
        };
        driver.look_for_other_copies();
        driver
    }

    /// Kills the program without warning, and starts it again.
    pub fn restarted(self) -> Self {
        let launch = Launch { entropy: self.launch.entropy + 1, ..self.launch };
        Self::new(self.screen, launch, self.storage)
    }

    /// Runs one frame with these events, and saves what it changed.
    pub fn frame(&mut self, events: &[Event]) {
        let timed = events.iter().map(|event| Timed { at: self.now.steady, event: event.clone() });
        self.timed_frame(&Vec::from_iter(timed));
    }

    pub fn timed_frame(&mut self, events: &[Timed]) {
        let output = self.stage.frame(self.screen, self.now, events);
        self.requests.extend(output.requests);
        self.wake_at = output.wake_at;
        if self.paints_twice {
            assert!(!self.stage.repaint(), "painting changed the scene:\n{}", self.text());
        }
        let changes = self.records().take_changes();
        if !changes.is_empty() {
            let report = self.store.save(changes);
            self.records().absorb(report);
        }
    }

    /// Sends events, and lets the solvers and the layout settle.
    pub fn send(&mut self, events: &[Event]) {
        self.frame(events);
        for _ in 0..8 {
            let mut has_worked = false;
            while self.stage.work() {
                has_worked = true;
            }
            if !has_worked && self.wake_at.is_none_or(|at| at > self.now.steady) {
                return;
            }
            self.frame(&[]);
        }
        panic!("the scene never comes to rest:\n{}", self.text());
    }

    /// What the program does when it comes to the foreground.
    pub fn look_for_other_copies(&mut self) {
        let report = self.store.save(Vec::new());
        self.records().absorb(report);
        self.send(&[]);
    }

    pub fn pass_time(&mut self, millis: u64) {
        self.now.steady += millis;
        self.now.unix += millis as i64;
    }

    pub fn wait(&mut self, millis: u64) {
        self.pass_time(millis);
        self.send(&[]);
    }

    /// Lets time pass with a frame every 16 ms, as the platform runs them under a finger.
    pub fn hold_still(&mut self, millis: u64) {
        for _ in 0..millis / 16 {
            self.wait(16);
        }
        self.wait(millis % 16);
    }

    pub fn records(&mut self) -> &mut Records {
        self.stage.records_mut()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.records().settings().clone();
        change(&mut settings);
        self.records().set_settings(settings);
        self.send(&[]);
    }

    pub fn name_me(&mut self, name: &str) {
        self.records().name_me(name);
        self.send(&[]);
    }

    pub fn last_game(&mut self) -> Entry {
        Entry::clone(self.records().history().games().last().expect("a finished game"))
    }

    pub fn language(&self) -> Language {
        self.stage.ui().language
    }

    /// The texts on the screen.
    pub fn text(&self) -> &str {
        self.stage.ui().transcript()
    }

    pub fn labels(&self) -> Vec<String> {
        self.stage.controls().into_iter().map(|control| control.label).collect()
    }

    pub fn find(&self, target: impl Target) -> Option<Rect> {
        self.stage.controls().into_iter().find(|it| target.is(it)).map(|it| it.visible)
    }

    pub fn has(&self, target: impl Target) -> bool {
        self.find(target).is_some()
    }

    /// Finds a control, scrolling down to it if need be.
    #[track_caller]
    pub fn rect(&mut self, target: impl Target) -> Rect {
        for key in [Key::PageDown, Key::PageDown, Key::PageDown, Key::Home] {
            if !self.has(target) {
                self.key(key);
            }
        }
        self.find(target).unwrap_or_else(|| panic!("no {target:?} among {:?}", self.labels()))
    }

    /// Waits if the press would otherwise be the second half of a double click.
    pub fn press_at(&mut self, at: ScreenPoint) {
        if let Some(((x, y), time)) = self.last_press.take()
            && (x - at.0).abs().max((y - at.1).abs()) < 25.0 * self.stage.ui().metrics.scale as f32
        {
            self.pass_time((time + DOUBLE_CLICK_MILLIS).saturating_sub(self.now.steady));
        }
        self.press_at_once(at);
    }

    pub fn press_at_once(&mut self, at: ScreenPoint) {
        if self.launch.abilities.touch {
            self.send(&[finger(0, Phase::Started, at), finger(0, Phase::Ended, at)]);
        } else {
            self.send(&click(Button::Left, at));
        }
    }

    /// Clicks or taps a control.
    #[track_caller]
    pub fn press(&mut self, target: impl Target) {
        let at = centre(self.rect(target));
        self.press_at(at);
        self.last_press = Some((at, self.now.steady));
    }

    /// Presses these controls in turn, in any language.
    #[track_caller]
    pub fn follow(&mut self, keys: &[Text]) {
        for &key in keys {
            self.press(key);
        }
    }

    pub fn key(&mut self, key: Key) {
        self.send(&[Event::Key { key, repeat: false }]);
    }

    pub fn letter(&mut self, letter: char) {
        let key = if letter == ' ' { Key::Space } else { Key::Plain(letter.to_ascii_lowercase()) };
        self.send(&[Event::Key { key, repeat: false }, Event::Typed(letter)]);
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|letter| self.letter(letter));
    }

    pub fn go_home(&mut self) {
        // The monkey can pile up a dozen scenes.
        for _ in 0..30 {
            if self.has(Text::TitleExit) {
                return;
            }
            self.key(Key::Escape);
        }
        panic!("Escape does not lead out of:\n{}", self.text());
    }

    pub fn drop_file(&mut self, name: &str, content: Vec<u8>) {
        self.send(&[Event::File { name: name.to_owned(), content: Ok(content) }]);
    }

    /// All that a screen reader has been told since this was last asked.
    pub fn heard(&mut self) -> String {
        let texts = self.requests.drain(..).filter_map(|request| match request {
            Request::Announce(text) | Request::TellFocus(text) => Some(text),
            _ => None,
        });
        texts.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
    }

    /// Presses Copy, and gives what was copied.
    pub fn copy(&mut self) -> String {
        self.follow(&[Text::ShareCopy]);
        let copied = self
            .requests
            .iter()
            .rev()
            .find_map(|it| if let Request::Copy(text) = it { Some(text) } else { None });
        copied.expect("something copied").clone()
    }

    pub fn paste(&mut self, text: &str) {
        self.send(&[Event::Pasted(Some(text.to_owned()))]);
    }
}
