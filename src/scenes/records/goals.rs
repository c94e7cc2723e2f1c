//! The goals, and the tile sets that they unlock.

use crate::goals::{Goal, TilePrice};
use crate::mines::Face;
use crate::records::{Records, TileSet};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::yatzy::Gallery;
use crate::scenes::{Context, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Button, Colour, Point, Rect, Scroll, Style, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

const TILE: i32 = 14;
/// Of a set, with its name on a button.
const LEAST_WIDTH: i32 = 54;

pub fn cover_of(set: TileSet) -> Option<Colour> {
    match set {
        TileSet::Stone => None,
        TileSet::Ice => Some(Colour::SKY),
        TileSet::Meadow => Some(Colour::MINT),
        TileSet::Sand => Some(Colour::GOLD_DARK),
        TileSet::Treasure => Some(Colour::GOLD),
        TileSet::Lagoon => Some(Colour::TEAL),
        TileSet::Heather => Some(Colour::VIOLET),
    }
}

#[derive(Default)]
pub struct GoalsPage {
    done: Vec<Goal>,
    stars: u32,
    scroll: Scroll,
}

impl GoalsPage {
    fn tile_sets(&self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let height = 2 * TILE + 2 + ui.metrics.target;
        let cells = area.cut_grid(TileSet::VARIANTS.len(), LEAST_WIDTH, height, 2);
        for (&set, mut cell) in TileSet::VARIANTS.iter().zip(cells) {
            let corner = cell.cut_top(2 * TILE, 2).centred(2 * TILE, 2 * TILE).corner();
            let cover = cover_of(set).or(Some(Colour::FACE));
            for (x, y, face, ground) in [
                (0, 0, Face::Hidden, cover),
                (1, 0, Face::Hidden, cover),
                (0, 1, Face::Open(2), None),
                (1, 1, Face::Hidden, cover),
            ] {
                ui.tile(corner + Point::new(x * TILE, y * TILE), TILE, face, ground);
            }
            let is_open = set.is_unlocked(self.done.len(), self.stars);
            let (needed, icon) = match set.price() {
                TilePrice::Goals(goals) => (goals.to_string(), Art::Lock),
                TilePrice::Stars(stars) => (stars.to_string(), Art::Star),
            };
            let mut button =
                Button::new(set.text()).may_cut().selected(cx.settings().tile_set == set);
            if !is_open {
                button = button.showing(&needed).icon(icon).enabled(false);
            }
            if ui.button(cell, button) {
                cx.change_settings(|settings| settings.tile_set = set);
            }
        }
    }
}

impl Scene for GoalsPage {
    fn read_records(&mut self, records: &Records) {
        self.done = Goal::all_done(records);
        self.stars = records.history().path_stars().total();
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::RewardsTitle, 420);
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
                let (icon, colour) = if is_done {
                    (Art::Star, Colour::GOLD_DARK)
                } else {
                    (Art::Lock, Colour::PRINT_DIM)
                };
                ui.canvas.icon(icon, sign, 1, colour);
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
