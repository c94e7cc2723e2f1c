//! The felt: the throwing area, the combination area and the dice that move between them.

use super::turn_banner;
use crate::chance::Chance;
use crate::scenes::faces::Face;
use crate::ui::font::LINE;
use crate::ui::space::{GAP, WIDE};
use crate::ui::{Art, Colour, Control, DieLook, Label, Point, Rect, Role, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Dice, Die, Game, Outcome, Places};

const TUMBLE_MILLIS: u64 = 380;
const SLIDE_MILLIS: u64 = 120;
/// Dice that slid in to be scored stay this long.
const PARTING_MILLIS: u64 = 550;
const RIM: i32 = 5;
/// From this height on, the areas have their names over the dice.
const CAPTIONED_HEIGHT: i32 = 170;

const UNTHROWN: DieLook = DieLook {
    body: Colour::FELT_DARK,
    light: Colour::FELT_DARK,
    shade: Colour::FELT_DARK,
    pips: Colour::FELT,
    ..DieLook::IVORY
};

#[derive(Clone, Copy, Default)]
struct Motion {
    thrown_at: Option<u64>,
    /// When it began to slide to where it is.
    moved_at: Option<u64>,
}

/// How the dice are moving.
pub struct Felt {
    motions: [Motion; Dice::MOST],
    held: Places,
    parting: Option<Parting>,
}

/// A scoring whose dice are still in view.
struct Parting {
    before: Game,
    since: u64,
}

/// One die, and where it is going.
#[derive(Clone, Copy)]
struct Lying {
    place: usize,
    die: Die,
    from: Rect,
    to: Rect,
    /// The felt's edges.
    rim: Rect,
}

/// What the table shows beside the game itself.
#[derive(Clone, Copy)]
pub struct Showing {
    pub look: DieLook,
    /// The dice that a hint says to keep.
    pub advised: Places,
    pub takes_input: bool,
    /// The kept dice lie in rising order, and not under their places.
    pub is_sorted: bool,
}

fn tumble_millis(place: usize) -> u64 {
    TUMBLE_MILLIS + 30 * place as u64
}

/// A die on the table, for a screen reader.
pub fn spoken_die(ui: &Ui, die: Die, is_held: bool) -> String {
    if is_held { ui.language.yatzy_held_die(die.pips()) } else { die.pips().to_string() }
}

pub fn draw_felt(ui: &mut Ui, rect: Rect) -> Rect {
    ui.canvas.frame(Art::Table, rect, &[(Colour::GOLD, Colour::GOLD_DARK)]);
    rect.inset(RIM)
}

/// The same with a rim in the colour of the player in turn.
pub fn draw_felt_of(ui: &mut Ui, rect: Rect, face: Face) -> Rect {
    let tint = [(Colour::GOLD, face.colour), (Colour::GOLD_DARK, face.colour)];
    ui.canvas.frame(Art::Table, rect, &tint);
    rect.inset(RIM)
}

/// For two rows of dice that a thumb can hit.
pub fn height(ui: &Ui, game: &Game, width: i32, is_short: bool) -> i32 {
    let target = ui.metrics.target;
    let widest = (width - 2 * WIDE) / game.rules().dice() as i32 - WIDE;
    let area =
        if is_short { widest.min(target) + WIDE } else { widest.min(target + WIDE) + WIDE + GAP };
    2 * (area + RIM)
}

impl Felt {
    pub fn of(game: &Game) -> Self {
        Self { motions: Default::default(), held: game.held(), parting: None }
    }

    /// Keeps this game's dice in view for a moment after they have been scored.
    pub fn linger(&mut self, game: &Game, now: u64) {
        self.parting = Some(Parting { before: game.clone(), since: now });
    }

