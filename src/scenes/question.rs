//! A dialog with a message and a few answers.

use super::parts::page::{self, GAP};
use super::{Context, Message, Scene};
use crate::ui::{Button, Scroll, Style, Ui, font};
use crate::words::Text;

struct Answer {
    label: Text,
    /// Sent once the dialog is closed.
    message: Option<Message>,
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
    pub fn answer(mut self, label: Text, message: Message) -> Self {
        self.answers.push(Answer { label, message: Some(message) });
        self
    }

    /// An answer that only closes the dialog.
    pub fn closing(mut self, label: Text) -> Self {
        self.answers.push(Answer { label, message: None });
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
        let (width, count) = (page::dialog_width(ui, 290), self.answers.len());
        let across = if count.is_multiple_of(2) { 2 } else { 1 };
        let buttons = count.div_ceil(across) as i32 * (ui.metrics.target + GAP) - GAP;
        let text = font::height(&self.text, width);
        let gap = if text > 0 { 8 } else { 0 };
        let mut area = page::dialog(ui, ui.text(self.title), width, text + gap + buttons);
        let buttons = area.cut_bottom(buttons, gap);
        ui.scroll(&mut self.scroll, area, &mut |ui, area| {
            ui.paragraph(area, &self.text, Style::TEXT.centred(), 0)
        });
        for (index, Answer { label, message }) in self.answers.iter().enumerate() {
            let button =
                if index == 0 { Button::new(*label).primary() } else { Button::new(*label) };
            if ui.button(buttons.cell(index, count, across, GAP), button) {
                cx.back();
                cx.messages.extend(message.clone());
            }
        }
    }
}
