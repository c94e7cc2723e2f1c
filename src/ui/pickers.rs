//! Controls that hold a value: switches, steppers, choices and sliders.

use super::host::reader::{Act, Amount};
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

/// A digit more than the range's end has means that a new number is being typed over the old, so
/// the last digits count: 60 and then 45 give 45.
fn with_digit(so_far: u32, digit: u32, range: &RangeInclusive<u32>) -> u32 {
    let typed = so_far.saturating_mul(10).saturating_add(digit);
    let most_digits = range.end().max(&1).ilog10() + 1;
    if typed < 10_u32.pow(most_digits) {
        return typed;
    }
    let last_digits = (1..=most_digits).rev().map(|count| typed % 10_u32.pow(count));
    let mut fitting = last_digits.filter(|number| number <= range.end());
    fitting.next().filter(|&number| number > 0).unwrap_or(typed)
}

impl Ui {
    /// For a switch that the caller draws.
    pub fn switch_control(&self, label: Text, is_on: bool) -> Control<'static> {
        let value = self.text(if is_on { Text::ControlOn } else { Text::ControlOff });
        Control { is_on: Some(is_on), ..Control::new(Role::Switch, label).with_value(value) }
    }

    /// Places a control that is not drawn, for a screen reader alone. Returns whether it was pressed.
    pub fn unseen(&mut self, control: Control) -> bool {
        self.interact(Rect::default(), Control { pointer_only: true, ..control }).clicked
    }

    /// The steps that the keys or a screen reader make on a control with a value.
    fn steps(&mut self, control: &Control, response: Response) -> i32 {
        match (self.deed(control.label.id).map(|deed| deed.act), control.amount) {
            (Some(Act::StepDown), _) => -1,
            (Some(Act::StepUp), _) => 1,
            (Some(Act::Set(wanted)), Some(Amount { now, most, .. })) => {
                wanted.min(most) as i32 - now as i32
            }
            _ if response.focused => self.axis(Key::Left, Key::Right),
            _ => 0,
        }
    }

    /// A labelled switch. Returns whether it was flipped.
    pub fn switch(&mut self, rect: Rect, label: Text, on: &mut bool) -> bool {
        let response = self.interact(rect, self.switch_control(label, *on));
        *on ^= response.clicked;
        let mut rest = rect;
        let track = rest.cut_right(38, 6).at_most(38, 20);
        let [left, right] = track.columns(0);
        self.ring(track, response);
        if *on {
            self.canvas.frame(Art::Well, track, &[(Colour::BACK, Colour::MINT)]);
            self.canvas.icon(Art::Tick, left, 1, Colour::INK);
        } else {
            self.canvas.frame(Art::Well, track, &[(Colour::BACK, Colour::INK)]);
            self.canvas.icon(Art::Cross, right, 1, Colour::DIM);
        }
        let knob_at = if *on { right } else { left };
        self.button_face(knob_at, ButtonLook::Plain, Response { ringed: false, ..response });
        let is_lit = response.hovered || response.ringed;
        self.caption(
            rest,
            self.text(label),
            if is_lit { Style::new(Colour::SKY) } else { Style::TEXT },
        );
        response.clicked
    }

    /// A value between two arrows. Returns how many steps it was moved.
    pub fn stepper(&mut self, rect: Rect, label: Text, value: &str) -> i32 {
        let (steps, clicked) =
            self.arrows(rect, Control::new(Role::Stepper, label).with_value(value));
        steps + i32::from(clicked)
    }

    /// Returns the arrows' steps, and whether the value itself was clicked.
    fn arrows(&mut self, rect: Rect, control: Control) -> (i32, bool) {
        let value = control.value;
        let mut middle = rect;
        let side = self.metrics.target.min(rect.w / 5).max(20);
        let less = middle.cut_left(side, 1);
        let more = middle.cut_right(side, 1);
        let response = self.interact(middle, control);
        let mut steps = self.steps(&control, response);
        self.ring(rect, response);
        self.canvas.frame(Art::Well, middle, &[]);
        let style =
            if response.hovered { Style::new(Colour::SKY).bold() } else { Style::TEXT.bold() };
        self.caption(middle.pad(3, 0), value, style.centred());

        let name = control.label.words(self.language);
        let place = self.stepping.placed;
        self.stepping.placed += 1;
        let words = self.language.control_less(name);
        let button = Button::new(Label::item("less", place, &words)).symbol(Art::Left);
        steps -= self.arrow(less, button.with_value(value));
        let words = self.language.control_more(name);
        let button = Button::new(Label::item("more", place, &words)).symbol(Art::Right);
        steps += self.arrow(more, button.with_value(value));
        (steps, response.clicked)
    }

    /// The steps that an arrow makes now. They grow the longer it is held.
    fn arrow(&mut self, rect: Rect, button: Button) -> i32 {
        let response = self.button_response(rect, button.pointer_only());
        if !response.pressed {
            // A screen reader clicks without holding anything down.
            return response.clicked.into();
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
        let is_reader_on_phone = self.has_system_keyboard && self.deed(label).is_some();
        let by_touch = is_reader_on_phone || self.press_in(rect).is_some_and(|it| it.by_touch);
        let typed = self.typed_number(label.into(), number, &range);
        let digits = number.to_string();
        let amount = Some(Amount { now: number, least: *range.start(), most: *range.end() });
        let control = Control { amount, ..Control::new(Role::Stepper, label).with_value(&digits) };
        let (steps, clicked) = self.arrows(rect, control);
        if clicked || steps != 0 {
            self.stepping.typing = None;
        }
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

    /// The number as it is being typed, when a digit has just come or gone.
    fn typed_number(&mut self, id: Id, number: u32, range: &RangeInclusive<u32>) -> Option<u32> {
        if !self.will_focus(id) {
            return None;
        }
        let now = self.now.steady;
        let is_going_on = |last: &Typing| last.id == id && now < last.at + TYPING_MILLIS;
        let so_far = self.stepping.typing.filter(is_going_on).map(|last| last.number);
        let typed = if self.held_key(Key::Backspace) {
            so_far.unwrap_or(number) / 10
        } else {
            let digit = self.take(|input| match input {
                Input::Other(Event::Typed(letter)) => letter.to_digit(10),
                _ => None,
            })?;
            with_digit(so_far.unwrap_or(0), digit, range)
        };
        self.stepping.typing = Some(Typing { id, number: typed, at: now });
        Some(typed)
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
        let amount = Some(Amount { now: value as u32, least: 0, most: end as u32 });
        let control = Control { amount, ..Control::new(Role::Slider, label).with_value(&spoken) };
        let response = self.interact(rect, control);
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
        let steps = self.steps(&control, response);
        (steps != 0).then(|| value.saturating_add_signed(steps as isize).min(end))
    }
}