    /// Sets the dice moving after a move.
    pub fn note(&mut self, outcome: Outcome, game: &Game, now: u64) {
        if matches!(outcome, Outcome::Thrown(_)) && self.parting.take().is_some() {
            self.motions = Default::default();
        }
        for (place, motion) in self.motions.iter_mut().enumerate() {
            let has_changed_area = self.held.contains(place) != game.held().contains(place);
            match outcome {
                // A die that the rules move waits until it has landed.
                Outcome::Thrown(thrown) if thrown.contains(place) => {
                    let moved_at = has_changed_area.then_some(now + tumble_millis(place));
                    *motion = Motion { thrown_at: Some(now), moved_at };
                }
                Outcome::Held if has_changed_area => {
                    *motion = Motion { thrown_at: None, moved_at: Some(now) }
                }
                Outcome::Scored { .. } if self.parting.is_some() => motion.thrown_at = None,
                Outcome::Scored { .. } | Outcome::Written => *motion = Motion::default(),
                Outcome::Thrown(_) | Outcome::Held => {}
            }
        }
        self.held = game.held();
    }

    pub fn is_rolling(&self, ui: &Ui) -> bool {
        let rolls = |(place, motion): (usize, &Motion)| {
            motion.thrown_at.is_some_and(|at| ui.now.steady < at + tumble_millis(place))
        };
        ui.animation && self.motions.iter().enumerate().any(rolls)
    }

    /// Returns the place of the die that was clicked.
    pub fn update(
        &self,
        ui: &mut Ui,
        rect: Rect,
        game: &Game,
        faces: &[Face],
        showing: Showing,
    ) -> Option<usize> {
        match &self.parting {
            Some(Parting { before, since }) if ui.progress(*since, PARTING_MILLIS).is_some() => {
                let showing = Showing { takes_input: false, advised: Places::NONE, ..showing };
                self.show(ui, rect, before, faces[before.seat()], showing)
            }
            _ => self.show(ui, rect, game, faces[game.seat()], showing),
        }
    }

    fn show(
        &self,
        ui: &mut Ui,
        rect: Rect,
        game: &Game,
        face: Face,
        showing: Showing,
    ) -> Option<usize> {
        let mut throwing = draw_felt_of(ui, rect, face);
        let rim = throwing;
        let count = game.rules().dice();
        let has_captions = throwing.h >= CAPTIONED_HEIGHT;
        let is_new_turn = game.dice().is_none() && game.players().len() > 1 && !game.is_over();
        if is_new_turn && !has_captions {
            turn_banner::draw(ui, rim, game.player(), face);
            return None;
        }
        let tallest = if has_captions { throwing.h / 2 - 34 } else { throwing.h / 2 - 6 };
        let side = (throwing.w / count as i32 - 6).min(tallest).clamp(12, 52);
        let caption_height = if has_captions { LINE + 2 } else { 0 };
        let tray_height = if has_captions { side + 14 + caption_height } else { throwing.h / 2 };
        let mut tray = throwing.cut_bottom(tray_height, 0);
        ui.canvas.frame(Art::Hollow, tray, &[]);
        let areas = [
            (&mut throwing, Text::YatzyThrowingArea, game.loose()),
            (&mut tray, Text::YatzyCombinationArea, game.held()),
        ];
        for (area, name, places) in areas {
            let caption = Style::DIM.centred();
            if has_captions {
                ui.caption(area.cut_top(caption_height, 0).moved(0, 2), ui.text(name), caption);
            } else if game.dice().is_none() || places == Places::NONE {
                ui.caption(*area, ui.text(name), caption);
            }
        }
        if has_captions {
            for place in 0..count {
                ui.canvas.outline(
                    tray.column(place, count, 0).centred(side, side),
                    1,
                    Colour::FELT,
                );
            }
        }
        let Some(dice) = game.dice() else {
            if is_new_turn {
                turn_banner::draw(ui, throwing.pad(GAP, 0), game.player(), face);
            } else if has_captions {
                for (place, die) in Die::ALL.into_iter().enumerate().take(count) {
                    let rect = throwing.column(place, count, 0).centred(side, side);
                    ui.canvas.die(rect, die, UNTHROWN);
                }
            }
            return None;
        };

        let mut clicked = None;
        for (place, die) in dice.iter().copied().enumerate() {
            let is_held = game.held().contains(place);
            let rank =
                game.held().iter().filter(|&other| (dice[other], other) < (die, place)).count();
            let loose = throwing.column(place, count, 0);
            let kept = tray.column(if showing.is_sorted { rank } else { place }, count, 0);
            let thrown = scattered(game, place, loose.centred(side, side), loose);
            let in_tray = kept.centred(side, side);
            let home = if is_held { in_tray } else { thrown };
            let away = if is_held { thrown } else { in_tray };
            let cell = if is_held { kept } else { loose };
            let value = spoken_die(ui, die, is_held);
            let label = ui.language.yatzy_die(place + 1);
            let control = Control {
                value: &value,
                pointer_only: true,
                disabled: !showing.takes_input,
                ..Control::new(Role::Button, Label::item("die", place, &label))
            };
            let reach = home.centred(cell.w, cell.h.min(side + 20));
            let response = ui.interact(Rect { x: cell.x, ..reach }, control);
            clicked = clicked.or(response.clicked.then_some(place));
            let lift = i32::from(response.pressed) - i32::from(response.hovered);
            self.draw_die(
                ui,
                Lying { place, die, from: away, to: home.moved(0, lift), rim },
                showing,
            );
            if ui.keyboard_in_use() && showing.takes_input && has_captions {
                let under = Point::new(
                    cell.centre().x,
                    if showing.is_sorted { home.bottom() + 5 } else { kept.bottom() - 4 },
                );
                ui.canvas.tiny_number(place as u32 + 1, under, 1, Colour::TEXT);
            }
        }
        clicked
    }

