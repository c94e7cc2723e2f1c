//! How long the scenes take to make a frame, from the events to the RGBA picture.
#![expect(clippy::disallowed_types, reason = "never in the browser")]

#[path = "../tests/support/device.rs"]
mod device;

use cpu_time::ThreadTime;
use device::Device;
use pipsweeper::internals::mines::Level;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{CustomBoard, GameKind, Records, Settings, Theme};
use pipsweeper::internals::scenes::{Launch, Stage};
use pipsweeper::internals::ui::host::{Button, Event, Key, Now, Request, Screen, Timed};
use pipsweeper::internals::yatzy::{Player, Rules};
use std::process::ExitCode;
use std::time::{Duration, Instant};

const ROUNDS: usize = 301;

struct Bench {
    stage: Stage,
    screen: Screen,
    now: Now,
}

struct Frame {
    millis: f64,
    has_worked: bool,
    has_hinted: bool,
}

fn records(games: usize) -> Records {
    let mut device = Device::on(Box::new(MemoryStorage::default()), 1);
    for _ in 0..games / 1_000 {
        device.play(1_000);
        assert!(device.save());
    }
    device.records
}

fn key(key: Key) -> Event {
    Event::Key { key, repeat: false }
}

impl Bench {
    fn new(
        mut records: Records,
        settings: Settings,
        start: Option<GameKind>,
        (width, height): (u32, u32),
    ) -> Self {
        records.set_settings(settings);
        let stage = Stage::new(Launch { start, seed: Some(1), ..Launch::default() }, records);
        let screen = Screen { width, height, pixel_ratio: 1.0, insets: [0; 4] };
        let mut bench = Self { stage, screen, now: Now::default() };
        bench.frame(&[]);
        bench
    }

    fn mines(level: Level, custom: CustomBoard, size: (u32, u32)) -> Self {
        let settings = Settings { level, custom, flag_wins: false, ..Settings::default() };
        let mut bench = Self::new(records(0), settings, Some(GameKind::Mines), size);
        bench.frame(&[key(Key::Plain('0'))]);
        bench
    }

    /// In milliseconds.
    fn frame(&mut self, events: &[Event]) -> f64 {
        self.now.steady += 16;
        let timed = |event: &Event| Timed { at: self.now.steady, event: event.clone() };
        let events = &Vec::from_iter(events.iter().map(timed));
        let start = Instant::now();
        std::hint::black_box(self.stage.frame(self.screen, self.now, events));
        std::hint::black_box(self.stage.records_mut().take_changes());
        start.elapsed().as_secs_f64() * 1e3
    }

    /// With the solvers' share of the frame, as the window gives it.
    fn frame_with_work(&mut self, events: &[Event]) -> Frame {
        self.now.steady += 16;
        let timed = |event: &Event| Timed { at: self.now.steady, event: event.clone() };
        let events = &Vec::from_iter(events.iter().map(timed));
        let start = ThreadTime::now();
        let requests = self.stage.frame(self.screen, self.now, events).requests;
        let deadline = start.elapsed() + Duration::from_millis(8);
        let has_worked = self.stage.work();
        while start.elapsed() < deadline && self.stage.work() {}
        let is_hint = |it: &Request| matches!(it, Request::Announce(text) if text.contains("Best"));
        let millis = start.elapsed().as_secs_f64() * 1e3;
        Frame { millis, has_worked, has_hinted: requests.iter().any(is_hint) }
    }

    fn click(&mut self, label: &str) -> f64 {
        let rect = self.stage.controls().iter().find(|it| it.label == label).expect(label).visible;
        let at = (rect.centre().x as f32, rect.centre().y as f32);
        self.frame(&[Event::MouseDown(Button::Left, at), Event::MouseUp(Button::Left, at)])
    }

    /// A new theme makes every pixel be converted anew.
    fn whole_frame(&mut self) -> f64 {
        let mut settings = self.stage.records_mut().settings().clone();
        settings.theme = if settings.theme == Theme::Dark { Theme::Classic } else { Theme::Dark };
        self.stage.records_mut().set_settings(settings);
        self.frame(&[])
    }
}

fn report(name: &str, mut round: impl FnMut() -> f64) {
    let mut times: Vec<f64> = (0..ROUNDS).map(|_| round()).collect();
    times.sort_by(f64::total_cmp);
    println!("| {name} | {:.2} ms | {:.2} ms |", times[ROUNDS / 2], times[ROUNDS * 99 / 100]);
}

/// A game of two people at 60 frames a second, in which a hint is asked for after three seconds.
/// Returns whether it came within 100 ms, with no frame dropped.
fn first_hint(rules: Rules) -> bool {
    const FRAME_MILLIS: f64 = 1000.0 / 60.0;
    let settings = Settings { rules, players: vec![Player::default(); 2], ..Settings::default() };
    let mut game = Bench::new(records(0), settings, Some(GameKind::Yatzy), (1280, 720));
    let throw = game.frame_with_work(&[key(Key::Space)]);
    let before: Vec<Frame> = (0..180).map(|_| game.frame_with_work(&[])).collect();
    let mut hint = vec![game.frame_with_work(&[key(Key::Plain('h'))])];
    while !hint.iter().any(|frame| frame.has_hinted) {
        assert!(hint.len() < 600, "no hint came");
        hint.push(game.frame_with_work(&[]));
    }
    let busy = before.iter().filter(|frame| frame.has_worked).count() as f64 * FRAME_MILLIS;
    let wait = (hint.len() - 1) as f64 * FRAME_MILLIS + hint[hint.len() - 1].millis;
    let longest = before.iter().chain(&hint).map(|it| it.millis).fold(throw.millis, f64::max);
    println!("| {rules} | {busy:.0} ms | {wait:.1} ms | {longest:.1} ms |");
    wait <= 100.0 && longest <= FRAME_MILLIS
}

fn main() -> ExitCode {
    println!("| First hint | Solved after | Key to hint | Longest frame |\n|---|---|---|---|");
    let hints = Rules::CLASSIC.into_iter().chain([Rules::MAXI]).map(first_hint);
    let missed = hints.filter(|is_met| !is_met).count();
    frames();
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn frames() {
    println!("| Frame | Median | 99th percentile |\n|---|---|---|");
    for size in [(1280, 720), (3840, 2160)] {
        let mut hard = Bench::mines(Level::Hard, Settings::default().custom, size);
        hard.click("Board");
        report(&format!("Hard, every pixel, {}×{}", size.0, size.1), || hard.whole_frame());
    }
    let mut huge = Bench::mines(Level::Custom, CustomBoard::new(100, 100, 2000), (1280, 720));
    huge.click("Board");
    report("100×100 in view, every pixel", || huge.whole_frame());
    let mut empty = Bench::mines(Level::Custom, CustomBoard::new(100, 100, 100), (1280, 720));
    report("100×100 with 100 mines: laying, flood and frame", || {
        empty.frame(&[key(Key::F2)]);
        empty.click("Board")
    });
    let mut yatzy = Bench::new(records(0), Settings::default(), Some(GameKind::Yatzy), (1280, 720));
    yatzy.click("Throw the dice");
    report("Yatzy, dice tumbling, every pixel", || {
        yatzy.now.steady = 100;
        yatzy.whole_frame()
    });
    for (games, name) in [(5_000, "5,000"), (50_000, "50,000")] {
        let mut history = Bench::new(records(games), Settings::default(), None, (1280, 720));
        history.click("Records");
        history.click("History");
        let wheel = [Event::Wheel { x: 0.0, y: 1.0, zoom: false }];
        report(&format!("History, scrolling, after {name} games"), || history.frame(&wheel));
    }
}
