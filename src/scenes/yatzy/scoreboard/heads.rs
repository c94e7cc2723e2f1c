//! The faces and names over the columns.

use super::widths::name_widths;
use super::{Scoreboard, told_apart};
use crate::scenes::faces::Face;
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Colour, Rect, Style, Ui};

/// For a face with its name beside it.
const LOW: i32 = Face::SIDE + TIGHT;
/// For a face with its name under it.
pub const TALL: i32 = LOW + LINE - TIGHT;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    Beside,
    Under,
    /// A key above the card has the names.
    Elsewhere,
}

impl Scoreboard<'_> {
    /// Cuts the heads off the top. The lines can spare `spare` of the height.
    pub(super) fn heads(&self, ui: &mut Ui, area: &mut Rect, halves: usize, spare: i32) {
        let names = name_widths(self.game);
        if let [name] = names[..] {
            let mut strip = area.cut_top(LOW, 0);
            let cell = self.cell(strip, 0).w.max(name + Face::SIDE + 3 * GAP);
            self.head(ui, strip.cut_right(cell, 0), 0, Naming::Beside);
            return self.title(ui, strip);
        }
        let cells = self.widths.cells();
        let fits = |more: i32| names.iter().zip(cells).all(|(name, &cell)| name + more <= cell);
        let key_height = ui.measure(area.w, &mut |ui, area| self.key(ui, area)) + GAP;
        let naming = if fits(Face::SIDE) {
            Naming::Beside
        } else if fits(0) || key_height + LOW > spare {
            Naming::Under
        } else {
            self.key(ui, area);
            Naming::Elsewhere
        };
        let strip = area.cut_top(if naming == Naming::Under { TALL } else { LOW }, 0);
        ui.canvas.fill(strip, Colour::PANEL);
        self.title(ui, self.caption(strip.column(0, halves, TIGHT)).pad(-TIGHT, 0));
        for half in 0..halves {
            for seat in self.seats.clone() {
                self.head(ui, self.cell(strip.column(half, halves, TIGHT), seat), seat, naming);
            }
        }
    }

    fn title(&self, ui: &mut Ui, rect: Rect) {
        ui.canvas.fill(rect, Colour::PANEL);
        let room = rect.pad(TIGHT, 0);
        // The players' names come first.
        if font::width(&self.title, false) <= room.w {
            ui.caption(room, &self.title, Style::DIM);
        }
    }

    fn key(&self, ui: &mut Ui, area: &mut Rect) {
        let players = self.game.players();
        let widest = name_widths(self.game).into_iter().max().unwrap_or(0);
        let top = *area;
        let cells = area.cut_grid(players.len(), LOW + TIGHT + widest, LOW, 0);
        ui.canvas.fill(Rect { h: area.y - top.y, ..top }, Colour::PANEL);
        for (seat, mut cell) in cells.into_iter().enumerate() {
            self.faces[seat].draw(ui, cell.cut_left(LOW, TIGHT));
            ui.label(cell, &players[seat].name, Style::TEXT.may_cut());
        }
    }

    /// The player in turn, or a winner, has the whole head in their colour.
    fn head(&self, ui: &mut Ui, cell: Rect, seat: usize, naming: Naming) {
        let game = self.game;
        let is_lit =
            if game.is_over() { game.leaders().contains(&seat) } else { game.seat() == seat };
        let face = self.faces[seat];
        ui.canvas.fill(cell, if is_lit { face.colour } else { Colour::PANEL });
        let style = if is_lit { Style::new(Colour::INK).bold() } else { Style::TEXT };
        let name = told_apart(game.players(), seat, cell.w - TIGHT);
        let mut room = cell;
        match naming {
            Naming::Beside => {
                room = cell.at_most(LOW + font::width(&name, is_lit) + TIGHT, cell.h);
                face.draw(ui, room.cut_left(LOW, 0));
            }
            Naming::Under => face.draw(ui, room.cut_top(LOW, -TIGHT)),
            Naming::Elsewhere => return face.draw(ui, cell.centred(LOW, LOW)),
        }
        ui.caption(room, &name, style.centred().may_cut());
    }
}
