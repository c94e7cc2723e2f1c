//! A line of text, typed on a keyboard, a phone's own keyboard or a drawn grid of letters.

use super::page::GAP;
use crate::ui::host::{Event, Key, Request};
use crate::ui::{Art, Button, Colour, Control, Input, Label, Rect, Role, Style, Ui, font};
use crate::words::Text;

const LETTERS: [&str; 4] = ["1234567890-", "qwertyuiopå", "asdfghjklöä", "zxcvbnm"];
const COLUMNS: usize = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Name,
    Code,
    Number,
}

pub struct TextField {
    content: Content,
    text: String,
    limit: usize,
    /// The text was offered, and the first letter typed replaces it.
    is_offered: bool,
    /// Shift turns the case that the next letter would have.
    shift: bool,
}

impl TextField {
    pub fn name(offered: &str, limit: usize) -> Self {
        Self {
            content: Content::Name,
            text: offered.to_owned(),
            limit,
            is_offered: true,
            shift: false,
        }
    }

    pub fn code(limit: usize) -> Self {
        Self { content: Content::Code, ..Self::name("", limit) }
    }

    pub fn number(offered: u32) -> Self {
        Self { content: Content::Number, ..Self::name(&offered.to_string(), 5) }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    pub fn height(&self, ui: &Ui) -> i32 {
        if ui.has_system_keyboard {
            ui.metrics.target + GAP
        } else {
            24 + GAP + 4 * ui.metrics.target + GAP
        }
    }

    pub fn open_system_keyboard(&self, ui: &mut Ui, title: &str) {
        let is_number = self.content == Content::Number;
        ui.request(Request::AskText { title: title.into(), offered: self.text.clone(), is_number });
    }

    /// Returns whether Enter was pressed in the field.
    pub fn update(&mut self, ui: &mut Ui, mut area: Rect) -> bool {
        if let Some(Input::Other(Event::Answered(Some(answer)))) = ui.input().cloned() {
            self.text.clear();
            self.insert(&answer);
            ui.use_input();
            return true;
        }
        match ui.take(|input| match input {
            Input::Other(Event::Typed(letter)) => Some(letter.to_string()),
            Input::Other(Event::Pasted(text)) => text.clone(),
            _ => None,
        }) {
            Some(text) => self.insert(&text),
            None if ui.held_key(Key::Backspace) => self.erase(),
            None => {}
        }
        let label = match self.content {
            Content::Name => Text::TypingName,
            Content::Code => Text::OpenCode,
            Content::Number => Text::TypingNumber,
        };
        // The space itself comes as typed text.
        let has_entered = ui.will_focus(label) && !ui.held_key(Key::Space) && ui.key(Key::Enter);
        let rect = area.cut_top(if ui.has_system_keyboard { ui.metrics.target } else { 24 }, GAP);
        let control = Control { preferred: true, ..Control::new(Role::TextField, label) };
        let response = ui.interact(rect, control.with_value(&self.text));
        self.is_offered &= !response.clicked;
        ui.ring(rect, response);
        self.draw(ui, rect);
        if !ui.has_system_keyboard {
            match self.content {
                Content::Name | Content::Code => self.letter_keys(ui, area),
                Content::Number => self.digit_keys(ui, area),
            }
        } else if response.clicked {
            self.open_system_keyboard(ui, ui.text(label));
        }
        has_entered
    }

    pub fn insert(&mut self, text: &str) {
        // Such as the Space that opened the dialog.
        if self.is_offered && text.trim().is_empty() {
            return;
        }
        if std::mem::take(&mut self.is_offered) {
            self.text.clear();
        }
        let room = self.limit.saturating_sub(self.text.chars().count());
        let fits = |letter: &char| match self.content {
            Content::Name | Content::Code => !letter.is_control(),
            Content::Number => letter.is_ascii_digit(),
        };
        let added: String = text.chars().filter(fits).take(room).collect();
        self.text += &added;
        self.shift = false;
    }

    fn erase(&mut self) {
        self.is_offered = false;
        self.text.pop();
    }

    fn draw(&self, ui: &mut Ui, rect: Rect) {
        let mut inside = ui.paper(rect).pad(4, 2);
        if self.content == Content::Name {
            let count = format!("{}/{}", self.text.chars().count(), self.limit);
            ui.caption(inside.cut_right(32, 2), &count, Style::PRINT_DIM.right());
        }
        let shown = font::fitting_end(&self.text, inside.w - 3, true);
        let written = inside.cut_left(font::width(shown, true), 1);
        if self.is_offered && !shown.is_empty() {
            ui.canvas.fill(written.pad(-1, 0), Colour::NOTE_TINT);
        }
        ui.caption(written, shown, Style::PRINT.bold());
        ui.canvas.fill(Rect { w: 2, ..inside }.pad(0, 1), Colour::PRINT_BLUE);
    }

    /// As on a phone: Erase stands beside the 0.
    fn digit_keys(&mut self, ui: &mut Ui, area: Rect) {
        let pad = area.centred(area.w.min(6 * ui.metrics.target), area.h);
        let key = |place| pad.cell(place, 12, 3, 1);
        for digit in 0..10 {
            let rect = key(if digit == 0 { 10 } else { digit - 1 });
            let text = digit.to_string();
            if ui.button(rect, Button::new(Label::item("digit", digit, &text)).pointer_only()) {
                self.insert(&text);
            }
        }
        if ui.button(key(11), Button::new(Text::TypingErase).pointer_only().only(Art::Erase)) {
            self.erase();
        }
    }

    fn letter_keys(&mut self, ui: &mut Ui, area: Rect) {
        let starts_word = self.is_offered || self.text.is_empty() || self.text.ends_with(' ');
        let is_capital = (self.content == Content::Code || starts_word) != self.shift;
        let key = |row: usize, column: usize| area.row(row, 4, 1).column(column, COLUMNS, 1);
        for (row, letters) in LETTERS.iter().enumerate() {
            for (column, letter) in letters.chars().enumerate() {
                let letter =
                    if is_capital { letter.to_uppercase().collect() } else { letter.to_string() };
                let rect = key(row, column + usize::from(row == 3));
                if ui.button(
                    rect,
                    Button::new(Label::item("letter", row * COLUMNS + column, &letter))
                        .pointer_only(),
                ) {
                    self.insert(&letter);
                }
            }
        }
        let special = |label: Text| Button::new(label).pointer_only();
        let [shift, space, erase] =
            [Text::TypingShift, Text::TypingSpace, Text::TypingErase].map(special);
        self.shift ^= ui.button(key(3, 0), shift.only(Art::Shift).selected(is_capital));
        let bar = Rect { w: key(3, 9).right() - key(3, 8).x, ..key(3, 8) };
        if ui.button(bar, space.showing("_")) {
            self.insert(" ");
        }
        if ui.button(key(3, 10), erase.only(Art::Erase)) {
            self.erase();
        }
    }
}
