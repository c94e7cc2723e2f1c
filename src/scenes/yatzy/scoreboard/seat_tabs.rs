//! Everyone's face and total, above a scoreboard that has room for only one card.

use super::widths::name_widths;
use super::{fit_widths, told_apart};
use crate::scenes::faces::Face;
use crate::scenes::parts::phrases;
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Colour, Control, Label, Rect, Role, Style, Ui};
use crate::yatzy::Game;

#[derive(Clone, Copy, Default)]
pub struct SeatTabs {
    picked: Option<Pick>,
}

/// A seat that was picked. The next move goes back to the one in turn.
#[derive(Clone, Copy)]
struct Pick {
    seat: usize,
    /// How many had been made.
    moves: usize,
}

impl SeatTabs {
    /// The seat whose card is shown, if it is not the one in turn.
    pub fn out_of_turn(&self, game: &Game) -> Option<usize> {
        let Pick { seat, moves } = self.picked?;
        (moves == game.moves().len() && seat != game.seat()).then_some(seat)
    }

    /// Cuts the tabs off the top. Returns the seat whose card is to be shown.
    pub fn update(&mut self, ui: &mut Ui, area: &mut Rect, game: &Game, faces: &[Face]) -> usize {
        let moves = game.moves().len();
        // Or an undo would bring back an old pick.
        self.picked.take_if(|pick| pick.moves != moves);
        let shown = self.out_of_turn(game).unwrap_or(game.seat());
        if let Some(seat) = seat_strip(ui, area, game, faces, shown) {
            self.picked = Some(Pick { seat, moves });
        }
        shown
    }
}

/// Cuts a tab for each seat off the top. Returns the seat that was pressed.
pub fn seat_strip(
    ui: &mut Ui,
    area: &mut Rect,
    game: &Game,
    faces: &[Face],
    shown: usize,
) -> Option<usize> {
    let mut pressed = None;
    let mut strip = area.cut_top(Face::SIDE + LINE + TIGHT, 0);
    ui.canvas.fill(strip, Colour::PANEL);
    let face_and_total = Face::SIDE + TIGHT + font::width("000", false);
    let wanted = Vec::from_iter(name_widths(game).iter().map(|&it| it.max(face_and_total)));
    for (seat, width) in fit_widths(&wanted, strip.w).into_iter().enumerate() {
        let tab = strip.cut_left(width, 0);
        let total = game.cards()[seat].total();
        let points = phrases::points(ui, total.into());
        let label = ui.language.yatzy_view_card(&game.players()[seat].name, points);
        let response =
            ui.interact(tab, Control::new(Role::Button, Label::item("seat-tab", seat, &label)));
        if response.clicked {
            pressed = Some(seat);
        }
        if seat == shown {
            ui.canvas.fill(tab, faces[seat].colour);
        } else if response.hovered || response.pressed {
            ui.canvas.fill(tab, Colour::BACK);
        }
        if response.ringed {
            ui.canvas.outline(tab, 1, Colour::WHITE);
        }
        let style = Style::new(if seat == shown { Colour::INK } else { Colour::TEXT });
        let mut lines = tab.pad(0, 1);
        let name = told_apart(game.players(), seat, tab.w - TIGHT);
        ui.caption(lines.cut_bottom(LINE, 0), &name, style.centred().may_cut());
        let total = total.to_string();
        let mut top = lines.at_most(Face::SIDE + GAP + font::width(&total, true), lines.h);
        faces[seat].draw(ui, top.cut_left(Face::SIDE, 1));
        ui.caption(top, &total, style.bold().centred().may_cut());
    }
    pressed
}
