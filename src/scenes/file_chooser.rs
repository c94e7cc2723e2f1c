//! A drawn file chooser, for platforms that have none.

use super::parts::page::{self, GAP};
use super::{Context, Scene};
use crate::ui::host::{Event, Folder, Request};
use crate::ui::{Button, Colour, Control, Input, Scroll, Style, Ui, font};

#[derive(Default)]
pub struct FileChooser {
    folder: Folder,
    scroll: Scroll,
}

impl Scene for FileChooser {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        match ui.take(|input| match input {
            Input::Other(Event::Listed(listing)) => Some(listing.clone()),
            _ => None,
        }) {
            Some(Ok(folder)) => *self = Self { folder, ..Self::default() },
            Some(Err(cause)) => cx.toasts.warn(cause),
            None => {}
        }
        let mut area = page::page(ui, cx, ui.text("file.choose"), 480);
        ui.label(area.cut_bottom(font::LINE, GAP), ui.text("file.about"), Style::DIM.centred());
        let mut row = page::row(ui, &mut area);
        let up =
            Button::new(ui.text("file.up")).icon("shift").enabled(self.folder.parent.is_some());
        if ui.button(row.cut_left(76, 6), up) {
            ui.request(Request::List(self.folder.parent.clone()));
        }
        ui.label(row, font::fitting_end(&self.folder.path, row.w, false), Style::TEXT);

        let entries = &self.folder.entries;
        let list = page::sheet(ui, area, entries.is_empty(), "file.empty");
        let height = if ui.metrics.touch { ui.metrics.target } else { 19 };
        ui.list(&mut self.scroll, list, entries.len(), height, &mut |ui, index, rect| {
            let entry = &entries[index];
            if ui.list_row(rect, Control::new(&entry.name), Colour::PAPER) {
                if entry.is_folder {
                    ui.request(Request::List(Some(entry.path.clone())));
                } else {
                    ui.request(Request::ReadFile(entry.path.clone()));
                    cx.back();
                }
            }
            let mut line = rect.pad(4, 0);
            let (icon, colour) = if entry.is_folder {
                ("folder", Colour::GOLD_DARK)
            } else {
                ("file", Colour::PRINT_DIM)
            };
            ui.canvas.icon(icon, line.cut_left(9, 5), 1, colour);
            ui.caption(line, &entry.name, Style::PRINT.may_cut());
        });
    }
}
