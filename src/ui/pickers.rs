//! Controls that hold a value: switches, steppers, choices and sliders.

use super::host::{Event, Key};
use super::{
    Art, Button, ButtonLook, Colour, Control, Id, Input, Label, Rect, Response, Role, Style, Ui,
};
use crate::words::{Named, Text};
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
    typing: Option<Typing>,
    /// How many steppers this pass has placed, which names their arrows.
    pub placed: usize,
}

#[derive(Clone, Copy, Debug)]
struct Typing {
    id: Id,
    number: u32,
    at: u64,
}

/// What was done to a number.
pub enum NumberEdit {
    Set(u32),
    /// A finger asks to type it.
    Tapped,
}

impl Ui {
    /// A labelled switch. Returns whether it was flipped.
    pub fn switch(&mut self, rect: Rect, label: Text, on: &mut bool) -> bool {
        let value = self.text(if *on { Text::ControlOn } else { Text::ControlOff });
        let response = self.interact(rect, Control::new(Role::Switch, label).with_value(value));
        *on ^= response.clicked;
        let mut rest = rect;
        let track = rest.cut_right(38, 6).at_most(38, 20);
        let [left, right] = track.columns(0);
        let (ground, sign, sign_colour, sign_at, knob_at) = match on {
            true => (Colour::MINT, Art::Tick, Colour::INK, left, right),
            false => (Colour::INK, Art::Cross, Colour::DIM, right, left),
        };
        self.ring(track, response);
        self.canvas.frame(Art::Well, track, &[(Colour::BACK, ground)]);
        self.canvas.icon(sign, sign_at, 1, sign_colour);
        self.button_face(knob_at, ButtonLook::Plain, Response { ringed: false, ..response });
        let is_lit = response.hovered || response.ringed;
        self.caption(
            rest,
            self.text(label),
            if is_lit { Style::new(Colour::GOLD) } else { Style::TEXT },
        );
        response.clicked
    }

    /// A value between two arrows. Returns how many steps it was moved.
    pub fn stepper(&mut self, rect: Rect, label: Text, value: &str) -> i32 {
        let (steps, clicked) = self.arrows(rect, label, value);
        steps + i32::from(clicked)
    }

    /// Returns the arrows' steps, and whether the value itself was clicked.
    fn arrows(&mut self, rect: Rect, label: Text, value: &str) -> (i32, bool) {
        let mut middle = rect;
        let side = self.metrics.target.min(rect.w / 5).max(20);
        let (less, more) = (middle.cut_left(side, 1), middle.cut_right(side, 1));
        let response = self.interact(middle, Control::new(Role::Stepper, label).with_value(value));
        let mut steps = if response.focused { self.axis(Key::Left, Key::Right) } else { 0 };
        self.ring(rect, response);
        self.canvas.frame(Art::Well, middle, &[]);
        let style = if response.hovered { Style::HEADING } else { Style::TEXT.bold() };
        self.caption(middle.pad(3, 0), value, style.centred());

        let (name, place) = (self.text(label), self.stepping.placed);
        self.stepping.placed += 1;
        steps -= self.arrow(
            less,
            Label::item("less", place, &self.language.control_less(name)),
            Art::Left,
        );
        steps += self.arrow(
            more,
            Label::item("more", place, &self.language.control_more(name)),
            Art::Right,
        );
        (steps, response.clicked)
    }

    /// The steps that an arrow makes now. They grow the longer it is held.
    fn arrow(&mut self, rect: Rect, label: Label, icon: Art) -> i32 {
        let response = self.button_response(rect, Button::new(label).symbol(icon).pointer_only());
        if !response.pressed {
            return 0;
        }
        let Some(press) = self.press_in(rect) else {
            return 0;
        };
        let has_repeated = self.stepping.last_repeat > press.since;
        if response.clicked {
            return i32::from(!has_repeated);
        }
        let due = if has_repeated {
            self.stepping.last_repeat + REPEAT_MILLIS
        } else {
            press.since + REPEAT_DELAY
        };
        self.wake_at(due.max(self.now.steady + 1));
        if self.now.steady < due || self.is_painting() {
            return 0;
        }
        self.stepping.last_repeat = self.now.steady;
        1 << ((self.now.steady - press.since) / 1500).min(6)
    }

