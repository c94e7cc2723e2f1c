//! The felt: the throwing area, the combination area and the dice that move between them.

use crate::chance::Chance;
use crate::ui::font::LINE;
use crate::ui::{Art, Colour, Control, DieLook, Label, Point, Rect, Role, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Dice, Die, Game, Outcome, Places};

const TUMBLE_MILLIS: u64 = 380;
const SLIDE_MILLIS: u64 = 120;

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

pub fn draw_felt(ui: &mut Ui, rect: Rect) -> Rect {
    ui.canvas.frame(Art::Table, rect, &[]);
    rect.inset(5)
}

impl Felt {
    pub fn of(game: &Game) -> Self {
        Self { motions: Default::default(), held: game.held() }
    }

    /// Sets the dice moving after a move.
    pub fn note(&mut self, outcome: Outcome, game: &Game, now: u64) {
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
    pub fn update(&self, ui: &mut Ui, rect: Rect, game: &Game, showing: Showing) -> Option<usize> {
        let mut throwing = draw_felt(ui, rect);
        let (rim, count) = (throwing, game.rules().dice());
        let has_captions = throwing.h >= 170;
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
        for place in 0..if has_captions { count } else { 0 } {
            ui.canvas.outline(tray.column(place, count, 0).centred(side, side), 1, Colour::FELT);
        }
        let Some(dice) = game.dice() else {
            for place in 0..if has_captions { count } else { 0 } {
                let rect = throwing.column(place, count, 0).centred(side, side);
                ui.canvas.die(rect, Die::ALL[place], UNTHROWN);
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
            let lying = scattered(game, place, loose.centred(side, side), loose);
            let (home, away) = (kept.centred(side, side), lying);
            let (home, away, cell) = if is_held { (home, away, kept) } else { (away, home, loose) };
            let value = if is_held {
                ui.language.yatzy_held_die(die.pips())
            } else {
                die.pips().to_string()
            };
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
        let (motion, tumble) = (self.motions[place], tumble_millis(place));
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
