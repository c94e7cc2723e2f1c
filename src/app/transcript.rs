//! The screen as text, for a program that drives the game.

use crate::scenes::Stage;
use crate::ui::Placed;
use crate::ui::host::{Event, Phase, Request, Timed};
use std::fmt::Write;

/// What a test driver is told after each frame, if there is one.
#[derive(Default)]
pub struct Transcript {
    /// How many clicks, taps and keys have come.
    presses: usize,
    /// Since the last of them.
    announced: String,
}

impl Transcript {
    /// A line for each field, then one for each control.
    pub fn describe(&mut self, events: &[Timed], requests: &[Request], stage: &Stage) -> String {
        for _ in events.iter().filter(|timed| ends_press(&timed.event)) {
            self.presses += 1;
            self.announced.clear();
        }
        for request in requests {
            if let Request::Announce(text) | Request::TellFocus(text) = request {
                let _ = write!(self.announced, "{} ", text.replace('\n', " "));
            }
        }
        let mut text = format!("{}\n{}", self.presses, self.announced);
        for Placed { label, visible: area, .. } in stage.controls() {
            let label = label.replace('\n', " ");
            let _ = write!(text, "\n{} {} {} {} {label}", area.x, area.y, area.w, area.h);
        }
        text
    }
}

fn ends_press(event: &Event) -> bool {
    matches!(
        event,
        Event::MouseUp(..) | Event::Key { .. } | Event::Touch { phase: Phase::Ended, .. }
    )
}
