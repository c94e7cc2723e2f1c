//! Where the parts of a hunt go on the screen, and the strip of felt with the hand and the tally.

use super::card::Card;
use super::field_view::{FieldView, RIM, draw_table};
use crate::hunt::{Field, Game, HAND, Position};
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Art, Colour, DieLook, Rect, Style, Ui};
use crate::words;
use crate::yatzy::Die;

const LARGEST_SQUARE: i32 = 48;
const TALLY_DIE: i32 = 14;
const LEAST_SIDE_WIDTH: i32 = 216;
const MOST_SIDE_WIDTH: i32 = 290;
/// A column of the card has room for the longest name of a row.
const LEAST_COLUMN: i32 = 84;

/// How much room the parts beside the field take.
#[derive(Clone, Copy)]
struct Shape {
    /// The tally is under the hand, and not beside it.
    is_stacked: bool,
    card_columns: usize,
    /// How many lines the words get.
    lines: i32,
}

/// The roomiest first.
const SHAPES: [Shape; 6] = [
    Shape { is_stacked: true, card_columns: 1, lines: 3 },
    Shape { is_stacked: true, card_columns: 2, lines: 3 },
    Shape { is_stacked: false, card_columns: 1, lines: 3 },
    Shape { is_stacked: false, card_columns: 2, lines: 3 },
    Shape { is_stacked: false, card_columns: 3, lines: 3 },
    Shape { is_stacked: false, card_columns: 3, lines: 2 },
];

impl Shape {
    fn strip_height(self) -> i32 {
        2 * RIM
            + if self.is_stacked { 36 + TALLY_DIE + 3 * TIGHT } else { TALLY_DIE + LINE + TIGHT }
    }

    fn card_height(self, ui: &Ui, field: &Field) -> i32 {
        Card::height(ui, field.card.len(), self.card_columns)
    }

    /// Of all but the field.
    fn height(self, ui: &Ui, field: &Field, foot: i32) -> i32 {
        let parts = bar_height(ui) + self.strip_height() + self.card_height(ui, field);
        parts + self.lines * LINE + foot + 3 * GAP
    }
}

pub struct Table {
    /// For the buttons and the score.
    pub bar: Rect,
    pub view: FieldView,
    pub card: Card,
    pub words: Rect,
    pub foot: Rect,
    strip: Rect,
    is_stacked: bool,
}

impl Table {
    /// `foot` is a height to keep free at the bottom. The field gives way only to long `words`.
    pub fn new(ui: &Ui, field: &Field, words: &str, foot: i32) -> Self {
        let size = field.size;
        let mut area = ui.metrics.safe.inset(GAP);
        let largest = LARGEST_SQUARE.max(ui.metrics.target * 3 / 2);
        let fitting = |width, height| FieldView::fitting_side(size, width, height).min(largest);
        let height_of = |shape: Shape| shape.height(ui, field, foot);
        let most_columns = (area.w / LEAST_COLUMN) as usize;
        let first = |suits: &dyn Fn(Shape) -> bool| {
            let shapes = || SHAPES.into_iter().filter(|shape| shape.card_columns <= most_columns);
            shapes().find(|&shape| suits(shape)).or(shapes().next_back()).unwrap_or(SHAPES[0])
        };
        let shape;
        let bar;
        let room;
        if ui.metrics.is_wide() {
            shape = first(&|shape| height_of(shape) <= area.h);
            let least = if shape.is_stacked { LEAST_SIDE_WIDTH } else { MOST_SIDE_WIDTH - 24 };
            let side = fitting(area.w - least - GAP, area.h);
            let width = side * size.width() as i32 + 2 * RIM;
            let height = (side * size.height() as i32 + 2 * RIM).max(height_of(shape) + 2 * LINE);
            area = area.at_most(width + GAP + MOST_SIDE_WIDTH, height);
            room = area.cut_left(width, GAP);
            bar = area.cut_top(bar_height(ui), GAP);
        } else {
            area = area.at_most(420.max(LARGEST_SQUARE * size.width() as i32), area.h);
            let ample = fitting(area.w, area.h).min(ui.metrics.target.max(32));
            shape = first(&|shape| fitting(area.w, area.h - height_of(shape) - GAP) >= ample);
            let more = (font::height(words, area.w - 2 * GAP) - shape.lines * LINE).max(0);
            let others = height_of(shape) + more + GAP;
            let height = fitting(area.w, area.h - others) * size.height() as i32 + 2 * RIM;
            area = area.at_most(area.w, others + height + 3 * LINE);
            bar = area.cut_top(bar_height(ui), GAP);
            room = area.cut_top(height, GAP);
        }
        let view = FieldView::new(size, fitting(room.w, room.h), room);
        let strip = area.cut_top(shape.strip_height(), GAP);
        let sheet = area.cut_top(shape.card_height(ui, field), GAP);
        let card = Card { sheet, rows: field.card, columns: shape.card_columns };
        let foot = area.cut_bottom(foot, 0);
        Self { bar, view, card, words: area, foot, strip, is_stacked: shape.is_stacked }
    }

