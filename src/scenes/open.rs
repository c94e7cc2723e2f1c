//! Things that come from outside: share codes, boards and exported records.

use super::file_chooser::FileChooser;
use super::parts::page::{self, GAP};
use super::parts::text_field::TextField;
use super::question::Question;
use super::{Context, Scene, start};
use crate::records::{Export, Shared, Unranked};
use crate::ui::font::LINE;
use crate::ui::host::{MAX_FILE_BYTES, Request};
use crate::ui::{Button, Style, Ui};
use crate::words::Problem;

/// Longer than the code of any board.
const MAX_CODE_CHARS: usize = 4096;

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
    match Shared::from_code(text) {
        Ok(shared) => start::given(cx, shared, Unranked::Code, None),
        Err(problem) => match Shared::from_file(text.as_bytes()) {
            Ok(shared) => start::given(cx, shared, Unranked::File, None),
            Err(_) => {
                let cause = problem.describe(cx.language());
                cx.toasts.warn(cx.language().fill("open.refused", &[("cause", &cause)]));
            }
        },
    }
}

/// Opens a board or imports records, whichever the file holds.
pub fn file(cx: &mut Context, name: &str, content: Result<Vec<u8>, String>) {
    let language = cx.language();
    let opened = content.and_then(|bytes| {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(language.fill("file.too-large", &[("limit", &(MAX_FILE_BYTES >> 20))]));
        }
        match Shared::from_file(&bytes) {
            Ok(shared) => start::given(cx, shared, Unranked::File, None),
            Err(problem) if Export::check_start(&bytes).is_err() => {
                return Err(problem.describe(language));
            }
            Err(_) => {
                let export = Export::from_json(&bytes).map_err(|it| it.describe(language))?;
                let count = cx.records.import(export);
                cx.toasts.tell(language.fill("file.imported", &[("count", &count)]));
            }
        }
        Ok(())
    });
    if let Err(cause) = opened {
        cx.push(Question::notice("file.not-opened", format!("{name}: {cause}")));
    }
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
        let height = LINE + GAP + TextField::height(ui) + GAP + buttons;
        let mut area = page::dialog(ui, ui.text("open.title"), width, height);
        let buttons = area.cut_bottom(buttons, GAP);
        let at = |index| buttons.cell(index, 4, 4 / rows as usize, GAP);
        ui.label(area.cut_top(LINE, GAP), ui.text("open.about"), Style::DIM.centred());
        let entered = self.field.update(ui, area, ui.text("open.code"));
        if ui.button(at(0), Button::new(ui.text("open.paste"))) {
            ui.request(Request::Paste);
        }
        if ui.button(at(1), Button::new(ui.text("open.file"))) {
            pick_file(ui, cx);
        }
        if ui.button(at(2), Button::new(ui.text("common.cancel"))) {
            cx.back();
        }
        let has_code = !self.field.text().is_empty();
        let open = Button::new(ui.text("open.open")).gold().enabled(has_code);
        if ui.button(at(3), open) || (entered && has_code) {
            paste(cx, self.field.text());
        }
    }
}
