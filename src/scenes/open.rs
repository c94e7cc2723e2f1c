//! Things that come from outside: share codes, boards and exported records.

use super::file_chooser::FileChooser;
use super::mines::MinesReplay;
use super::parts::page::{self, GAP};
use super::parts::text_field::TextField;
use super::question::Question;
use super::start::NewGame;
use super::{Context, Message, Scene};
use crate::records::{Opened, Unranked};
use crate::ui::font::LINE;
use crate::ui::host::{MAX_FILE_BYTES, Request};
use crate::ui::{Button, Style, Ui};
use crate::words::{Problem, Text};

/// Longer than any code.
const MAX_CODE_CHARS: usize = 12_000;

pub fn pick_file(ui: &mut Ui, cx: &mut Context) {
    if cx.launch.abilities.file_picker {
        ui.request(Request::PickFile);
    } else {
        ui.request(Request::List(None));
        cx.push(FileChooser::default());
    }
}

/// Opens pasted text: a code, a link that has one, or a board.
pub fn paste(cx: &mut Context, text: &str) {
    if let Err(problem) = Opened::read_pasted(text).and_then(|opened| open(cx, opened)) {
        cx.toasts.warn(cx.language().open_refused(problem.describe(cx.language())));
    }
}

/// Opens a board or imports records, whichever the file holds.
pub fn file(cx: &mut Context, name: &str, content: Result<Vec<u8>, String>) {
    let language = cx.language();
    let opened = content.and_then(|bytes| {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(language.problem_import_large(MAX_FILE_BYTES >> 20));
        }
        Opened::read(&bytes).and_then(|opened| open(cx, opened)).map_err(|it| it.describe(language))
    });
    if let Err(cause) = opened {
        cx.push(Question::notice(Text::FileNotOpened, format!("{name}: {cause}")));
    }
}

fn open(cx: &mut Context, opened: Opened) -> Result<(), Box<dyn Problem>> {
    match opened {
        Opened::Code(shared) => {
            cx.send(Message::Start(NewGame::Given { shared, reason: Unranked::Code }))
        }
        Opened::File(shared) => {
            cx.send(Message::Start(NewGame::Given { shared, reason: Unranked::File }))
        }
        Opened::Challenge(challenge) => cx.send(Message::Invited(challenge)),
        Opened::Replay(replay) => cx.push(MinesReplay::of_file(&replay)),
        Opened::Records(export) => match cx.records.import(*export) {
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
