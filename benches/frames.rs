//! How long the scenes take to make a frame, from the events to the RGBA picture.
#![expect(clippy::disallowed_types, reason = "never in the browser")]

#[path = "../tests/support/device.rs"]
mod device;

use device::Device;
use pipsweeper::internals::mines::Level;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, Records, Settings, Theme};
use pipsweeper::internals::scenes::{Launch, Stage};
use pipsweeper::internals::ui::host::{Button, Event, Key, Now, Screen, Timed};
use std::time::Instant;

const ROUNDS: usize = 301;

struct Bench {
    stage: Stage,
    screen: Screen,
    now: Now,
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

    fn mines(level: Level, custom: [u16; 3], size: (u32, u32)) -> Self {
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

fn main() {
    println!("| Frame | Median | 99th percentile |\n|---|---|---|");
    for size in [(1280, 720), (3840, 2160)] {
        let mut hard = Bench::mines(Level::Hard, [0; 3], size);
        hard.click("Board");
        report(&format!("Hard, every pixel, {}×{}", size.0, size.1), || hard.whole_frame());
    }
    let mut huge = Bench::mines(Level::Custom, [100, 100, 2000], (1280, 720));
    huge.click("Board");
    report("100×100 in view, every pixel", || huge.whole_frame());
    let mut empty = Bench::mines(Level::Custom, [100, 100, 100], (1280, 720));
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
