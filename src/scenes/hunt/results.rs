//! Stars, and hands laid out on felt.

use super::field_view::draw_table;
use super::motion::sparkle;
use crate::hunt::{HAND, ScoredRow};
use crate::records::MOST_STARS;
use crate::ui::font::LINE;
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Colour, DieLook, Rect, Style, Ui};
use crate::words;

const STAR_MILLIS: u64 = 300;
const LARGEST_DIE: i32 = 36;
const POINTS_WIDTH: i32 = 20;
const EMPTY_STAR: [(Colour, Colour); 3] = [
    (Colour::GOLD, Colour::FELT_DARK),
    (Colour::GOLD_DARK, Colour::FELT_DARK),
    (Colour::WHITE, Colour::FELT_DARK),
];

/// Three large stars in a box, of which the earned ones come one by one from `since`.
fn draw_stars(ui: &mut Ui, rect: Rect, earned: u8, since: Option<u64>) {
    let star = Art::BigStar.sprite();
    let scale = (rect.h / star.h).min(rect.w / 4 / star.w).max(1);
    let row = rect.centred(MOST_STARS as i32 * (star.w + TIGHT) * scale, rect.h);
    let whole = STAR_MILLIS * u64::from(MOST_STARS + 1);
    let share = since.and_then(|since| ui.progress(since, whole));
    let age = share.map_or(whole, |share| (share * whole as f32) as u64);
    for index in 0..MOST_STARS {
        let place = row.column(index.into(), MOST_STARS.into(), 0);
        let due = STAR_MILLIS * u64::from(index + 1);
        let is_lit = index < earned && age >= due;
        ui.canvas.stamp(Art::BigStar, place, scale, if is_lit { &[] } else { &EMPTY_STAR });
        if is_lit {
            sparkle(ui, place, (age - due) as i32);
        }
    }
    ui.transcribe(&ui.language.hunt_stars(earned));
}

/// Three small ones, as on the map.
pub fn draw_small_stars(ui: &mut Ui, rect: Rect, earned: u8) {
    let row = rect.centred(MOST_STARS as i32 * 10, rect.h);
    for index in 0..MOST_STARS {
        let place = row.column(index.into(), MOST_STARS.into(), 0);
        let colour = if index < earned { Colour::GOLD } else { Colour::PANEL_LIGHT };
        ui.canvas.icon(Art::Star, place, 1, colour);
    }
}

/// A line for each hand. The rows' names go where there is room for them.
pub fn draw_hands(ui: &mut Ui, felt: Rect, hands: &[ScoredRow], look: DieLook) {
    let names = hands.iter().map(|hand| Style::TEXT.width(ui.text(hand.row))).max().unwrap_or(0);
    let side_beside = |names: i32| (felt.w - names - POINTS_WIDTH - 4 * GAP) / HAND as i32 - 1;
    let names = if side_beside(names) >= LINE { names } else { 0 };
    let side = side_beside(names).min(felt.h / hands.len().max(1) as i32 - TIGHT).min(LARGEST_DIE);
    let height = (felt.h / hands.len().max(1) as i32).min(side + WIDE);
    let width = names + HAND as i32 * (side + 1) + POINTS_WIDTH + 2 * GAP;
    let mut area = felt.centred(width, height * hands.len() as i32);
    for &ScoredRow { row, dice, points } in hands {
        let mut line = area.cut_top(height, 0);
        let faces = words::hunt::faces(&mut dice.dice());
        ui.transcribe(&format!("{}: {faces}, {points}", ui.text(row)));
        let name = line.cut_left(names, GAP);
        if names > 0 {
            ui.caption(name, ui.text(row), Style::TEXT);
        }
        for die in dice.dice() {
            ui.canvas.die(line.cut_left(side, 1).centred(side, side), die, look);
        }
        ui.caption(line, &points.to_string(), Style::TEXT.bold().right());
    }
}

/// A finished game's stars over its hands.
pub fn draw_results(
    ui: &mut Ui,
    rect: Rect,
    stars: u8,
    since: Option<u64>,
    hands: &[ScoredRow],
    look: DieLook,
) {
    let felt = draw_table(ui, rect).inset(GAP);
    let count = hands.len() as i32;
    let stars_height = (felt.h - count * (LINE + GAP) - WIDE).clamp(18, 76);
    let mut felt = felt.at_most(felt.w, stars_height + count * (LARGEST_DIE + WIDE) + WIDE);
    draw_stars(ui, felt.cut_top(stars_height, GAP), stars, since);
    if felt.h >= count * LINE {
        draw_hands(ui, felt, hands, look);
    }
}