    fn draw_die(&self, ui: &mut Ui, lying: Lying, showing: Showing) {
        let Lying { place, die, from: away, to: home, rim } = lying;
        let motion = self.motions[place];
        let tumble = tumble_millis(place);
        let mut rect = home;
        if let Some(time) = motion.moved_at.and_then(|at| ui.progress(at, SLIDE_MILLIS)) {
            let left = (1.0 - time) * (1.0 - time);
            let toward = |from: i32, to: i32| ((from - to) as f32 * left) as i32;
            rect = home.moved(toward(away.x, home.x), toward(away.y, home.y));
        }
        if let Some(time) = motion.thrown_at.and_then(|at| ui.progress(at, tumble)) {
            let left = (1.0 - time) * (1.0 - time);
            let spin = if place.is_multiple_of(2) { 1.0 } else { -1.0 };
            let hop = (1.0 - (time * 3.0 % 1.0 * 2.0 - 1.0).powi(2)) * (1.0 - time);
            let size = rect.w as f32;
            let shift = Point::new((left * size / 2.0) as i32, ((left - hop / 2.0) * size) as i32);
            let face = Die::ALL[(die.index() + (left * 9.0) as usize * 5) % 6];
            let turn = (spin * left * 22.0) as i32;
            if ui.is_painting() {
                let room = rim.inset(rect.w * 2 / 3);
                let Point { x, y } = rect.centre() + shift;
                // It bounces off the rim, and comes to rest where it may be closer to that.
                let within = |at: i32, rest: i32, low: i32, high: i32| {
                    at.min(high.max(rest)).max(low.min(rest))
                };
                let centre = Point::new(
                    within(x, rect.centre().x, room.x, room.right()),
                    within(y, rect.centre().y, room.y, room.bottom()),
                );
                ui.clipped(rim, &mut |ui| {
                    ui.canvas.tumbling_die(centre, rect.w, face, showing.look, turn)
                });
            }
            return;
        }
        if showing.advised.contains(place) {
            for width in 0..=3 {
                ui.canvas.frame(Art::Ring, rect.inset(-width), &[(Colour::WHITE, Colour::GOLD)]);
            }
        } else {
            let shadow = if self.held.contains(place) { Colour::INK } else { Colour::FELT_DARK };
            ui.canvas.fill(rect.inset(2).moved(3, 3), shadow);
        }
        ui.canvas.die(rect, die, showing.look);
    }
}

/// Where a thrown die has come to rest. It is only for the eye, and follows from the turn.
fn scattered(game: &Game, place: usize, rect: Rect, room: Rect) -> Rect {
    let throw =
        game.card().filled().len() * 100 + game.seat() * 10 + usize::from(game.throws_left());
    let mut chance = Chance::stream(throw as u64, place as u64);
    let mut stray = |most: i32| chance.below(2 * most.max(0) as u32 + 1) as i32 - most.max(0);
    rect.moved(
        stray(((room.w - rect.w) / 2 - 3).min(4)),
        stray(((room.h - rect.h) / 2 - 5).min(14)),
    )
}
