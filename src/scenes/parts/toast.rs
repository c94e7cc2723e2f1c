//! Short messages on any scene. Each goes where it hides the least.

use crate::ui::space::GAP;
use crate::ui::{Art, Colour, Point, Rect, Style, Ui, font};

const LEAST_MILLIS: u64 = 2_000;
const MILLIS_A_LETTER: u64 = 60;
/// One line where it can be, or else narrow enough for a side panel.
const WIDTHS: [i32; 3] = [420, 260, 170];
/// The icon and the margins.
const BESIDE_WORDS: i32 = 32;

struct Toast {
    text: String,
    is_warning: bool,
    /// When it goes away, once it has been shown.
    until: Option<u64>,
    /// Where it was last drawn.
    rect: Rect,
}

impl Toast {
    /// It stays where it is for as long as it hides nothing.
    fn place(&self, ui: &Ui) -> Rect {
        let safe = ui.metrics.safe.inset(GAP);
        let mut places = Vec::new();
        for most in WIDTHS {
            let width = (font::width(&self.text, false) + BESIDE_WORDS).min(safe.w).min(most);
            let height = font::height(&self.text, width - BESIDE_WORDS) + 12;
            for x in [safe.centred(width, height).x, safe.right() - width, safe.x] {
                let tops = (safe.y..=safe.y.max(safe.bottom() - height)).step_by(GAP as usize);
                places.extend(tops.map(|y| Rect::new(x, y, width, height)));
            }
        }
        if places.contains(&self.rect) && ui.hidden_by(self.rect) == 0 {
            return self.rect;
        }
        places.into_iter().min_by_key(|&place| ui.hidden_by(place)).unwrap_or(safe)
    }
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
        self.queue.push(Toast { text, is_warning, until: None, rect: Rect::default() });
    }

    /// Returns whether a message was there.
    pub fn dismiss_at(&mut self, at: Point) -> bool {
        let is_hit = self.queue.first().is_some_and(|toast| toast.rect.contains(at));
        if is_hit {
            self.queue.remove(0);
        }
        is_hit
    }

    pub fn withdraw(&mut self, text: &str) {
        self.queue.retain(|toast| toast.text != text);
    }

    pub fn withdraw_good_news(&mut self) {
        self.queue.retain(|toast| toast.is_warning);
    }

    pub fn clear(&mut self) {
        self.queue.clear();
    }

    /// Takes away the message whose time is up.
    pub fn expire(&mut self, now: u64) {
        self.queue.retain(|toast| toast.until.is_none_or(|until| now < until));
    }

    /// Reads out the message that has just been drawn for the first time, and starts its time.
    pub fn announce(&mut self, ui: &mut Ui) {
        let now = ui.now.steady;
        if let Some(toast) = self.queue.first_mut() {
            if toast.until.is_none() {
                ui.announce(toast.text.clone());
            }
            let reading = LEAST_MILLIS + MILLIS_A_LETTER * toast.text.len() as u64;
            ui.wake_at(*toast.until.get_or_insert(now + reading));
        }
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        let Some(toast) = self.queue.first_mut() else {
            return;
        };
        let rect = toast.place(ui);
        toast.rect = rect;
        let (icon, ground) = if toast.is_warning {
            (Art::Warning, Colour::BAD_TINT)
        } else {
            (Art::Tick, Colour::GOOD_TINT)
        };
        ui.canvas.frame(Art::Paper, rect, &[(Colour::PAPER, ground)]);
        let mut inside = rect.pad(8, 6);
        ui.canvas.icon(icon, inside.cut_left(9, 7), 1, Colour::PRINT);
        ui.paragraph(&mut inside, &toast.text, Style::PRINT, 0);
    }
}
