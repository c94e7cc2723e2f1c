//! Short messages over the top of any scene.

use crate::ui::{Colour, Point, Rect, Style, Ui, font};

const LEAST_MILLIS: u64 = 2_000;
const MILLIS_A_LETTER: u64 = 60;

struct Toast {
    text: String,
    is_warning: bool,
    /// When it goes away, once it has been shown.
    until: Option<u64>,
}

/// Shown one at a time, so that none is missed.
#[derive(Default)]
pub struct Toasts {
    queue: Vec<Toast>,
    rect: Rect,
}

impl Toasts {
    pub fn tell(&mut self, text: String) {
        self.add(text, false);
    }

    pub fn warn(&mut self, text: String) {
        self.add(text, true);
    }

    fn add(&mut self, text: String, is_warning: bool) {
        // Good news that has been seen need not keep anything waiting.
        self.queue.retain(|old| old.text != text && (old.is_warning || old.until.is_none()));
        self.queue.push(Toast { text, is_warning, until: None });
    }

    /// Returns whether a message was there.
    pub fn dismiss_at(&mut self, at: Point) -> bool {
        let is_hit = !self.queue.is_empty() && self.rect.contains(at);
        if is_hit {
            self.queue.remove(0);
            self.rect = Rect::default();
        }
        is_hit
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        let now = ui.now.steady;
        self.queue.retain(|toast| toast.until.is_none_or(|until| now < until));
        let Some(toast) = self.queue.first_mut() else {
            return;
        };
        let until = *toast.until.get_or_insert_with(|| {
            ui.announce(toast.text.clone());
            now + LEAST_MILLIS + MILLIS_A_LETTER * toast.text.len() as u64
        });
        ui.wake_at(until);
        let safe = ui.metrics.safe.inset(4);
        let width = (font::width(&toast.text, false) + 32).min(safe.w).min(420);
        let height = font::height(&toast.text, width - 32) + 12;
        self.rect = Rect { y: safe.y, ..safe.centred(width, height) };
        let (icon, ground) = if toast.is_warning {
            ("warning", Colour::BAD_TINT)
        } else {
            ("tick", Colour::GOOD_TINT)
        };
        ui.canvas.frame("paper", self.rect, &[(Colour::PAPER, ground)]);
        let mut inside = self.rect.pad(8, 6);
        ui.canvas.icon(icon, inside.cut_left(9, 7), 1, Colour::PRINT);
        ui.paragraph(&mut inside, &toast.text, Style::PRINT, 0);
    }
}