    /// The room for the hand, and that for the tally.
    fn halves(&self) -> [Rect; 2] {
        let mut hand = self.strip.inset(RIM + 1);
        let tally = if self.is_stacked {
            hand.cut_bottom(TALLY_DIE + 1, TIGHT)
        } else {
            hand.cut_right(hand.w * 4 / 9, GAP)
        };
        [hand, tally]
    }

    /// Where a die of the hand lies.
    pub fn place(&self, index: usize) -> Rect {
        let [hand, _] = self.halves();
        let gap = if self.is_stacked { GAP } else { 1 };
        let side = hand.h.min((hand.w + gap) / HAND as i32 - gap);
        hand.centred(HAND as i32 * (side + gap) - gap, side).column(index, HAND, gap)
    }

    pub fn draw_frame(&self, ui: &mut Ui) {
        draw_table(ui, self.view.bounds().inset(-RIM));
    }

    /// `landed` of the hand's dice are in their places.
    pub fn draw_strip(&self, ui: &mut Ui, position: &Position, landed: usize, look: DieLook) {
        if !ui.is_painting() {
            return;
        }
        draw_table(ui, self.strip);
        ui.transcribe(&words::hunt::hand(position, ui.language));
        ui.transcribe(&words::hunt::tally(position, ui.language));
        for index in 0..HAND {
            ui.canvas.frame(Art::Hollow, self.place(index), &[]);
            if let Some(&die) = position.hand[..landed].get(index) {
                ui.canvas.die(self.place(index), die, look);
            }
        }
        let [_, tally] = self.halves();
        let tally = tally.at_most(6 * 36, tally.h);
        for die in Die::ALL {
            let mut cell = tally.column(die.index(), Die::ALL.len(), 0);
            let count = position.tally.of(die);
            let place = if self.is_stacked {
                cell.cut_left(TALLY_DIE + TIGHT, 0)
            } else {
                cell.cut_top(TALLY_DIE, 1)
            };
            let look = if count == 0 { GONE } else { DieLook::IVORY };
            ui.canvas.die(place.centred(TALLY_DIE, TALLY_DIE), die, look);
            let style = if count == 0 { Style::DIM } else { Style::TEXT.bold() };
            ui.caption(
                cell,
                &count.to_string(),
                if self.is_stacked { style } else { style.centred() },
            );
        }
    }

    pub fn write(&self, ui: &mut Ui, words: &str, style: Style) {
        // They stay close to the card, however much room there is.
        let room = Rect { h: self.words.h.min(5 * LINE), ..self.words };
        ui.notice(room.pad(GAP, 0), words, style);
    }
}

/// A face of which none is left.
const GONE: DieLook = DieLook {
    body: Colour::FELT,
    light: Colour::FELT,
    shade: Colour::FELT,
    pips: Colour::FELT_DARK,
    ..DieLook::IVORY
};

/// The name of the field over the score and par, in a well.
pub fn draw_status(ui: &mut Ui, rect: Rect, game: &Game, par: u16, millis: Option<u32>) {
    ui.canvas.frame(Art::Well, rect, &[(Colour::BACK, Colour::INK)]);
    let mut name = words::hunt::variant(game.field().variant, ui.language);
    let score = ui.language.hunt_of_par(game.score(), par);
    let room = rect.pad(GAP, 0);
    if let Some(seconds) = millis.map(|millis| millis / 1000) {
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let both = format!("{name} {time}");
        name = if font::width(&both, false) <= room.w { both } else { time };
    }
    let mut lines = room.centred(room.w, 2 * (LINE - 1));
    ui.label(lines.cut_top(LINE - 1, 0), &name, Style::DIM.centred());
    ui.label(lines, &score, Style::TEXT.bold().centred());
}

/// It holds the two lines of the status.
fn bar_height(ui: &Ui) -> i32 {
    ui.metrics.target.max(2 * LINE + GAP)
}
