//! Exporting and clearing the records, each after its question.

use crate::records::Play;
use crate::scenes::question::Question;
use crate::scenes::{Context, Message};
use crate::ui::Ui;
use crate::ui::host::Request;
use crate::words::Text;

/// An export shows the unfinished games' mines and dice, so it asks before it spoils one.
pub fn export_after_asking(cx: &mut Context, then: Option<Box<Message>>) {
    let is_at_stake = |play: &Play| play.info().is_ranked() || play.info().daily.is_some();
    for play in cx.records.current().unfinished.clone() {
        if is_at_stake(&play) && !play.is_started() {
            cx.records.give_up(play.id(), cx.timestamp());
        }
    }
    let export = Message::ExportAnyway { then };
    if cx.records.current().unfinished.iter().any(is_at_stake) {
        let text = cx.language().text(Text::RecordsExportUnranks).to_owned();
        cx.push(
            Question::new(Text::RecordsExport, text)
                .answer(Text::RecordsExport, export)
                .or_cancel(),
        );
    } else {
        cx.send(export);
    }
}

pub fn export(ui: &mut Ui, cx: &mut Context) {
    let name = format!("pipsweeper-{}.json", cx.today());
    ui.request(Request::SaveFile { name, content: cx.records.export().to_json() });
}

pub fn ask_to_clear(cx: &mut Context) {
    let text = cx.language().text(Text::RecordsClearQuestion).to_owned();
    let export_first = Message::Export { then: Some(Message::AskToClear.into()) };
    cx.push(
        Question::new(Text::RecordsClearTitle, text)
            .or_cancel()
            .answer(Text::RecordsExportFirst, export_first)
            .answer(Text::RecordsClearAll, Message::Clear),
    );
}

pub fn clear(cx: &mut Context) {
    cx.records.clear();
    cx.tell(Text::RecordsCleared);
}
