//! Controls that hold a value: switches, steppers, choices and sliders.

use super::host::{Event, Key};
use super::{Button, Colour, Control, Input, Rect, Style, Ui};
use std::ops::RangeInclusive;

/// A held arrow starts to repeat after this long.
const REPEAT_DELAY: u64 = 400;
const REPEAT_MILLIS: u64 = 60;
/// Digits typed further apart than this begin a new number.
const TYPING_MILLIS: u64 = 1500;

/// What the steppers remember between passes.
#[derive(Debug, Default)]
pub(super) struct Stepping {
    last_repeat: u64,
    typed: u32,
    typed_at: u64,
    typed_in: Rect,
}

impl Ui {
    /// A labelled switch. Returns whether it was flipped.
    pub fn switch(&mut self, rect: Rect, label: &str, on: &mut bool) -> bool {
        let value = self.text(if *on { "control.on" } else { "control.off" });
        let response = self.interact(rect, Control { value, ..Control::new(label) });
        *on ^= response.clicked;
        let mut rest = rect;
        let track = rest.cut_right(38, 6).at_most(38, 20);
        self.ring(track, response);
        self.canvas.frame(
            "well",
            track,
            &[(Colour::BACK, if *on { Colour::MINT } else { Colour::INK })],
        );
        let [left, right] = track.columns(0);
        self.canvas.icon(
            if *on { "tick" } else { "cross" },
            if *on { left } else { right },
            1,
            if *on { Colour::INK } else { Colour::DIM },
        );
        self.button_face(
            if *on { right } else { left },
            Button::default(),
            super::Response { ringed: false, ..response },
        );
        self.caption(
            rest,
            label,
            if response.hovered || response.ringed {
                Style::new(Colour::GOLD)
            } else {
                Style::TEXT
            },
        );
        response.clicked
    }

    /// A value between two arrows. Returns how many steps it was moved.
    pub fn stepper(&mut self, rect: Rect, label: &str, value: &str) -> i32 {
        let (steps, clicked) = self.arrows(rect, label, value);
        steps + i32::from(clicked)
    }

    /// Returns the arrows' steps, and whether the value itself was clicked.
    fn arrows(&mut self, rect: Rect, label: &str, value: &str) -> (i32, bool) {
        let mut middle = rect;
        let side = self.metrics.target.min(rect.w / 5).max(20);
        let arrows =
            [(middle.cut_left(side, 1), "left", -1), (middle.cut_right(side, 1), "right", 1)];
        let response = self.interact(middle, Control { value, ..Control::new(label) });
        let mut steps = if response.focused { self.axis(Key::Left, Key::Right) } else { 0 };
        self.ring(rect, response);
        self.canvas.frame("well", middle, &[]);
        self.caption(
            middle.pad(3, 0),
            value,
            if response.hovered { Style::HEADING } else { Style::TEXT.bold() }.centred(),
        );
        for (rect, icon, step) in arrows {
            let label = self
                .fill(if step < 0 { "control.less" } else { "control.more" }, &[("label", &label)]);
            let response =
                self.button_response(rect, Button::new(&label).symbol(icon).pointer_only());
            let since = self.press_in(rect).filter(|_| response.pressed).map(|press| press.since);
            steps += step * since.map_or(0, |since| self.repeats(since, response.clicked));
        }
        (steps, response.clicked)
    }

    /// The steps that an arrow held since then makes now. They grow the longer it is held.
    fn repeats(&mut self, since: u64, released: bool) -> i32 {
        let has_repeated = self.stepping.last_repeat > since;
        if released {
            return i32::from(!has_repeated);
        }
        let due = if has_repeated {
            self.stepping.last_repeat + REPEAT_MILLIS
        } else {
            since + REPEAT_DELAY
        };
        self.wake_at(due.max(self.now.steady + 1));
        if self.now.steady < due {
            return 0;
        }
        self.stepping.last_repeat = self.now.steady;
        1 << ((self.now.steady - since) / 1500).min(6)
    }

    /// Steps round a list of options.
    pub fn cycle<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        label: &str,
        value: &mut T,
        options: &[T],
        name: &str,
    ) {
        let index = options.iter().position(|option| option == value).unwrap_or(0) as i32;
        let steps = self.stepper(rect, label, name);
        if steps != 0 {
            *value = options[(index + steps.signum()).rem_euclid(options.len() as i32) as usize];
        }
    }

    /// A stepper for a number, which can also be typed.
    pub fn number(
        &mut self,
        rect: Rect,
        label: &str,
        number: u32,
        range: RangeInclusive<u32>,
    ) -> u32 {
        let digit = |input: &Input| match input {
            Input::Other(Event::Typed(letter)) => letter.to_digit(10),
            _ => None,
        };
        let mut number = number;
        if self.will_focus(label)
            && let Some(digit) = self.take(digit)
        {
            let Stepping { typed, typed_at, typed_in, .. } = &mut self.stepping;
            let goes_on = *typed_in == rect
                && self.now.steady < *typed_at + TYPING_MILLIS
                && *typed * 10 <= *range.end();
            (*typed, *typed_at, *typed_in) =
                (if goes_on { *typed * 10 + digit } else { digit }, self.now.steady, rect);
            number = *typed;
        }
        let (steps, clicked) = self.arrows(rect, label, &number.to_string());
        if clicked {
            self.focus_for_typing(label);
        }
        number.saturating_add_signed(steps).clamp(*range.start(), *range.end())
    }

    /// Buttons of which one stays down, in rows of `across`. Returns the one that was pressed.
    pub fn choice(
        &mut self,
        rect: Rect,
        labels: &[&str],
        chosen: usize,
        across: usize,
    ) -> Option<usize> {
        let mut pressed = None;
        for (index, label) in labels.iter().enumerate() {
            if self.button(
                rect.cell(index, labels.len(), across, 3),
                Button::new(label).selected(index == chosen),
            ) {
                pressed = Some(index);
            }
        }
        pressed
    }

    /// A knob on a track from 0 to `end`. Returns where it was moved to.
    pub fn slider(&mut self, rect: Rect, label: &str, value: usize, end: usize) -> Option<usize> {
        const KNOB: i32 = 12;
        let spoken = format!("{value} / {end}");
        let response = self.interact(rect, Control { value: &spoken, ..Control::new(label) });
        let track = rect.pad(KNOB / 2, 0);
        let length = i64::from(track.w.max(1));
        let x = track.x + (length * value as i64 / end.max(1) as i64) as i32;
        self.bar(rect.at_most(rect.w, 8), (x - rect.x) as f32 / rect.w.max(1) as f32, Colour::SKY);
        self.button_face(
            Rect::new(x - KNOB / 2, rect.y, KNOB, rect.h).at_most(KNOB, 22),
            Button::default(),
            response,
        );
        if let Some(at) = self.press_in(rect).and(self.pointer.at) {
            return Some(
                ((i64::from(at.x - track.x).clamp(0, length) * end as i64 + length / 2) / length)
                    as usize,
            );
        }
        let steps = if response.focused { self.axis(Key::Left, Key::Right) } else { 0 };
        (steps != 0).then(|| value.saturating_add_signed(steps as isize).min(end))
    }
}
