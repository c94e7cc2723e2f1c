//! The whole scoreboard as a picture to send.

use super::scoreboard;
use crate::scenes::context::Context;
use crate::scenes::parts::phrases;
use crate::ui::host::{Request, Screen};
use crate::ui::space::{GAP, RIM};
use crate::ui::{Art, Metrics, Palette, Scroll, Style, Ui};
use crate::yatzy::Game;

const SCALE: usize = 3;
const LEAST_WIDTH: i32 = 250;
const LINE_HEIGHT: i32 = 17;
const TITLE_HEIGHT: i32 = 20;

pub fn share(ui: &mut Ui, cx: &Context, game: &Game) {
    let width = (scoreboard::liked_width(ui, game) + 2 * RIM).max(LEAST_WIDTH) as u32;
    let height = (scoreboard::height(game, LINE_HEIGHT) + TITLE_HEIGHT + 2 * (RIM + GAP)) as u32;
    let mut sheet = Ui::default();
    let screen = Screen { width, height, pixel_ratio: 1.0, insets: [0; 4] };
    sheet.resize(Metrics { touch: false, ..Metrics::new(screen, false, -1, None) });
    sheet.language = ui.language;
    sheet.begin_pass(None, true);

    let mut area = sheet.metrics.full.inset(RIM);
    sheet.canvas.repeat(Art::Backdrop.sprite(), sheet.metrics.full);
    let top = area.cut_top(TITLE_HEIGHT, GAP);
    sheet.label(top, "Pipsweeper", Style::HEADING.big());
    sheet.label(top, &phrases::date(ui, cx.today()), Style::TEXT.right());
    scoreboard::draw_whole(&mut sheet, cx, &mut Scroll::default(), area, game);

    // Chat apps blur a small picture when they enlarge it.
    let colours = Palette::classic().table();
    let width = sheet.metrics.full.w as usize;
    let mut rgba = Vec::new();
    for row in sheet.canvas.pixels().chunks(width) {
        let wide: Vec<u8> =
            row.iter().flat_map(|&it| colours[usize::from(it)].repeat(SCALE)).collect();
        rgba.extend(wide.repeat(SCALE));
    }
    let name = format!("pipsweeper-yatzy-{}.png", cx.today());
    ui.request(Request::SharePicture { name, width: (width * SCALE) as u32, rgba });
}
