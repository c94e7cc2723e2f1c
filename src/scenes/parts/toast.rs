//! Short messages over the top of any scene.

use crate::ui::{Art, Colour, Point, Rect, Style, Ui, font};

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
    pub fn dismiss_at(&mut self, ui: &Ui, at: Point) -> bool {
        let is_shown = self.queue.first().is_some_and(|toast| toast.until.is_some());
        let is_hit = is_shown && self.place(ui).is_some_and(|rect| rect.contains(at));
        if is_hit {
            self.queue.remove(0);
        }
        is_hit
    }

    pub fn clear(&mut self) {
        self.queue.clear();
    }

    /// Takes away the message whose time is up, and starts the next one's.
    pub fn expire_and_announce(&mut self, ui: &mut Ui) {
        let now = ui.now.steady;
        self.queue.retain(|toast| toast.until.is_none_or(|until| now < until));
        if let Some(toast) = self.queue.first_mut() {
            if toast.until.is_none() {
                ui.announce(toast.text.clone());
            }
            let reading = LEAST_MILLIS + MILLIS_A_LETTER * toast.text.len() as u64;
            ui.wake_at(*toast.until.get_or_insert(now + reading));
        }
    }

    fn place(&self, ui: &Ui) -> Option<Rect> {
        let toast = self.queue.first()?;
        let safe = ui.metrics.safe.inset(4);
        let width = (font::width(&toast.text, false) + 32).min(safe.w).min(420);
        let height = font::height(&toast.text, width - 32) + 12;
        Some(Rect { y: safe.y, ..safe.centred(width, height) })
    }

    pub fn draw(&self, ui: &mut Ui) {
        let (Some(toast), Some(rect)) = (self.queue.first(), self.place(ui)) else {
            return;
        };
        let (icon, ground) = match toast.is_warning {
            true => (Art::Warning, Colour::BAD_TINT),
            false => (Art::Tick, Colour::GOOD_TINT),
        };
        ui.canvas.frame(Art::Paper, rect, &[(Colour::PAPER, ground)]);
        let mut inside = rect.pad(8, 6);
        ui.canvas.icon(icon, inside.cut_left(9, 7), 1, Colour::PRINT);
        ui.paragraph(&mut inside, &toast.text, Style::PRINT, 0);
    }
}
