//! Leaving the program.

use super::question::Question;
use super::{Context, records};
use crate::ui::Ui;
use crate::ui::host::Request;
use crate::words::{Problem, Text};

/// Asks first if something could not be saved.
pub fn after_asking(ui: &mut Ui, cx: &mut Context) {
    let Some(failure) = cx.records.failure() else {
        return ui.request(Request::Quit);
    };
    let text = cx.language().exit_unsaved(failure.describe(cx.language()));
    cx.push(
        Question::new(Text::ExitTitle, text)
            .answer(Text::RecordsExportFirst, records::export)
            .answer(Text::ExitAnyway, |ui, _| ui.request(Request::Quit))
            .or_cancel(),
    );
}
