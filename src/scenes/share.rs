//! The dialog that shows a game's share code.

use super::parts::page::{self, GAP};
use super::question::Question;
use super::{Context, Scene};
use crate::mines::write_mbf;
use crate::records::{Shared, Standing, Unranked};
use crate::ui::font::{self, LINE};
use crate::ui::host::{Key, Request};
use crate::ui::{Button, Scroll, Style, Ui};

struct Share {
    shared: Shared,
    code: String,
    scroll: Scroll,
}

pub fn show(cx: &mut Context, shared: Shared) {
    cx.push(Share { code: shared.code(), shared, scroll: Scroll::default() });
}

/// A daily game's code would let its one attempt be rehearsed.
pub fn is_allowed(unfinished: &Standing) -> bool {
    unfinished.daily.is_none()
}

/// The code gives an unfinished game away, so a ranked one is shared only after a warning.
pub fn unfinished(cx: &mut Context, shared: Shared, standing: &Standing) {
    let is_ranked = standing.unranked.is_empty();
    let share = move |cx: &mut Context| {
        match (
            &shared,
            cx.records.unfinished_mines().cloned(),
            cx.records.unfinished_yatzy().cloned(),
        ) {
            (Shared::Mines(_), Some(mut play), _) => {
                play.standing.unrank(Unranked::Shared);
                cx.records.keep_mines(&play);
            }
            (Shared::Yatzy { .. }, _, Some(mut play)) => {
                play.standing.unrank(Unranked::Shared);
                cx.records.keep_yatzy(&play);
            }
            _ => {}
        }
        show(cx, shared.clone());
    };
    if is_ranked {
        let question = Question::new("share.title", cx.language().text("share.unranks").to_owned());
        cx.push(question.answer("share.anyway", move |_, cx| share(cx)).or_cancel());
    } else {
        share(cx);
    }
}

impl Scene for Share {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = page::dialog_width(ui, 320);
        let about = ui.text(if matches!(self.shared, Shared::Mines(_)) {
            "share.board"
        } else {
            "share.dice"
        });
        let code_height =
            (font::wrap(&self.code, width - 12, true).len().min(8) as i32) * LINE + 12;
        let height = font::height(about, width) + code_height + 3 * GAP + ui.metrics.target;
        let mut area = page::dialog(ui, ui.text("share.title"), width, height);
        let buttons = page::foot(ui, &mut area);
        ui.paragraph(&mut area, about, Style::TEXT, GAP);
        let sheet = ui.paper(area.cut_top(code_height, 0)).inset(4);
        ui.scroll(&mut self.scroll, sheet, &mut |ui, area| {
            ui.paragraph(area, &self.code, Style::PRINT.bold().centred(), 0)
        });

        let count = if matches!(self.shared, Shared::Mines(_)) { 3 } else { 2 };
        let copy = Button::new(ui.text("share.copy")).icon("share").primary();
        if ui.button(buttons.column(0, count, GAP), copy) || ui.key(Key::Copy) {
            ui.request(Request::Copy(self.code.clone()));
            cx.toasts.tell(ui.text("share.copied").to_owned());
        }
        if let Shared::Mines(board) = &self.shared
            && page::button(ui, buttons.column(1, count, GAP), "share.save", "file")
        {
            let name = format!("pipsweeper-{}.mbf", cx.today());
            ui.request(Request::SaveFile { name, content: write_mbf(board) });
        }
        if ui.button(buttons.column(count - 1, count, GAP), Button::new(ui.text("common.close"))) {
            cx.back();
        }
    }
}
