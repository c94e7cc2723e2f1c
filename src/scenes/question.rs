//! A dialog with a message and a few answers.

use super::context::Deferred;
use super::parts::page::{self, GAP};
use super::{Context, Scene};
use crate::ui::space::{TIGHT, WIDE};
use crate::ui::{Button, Label, Rect, Scroll, Style, Ui};
use crate::words::Text;

enum Words {
    Text(Text),
    Name(String),
}

struct Answer {
    label: Words,
    /// Done once, as the dialog closes.
    action: Option<Deferred>,
}

pub struct Question {
    title: Text,
    text: String,
    answers: Vec<Answer>,
    scroll: Scroll,
}

impl Question {
    pub fn new(title: Text, text: String) -> Self {
        Self { title, text, answers: Vec::new(), scroll: Scroll::default() }
    }

    pub fn notice(title: Text, text: String) -> Self {
        Self::new(title, text).closing(Text::CommonOk)
    }

    /// The first answer is the suggested one.
    pub fn answer(
        mut self,
        label: Text,
        action: impl FnOnce(&mut Ui, &mut Context) + 'static,
    ) -> Self {
        self.answers.push(Answer { label: Words::Text(label), action: Some(Box::new(action)) });
        self
    }

    /// An answer that is someone's name.
    pub fn answer_named(
        mut self,
        name: String,
        action: impl FnOnce(&mut Ui, &mut Context) + 'static,
    ) -> Self {
        self.answers.push(Answer { label: Words::Name(name), action: Some(Box::new(action)) });
        self
    }

    /// An answer that only closes the dialog.
    pub fn closing(mut self, label: Text) -> Self {
        self.answers.push(Answer { label: Words::Text(label), action: None });
        self
    }

    pub fn or_cancel(self) -> Self {
        self.closing(Text::CommonCancel)
    }
}

impl Scene for Question {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = page::dialog_width(ui, 290);
        let offers = Vec::from_iter(self.answers.iter().enumerate().map(|(index, answer)| {
            let button = match &answer.label {
                Words::Text(text) => Button::new(*text),
                Words::Name(name) => Button::new(Label::item("answer", index, name)).may_cut(),
            };
            if index == 0 { button.primary() } else { button }.gives(index)
        }));
        let words = |ui: &mut Ui, area: &mut Rect| {
            ui.paragraph(area, &self.text, Style::TEXT.centred(), TIGHT)
        };
        let height = ui.measure(width, &mut |ui, area| {
            words(ui, area);
            area.cut_top(0, WIDE);
            ui.buttons(area, &offers);
        });
        let mut area = page::dialog(ui, ui.text(self.title), width, height);
        let buttons = ui.measure(width, &mut |ui, area| _ = ui.buttons(area, &offers));
        let mut buttons = area.cut_bottom(buttons, GAP);
        ui.scroll(&mut self.scroll, area, &mut |ui, area| words(ui, area));
        if let Some(index) = ui.buttons(&mut buttons, &offers) {
            cx.back();
            if let Some(action) = self.answers[index].action.take() {
                action(ui, cx);
            }
        }
    }
}
