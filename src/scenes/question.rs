//! A dialog with a message and a few answers.

use super::parts::page::{self, GAP};
use super::{Context, Scene};
use crate::ui::{Button, Scroll, Style, Ui, font};

type Reaction = Box<dyn Fn(&mut Ui, &mut Context)>;

pub struct Question {
    title_key: &'static str,
    text: String,
    /// The key of each answer's label, and what it does once the dialog is closed.
    answers: Vec<(&'static str, Reaction)>,
    scroll: Scroll,
}

impl Question {
    pub fn new(title_key: &'static str, text: String) -> Self {
        Self { title_key, text, answers: Vec::new(), scroll: Scroll::default() }
    }

    pub fn notice(title_key: &'static str, text: String) -> Self {
        Self::new(title_key, text).answer("common.ok", |_, _| {})
    }

    /// The first answer is the suggested one.
    pub fn answer(
        mut self,
        key: &'static str,
        reaction: impl Fn(&mut Ui, &mut Context) + 'static,
    ) -> Self {
        self.answers.push((key, Box::new(reaction)));
        self
    }

    pub fn or_cancel(self) -> Self {
        self.answer("common.cancel", |_, _| {})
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
        let mut area = page::dialog(ui, ui.text(self.title_key), width, text + gap + buttons);
        let buttons = area.cut_bottom(buttons, gap);
        ui.scroll(&mut self.scroll, area, &mut |ui, area| {
            ui.paragraph(area, &self.text, Style::TEXT.centred(), 0)
        });
        for (index, (key, reaction)) in self.answers.iter().enumerate() {
            let button = Button::new(ui.text(key));
            let button = if index == 0 { button.primary() } else { button };
            if ui.button(buttons.cell(index, count, across, GAP), button) {
                cx.back();
                reaction(ui, cx);
            }
        }
    }
}
