//! The controls of a replay, and the clock that they run.

use super::page::{self, GAP};
use crate::ui::host::Key;
use crate::ui::{Art, Button, Rect, Ui};
use crate::words::Text;

/// In halves of the real speed.
const SPEEDS: [u64; 5] = [1, 2, 4, 8, 16];
/// Its place among them.
const REAL_SPEED: usize = 1;

pub struct Playback {
    /// When each move is made, in milliseconds.
    times: Vec<u64>,
    /// How many moves have been made.
    step: usize,
    clock: u64,
    /// When the clock was last read, while it runs.
    read_at: Option<u64>,
    is_playing: bool,
    speed: usize,
}

impl Playback {
    pub fn new(times: Vec<u64>) -> Self {
        Self { times, step: 0, clock: 0, read_at: None, is_playing: true, speed: REAL_SPEED }
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn clock(&self) -> u64 {
        self.clock
    }

    pub fn stop_at(&mut self, step: usize) {
        self.step = step.min(self.times.len());
        self.clock = self.step.checked_sub(1).map_or(0, |last| self.times[last]);
        self.pause();
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
        self.read_at = None;
    }

    /// The height of the controls at this width.
    pub fn height(ui: &Ui, width: i32) -> i32 {
        if width >= 9 * ui.metrics.target { ui.metrics.target } else { 2 * ui.metrics.target + GAP }
    }

    /// Returns the slider's box.
    pub fn update(&mut self, ui: &mut Ui, mut rect: Rect) -> Rect {
        let target = ui.metrics.target;
        let buttons = if rect.h > target {
            page::foot(ui, &mut rect)
        } else {
            rect.cut_left(4 * (target.max(32) + GAP), GAP)
        };
        let end = self.times.len();
        let [back, play, on, speed] = buttons.columns(GAP);
        let (key, icon) = if self.is_playing {
            (Text::ReplayPause, Art::Pause)
        } else {
            (Text::ReplayPlay, Art::Right)
        };
        if ui.button(back, Button::new(Text::ReplayBack).only(Art::StepBack)) {
            self.stop_at(self.step.saturating_sub(1));
        }
        if ui.button(play, Button::new(key).only(icon).primary()) {
            let was_playing = self.is_playing;
            if self.step == end {
                self.stop_at(0);
            }
            self.pause();
            self.is_playing = !was_playing;
        }
        if ui.button(on, Button::new(Text::ReplayOn).only(Art::StepOn)) {
            self.stop_at(self.step + 1);
        }
        let halves = SPEEDS[self.speed];
        let shown = format!("{}×", ui.language.decimal(halves as f64 / 2.0, (halves % 2) as u32));
        if ui.button(speed, Button::new(Text::ReplaySpeed).showing(&shown)) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        if let Some(step) = ui.slider(rect, Text::ReplayMove, self.step, end) {
            self.stop_at(step);
        }
        match ui.axis(Key::Home, Key::End) {
            0 => {}
            direction => self.stop_at(if direction < 0 { 0 } else { end }),
        }
        if self.is_playing && self.read_at.is_none() {
            ui.animate();
        }
        rect
    }

    /// Runs the clock.
    pub fn tick(&mut self, ui: &mut Ui) {
        if !self.is_playing {
            return;
        }
        let now = ui.now.steady;
        let halves = SPEEDS[self.speed];
        self.clock += now.saturating_sub(self.read_at.replace(now).unwrap_or(now)) * halves / 2;
        self.step = self.times.partition_point(|&time| time <= self.clock).max(self.step);
        match self.times.get(self.step) {
            // A timer on the screen needs its seconds too.
            Some(next) => ui.wake_at(now + (next - self.clock).min(250) * 2 / halves + 1),
            None => self.stop_at(self.step),
        }
    }
}
