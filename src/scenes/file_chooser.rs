//! A drawn file chooser, for platforms that have none.

use super::parts::page::{self, GAP};
use super::{Context, Scene};
use crate::ui::host::{Event, Folder, Request};
use crate::ui::{Art, Button, Colour, Control, Input, Label, Role, Scroll, Style, Ui, font};
use crate::words::Text;

#[derive(Default)]
pub struct FileChooser {
    folder: Folder,
    scroll: Scroll,
    is_for_pictures: bool,
}

impl FileChooser {
    pub fn for_pictures() -> Self {
        Self { is_for_pictures: true, ..Self::default() }
    }
}

impl Scene for FileChooser {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        match ui.take(|input| match input {
            Input::Other(Event::Listed(listing)) => Some(listing.clone()),
            _ => None,
        }) {
            Some(Ok(folder)) => *self = Self { folder, scroll: Scroll::default(), ..*self },
            Some(Err(cause)) => cx.toasts.warn(cause),
            None => {}
        }
        let list_folder = if self.is_for_pictures { Request::ListPictures } else { Request::List };
        let about = if self.is_for_pictures { Text::PhotoChoose } else { Text::FileAbout };
        let empty = if self.is_for_pictures { Text::PhotoNoneHere } else { Text::FileEmpty };
        let mut area = page::page(ui, cx, Text::FileChoose, 480);
        ui.label(area.cut_bottom(font::LINE, GAP), ui.text(about), Style::DIM.centred());
        let mut row = page::row(ui, &mut area);
        let up = Button::new(Text::FileUp).icon(Art::Shift).enabled(self.folder.parent.is_some());
        if ui.button(row.cut_left(76, 6), up) {
            ui.request(list_folder(self.folder.parent.clone()));
        }
        ui.label(row, font::fitting_end(&self.folder.path, row.w, false), Style::TEXT);

        let entries = &self.folder.entries;
        let list = page::sheet(ui, area, entries.is_empty(), empty);
        let height = if ui.metrics.touch { ui.metrics.target } else { 19 };
        ui.list(&mut self.scroll, list, entries.len(), height, &mut |ui, index, rect| {
            let entry = &entries[index];
            if ui.list_row(
                rect,
                Control::new(Role::ListItem, Label::item("file", index, &entry.name)),
                Colour::PAPER,
            ) {
                if entry.is_folder {
                    ui.request(list_folder(Some(entry.path.clone())));
                } else {
                    ui.request(Request::ReadFile(entry.path.clone()));
                    cx.back();
                }
            }
            let mut line = rect.pad(4, 0);
            let (icon, colour) = if entry.is_folder {
                (Art::Folder, Colour::GOLD_DARK)
            } else {
                (Art::File, Colour::PRINT_DIM)
            };
            ui.canvas.icon(icon, line.cut_left(9, 5), 1, colour);
            ui.caption(line, &entry.name, Style::PRINT.may_cut());
        });
    }
}
