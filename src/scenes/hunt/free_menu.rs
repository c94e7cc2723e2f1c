//! The menu of free fields: their sizes, and earlier hunts.

use super::best::BestHunts;
use super::{help, start};
use crate::hunt::FieldSize;
use crate::records::GameKind;
use crate::scenes::games::Link;
use crate::scenes::parts::page;
use crate::scenes::records::GameList;
use crate::scenes::{self, Context, Scene};
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Rect, Style, Ui};
use crate::words::Text;
use strum::VariantArray;

const LINKS: [Link; 2] = [
    Link { label: Text::MatchTogether, icon: Art::Person, follow: start::play_together },
    Link { label: Text::HuntBest, icon: Art::Trophy, follow: |cx| cx.push(BestHunts::new(cx)) },
];

#[derive(Default)]
pub struct FreeMenu {
    has_games: bool,
    earlier: GameList,
}

fn choices(ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
    let mut size = cx.settings().hunt_size;
    if ui.tabs(area, &mut size, FieldSize::VARIANTS) {
        cx.change_settings(|settings| settings.hunt_size = size);
    }
    let squares = size.squares();
    let about = ui.language.hunt_about_size(squares.width(), squares.height(), size.rows());
    ui.paragraph(area, &about, Style::DIM.centred(), GAP);
    scenes::start::buttons(
        ui,
        cx,
        area.cut_top(ui.metrics.target + WIDE, GAP),
        GameKind::Hunt,
        false,
    );
    if let Some(follow) = ui.buttons(area, &LINKS.map(|link| link.button().gives(link.follow))) {
        follow(cx);
    }
}

impl Scene for FreeMenu {
    /// The history may arrive after the menu has opened.
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        self.has_games = cx.records.history().every_game().any(|it| it.kind() == GameKind::Hunt);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_beside = ui.metrics.is_wide() && self.has_games;
        let mut area = page::page(ui, cx, Text::HuntFree, if is_beside { 620 } else { 400 });
        let mut list = if is_beside {
            area.cut_right(area.w - (area.w / 2).max(250), WIDE)
        } else if self.has_games {
            area.cut_bottom(area.h * 2 / 5, GAP)
        } else {
            Rect::default()
        };
        ui.foot(&mut area, &mut |ui, area| choices(ui, cx, area));
        help::draw_banner(ui, cx, area.at_most(area.w, area.w));
        if self.has_games {
            ui.text_line(&mut list, ui.text(Text::MinesEarlier), Style::HEADING, TIGHT);
            self.earlier.update(ui, cx, list, &|entry| entry.kind() == GameKind::Hunt);
        }
    }
}
