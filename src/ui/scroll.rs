//! Areas that scroll by wheel, finger, scroll bar and keyboard.

use super::host::Key;
use super::layout::ENDLESS;
use super::{Art, Colour, Control, Input, Label, Rect, Role, Ui};
use crate::words::Text;

const BAR: i32 = 8;
const WHEEL_PIXELS: f32 = 36.0;
/// The time in which a flung list would cover its remaining distance at its present speed.
const GLIDE_MILLIS: f32 = 300.0;
/// A finger's speed is its mean over about this long.
const SWIPE_MILLIS: f32 = 40.0;
/// In pixels a millisecond: a glide slower than this is over.
const RESTING_SPEED: f32 = 0.02;
/// A finger that stops a list moving faster than this presses nothing.
const MOVING_SPEED: f32 = 0.2;

/// Only input and measuring change this. Where a flung list is follows from the clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    /// Where the content rests, or where its glide began.
    offset: f32,
    height: i32,
    swipe: Option<Swipe>,
    glide: Option<Glide>,
}

/// A finger that drags the content.
#[derive(Clone, Copy, Debug)]
struct Swipe {
    /// In pixels a millisecond.
    speed: f32,
    /// When the speed was last measured, and the offset then.
    at: u64,
    offset: f32,
}

impl Swipe {
    fn moved_to(self, offset: f32, at: u64) -> Self {
        let elapsed = at.saturating_sub(self.at) as f32;
        if elapsed == 0.0 {
            return self;
        }
        let latest = (offset - self.offset) / elapsed;
        let weight = (elapsed / SWIPE_MILLIS).min(1.0);
        Self { speed: self.speed + weight * (latest - self.speed), at, offset }
    }
}

/// The content's way on after the finger has left it.
#[derive(Clone, Copy, Debug)]
struct Glide {
    first_speed: f32,
    since: u64,
}

impl Glide {
    fn speed(self, now: u64) -> f32 {
        self.first_speed * (-(now.saturating_sub(self.since) as f32) / GLIDE_MILLIS).exp()
    }

    fn distance(self, now: u64) -> f32 {
        let speed_lost = self.first_speed.abs() - self.speed(now).abs().max(RESTING_SPEED);
        speed_lost.max(0.0).copysign(self.first_speed) * GLIDE_MILLIS
    }
}

impl Scroll {
    /// The content's height, as last laid out.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Scrolls as little as it takes to bring a stretch of the content into a view.
    pub fn reveal(&mut self, top: i32, height: i32, view_height: i32) {
        self.offset = self.offset.max((top + height - view_height) as f32).min(top as f32);
    }

    fn position(&self, now: u64, hidden: i32) -> f32 {
        let glided = self.glide.map_or(0.0, |glide| glide.distance(now));
        (self.offset + glided).clamp(0.0, hidden as f32)
    }

    fn stop(&mut self, now: u64, hidden: i32) {
        self.offset = self.position(now, hidden);
        self.glide = None;
    }
}

impl Ui {
    /// Shows content through `view`. The content cuts what it needs off the top of the box it gets.
    pub fn scroll(
        &mut self,
        scroll: &mut Scroll,
        view: Rect,
        content: &mut dyn FnMut(&mut Self, &mut Rect),
    ) {
        let mut copy = *scroll;
        let scroll = if self.is_painting() { &mut copy } else { scroll };
        let hidden = (scroll.height - view.h).max(0);
        let mut inner = view;
        let track = if hidden > 0 { inner.cut_right(BAR, 2) } else { Rect::default() };
        let thumb_height = (view.h * view.h / scroll.height.max(1)).max(16);
        if hidden > 0 {
            self.steer(scroll, inner, track, thumb_height);
        }
        scroll.offset = scroll.offset.clamp(0.0, hidden as f32);

        let position = scroll.position(self.now.steady, hidden);
        let top = view.y - position as i32;
        let before = (scroll.height, scroll.offset);
        // The margin leaves room for focus rings at the sides.
        self.clipped(inner.pad(-2, 0), &mut |ui| {
            let mut rest = Rect::new(inner.x, top, inner.w, ENDLESS);
            content(ui, &mut rest);
            scroll.height = rest.y - top;
            if let Some(focused) = ui.take_moved_focus() {
                let margin = 18.min((view.h - focused.h) / 2).max(0);
                let above = view.y + margin - focused.y;
                let below = focused.bottom() + margin - view.bottom();
                scroll.offset += (below.max(0) - above.max(0)) as f32;
            }
            if hidden > 0 {
                scroll.offset += (ui.axis(Key::PageUp, Key::PageDown) * view.h * 7 / 8) as f32;
                if !ui.has_focusable_in_clip() {
                    let down = scroll.offset < hidden as f32 && ui.held_key(Key::Down);
                    let up = scroll.offset > 0.0 && ui.held_key(Key::Up);
                    scroll.offset += (i32::from(down) - i32::from(up)) as f32 * WHEEL_PIXELS;
                }
                scroll.offset += ui.axis(Key::Home, Key::End) as f32 * hidden as f32;
            }
        });
        self.has_layout_moved |= before != (scroll.height, scroll.offset);

        if hidden > 0 {
            self.has_scroll_bar |= !self.inert;
            self.canvas.frame(Art::Well, track, &[]);
            let y = (position / hidden as f32 * (view.h - thumb_height) as f32) as i32;
            self.canvas.frame(
                Art::Button,
                Rect::new(track.x, view.y + y, BAR, thumb_height),
                &[(Colour::FACE_DARK, Colour::FACE)],
            );
        }
    }

