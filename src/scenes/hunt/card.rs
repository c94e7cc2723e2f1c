//! The card: each row with its points, or with what the hand would give there.

use crate::hunt::{self, Game, HAND, ScoredRow};
use crate::scenes::yatzy::row_picture::{FADED, example};
use crate::ui::font::LINE;
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Colour, Control, DieLook, Rect, Role, Style, Ui};
use crate::words::Named;
use crate::yatzy::{Die, Row, RowSet, Rules};

/// The width of the paper's edge.
const EDGE: i32 = 2;
const POINTS_WIDTH: i32 = 22;
const DIE: i32 = 14;
/// From this width on, a row's name, dice and points share one line.
const WIDE_ROW: i32 = 204;

pub struct Card {
    pub sheet: Rect,
    pub rows: RowSet,
    pub columns: usize,
}

/// The parts of a row.
pub struct Line {
    name: Rect,
    dice: Rect,
    pub points: Rect,
}

impl Line {
    pub fn die(&self, index: usize) -> Rect {
        let side = (self.dice.w / HAND as i32).min(self.dice.h).min(DIE);
        let step = (self.dice.w / HAND as i32).min(side + 1);
        Rect { w: side, ..self.dice.centred(self.dice.w, side) }.moved(step * index as i32, 0)
    }
}

impl Card {
    pub fn height(ui: &Ui, rows: usize, columns: usize) -> i32 {
        let least = if columns == 1 { 0 } else { LINE + DIE + GAP };
        rows.div_ceil(columns) as i32 * ui.metrics.target.max(least) + 2 * EDGE
    }

    fn rect(&self, row: Row) -> Rect {
        let index = self.rows.iter().position(|it| it == row).unwrap_or(0);
        let lines = self.rows.len().div_ceil(self.columns);
        let across = self.rows.len().div_ceil(lines);
        self.sheet.inset(EDGE).cell(index, self.rows.len(), across, 0)
    }

    pub fn line(&self, row: Row) -> Line {
        let rect = self.rect(row);
        let mut rest = rect.pad(if rect.w < 100 { TIGHT } else { GAP }, 0);
        if rect.w >= WIDE_ROW {
            let points = rest.cut_right(POINTS_WIDTH, GAP);
            return Line { points, dice: rest.cut_right(HAND as i32 * (DIE + 1), 0), name: rest };
        }
        let mut rest = rest.centred(rest.w, LINE + DIE + 1);
        let name = rest.cut_top(LINE, 0);
        Line { name, points: rest.cut_right(POINTS_WIDTH, 0), dice: rest }
    }

    /// Returns the row that was pressed.
    pub fn update(&self, ui: &mut Ui, game: &Game, look: DieLook, marks: RowMarks) -> Option<Row> {
        let position = game.position();
        let preview = |row| hunt::points(row, position.held());
        let richest = position.open_rows.iter().max_by_key(|&row| preview(row));
        ui.paper(self.sheet);
        let mut pressed = None;
        for row in self.rows.iter() {
            let scored = game.scored(row);
            let points = scored.map_or_else(|| preview(row), |scored| scored.points);
            let is_choice = scored.is_none() && position.is_hand_full() && marks.takes_presses;
            let shown = if scored.is_none() { format!("+{points}") } else { points.to_string() };
            let ground = match (scored, points) {
                (Some(_), _) => Colour::PAPER_LINE,
                (None, 1..) if position.is_hand_full() => Colour::GOOD_TINT,
                (None, _) => Colour::PAPER,
            };
            let control = Control {
                disabled: !is_choice,
                preferred: marks.lit.or(richest) == Some(row),
                ..Control::new(Role::ListItem, row.text()).with_value(&shown)
            };
            let rect = self.rect(row);
            if ui.list_row(rect, control, ground) {
                pressed = Some(row);
            }
            if rect.x > self.sheet.x + EDGE {
                ui.canvas.fill(Rect { w: 1, ..rect }, Colour::FACE);
            }
            if marks.lit == Some(row) {
                ui.canvas.outline(rect, TIGHT, Colour::SKY);
            }
            let line = self.line(row);
            ui.caption(line.name, ui.text(row), Style::PRINT);
            let colour =
                if scored.is_some() || points == 0 { Colour::PRINT } else { Colour::PRINT_GREEN };
            if points > 0 || scored.is_some() || position.is_hand_full() {
                ui.caption(line.points, &shown, Style::new(colour).bold().right());
            }
            let dice = match (scored, marks.goals.iter().find(|goal| goal.row == row)) {
                (Some(_), _) if marks.flying == Some(row) => continue,
                (Some(scored), _) => Vec::from_iter(scored.dice.dice().map(|die| (die, look))),
                (None, Some(goal)) => Vec::from_iter(goal.dice.dice().map(|die| (die, FADED))),
                (None, None) => pattern(row),
            };
            for (index, (die, look)) in dice.into_iter().enumerate() {
                ui.canvas.die(line.die(index), die, look);
            }
        }
        pressed
    }
}

/// What a row needs. Where any face will do, pips would read as an order, so like dice share a colour.
fn pattern(row: Row) -> Vec<(Die, DieLook)> {
    let faces = example(row, &Rules::SCANDINAVIAN);
    let blank = |body| DieLook { body, light: body, pips: body, ..FADED };
    let look_of = |pips: u8| {
        if row == Row::SmallStraight || row == Row::LargeStraight || row.face().is_some() {
            FADED
        } else if pips == faces[0] {
            blank(FADED.body)
        } else {
            blank(Colour::NOTE_TINT)
        }
    };
    faces.iter().filter_map(|&pips| Some((Die::new(pips)?, look_of(pips)))).collect()
}

#[derive(Clone, Copy, Default)]
pub struct RowMarks<'a> {
    /// The dice to show in the open rows, where the player is to be told them.
    pub goals: &'a [ScoredRow],
    pub takes_presses: bool,
    /// It is pointed out.
    pub lit: Option<Row>,
    /// Its dice are still on their way.
    pub flying: Option<Row>,
}
