//! The choice between ordinary, no-guess and lucky boards.

use crate::mines::Grade;
use crate::records::{BoardKind, Settings};
use crate::scenes::parts::page;
use crate::scenes::{Context, Scene};
use crate::ui::font;
use crate::ui::space::GAP;
use crate::ui::{Button, Rect, Style, Ui};
use crate::words::Text;
use strum::VariantArray;

const GRADES: [Option<Grade>; 4] =
    [None, Some(Grade::Simple), Some(Grade::Patterns), Some(Grade::Deep)];

pub struct BoardKindDialog;

fn about(kind: BoardKind) -> Text {
    match kind {
        BoardKind::Ordinary => Text::KindOrdinaryNote,
        BoardKind::NoGuess => Text::MinesNoGuessNote,
        BoardKind::Lucky => Text::MinesLuckyNote,
    }
}

/// Each kind takes the same room, so that the buttons stay where they are.
fn choose(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    let mut kind = settings.board_kind();
    if ui.tabs(area, &mut kind, BoardKind::VARIANTS) {
        settings.set_board_kind(kind);
    }
    let note = font::height(ui.text(about(BoardKind::NoGuess)), area.w);
    let mut room = area.cut_top(note + 3 * GAP + ui.metrics.target, GAP);
    if kind == BoardKind::NoGuess {
        ui.paragraph(&mut room, ui.text(about(kind)), Style::TEXT.centred(), 2 * GAP);
        let name = settings.grade.map_or(ui.text(Text::GradeAny), |it| ui.text(it));
        page::cycle(ui, &mut room, Text::GradeTitle, &mut settings.grade, &GRADES, name);
    } else {
        ui.notice(room, ui.text(about(kind)), Style::TEXT);
    }
}

impl Scene for BoardKindDialog {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut settings = cx.settings().clone();
        page::measured_dialog(ui, ui.text(Text::KindTitle), &mut |ui, area| {
            choose(ui, area, &mut settings);
            if ui.button(page::row(ui, area), Button::new(Text::CommonOk).primary()) {
                cx.back();
            }
        });
        cx.records.set_settings(settings);
    }
}
