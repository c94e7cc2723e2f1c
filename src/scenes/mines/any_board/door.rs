//! The ways to bring a position in.

use super::editor::Editor;
use super::measures::Measures;
use crate::scenes::mines::picture;
use crate::scenes::parts::page;
use crate::scenes::{Context, Scene, open};
use crate::ui::host::Request;
use crate::ui::space::{GAP, WIDE};
use crate::ui::{Art, Button, Rect, Style, Ui};
use crate::words::Text;

const EXAMPLE: [&str; 4] = ["?????????", "??FSFSS??", "?S22112F?", "?F10001S?"];

pub struct AnyBoard;

#[derive(Clone, Copy)]
enum Way {
    Picture,
    Paste,
    Build,
    Continue,
}

fn draw_example(ui: &mut Ui, room: Rect) {
    let columns = EXAMPLE[0].len() as i32;
    let rows = EXAMPLE.len() as i32;
    let side = ((room.w - GAP) / columns).min((room.h - GAP) / rows).min(32);
    if side >= 11 {
        let board = room.centred(columns * side, rows * side);
        ui.canvas.frame(Art::Well, board.inset(-2), &[]);
        picture(ui, board.corner(), side, &EXAMPLE);
    }
}

fn choices(ui: &mut Ui, cx: &Context, area: &mut Rect) -> Option<Way> {
    ui.paragraph(area, ui.text(Text::AnyQuestion), Style::HEADING.centred(), GAP);
    let about = if ui.metrics.has_fingers { Text::AnyAboutTouch } else { Text::AnyAbout };
    ui.paragraph(area, ui.text(about), Style::TEXT.centred(), WIDE);
    let pick = Button::new(Text::AnyPick).icon(Art::Photo).primary();
    let mut others = vec![
        Button::new(Text::OpenPaste).icon(Art::File).gives(Way::Paste),
        Button::new(Text::AnyBuild).icon(Art::Pen).gives(Way::Build),
    ];
    if !cx.any_board.is_empty() {
        others.push(Button::new(Text::CommonContinue).icon(Art::Right).gives(Way::Continue));
    }
    ui.buttons(area, &[pick.gives(Way::Picture)]).or(ui.buttons(area, &others))
}

impl Scene for AnyBoard {
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        cx.any_board.restore(cx.records.settings());
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::AnyTitle, 340);
        let height = ui.measure(area.w, &mut |ui, area| _ = choices(ui, cx, area));
        let spare = (area.h - height - WIDE).clamp(0, area.w / 2);
        area = area.at_most(area.w, spare + WIDE + height);
        draw_example(ui, area.cut_top(spare, WIDE));
        match choices(ui, cx, &mut area) {
            Some(Way::Picture) => open::pick_picture(ui, cx),
            Some(Way::Paste) => ui.request(Request::Paste),
            Some(Way::Build) => cx.push(Measures::for_blank(cx.settings().spec())),
            Some(Way::Continue) => cx.push(Editor::new(cx)),
            None => {}
        }
    }
}
