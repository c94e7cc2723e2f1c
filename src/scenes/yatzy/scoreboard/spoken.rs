//! The scoreboard as a screen reader gets it: a cell for each line and player.

use super::{Line, Scoreboard};
use crate::scenes::parts::phrases;
use crate::ui::{Grid, GridCell, Point, Rect, Ui};
use crate::words::{Named, Text};
use crate::yatzy::{Dice, Row, RowSet};

impl Scoreboard<'_> {
    /// Adds a line's cells, after those of the lines before it.
    pub(super) fn add_cells(&self, ui: &Ui, cells: &mut Vec<GridCell>, rect: Rect, line: Line) {
        let game = self.game;
        let number = cells.last().map_or(0, |last| last.at.y + 1);
        let points = |points: u16| phrases::points(ui, points.into());
        for (seat, column) in self.seats.clone().zip(0..) {
            let card = &game.cards()[seat];
            let undecided = || ui.text(Text::ReaderCellUndecided).to_owned();
            let what = match line {
                Line::Row(row) => {
                    card.row(row).map_or_else(|| self.free_cell(ui, seat, row), points)
                }
                Line::UpperSum => points(card.upper_sum()),
                Line::Bonus => card.bonus().map_or_else(undecided, points),
                Line::Extra => points(card.extra()),
                Line::Total => points(card.total()),
                Line::WholeCard => return,
            };
            let name = match game.players() {
                [_] => format!("{}: {what}", self.name(ui, line)),
                players => format!("{}, {}: {what}", self.name(ui, line), players[seat].name),
            };
            let cell = self.cell(rect, seat);
            let row = match line {
                Line::Row(row) if seat == self.seat_in_view() => Some(row),
                _ => None,
            };
            cells.push(GridCell {
                at: Point::new(column, number),
                name,
                // A finger on the line's name finds its first cell.
                rect: if column == 0 { Rect { w: cell.right() - rect.x, ..rect } } else { cell },
                control: row.map(|row| row.text().into()),
                is_cursor: row == self.marks.selected,
            });
        }
    }

    fn free_cell(&self, ui: &Ui, seat: usize, row: Row) -> String {
        let game = self.game;
        let (legal, locked) = self.legal_and_locked();
        let dice = game.dice().map(Dice::counts).or(self.marks.tapped_in);
        if seat == game.seat() && locked.contains(row) {
            return ui.text(Text::ReaderCellLocked).to_owned();
        }
        let Some(dice) = dice.filter(|_| seat == game.seat() && legal.contains(row)) else {
            return ui.text(Text::ReaderCellFree).to_owned();
        };
        let points = phrases::points(ui, game.preview(row, dice).into());
        let offer = ui.language.reader_cell_offer(points);
        if self.marks.advised == Some(row) { ui.language.reader_cell_advised(offer) } else { offer }
    }

    pub(super) fn describe(&self, ui: &mut Ui, rect: Rect, cells: Vec<GridCell>) {
        let game = self.game;
        // Once is enough: before the first throw.
        let is_first = game.dice().is_none() && game.card().filled() == RowSet::NONE;
        let has_keys = is_first && self.marks.takes_input && !game.has_real_dice();
        ui.describe_grid(Grid {
            label: Text::YatzyScoreboard.into(),
            rect,
            rows: cells.last().map_or(0, |last| last.at.y as u32 + 1),
            columns: self.seats.len() as u32,
            keys: if has_keys { ui.text(Text::ReaderCardKeys) } else { "" },
            cells,
        });
    }
}
