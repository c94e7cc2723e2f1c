//! The dialog for a position's size and mine total.

use super::editor::Editor;
use super::sheet::Sheet;
use crate::mines::{Level, Size, Spec};
use crate::scenes::parts::page;
use crate::scenes::parts::text_entry::TextEntry;
use crate::scenes::{Context, Reply, Scene};
use crate::ui::{Button, NumberEdit, Rect, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

#[derive(Default)]
struct Field {
    value: usize,
    typed: Reply<u32>,
}

pub struct Measures {
    width: Field,
    height: Field,
    mines: Field,
    /// A new position, which takes the place of the present one only on OK.
    blank: Option<Sheet>,
}

impl Field {
    fn new(value: usize) -> Self {
        Self { value, ..Self::default() }
    }

    fn take_typed(&mut self, most: usize) {
        self.value = self.typed.take().map_or(self.value, |it| (it as usize).clamp(1, most));
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect, label: Text, most: usize) {
        let rect = page::field(ui, area, label);
        let value = self.value.min(most) as u32;
        match ui.number(rect, label, value, 1..=most as u32) {
            Some(NumberEdit::Set(number)) => self.value = number as usize,
            Some(NumberEdit::Tapped) => {
                let reply = self.typed.clone();
                cx.push(TextEntry::number(ui.text(label), value, move |_, it| reply.send(it)));
            }
            None => {}
        }
    }
}

impl Measures {
    pub fn new(cx: &Context) -> Self {
        let sheet = cx.any_board.sheet();
        Self::of(sheet.size(), sheet.mines())
    }

    pub fn for_blank(spec: Spec) -> Self {
        Self { blank: Some(Sheet::blank(spec)), ..Self::of(spec.size(), spec.mines()) }
    }

    fn of(size: Size, mines: usize) -> Self {
        let width = Field::new(size.width());
        let height = Field::new(size.height());
        Self { width, height, mines: Field::new(mines), blank: None }
    }

    fn content(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let Some(size) = Size::new(self.width.value, self.height.value) else {
            return;
        };
        let chosen = Level::of(size, self.mines.value);
        let offer = |&level: &Level| {
            Some(Button::new(level.text()).selected(level == chosen).gives(level.spec()?))
        };
        let level = ui.buttons(area, &Vec::from_iter(Level::VARIANTS.iter().filter_map(offer)));
        self.width.update(ui, cx, area, Text::CustomWidth, Size::MAX_SIDE);
        self.height.update(ui, cx, area, Text::CustomHeight, Size::MAX_SIDE);
        self.mines.update(ui, cx, area, Text::AnyTotal, size.area());
        if let Some(spec) = level {
            *self = Self { blank: self.blank.take(), ..Self::of(spec.size(), spec.mines()) };
        }
        let cancel = Button::new(Text::CommonCancel).gives(false);
        let done = Button::new(Text::CommonOk).primary().gives(true);
        if let Some(is_done) = ui.buttons(area, &[cancel, done]) {
            cx.back();
            if is_done {
                let present = cx.any_board.sheet();
                self.blank.as_ref().unwrap_or(&present).measured(size, self.mines.value).keep(cx);
                if self.blank.is_some() {
                    cx.push(Editor::new(cx));
                }
            }
        }
    }
}

impl Scene for Measures {
    fn is_dialog(&self) -> bool {
        true
    }

    fn tick(&mut self, _: &mut Ui, _: &mut Context) {
        self.width.take_typed(Size::MAX_SIDE);
        self.height.take_typed(Size::MAX_SIDE);
        self.mines.take_typed(self.width.value * self.height.value);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let title = ui.text(Text::AnyMeasures);
        page::measured_dialog(ui, title, &mut |ui, area| self.content(ui, cx, area));
    }
}
