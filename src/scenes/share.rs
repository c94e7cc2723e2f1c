//! The dialog that shows a game's share code.

use super::games::{self, SharedFile};
use super::parts::page::{self, GAP};
use super::question::Question;
use super::{Context, Scene};
use crate::code;
use crate::records::Unranked;
use crate::share::Shared;
use crate::ui::font::{self, LINE};
use crate::ui::host::{Key, Request};
use crate::ui::{Art, Button, Scroll, Style, Ui};
use crate::words::Text;

struct Share {
    about: Text,
    file: Option<SharedFile>,
    code: String,
    scroll: Scroll,
}

pub fn show(cx: &mut Context, shared: Shared) {
    cx.push_boxed(dialog(shared));
}

pub fn dialog(shared: Shared) -> Box<dyn Scene> {
    let game = games::of(shared.kind());
    Box::new(Share {
        about: game.about_code(),
        file: game.deal_file(&shared),
        code: shared.code(),
        scroll: Scroll::default(),
    })
}

/// The code gives an unfinished game away, so a ranked one is shared only after a warning.
pub fn after_asking(cx: &mut Context, shared: Shared, unfinished: &str) {
    let unfinished = unfinished.to_owned();
    if !cx.records.current().find(&unfinished).is_some_and(|play| play.info().is_ranked()) {
        return give_away(cx, shared, &unfinished);
    }
    let question =
        Question::new(Text::ShareTitle, cx.language().text(Text::ShareUnranks).to_owned());
    cx.push(
        question
            .answer(Text::ShareAnyway, move |_, cx| give_away(cx, shared, &unfinished))
            .or_cancel(),
    );
}

fn give_away(cx: &mut Context, shared: Shared, unfinished: &str) {
    cx.records.unrank(unfinished, Unranked::Shared);
    show(cx, shared);
}

impl Scene for Share {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = page::dialog_width(ui, 320);
        let about = ui.text(self.about);
        let code_height =
            (font::wrap(&self.code, width - 12, true).len().min(8) as i32) * LINE + 12;
        let height = font::height(about, width) + code_height + 3 * GAP + ui.metrics.target;
        let mut area = page::dialog(ui, ui.text(Text::ShareTitle), width, height);
        let buttons = page::foot(ui, &mut area);
        ui.paragraph(&mut area, about, Style::TEXT, GAP);
        let sheet = ui.paper(area.cut_top(code_height, 0)).inset(4);
        ui.scroll(&mut self.scroll, sheet, &mut |ui, area| {
            ui.paragraph(area, &self.code, Style::PRINT.bold().centred(), 0)
        });

        let count = if self.file.is_some() { 3 } else { 2 };
        let copy = Button::new(Text::ShareCopy).icon(Art::Share).primary();
        if ui.button(buttons.column(0, count, GAP), copy) || ui.key(Key::Copy) {
            ui.request(Request::Copy(code::link(cx.launch.site.as_deref(), &self.code)));
            cx.tell(Text::ShareCopied);
        }
        if let Some(SharedFile { ending, content }) = &self.file
            && page::button(ui, buttons.column(1, count, GAP), Text::ShareSave, Art::File)
        {
            ui.request(Request::SaveFile {
                name: format!("pipsweeper-{}.{ending}", cx.today()),
                content: content.clone(),
            });
        }
        if ui.button(buttons.column(count - 1, count, GAP), Button::new(Text::CommonClose)) {
            cx.back();
        }
    }
}
