//! The whole scoreboard as a picture to send.

use super::scoreboard::{self, Marks, SheetView};
use crate::scenes::context::Context;
use crate::scenes::parts::phrases;
use crate::ui::host::{Request, Screen};
use crate::ui::{Art, Metrics, Palette, Style, Ui};
use crate::yatzy::Game;

const SCALE: usize = 3;

pub fn share(ui: &mut Ui, cx: &Context, game: &Game) {
    let width = (132 + 70 * game.players().len() as u32).max(250);
    let height = 17 * scoreboard::line_count(game) as u32 + 40;
    let mut sheet = Ui::default();
    let screen = Screen { width, height, pixel_ratio: 1.0, insets: [0; 4] };
    sheet.resize(Metrics { touch: false, ..Metrics::new(screen, false, -1, None) });
    sheet.language = ui.language;
    sheet.begin_pass(None, true);

    let mut area = sheet.metrics.full.inset(6);
    sheet.canvas.repeat(Art::Backdrop.sprite(), sheet.metrics.full);
    let top = area.cut_top(20, 4);
    sheet.label(top, "Pipsweeper", Style::HEADING.big());
    sheet.label(top, &phrases::date(ui, cx.today()), Style::TEXT.right());
    scoreboard::update(&mut sheet, &mut SheetView::default(), area, game, Marks::default());

    // Chat apps blur a small picture when they enlarge it.
    let (colours, width) = (Palette::CLASSIC.table(), sheet.metrics.full.w as usize);
    let mut rgba = Vec::new();
    for row in sheet.canvas.pixels().chunks(width) {
        let wide: Vec<u8> =
            row.iter().flat_map(|&it| colours[usize::from(it)].repeat(SCALE)).collect();
        rgba.extend(wide.repeat(SCALE));
    }
    let name = format!("pipsweeper-yatzy-{}.png", cx.today());
    ui.request(Request::SharePicture { name, width: (width * SCALE) as u32, rgba });
}
