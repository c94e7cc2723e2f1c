//! The dialog in which a scorepad's cell is filled or corrected.

use super::message::why_locked;
use crate::scenes::context::Context;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::yatzy::scoreboard::SheetCell;
use crate::scenes::{Reply, Scene};
use crate::ui::{Art, Button, Label, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Game, Row};

/// What is to be written in a cell. No points erase it.
pub struct Written {
    pub seat: usize,
    pub row: Row,
    pub points: Option<u16>,
}

pub struct PointsPicker {
    game: Game,
    seat: usize,
    row: Row,
    possible: Vec<u16>,
    reply: Reply<Written>,
}

impl PointsPicker {
    pub fn new(game: &Game, SheetCell { seat, row }: SheetCell, reply: Reply<Written>) -> Self {
        Self { game: game.clone(), seat, row, possible: game.rules().possible_points(row), reply }
    }

    fn answer(&self, cx: &mut Context, points: Option<u16>) {
        cx.back();
        self.reply.send(Written { seat: self.seat, row: self.row, points });
    }
}

impl Scene for PointsPicker {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let players = self.game.players();
        let step = ui.metrics.target + GAP;
        let width = page::dialog_width(ui, if ui.metrics.is_wide() { 11 * step } else { 290 });
        let across = if self.possible.len() > 8 { (width / step).max(6) as usize } else { 4 };
        let rows = self.possible.len().div_ceil(across);
        let height = (rows + 1 + usize::from(players.len() > 1)) as i32 * step;
        let mut area = page::dialog(ui, ui.text(self.row), width, height);
        let [erase, cancel] = page::foot(ui, &mut area).columns(GAP);
        if players.len() > 1 {
            let rect = page::row(ui, &mut area);
            let name = &players[self.seat].name;
            ui.cycle(
                rect,
                Text::ReviewPlayer,
                &mut self.seat,
                &Vec::from_iter(0..players.len()),
                name,
            );
        }
        let written = self.game.cards()[self.seat].written(self.row);
        let is_locked = self.game.check_cell(self.seat, self.row).is_err();
        if is_locked {
            ui.notice(area, ui.text(why_locked(&self.game)), Style::TEXT);
        }
        for (index, &points) in self.possible.iter().enumerate().filter(|_| !is_locked) {
            let label = points.to_string();
            let rect = area.row(index / across, rows, 3).column(index % across, across, 3);
            let button =
                Button::new(Label::item("points", points.into(), &label)).preferred(index == 0);
            if ui.button(rect, button.selected(written == Some(points))) {
                self.answer(cx, Some(points));
            }
        }
        if ui.button(erase, Button::new(Text::PadErase).icon(Art::Erase).enabled(written.is_some()))
        {
            self.answer(cx, None);
        }
        if ui.button(cancel, Button::new(Text::CommonCancel)) {
            cx.back();
        }
    }
}
