//! The [`Ui`]: one scene's view of the screen and the input.
//!
//! Each input gets a pass of its own over the scene, with drawing switched off, and a last pass
//! draws. So a scene never sees two inputs at a time, and two clicks in one frame are two moves.

use super::Colour;
use super::describing::Describer;
use super::focus::Controls;
use super::host::reader::Kind;
use super::host::{Button, Event, Key, Now, Request, Sound};
use super::input::Pointer;
use super::pickers::Stepping;
use super::tiles::Tiles;
use super::{Canvas, Input, Metrics, Point, Press, Rect, Role};
use crate::words::{Language, Named};

const FRAME_MILLIS: u64 = 16;

#[derive(Default)]
pub struct Ui {
    pub canvas: Canvas,
    pub metrics: Metrics,
    pub now: Now,
    /// When the latest event happened. After a stall that can be before the last frame.
    pub input_at: u64,
    pub language: Language,
    pub animation: bool,
    /// Of hidden squares, if not the usual.
    pub cover_colour: Option<Colour>,
    /// From 0 for silence to 1.
    pub volume: f32,
    pub left_handed: bool,
    /// Text is typed with the system's own keyboard on the screen.
    pub has_system_keyboard: bool,
    pub(super) pointer: Pointer,
    pub(super) controls: Controls,
    pub(super) describer: Describer,
    pub(super) stepping: Stepping,
    pub(super) tiles: Tiles,
    pub(super) input: Option<Input>,
    /// Where things can be seen and pressed.
    pub(super) clip: Rect,
    /// What is laid out now lies under a dialog: it is drawn, but takes no input.
    pub(super) inert: bool,
    /// A scrolling area has learned something in this pass that changes the next one.
    pub(super) has_layout_moved: bool,
    /// The last pass had more in some area than it could show.
    pub has_scroll_bar: bool,
    painting: bool,
    /// The screen has been read out since it last changed as a whole.
    is_read_out: bool,
    requests: Vec<Request>,
    wake_at: Option<u64>,
    transcript: String,
    overflows: Vec<String>,
    /// The players' own texts that lost their ends in the last frame.
    pub(super) shortened: Vec<String>,
    /// Where the last frame has something to read.
    inked: Vec<Rect>,
    /// Every line of text in the last frame, those on buttons too.
    #[cfg(feature = "internals")]
    pub(super) written: Vec<String>,
}

impl Ui {
    pub fn resize(&mut self, metrics: Metrics) {
        if metrics.full != self.metrics.full {
            self.canvas = Canvas::new(metrics.full.w, metrics.full.h);
            // What was under the pointer has moved.
            self.pointer.cancel();
        }
        self.metrics = metrics;
    }

    /// Follows the pointer, and says what a scene should be given, if anything.
    pub fn read(&mut self, event: &Event, at: u64) -> Option<Input> {
        self.input_at = at;
        if let Event::Reader { node, act } = *event {
            return self.describer.deed(node, act).map(Input::Reader);
        }
        self.pointer.read(event, &self.metrics, at, self.left_handed)
    }

    pub fn begin_pass(&mut self, input: Option<Input>, painting: bool) {
        self.controls.begin(input.as_ref(), self.metrics.has_fingers);
        self.stepping.placed = 0;
        self.input = input;
        self.painting = painting;
        self.inert = false;
        self.has_layout_moved = false;
        self.has_scroll_bar = false;
        self.set_clip(self.metrics.full);
        if painting {
            self.transcript.clear();
            self.overflows.clear();
            self.shortened.clear();
            self.inked.clear();
            #[cfg(feature = "internals")]
            self.written.clear();
        }
    }

    /// Gives back the input if nothing used it.
    pub fn end_pass(&mut self) -> Option<Input> {
        if self.painting && !std::mem::replace(&mut self.is_read_out, true) {
            self.announce(self.transcript.trim_end().to_owned());
            self.forget_spoken();
        }
        self.move_focus();
        self.input.take()
    }

    /// Ends a press after the pass that saw its release.
    pub fn end_input(&mut self) {
        self.pointer.settle();
    }

    /// The frame's requests, and when it wants the next one.
    pub fn end_frame(&mut self) -> (Vec<Request>, Option<u64>) {
        (std::mem::take(&mut self.requests), self.wake_at)
    }

    /// Whether another pass would place everything as the last one did.
    pub fn is_layout_settled(&self) -> bool {
        !self.has_layout_moved
    }

    pub fn is_painting(&self) -> bool {
        self.painting
    }

    pub(super) fn shows(&self, rect: Rect) -> bool {
        let clip = self.canvas.clip();
        !clip.is_empty() && rect.y <= clip.bottom() && rect.bottom() >= clip.y
    }

    fn set_clip(&mut self, clip: Rect) {
        self.clip = clip;
        self.canvas.set_clip(if self.painting { clip } else { Rect::default() });
    }

    /// Confines drawing and pressing to a box.
    pub fn clipped(&mut self, rect: Rect, content: &mut dyn FnMut(&mut Self)) {
        let outer = self.clip;
        self.set_clip(outer.intersection(rect));
        content(self);
        self.set_clip(outer);
    }

    /// Returns what it was before.
    pub fn set_inert(&mut self, inert: bool) -> bool {
        std::mem::replace(&mut self.inert, inert)
    }

