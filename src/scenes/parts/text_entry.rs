//! The dialog that asks for a name or a number.

use super::page::{self, GAP};
use super::text_field::TextField;
use crate::records::MAX_NAME_CHARS;
use crate::scenes::{Context, Scene};
use crate::ui::host::Event;
use crate::ui::{Button, Input, Ui};
use crate::words::Text;

type OnText = Box<dyn Fn(&mut Context, &str)>;

pub struct TextEntry {
    title: String,
    field: TextField,
    on_text: OnText,
    has_opened_keyboard: bool,
}

impl TextEntry {
    fn new(title: String, field: TextField, on_text: OnText) -> Self {
        Self { title, field, on_text, has_opened_keyboard: false }
    }

    pub fn name(
        title: String,
        offered: &str,
        on_name: impl Fn(&mut Context, &str) + 'static,
    ) -> Self {
        Self::new(title, TextField::name(offered, MAX_NAME_CHARS), Box::new(on_name))
    }

    /// An empty field is no answer.
    pub fn number(
        title: &str,
        offered: u32,
        on_number: impl Fn(&mut Context, u32) + 'static,
    ) -> Self {
        let on_text = move |cx: &mut Context, digits: &str| {
            if let Ok(number) = digits.parse() {
                on_number(cx, number);
            }
        };
        Self::new(title.to_owned(), TextField::number(offered), Box::new(on_text))
    }

    /// With a first letter that was typed before the dialog opened.
    pub fn begun_with(mut self, letter: char) -> Self {
        self.field.insert(letter.encode_utf8(&mut [0; 4]));
        self
    }
}

impl Scene for TextEntry {
    fn is_dialog(&self) -> bool {
        true
    }

    fn tick(&mut self, ui: &mut Ui, _: &mut Context) {
        if ui.has_system_keyboard && !self.has_opened_keyboard {
            self.has_opened_keyboard = true;
            self.field.open_system_keyboard(ui, &self.title);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = page::dialog_width(ui, 13 * ui.metrics.target);
        let height = self.field.height(ui) + GAP + ui.metrics.target;
        let mut area = page::dialog(ui, &self.title, width, height);
        let [cancel, done] = page::foot(ui, &mut area).columns(GAP);
        let has_entered = self.field.update(ui, area);
        if ui.button(done, Button::new(Text::CommonOk).gold()) || has_entered {
            cx.back();
            (self.on_text)(cx, self.field.text());
        }
        let has_backed_out = ui.input() == Some(&Input::Other(Event::Answered(None)));
        if ui.button(cancel, Button::new(Text::CommonCancel)) || has_backed_out {
            cx.back();
        }
    }
}
