//! Celebrations and explosions. They only draw, so they never delay a move.

use crate::chance::Chance;
use crate::ui::{Art, Colour, Point, Rect, Style, Ui, font};

const PARTY: [Colour; 5] = [Colour::GOLD, Colour::RED, Colour::SKY, Colour::MINT, Colour::WHITE];
const FIRE: [Colour; 4] = [Colour::WHITE, Colour::GOLD, Colour::RED, Colour::INK];

/// From -1 to 1.
fn spread(chance: &mut Chance) -> f32 {
    chance.below(2001) as f32 / 1000.0 - 1.0
}

/// Paper that flutters down through a box.
pub fn confetti(ui: &mut Ui, area: Rect, start: u64) {
    let Some(time) = ui.progress(start, 2_200) else {
        return;
    };
    if !ui.is_painting() {
        return;
    }
    let mut chance = Chance::new(start);
    ui.clipped(area, &mut |ui| {
        for piece in 0..90 {
            let x = chance.below(area.w as u32) as f32;
            let drift = spread(&mut chance);
            let delay = spread(&mut chance).abs();
            let speed = 2.6 + 0.6 * spread(&mut chance);
            let x = x + 40.0 * drift * time;
            let y = (time * speed - delay) * area.h as f32;
            let flip = ((time * 22.0) as i32 + piece) % 3;
            let rect = Rect::new(area.x + x as i32, area.y + y as i32, 4 - flip, 2 + flip);
            ui.canvas.fill(rect, PARTY[piece as usize % PARTY.len()]);
        }
    });
}

pub fn explosion(ui: &mut Ui, centre: Point, start: u64) {
    let Some(time) = ui.progress(start, 600) else {
        return;
    };
    if !ui.is_painting() {
        return;
    }
    let mut chance = Chance::new(start);
    let flown = 70.0 * time * (2.0 - time);
    for piece in 0..60 {
        let dx = spread(&mut chance);
        let dy = spread(&mut chance);
        if dx * dx + dy * dy <= 1.0 {
            let side = ((1.0 - time) * (3 + piece % 4) as f32) as i32;
            let x = dx * flown;
            let y = dy * flown + 30.0 * time * time;
            let rect = Rect::new(centre.x + x as i32, centre.y + y as i32, side, side);
            ui.canvas.fill(rect, FIRE[(piece + (time * 3.0) as usize) % FIRE.len()]);
        }
    }
}

/// A word that pops up in the middle of a box.
pub fn cheer(ui: &mut Ui, area: Rect, text: &str, start: u64) {
    let Some(time) = ui.progress(start, 1_300) else {
        return;
    };
    let pop = (time * 8.0).min(1.0).min((1.0 - time) * 8.0);
    let rect = area.centred(2 * font::width(text, true) + 28, (38.0 * pop) as i32);
    ui.canvas.frame(Art::Button, rect, &Ui::GOLD_FACE);
    if pop == 1.0 {
        ui.caption(rect, text, Style::new(Colour::INK).bold().big().centred());
    }
}
