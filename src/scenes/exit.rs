//! Leaving the program.

use super::question::Question;
use super::{Context, Message};
use crate::words::{Problem, Text};

/// Asks first if something could not be saved.
pub fn after_asking(cx: &mut Context) {
    let Some(failure) = cx.records.failure() else {
        return cx.send(Message::ExitAnyway);
    };
    let text = cx.language().exit_unsaved(failure.describe(cx.language()));
    cx.push(
        Question::new(Text::ExitTitle, text)
            .answer(Text::RecordsExportFirst, Message::ExportAnyway { then: None })
            .answer(Text::ExitAnyway, Message::ExitAnyway)
            .or_cancel(),
    );
}