    pub fn is_inert(&self) -> bool {
        self.inert
    }

    /// This pass's input, unless something has used it.
    pub fn input(&self) -> Option<&Input> {
        if self.inert { None } else { self.input.as_ref() }
    }

    pub fn use_input(&mut self) {
        self.input = None;
    }

    /// Uses the input if `pick` makes something of it.
    pub fn take<T>(&mut self, pick: impl FnOnce(&Input) -> Option<T>) -> Option<T> {
        let picked = pick(self.input()?)?;
        self.use_input();
        Some(picked)
    }

    /// Whether the key was pressed. Holding it down does not count again.
    pub fn key(&mut self, key: Key) -> bool {
        self.take(|input| (*input == Input::Key { key, repeat: false }).then_some(())).is_some()
    }

    /// Whether the key was pressed, or repeats.
    pub fn held_key(&mut self, wanted: Key) -> bool {
        self.take(|input| matches!(*input, Input::Key { key, .. } if key == wanted).then_some(()))
            .is_some()
    }

    /// 1 for the second key, -1 for the first, and otherwise 0.
    pub fn axis(&mut self, less: Key, more: Key) -> i32 {
        i32::from(self.held_key(more)) - i32::from(self.held_key(less))
    }

    /// Where the mouse or the finger is.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer.at.filter(|&at| !self.inert && self.clip.contains(at))
    }

    /// The current press, if it began in the box.
    pub fn press_in(&self, rect: Rect) -> Option<Press> {
        self.pointer
            .press
            .filter(|press| !self.inert && rect.intersection(self.clip).contains(press.origin))
    }

    /// Whether nothing is pressed.
    pub fn is_lifted(&self) -> bool {
        self.pointer.press.is_none()
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.pointer.down[button as usize]
    }

    /// Ends the current press, so that its release does nothing.
    pub fn cancel_press(&mut self) {
        self.pointer.cancel();
    }

    /// The click that has just come may be the first half of a double click. The second does nothing.
    pub fn ignore_double_click(&mut self) {
        self.pointer.ignores_double_click = true;
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn play(&mut self, sound: Sound) {
        let request = Request::Play { sound, volume: self.volume };
        // Several of one sound at once would only be louder.
        if self.volume > 0.0 && !self.requests.contains(&request) {
            self.request(request);
        }
    }

    /// Says something to a screen reader.
    pub fn announce(&mut self, text: String) {
        if !text.is_empty() {
            self.request(Request::Announce(text));
        }
    }

    /// Has the next frame's texts read out.
    pub fn announce_screen(&mut self) {
        self.is_read_out = false;
        self.describer.forget_screen();
    }

    pub fn wake_at(&mut self, steady: u64) {
        self.wake_at = Some(self.wake_at.map_or(steady, |earlier| earlier.min(steady)));
    }

    /// What still needs a frame will ask for it again.
    pub fn forget_wake(&mut self) {
        self.wake_at = None;
    }

    /// Asks for the next frame.
    pub fn animate(&mut self) {
        self.wake_at(self.now.steady + FRAME_MILLIS);
    }

    /// How far an animation has come, from 0 to 1. `None` once it is over, or if animation is off.
    pub fn progress(&mut self, start: u64, millis: u64) -> Option<f32> {
        let age = self.now.steady.saturating_sub(start);
        (self.animation && age < millis).then(|| {
            self.animate();
            age as f32 / millis as f32
        })
    }

    pub fn text(&self, named: impl Named) -> &'static str {
        self.language.text(named)
    }

    /// Adds to what is read out of the screen.
    pub fn transcribe(&mut self, text: &str) {
        self.describe_words(Rect::default(), text, Kind::Text);
        self.add_to_transcript(text);
    }

    pub(super) fn add_to_transcript(&mut self, text: &str) {
        if self.painting && !self.inert && !text.is_empty() {
            self.transcript.push_str(text);
            self.transcript.push('\n');
        }
    }

    /// The last frame's texts but for those of controls, one on a line.
    #[cfg(feature = "internals")]
    pub fn transcript(&self) -> &str {
        &self.transcript
    }

    /// Keeps notices off something that is to be read.
    pub fn note_ink(&mut self, rect: Rect) {
        if self.painting && !self.inert {
            self.inked.push(rect.intersection(self.clip));
        }
    }

    /// How much of the last frame a box would hide. Texts weigh the most, and a board the least.
    pub fn hidden_by(&self, cover: Rect) -> i32 {
        let hidden = |rect: Rect| rect.intersection(cover).w * rect.intersection(cover).h;
        let weight = |role: Role| if role == Role::Grid { 1 } else { 4 };
        let texts: i32 = self.inked.iter().map(|&rect| 16 * hidden(rect)).sum();
        texts + self.controls().map(|it| weight(it.role) * hidden(it.visible)).sum::<i32>()
    }

    #[cfg(feature = "internals")]
    pub fn written(&self) -> &[String] {
        &self.written
    }

    #[cfg(feature = "internals")]
    pub fn shortened(&self) -> &[String] {
        &self.shortened
    }

    pub(super) fn note_overflow(&mut self, text: &str) {
        self.overflows.push(text.to_owned());
    }

    /// The last frame's texts that did not fit their boxes.
    #[cfg(feature = "internals")]
    pub fn overflows(&self) -> &[String] {
        &self.overflows
    }
}
