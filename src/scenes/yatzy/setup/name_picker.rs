//! A seat's name, picked from those who have played.

use crate::scenes::Scene;
use crate::scenes::context::Context;
use crate::scenes::faces::Face;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::TextEntry;
use crate::ui::{Art, Button, Label, Scroll, Ui};
use crate::words::{Text, is_numbered_player};

struct NamePicker {
    title: String,
    offered: String,
    seat: usize,
    names: Vec<String>,
    scroll: Scroll,
}

/// With no one to pick, it goes straight to typing.
pub fn open(cx: &mut Context, title: String, offered: &str, seat: usize) {
    let is_seated = |name: &String| {
        cx.settings().players.iter().any(|player| player.name.to_lowercase() == name.to_lowercase())
    };
    let mut names = Vec::from_iter(cx.records.history().people().into_iter().map(|it| it.name));
    names.retain(|name| !is_numbered_player(name) && !is_seated(name));
    if names.is_empty() {
        cx.push(typing(title, offered, seat));
    } else {
        cx.push(NamePicker {
            title,
            offered: offered.into(),
            seat,
            names,
            scroll: Scroll::default(),
        });
    }
}

fn typing(title: String, offered: &str, seat: usize) -> TextEntry {
    TextEntry::name(title, offered, move |cx, name| name_seat(cx, seat, name))
}

fn name_seat(cx: &mut Context, seat: usize, name: &str) {
    cx.change_settings(|settings| {
        if let Some(player) = settings.players.get_mut(seat) {
            name.clone_into(&mut player.name);
        }
    });
}

impl Scene for NamePicker {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let step = ui.metrics.target + GAP;
        let rows = self.names.len().div_ceil(2);
        let width = page::dialog_width(ui, 290);
        let mut area = page::dialog(ui, &self.title, width, (rows.min(6) as i32 + 1) * step);
        let [cancel, new] = page::foot(ui, &mut area).columns(GAP);
        ui.list(&mut self.scroll, area, rows, step, &mut |ui, row, rect| {
            for (index, name) in self.names.iter().enumerate().skip(2 * row).take(2) {
                let button = Button::new(Label::item("name", index, name)).may_cut();
                let mut cell = rect.pad(0, GAP / 2).column(index % 2, 2, GAP);
                Face::called(&cx.records, name).draw(ui, cell.cut_left(Face::SIDE, GAP / 2));
                if ui.button(cell, button) {
                    cx.back();
                    name_seat(cx, self.seat, name);
                }
            }
        });
        if page::button(ui, new, Text::SetupNewName, Art::Pen) {
            cx.back();
            cx.push(typing(self.title.clone(), &self.offered, self.seat));
        }
        if ui.button(cancel, Button::new(Text::CommonCancel)) {
            cx.back();
        }
    }
}
