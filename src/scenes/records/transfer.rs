//! Exporting and clearing the records. Each waits until all of them have been read.

use crate::records::Notice;
use crate::scenes::Context;
use crate::scenes::question::Question;
use crate::ui::Ui;
use crate::ui::host::Request;
use crate::words::{Problem, Text};

pub fn export(_: &mut Ui, cx: &mut Context) {
    cx.once_records_are_read(|ui, cx| {
        let mut content = Vec::new();
        let missing_replays = cx.records.export(&mut content).expect("memory can be written to");
        if let Some(cause) = cx.records.unread().cloned() {
            cx.complain(&cause);
        } else if missing_replays > 0 {
            cx.toasts.warn(cx.language().records_missing_replays(missing_replays));
        }
        ui.request(Request::SaveFile { name: format!("pipsweeper-{}.json", cx.today()), content });
    });
}

/// Nothing is dropped to make room, so the way out is an export.
pub fn tell_of_full_storage(cx: &mut Context) {
    let text = Notice::Full.describe(cx.language());
    let question = Question::new(Text::RecordsTitle, text).answer(Text::RecordsExport, export);
    cx.push(question.closing(Text::CommonClose));
}

pub fn ask_to_clear(cx: &mut Context) {
    let text = cx.language().text(Text::RecordsClearQuestion).to_owned();
    let export_first = |ui: &mut Ui, cx: &mut Context| {
        export(ui, cx);
        ask_to_clear(cx);
    };
    cx.push(
        Question::new(Text::RecordsClearTitle, text)
            .or_cancel()
            .answer(Text::RecordsExportFirst, export_first)
            .answer(Text::RecordsClearAll, |_, cx| cx.once_records_are_read(clear)),
    );
}

fn clear(_: &mut Ui, cx: &mut Context) {
    cx.records.clear();
    cx.tell(Text::RecordsCleared);
}