    fn steer(&mut self, scroll: &mut Scroll, inner: Rect, track: Rect, thumb_height: i32) {
        self.follow_finger(scroll, inner);
        if let Some(at) = self.press_in(track).and(self.pointer.at) {
            let share =
                (at.y - track.y - thumb_height / 2) as f32 / (track.h - thumb_height).max(1) as f32;
            scroll.offset = share * (scroll.height - track.h) as f32;
        }
        if let Some(&Input::Wheel { y, .. }) = self.input()
            && self.pointer().is_none_or(|at| inner.pad(-2 * BAR, 0).contains(at))
        {
            scroll.offset += y * WHEEL_PIXELS;
            self.use_input();
        }
    }

    fn follow_finger(&mut self, scroll: &mut Scroll, view: Rect) {
        let now = self.now.steady;
        let hidden = scroll.height - view.h;
        let speed = scroll.glide.map_or(0.0, |glide| glide.speed(now).abs());
        if speed < RESTING_SPEED || self.input().is_some() {
            scroll.stop(now, hidden);
        }
        if let Some(press) = self.press_in(view).filter(|press| press.by_touch) {
            let at = self.input_at;
            match self.input() {
                Some(Input::Down(..)) => {
                    scroll.swipe = Some(Swipe { speed: 0.0, at, offset: scroll.offset });
                    if speed > MOVING_SPEED {
                        self.use_input();
                    }
                }
                Some(Input::Drag(by)) if press.dragged => {
                    scroll.offset -= by.y as f32;
                    scroll.swipe = scroll.swipe.map(|swipe| swipe.moved_to(scroll.offset, at));
                }
                Some(Input::Up(..)) if self.animation => {
                    let swipe = scroll.swipe.take().map(|swipe| swipe.moved_to(scroll.offset, at));
                    scroll.glide = swipe.map(|swipe| Glide { first_speed: swipe.speed, since: at });
                }
                _ => {}
            }
        }
        if scroll.glide.is_some() {
            self.animate();
        }
    }

    /// A scrolling list of equal rows, of which only those in and next to the view are laid out.
    pub fn list(
        &mut self,
        scroll: &mut Scroll,
        view: Rect,
        count: usize,
        height: i32,
        row: &mut dyn FnMut(&mut Self, usize, Rect),
    ) {
        // The rows stretch, so that the view begins and ends with a whole one.
        let in_view = (view.h / height).max(1);
        let is_long = count as i32 > in_view;
        let height = if is_long { height.max(view.h / in_view) } else { height };
        let view = if is_long { Rect { h: view.h.min(in_view * height), ..view } } else { view };
        scroll.height = count as i32 * height;
        self.scroll(scroll, view, &mut |ui, area| {
            let all = area.cut_top(count as i32 * height, 0);
            let first = ((view.y - all.y) / height - 1).max(0);
            for index in first..(first + view.h / height + 4).min(count as i32) {
                row(ui, index as usize, Rect::new(all.x, all.y + index * height, all.w, height));
            }
        });
        // A screen reader finds only the rows that are laid out.
        for (text, direction) in [(Text::ReaderScrollUp, -1), (Text::ReaderScrollDown, 1)] {
            let words = self.text(text);
            // The corner tells a screen's lists apart.
            let label = Label::item(words, (view.x + view.y).unsigned_abs() as usize, words);
            if is_long && self.unseen(Control::new(Role::Button, label)) {
                scroll.offset += (direction * view.h) as f32;
            }
        }
    }
}
