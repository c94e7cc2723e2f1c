//! Things that come from outside: share codes, boards, screenshots and exported records.

use super::file_chooser::FileChooser;
use super::mines::{MinesReplay, Recording, any_board};
use super::parts::page::{self, GAP};
use super::parts::text_field::TextField;
use super::question::Question;
use super::{Context, Scene, matches, start};
use crate::opened::Opened;
use crate::photo::{Photo, PhotoError};
use crate::records::Origin;
use crate::ui::font::LINE;
use crate::ui::host::{Event, MAX_FILE_BYTES, Request};
use crate::ui::{Button, Input, Style, Ui};
use crate::words::{Problem, Text};

/// Longer than any code.
const MAX_CODE_CHARS: usize = 20_000;

pub fn pick_file(ui: &mut Ui, cx: &mut Context) {
    if cx.launch.abilities.file_picker {
        ui.request(Request::PickFile);
    } else {
        ui.request(Request::List(None));
        cx.push(FileChooser::default());
    }
}

/// Opens the system's picture picker, or else the game's own.
pub fn pick_picture(ui: &mut Ui, cx: &mut Context) {
    if cx.launch.abilities.file_picker {
        ui.request(Request::PickPicture);
    } else {
        ui.request(Request::ListPictures(None));
        cx.push(FileChooser::for_pictures());
    }
}

pub fn picture(cx: &mut Context, photo: Result<Photo, PhotoError>) {
    cx.once_records_are_read(|_, cx| any_board::open_picture(cx, photo));
}

/// Opens pasted text: a code, a link that has one, a board or a position.
pub fn paste(cx: &mut Context, text: &str) {
    let text = text.to_owned();
    cx.once_records_are_read(move |_, cx| {
        let opened = Opened::read_pasted(&text).and_then(|it| open(cx, it, text.as_bytes()));
        if let Err(problem) = opened {
            cx.toasts.warn(cx.language().open_refused(problem.describe(cx.language())));
        }
    });
}

/// Opens a board or imports records, whichever the file holds.
pub fn file(cx: &mut Context, name: String, content: Result<Vec<u8>, String>) {
    cx.once_records_are_read(move |_, cx| {
        let language = cx.language();
        let opened = content.and_then(|bytes| {
            if bytes.len() > MAX_FILE_BYTES {
                return Err(language.problem_import_large(MAX_FILE_BYTES >> 20));
            }
            let opened = Opened::read(&bytes).and_then(|opened| open(cx, opened, &bytes));
            opened.map_err(|problem| problem.describe(language))
        });
        if let Err(cause) = opened {
            cx.push(Question::notice(Text::FileNotOpened, format!("{name}: {cause}")));
        }
    });
}

fn open(cx: &mut Context, opened: Opened, bytes: &[u8]) -> Result<(), Box<dyn Problem>> {
    match opened {
        Opened::Code(deal) => start::given(cx, deal, Origin::Code),
        Opened::File(deal) => start::given(cx, deal, Origin::File),
        Opened::Match(link) => matches::receive(cx, *link),
        Opened::Position(position) => any_board::open_position(cx, position),
        Opened::Replay(replay) => cx.push(MinesReplay::new(Recording::of_file(&replay))),
        Opened::Records => match cx.records.import(bytes, cx.timestamp()) {
            Ok(imported) => cx.toasts.tell(imported.describe(cx.language())),
            Err(problem) => return Err(Box::new(problem)),
        },
    }
    Ok(())
}

pub struct OpenDialog {
    field: TextField,
}

impl Default for OpenDialog {
    fn default() -> Self {
        Self { field: TextField::code(MAX_CODE_CHARS) }
    }
}

impl Scene for OpenDialog {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = page::dialog_width(ui, 14 * ui.metrics.target);
        let rows = if width >= 300 { 1 } else { 2 };
        let buttons = rows * (ui.metrics.target + GAP) - GAP;
        let height = LINE + GAP + self.field.height(ui) + GAP + buttons;
        let mut area = page::dialog(ui, ui.text(Text::OpenTitle), width, height);
        let buttons = area.cut_bottom(buttons, GAP);
        let at = |index| buttons.cell(index, 4, 4 / rows as usize, GAP);
        ui.label(area.cut_top(LINE, GAP), ui.text(Text::OpenAbout), Style::DIM.centred());
        // The field has one line, so rows of squares would not survive in it.
        if let Some(rows) = ui.take(|input| match input {
            Input::Other(Event::Pasted(text)) => text.clone().filter(|it| it.trim().contains('\n')),
            _ => None,
        }) {
            paste(cx, &rows);
        }
        let entered = self.field.update(ui, area);
        if ui.button(at(0), Button::new(Text::OpenPaste)) {
            ui.request(Request::Paste);
        }
        if ui.button(at(1), Button::new(Text::OpenFile)) {
            pick_file(ui, cx);
        }
        if ui.button(at(2), Button::new(Text::CommonCancel)) {
            cx.back();
        }
        let has_code = !self.field.text().is_empty();
        let open = Button::new(Text::OpenOpen).gold().enabled(has_code);
        if ui.button(at(3), open) || (entered && has_code) {
            paste(cx, self.field.text());
        }
    }
}
