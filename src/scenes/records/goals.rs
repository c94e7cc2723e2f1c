//! The goals, and the tile sets that they unlock.

use crate::mines::Face;
use crate::records::{Goal, TileSet};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::yatzy::Gallery;
use crate::scenes::{Context, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Button, Colour, Point, Rect, Scroll, Style, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

const TILE: i32 = 14;

pub fn cover_of(set: TileSet) -> Option<Colour> {
    match set {
        TileSet::Stone => None,
        TileSet::Ice => Some(Colour::SKY),
        TileSet::Meadow => Some(Colour::MINT),
        TileSet::Sand => Some(Colour::GOLD_DARK),
        TileSet::Treasure => Some(Colour::GOLD),
    }
}

#[derive(Default)]
pub struct GoalsPage {
    done: Vec<Goal>,
    scroll: Scroll,
}

impl GoalsPage {
    fn tile_sets(&self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let (pictures, buttons) = (area.cut_top(2 * TILE, 2), page::row(ui, area));
        for (index, &set) in TileSet::VARIANTS.iter().enumerate() {
            let corner = pictures
                .column(index, TileSet::VARIANTS.len(), 2)
                .centred(2 * TILE, 2 * TILE)
                .corner();
            let cover = cover_of(set).or(Some(Colour::FACE));
            for (x, y, face, ground) in [
                (0, 0, Face::Hidden, cover),
                (1, 0, Face::Hidden, cover),
                (0, 1, Face::Open(2), None),
                (1, 1, Face::Hidden, cover),
            ] {
                ui.tile(corner + Point::new(x * TILE, y * TILE), TILE, face, ground);
            }
            let (is_open, needed) =
                (self.done.len() >= set.goals_needed(), set.goals_needed().to_string());
            let mut button =
                Button::new(set.text()).may_cut().selected(cx.settings().tile_set == set);
            if !is_open {
                button = button.showing(&needed).icon(Art::Lock).enabled(false);
            }
            if ui.button(buttons.column(index, TileSet::VARIANTS.len(), 2), button) {
                cx.change_settings(|settings| settings.tile_set = set);
            }
        }
    }
}

impl Scene for GoalsPage {
    fn resume(&mut self, cx: &mut Context) {
        self.done = cx.records.goals_done();
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::GoalTitle, 420);
        let dice = page::foot(ui, &mut area);
        self.tile_sets(ui, cx, &mut area);
        let sheet = ui.paper(area).inset(GAP);
        ui.scroll(&mut self.scroll, sheet, &mut |ui, area| {
            ui.paragraph(
                area,
                &ui.language.goal_count(self.done.len(), Goal::VARIANTS.len()),
                Style::PRINT.bold(),
                GAP,
            );
            for &goal in Goal::VARIANTS {
                let mut line = area.cut_top(font::height(ui.text(goal), area.w - LINE - 2), 3);
                let sign = line.cut_left(LINE, 2).cut_top(LINE, 0);
                let is_done = self.done.contains(&goal);
                ui.canvas.outline(sign.inset(1), 1, Colour::PRINT_DIM);
                if is_done {
                    ui.canvas.icon(Art::Tick, sign, 1, Colour::PRINT_GREEN);
                }
                ui.paragraph(
                    &mut line,
                    ui.text(goal),
                    if is_done { Style::PRINT } else { Style::PRINT_DIM },
                    0,
                );
            }
        });
        if page::button(ui, dice, Text::DiceTitle, Art::Die) {
            cx.push(Gallery::default());
        }
    }
}
