//! The dialog that asks for a name.

use super::page::{self, GAP};
use super::text_field::TextField;
use crate::records::MAX_NAME_CHARS;
use crate::scenes::{Context, Scene};
use crate::ui::{Button, Ui};

type Named = Box<dyn Fn(&mut Context, &str)>;

pub struct NameEntry {
    title: String,
    field: TextField,
    named: Named,
}

impl NameEntry {
    pub fn new(title: String, offered: &str, named: impl Fn(&mut Context, &str) + 'static) -> Self {
        Self { title, field: TextField::name(offered, MAX_NAME_CHARS), named: Box::new(named) }
    }

    /// Asks for the name that a finished game is listed under, and remembers it for the next.
    pub fn for_record(title: String, offered: &str, id: String, seat: usize) -> Self {
        Self::new(title, offered, move |cx, name| {
            cx.records.rename(&id, seat, name);
            cx.change_settings(|settings| name.clone_into(&mut settings.name));
        })
    }
}

impl Scene for NameEntry {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = page::dialog_width(ui, 13 * ui.metrics.target);
        let height = TextField::height(ui) + GAP + ui.metrics.target;
        let mut area = page::dialog(ui, &self.title, width, height);
        let [cancel, done] = page::foot(ui, &mut area).columns(GAP);
        let entered = self.field.update(ui, area, ui.text("text.name"));
        if ui.button(done, Button::new(ui.text("common.ok")).gold()) || entered {
            cx.back();
            (self.named)(cx, self.field.text());
        }
        if ui.button(cancel, Button::new(ui.text("common.cancel"))) {
            cx.back();
        }
    }
}
