//! A move as it is seen: a die flies to the hand while its numbers count down, and then the zeros
//! open their neighbours. It only draws, so the next move never has to wait.

use super::card::RowMarks;
use super::table::Table;
use crate::hunt::{Action, Cell, Game, MISTAKE_COST, Outcome, Position, ScoredRow};
use crate::mines::Square;
use crate::scenes::parts::effects;
use crate::ui::host::Sound;
use crate::ui::{Art, Colour, DieLook, Point, Rect, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Die, Row};

/// In milliseconds. A taken die first jumps up where it lay, and is counted off there.
const JUMP: i32 = 260;
const FLIGHT: i32 = 340;
const COUNT_DOWN: i32 = 360;
const SPARKLE: i32 = 220;
/// Between one ring of opening squares and the next, and for one tile to shrink away.
const RIPPLE: i32 = 45;
const LIFT: i32 = 110;
const SCORING: i32 = 320;
const WHOLE: i32 = 1_100;

pub struct Motion {
    since: u64,
    action: Action,
    outcome: Outcome,
    before: Position,
}

/// So far from one place to another, by `part` of `whole`.
fn between(from: i32, to: i32, part: i32, whole: i32) -> i32 {
    from + (to - from) * part.clamp(0, whole) / whole
}

fn rect_between(from: Rect, to: Rect, part: i32, whole: i32) -> Rect {
    let side = between(from.w, to.w, part, whole);
    Rect::new(between(from.x, to.x, part, whole), between(from.y, to.y, part, whole), side, side)
}

/// Draws the field, the hand and the card, with the last move on its way if there is one.
/// Returns the row that was pressed.
pub fn draw_game(
    ui: &mut Ui,
    table: &Table,
    game: &Game,
    motion: Option<&Motion>,
    look: DieLook,
    mut marks: RowMarks,
) -> Option<Row> {
    let position = game.position();
    let mut landed = position.hand.len();
    table.draw_frame(ui);
    table.view.draw_position(ui, position, look);
    if let Some(motion) = motion
        && let Some(age) = motion.age(ui)
    {
        motion.draw_squares(ui, table, position, look, age);
        match motion.outcome {
            Outcome::Taken(_) if age < JUMP + FLIGHT => landed -= 1,
            Outcome::Scored(scored) if age < SCORING => marks.flying = Some(scored.row),
            _ => {}
        }
    }
    table.draw_strip(ui, position, landed, look);
    table.card.update(ui, game, look, marks)
}

impl Motion {
    /// Begins with its sound.
    pub fn start(ui: &mut Ui, action: Action, outcome: Outcome, before: Position) -> Self {
        ui.play(match outcome {
            Outcome::Opened(_) => Sound::Dig,
            Outcome::Taken(_) => Sound::Take,
            Outcome::Marked => Sound::Flag,
            Outcome::Mistake(_) => Sound::Slip,
            Outcome::Scored(ScoredRow { row: Row::Yatzy, points: 1.., .. }) => Sound::Bonus,
            Outcome::Scored(_) => Sound::Score,
        });
        Self { since: ui.now.steady, action, outcome, before }
    }

    /// `None` once it is over.
    fn age(&self, ui: &mut Ui) -> Option<i32> {
        let whole = if self.outcome == Outcome::Marked { 0 } else { WHOLE };
        ui.progress(self.since, whole as u64).map(|share| (share * whole as f32) as i32)
    }

    /// Draws the squares that have yet to change as they were.
    fn draw_squares(&self, ui: &mut Ui, table: &Table, after: &Position, look: DieLook, age: i32) {
        let Some(origin) = self.action.square() else {
            return;
        };
        let view = table.view;
        let is_take = matches!(self.outcome, Outcome::Taken(_));
        for square in after.size.squares() {
            match (self.before.cell(square), after.cell(square)) {
                (Cell::Open(old), Cell::Open(new)) if old != new && age < COUNT_DOWN => {
                    let sum = between(old.into(), new.into(), age, COUNT_DOWN) as u8;
                    view.draw_cell(ui, square, Cell::Open(sum), Colour::GOLD, look);
                }
                (Cell::Open(_), _) => {}
                (old, Cell::Open(_)) if !(is_take && square == origin) => {
                    let wait = if is_take { COUNT_DOWN - RIPPLE } else { 0 };
                    let lifted = age - wait - RIPPLE * i32::from(square.distance(origin));
                    if lifted < LIFT {
                        let left = view.rect(square).inset(between(0, view.side / 2, lifted, LIFT));
                        ui.clipped(left, &mut |ui| {
                            view.draw_cell(ui, square, old, Colour::TEXT, look)
                        });
                    }
                }
                _ => {}
            }
        }
    }