    /// Steps round a list of options.
    pub fn cycle<T: Clone + PartialEq>(
        &mut self,
        rect: Rect,
        label: Text,
        value: &mut T,
        options: &[T],
        name: &str,
    ) {
        let index = options.iter().position(|option| option == value).unwrap_or(0) as i32;
        let steps = self.stepper(rect, label, name);
        if steps != 0 && !options.is_empty() {
            *value =
                options[(index + steps.signum()).rem_euclid(options.len() as i32) as usize].clone();
        }
    }

    /// A stepper for a number, which can also be typed.
    pub fn number(
        &mut self,
        rect: Rect,
        label: Text,
        number: u32,
        range: RangeInclusive<u32>,
    ) -> Option<NumberEdit> {
        let within = |number: u32| NumberEdit::Set(number.clamp(*range.start(), *range.end()));
        let by_touch = self.press_in(rect).is_some_and(|press| press.by_touch);
        let typed = self.typed_number(label.into(), *range.end());
        let (steps, clicked) = self.arrows(rect, label, &number.to_string());
        if clicked && by_touch {
            return Some(NumberEdit::Tapped);
        }
        if clicked {
            self.focus_for_keys(label.into());
        }
        if steps == 0 {
            typed.map(within)
        } else {
            Some(within(number.saturating_add_signed(steps)))
        }
    }

    /// The digits typed so far, when one more has just come.
    fn typed_number(&mut self, id: Id, most: u32) -> Option<u32> {
        if !self.will_focus(id) {
            return None;
        }
        let digit = self.take(|input| match input {
            Input::Other(Event::Typed(letter)) => letter.to_digit(10),
            _ => None,
        })?;
        let now = self.now.steady;
        let start = match self.stepping.typing {
            Some(last) if last.id == id && now < last.at + TYPING_MILLIS && last.number <= most => {
                last.number
            }
            _ => 0,
        };
        self.stepping.typing = Some(Typing { id, number: start * 10 + digit, at: now });
        Some(start * 10 + digit)
    }

    /// Buttons of which one stays down, in rows of `across`. Returns whether another was chosen.
    pub fn choice<T: Named + Copy + PartialEq>(
        &mut self,
        rect: Rect,
        value: &mut T,
        options: &[T],
        across: usize,
    ) -> bool {
        let before = *value;
        for (index, &option) in options.iter().enumerate() {
            let button = Button::new(option.text()).selected(option == before);
            if self.button(rect.cell(index, options.len(), across, 3), button) {
                *value = option;
            }
        }
        *value != before
    }

    /// A knob on a track from 0 to `end`. Returns where it was moved to.
    pub fn slider(&mut self, rect: Rect, label: Text, value: usize, end: usize) -> Option<usize> {
        const KNOB: i32 = 12;
        let spoken = format!("{value} / {end}");
        let response = self.interact(rect, Control::new(Role::Slider, label).with_value(&spoken));
        let track = rect.pad(KNOB / 2, 0);
        let length = i64::from(track.w.max(1));
        let x = track.x + (length * value as i64 / end.max(1) as i64) as i32;
        self.bar(rect.at_most(rect.w, 8), (x - rect.x) as f32 / rect.w.max(1) as f32, Colour::SKY);
        let knob = Rect::new(x - KNOB / 2, rect.y, KNOB, rect.h).at_most(KNOB, 22);
        self.button_face(knob, ButtonLook::Plain, response);
        if let Some(at) = self.press_in(rect).and(self.pointer.at) {
            let along = i64::from(at.x - track.x).clamp(0, length);
            return Some(((along * end as i64 + length / 2) / length) as usize);
        }
        let steps = if response.focused { self.axis(Key::Left, Key::Right) } else { 0 };
        (steps != 0).then(|| value.saturating_add_signed(steps as isize).min(end))
    }
}
