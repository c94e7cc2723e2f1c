//! Areas that scroll by wheel, finger, scroll bar and keyboard.

use super::host::Key;
use super::{Art, Colour, Input, Rect, Ui};

const BAR: i32 = 8;
const WHEEL_PIXELS: f32 = 36.0;
/// Taller than any content, so that cutting rows off it never runs out.
const ENDLESS: i32 = 1 << 24;
/// The time in which a flung list would cover its remaining distance at its present speed.
const GLIDE_MILLIS: f32 = 300.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    offset: f32,
    /// Pixels a millisecond, after a fling.
    speed: f32,
    height: i32,
    clock: u64,
    /// The offset when `clock` was read.
    earlier: f32,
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
}

impl Ui {
    /// Shows content through `view`. The content cuts what it needs off the top of the box it gets.
    pub fn scroll(
        &mut self,
        scroll: &mut Scroll,
        view: Rect,
        content: &mut dyn FnMut(&mut Self, &mut Rect),
    ) {
        let hidden = (scroll.height - view.h).max(0);
        let mut inner = view;
        let track = if hidden > 0 { inner.cut_right(BAR, 2) } else { Rect::default() };
        let thumb_height = (view.h * view.h / scroll.height.max(1)).max(16);
        if hidden > 0 {
            self.steer(scroll, inner, track, thumb_height);
        }
        scroll.offset = scroll.offset.clamp(0.0, hidden as f32);

        let top = view.y - scroll.offset as i32;
        let before = (scroll.height, scroll.offset);
        // The margin leaves room for focus rings at the sides.
        self.clipped(inner.pad(-2, 0), &mut |ui| {
            let mut rest = Rect::new(inner.x, top, inner.w, ENDLESS);
            content(ui, &mut rest);
            scroll.height = rest.y - top;
            if let Some(focused) = ui.take_moved_focus() {
                let margin = 18.min((view.h - focused.h) / 2).max(0);
                let (above, below) =
                    (view.y + margin - focused.y, focused.bottom() + margin - view.bottom());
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
        if before != (scroll.height, scroll.offset) && self.is_painting() {
            self.wake_at(self.now.steady);
        }

        if hidden > 0 {
            self.canvas.frame(Art::Well, track, &[]);
            let y = (before.1 / hidden as f32 * (view.h - thumb_height) as f32) as i32;
            self.canvas.frame(
                Art::Button,
                Rect::new(track.x, view.y + y, BAR, thumb_height),
                &[(Colour::FACE_DARK, Colour::FACE)],
            );
        }
    }

    fn steer(&mut self, scroll: &mut Scroll, inner: Rect, track: Rect, thumb_height: i32) {
        let elapsed = self.now.steady.saturating_sub(scroll.clock).min(100) as f32;
        if let Some(press) = self.press_in(inner).filter(|press| press.by_touch) {
            // A finger that stops a moving list presses nothing.
            if matches!(self.input(), Some(Input::Down(..)))
                && std::mem::take(&mut scroll.speed).abs() > 0.2
            {
                self.use_input();
            }
            if let (Some(&Input::Drag(by)), true) = (self.input(), press.dragged) {
                scroll.offset -= by.y as f32;
            }
            if elapsed > 0.0 && self.is_painting() {
                let share = (elapsed / 40.0).min(1.0);
                scroll.speed += share * ((scroll.offset - scroll.earlier) / elapsed - scroll.speed);
                self.animate();
            }
        } else if scroll.speed.abs() > 0.02 && self.animation {
            if self.is_painting() {
                scroll.offset += scroll.speed * elapsed;
                scroll.speed *= 1.0 - elapsed / GLIDE_MILLIS;
                self.animate();
            }
        } else {
            scroll.speed = 0.0;
        }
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
        if self.is_painting() {
            scroll.clock = self.now.steady;
            scroll.earlier = scroll.offset;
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
        scroll.height = count as i32 * height;
        self.scroll(scroll, view, &mut |ui, area| {
            let all = area.cut_top(count as i32 * height, 0);
            let first = ((view.y - all.y) / height - 1).max(0);
            for index in first..(first + view.h / height + 4).min(count as i32) {
                row(ui, index as usize, Rect::new(all.x, all.y + index * height, all.w, height));
            }
        });
    }
}