    /// What flies over everything else.
    pub fn draw_above(&self, ui: &mut Ui, table: &Table, look: DieLook) {
        if let Outcome::Scored(ScoredRow { row: Row::Yatzy, points: 1.., .. }) = self.outcome {
            effects::cheer(ui, table.view.bounds(), ui.text(Text::HuntYatzy), self.since);
        }
        let Some(age) = self.age(ui).filter(|_| ui.is_painting()) else {
            return;
        };
        match (self.outcome, self.action.square()) {
            (Outcome::Taken(die), Some(square)) => self.fly(ui, table, square, die, look, age),
            (Outcome::Mistake(square), _) => {
                table.view.ring(ui, square, Colour::RED);
                float(ui, table.view.rect(square), &format!("-{MISTAKE_COST}"), Colour::RED, age);
            }
            (Outcome::Scored(scored), _) if age < SCORING => {
                let line = table.card.line(scored.row);
                let hand = &self.before.hand;
                for (index, &die) in hand.iter().enumerate() {
                    // The card has them in rising order.
                    let is_earlier = |&other: &usize| (hand[other], other) < (die, index);
                    let to = line.die((0..hand.len()).filter(is_earlier).count());
                    ui.canvas.die(rect_between(table.place(index), to, age, SCORING), die, look);
                }
            }
            (Outcome::Scored(scored), _) if scored.points > 0 => {
                sparkle(ui, table.card.line(scored.row).points, age - SCORING);
            }
            _ => {}
        }
    }

    fn fly(&self, ui: &mut Ui, table: &Table, square: Square, die: Die, look: DieLook, age: i32) {
        let lying = table.view.die_rect(square);
        let raised = lying.inset(-lying.w / 4).moved(0, -lying.w / 3);
        let place = table.place(self.before.hand.len());
        if age < JUMP {
            sparkle(ui, lying, age);
            ui.canvas.die(rect_between(lying, raised, 3 * age, JUMP), die, look);
        } else if age < JUMP + FLIGHT {
            let flown = age - JUMP;
            let rect = rect_between(raised, place, flown, FLIGHT);
            let arc = 160 * flown * (FLIGHT - flown) / (FLIGHT * FLIGHT);
            let turn = between(0, 16, flown, FLIGHT);
            ui.canvas.tumbling_die(rect.centre() - Point::new(0, arc), rect.w, die, look, turn);
        } else {
            sparkle(ui, place, age - JUMP - FLIGHT);
        }
    }
}

/// Glints that fly out from a box.
pub fn sparkle(ui: &mut Ui, around: Rect, age: i32) {
    if !(0..SPARKLE).contains(&age) {
        return;
    }
    let reach = between(around.w / 2, around.w / 2 + 14, age, SPARKLE);
    for (x, y) in [(10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7), (0, -10), (7, -7)] {
        let colour = if x * y == 0 { Colour::GOLD } else { Colour::WHITE };
        let glint = if age < SPARKLE * 2 / 3 { Art::Glint } else { Art::SmallGlint };
        ui.canvas.icon(glint, around.moved(x * reach / 10, y * reach / 10), 1, colour);
    }
}

/// A few large signs that rise from a box, on a plate of their own.
fn float(ui: &mut Ui, from: Rect, text: &str, colour: Colour, age: i32) {
    let style = Style::new(colour).bold().big().centred();
    let mut plate = from.centred(style.width(text) + 8, 26);
    plate.y = (plate.y - between(from.h / 2, from.h + 4, 3 * age, WHOLE)).max(0);
    ui.canvas.frame(Art::Hollow, plate, &[(Colour::FELT_DARK, Colour::INK)]);
    ui.caption(plate, text, style);
}
