//! Everyone on their step at the end of a game.

use super::characters::Reaction;
use super::felt::draw_felt;
use super::scoreboard::{fit_widths, told_apart};
use crate::scenes::faces::{Face, Mood};
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Colour, Rect, Style, Ui};
use crate::yatzy::Game;

const LOWEST_STEP: i32 = LINE + TIGHT;
const CROWN: i32 = 6;
const WIDEST_STEP: i32 = 80;
/// A face, a name and a step, and the felt's rim.
pub const LEAST_HEIGHT: i32 = Face::SIDE + LINE + LOWEST_STEP + 2 * WIDE;
/// With large faces, a crown, steps that differ and a computer's words.
pub const LIKED_HEIGHT: i32 = 2 * LEAST_HEIGHT;

pub fn draw(ui: &mut Ui, rect: Rect, game: &Game, faces: &[Face]) {
    let mut felt = draw_felt(ui, rect).pad(TIGHT, 0);
    let players = game.players();
    if let [face] = faces {
        return draw_alone(ui, felt.inset(TIGHT), *face);
    }
    if let Some(reaction) = Reaction::to_ending(players, &game.leaders()) {
        let words = reaction.words(players, ui.language);
        if rect.h - font::height(&words, felt.w) >= LEAST_HEIGHT {
            ui.paragraph(&mut felt, &words, Style::TEXT.centred(), 0);
        }
    }
    let mut seats = Vec::from_iter(0..players.len());
    seats.sort_by_cached_key(|&seat| game.place_of(seat));
    // The winner stands between the second and the third.
    seats.swap(0, 1);
    let name_width = |&seat: &usize| font::width(&players[seat].name, false) + GAP;
    let wanted = Vec::from_iter(seats.iter().map(name_width));
    let liked = wanted.iter().map(|&width| width.max(WIDEST_STEP)).sum();
    let mut row = felt.at_most(liked, felt.h);
    let widths = fit_widths(&wanted, row.w);

    let narrowest = widths.iter().copied().min().unwrap_or(0);
    let spare = felt.h - LINE - LOWEST_STEP - CROWN;
    let scale = ((spare * 2 / 3).min(narrowest) / Face::SIDE).clamp(1, 4);
    let spare = spare - (scale - 1) * CROWN;
    let rise = ((spare - scale * Face::SIDE - GAP) / (seats.len() as i32 - 1)).clamp(0, 3 * LINE);
    // In a tall room all steps grow, so that the faces are near its middle.
    let lowest =
        LOWEST_STEP + (spare - scale * Face::SIDE - rise * (seats.len() as i32 - 1)).max(0) / 2;
    for (seat, width) in seats.into_iter().zip(widths) {
        let place = game.place_of(seat);
        let mut column = row.cut_left(width, 0);
        let step = column.cut_bottom(lowest + rise * (players.len() - place) as i32, 1);
        let colour = faces[seat].colour;
        let tint =
            [(Colour::FACE_LIGHT, colour), (Colour::FACE, colour), (Colour::FACE_DARK, colour)];
        ui.canvas.frame(Art::Button, step, &tint);
        let total = game.cards()[seat].total().to_string();
        let figure = Style::new(Colour::INK).bold().centred().may_cut();
        ui.caption(
            step.inset(TIGHT),
            &total,
            if scale > 1 && place == 1 { figure.big() } else { figure },
        );
        let face = faces[seat].feeling(if place == 1 { Mood::Glad } else { Mood::Sad });
        let name = told_apart(players, seat, width - TIGHT);
        ui.caption(column.cut_bottom(LINE, 0), &name, Style::TEXT.centred().may_cut());
        face.draw(ui, column.cut_bottom(scale * Face::SIDE, 1));
        if place == 1 && column.h >= CROWN {
            let scale = scale.min(column.h / CROWN);
            ui.canvas.icon(Art::Crown, column.cut_bottom(CROWN * scale, 0), scale, Colour::GOLD);
        }
    }
}

/// For a screen reader, whether or not there is room for the podium.
pub fn transcribe(ui: &mut Ui, game: &Game) {
    for place in 1..=game.players().len() {
        for seat in (0..game.players().len()).filter(|&seat| game.place_of(seat) == place) {
            ui.transcribe(&format!("{place}. {}", game.players()[seat].name));
            ui.transcribe(&game.cards()[seat].total().to_string());
        }
    }
}

fn draw_alone(ui: &mut Ui, felt: Rect, face: Face) {
    let scale = (felt.h.min(felt.w / 3) / Face::SIDE).clamp(1, 5);
    let [left, middle, right] = felt.at_most(3 * scale * Face::SIDE, felt.h).columns(0);
    face.draw(ui, middle);
    for side in [left, right] {
        ui.canvas.icon(Art::Star, side, (scale + 1) / 2, Colour::GOLD);
    }
}
