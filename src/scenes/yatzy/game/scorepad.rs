//! What the game scene has in place of its own dice, when it is the scorepad for real ones.

use super::points_picker::{PointsPicker, Written};
use super::{Scored, YatzyGame};
use crate::records::YatzyPlay;
use crate::scenes::Context;
use crate::scenes::faces::Face;
use crate::scenes::yatzy::felt::{draw_felt_of, spoken_die};
use crate::scenes::yatzy::layout::Layout;
use crate::scenes::yatzy::look_of;
use crate::scenes::yatzy::scoreboard::{self, SheetCell};
use crate::scenes::yatzy::turn_banner;
use crate::session::yatzy::Command;
use crate::ui::host::{Key, Sound};
use crate::ui::{Art, Button, ButtonLook, Colour, Control, Label, Rect, Role, Ui};
use crate::words::Text;
use crate::yatzy::Die;

impl YatzyGame {
    /// Dice on the table are scored in the cell. With none, or in a filled cell, points are picked.
    pub(super) fn scorepad_sheet(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let marks = Self::marks(&self.session, self.latest.as_ref(), cx);
        let game = self.session.game();
        let Some(cell @ SheetCell { seat, row }) =
            scoreboard::update(ui, cx, &mut self.sheet, rect, game, marks)
        else {
            return;
        };
        let is_open_in_turn = seat == game.seat() && game.card().open().contains(row);
        let legal = self.session.legal_rows().filter(|_| is_open_in_turn);
        match legal {
            Some(legal) if legal.contains(row) => {
                self.obey(ui, cx, Command::Score(row));
                ui.ignore_double_click();
            }
            Some(_) => self.refuse_locked_row(ui, row),
            // The picker also leads to the other players' cells in this row.
            None if (0..game.players().len()).any(|seat| game.check_cell(seat, row).is_ok()) => {
                cx.push(PointsPicker::new(game, cell, self.picked.clone()));
            }
            None => self.refuse_locked_row(ui, row),
        }
    }

    pub(super) fn write_cell(&mut self, ui: &mut Ui, cx: &mut Context, written: Written) {
        let Written { seat, row, points } = written;
        self.obey(ui, cx, Command::Write { seat, row, points });
        let game = self.session.game();
        let points = game.cards()[seat].written(row);
        self.latest = points.map(|points| Scored::new(ui, game, seat, row, points));
        if let Some(latest) = &self.latest {
            ui.announce(latest.sentence.clone());
            ui.play(Sound::Score);
            ui.ignore_double_click();
        }
    }

    pub(super) fn scorepad_table(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        layout: &Layout,
        faces: &[Face],
    ) {
        let face = faces[self.session.game().seat()];
        let mut felt = draw_felt_of(ui, layout.table, face);
        if self.session.game().is_full() {
            ui.canvas.icon(Art::Trophy, felt, 4, Colour::GOLD);
            if ui.button(layout.action, Button::new(Text::PadFinish).primary()) {
                self.obey(ui, cx, Command::Sign);
            }
            return;
        }
        let switch = felt.cut_bottom(ui.metrics.target.min(felt.h * 2 / 5), 0).pad(4, 0);
        let mut enters_throws = self.session.play().is_entering_throws();
        if ui.switch(switch, Text::PadEnterThrows, &mut enters_throws) {
            self.obey(ui, cx, Command::EnterThrows(enters_throws));
        }
        let YatzyPlay { game, entered, .. } = self.session.play();
        if game.players().len() > 1 && game.dice().is_none() && entered.is_empty() {
            turn_banner::draw(ui, felt, game.player(), face);
        } else {
            self.real_dice(ui, cx, felt);
        }
        self.keypad(ui, cx, layout.action);
    }

    /// The dice as they lie on the real table. A kept one has a frame and a lock.
    fn real_dice(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let play = self.session.play().clone();
        let game = &play.game;
        let mut entered = play.entered.iter().copied();
        for place in 0..game.rules().dice() {
            let cell = rect.column(place, game.rules().dice(), 0);
            let side = (cell.w - 6).min(cell.h - 6).min(48);
            let spot = cell.centred(side, side);
            let is_held = game.held().contains(place);
            let thrown = game.dice().map(|dice| dice[place]);
            let Some(die) =
                (if is_held || play.entered.is_empty() { thrown } else { entered.next() })
            else {
                ui.canvas.frame(Art::Hollow, spot, &[]);
                continue;
            };
            let value = spoken_die(ui, die, is_held);
            let label = ui.language.yatzy_die(place + 1);
            let control =
                Control::new(Role::Button, Label::item("die", place, &label)).with_value(&value);
            let response =
                ui.interact(cell, Control { disabled: !play.entered.is_empty(), ..control });
            if is_held {
                ui.canvas.fill(spot.inset(-2), Colour::SKY);
            }
            ui.ring(spot.inset(-1), response);
            ui.canvas.die(spot, die, look_of(cx.settings().dice_set));
            if is_held {
                let badge = Rect::new(spot.centre().x - 6, spot.y - 4, 13, 11);
                ui.canvas.fill(badge, Colour::SKY);
                ui.canvas.icon(Art::Lock, badge, 1, Colour::INK);
            }
            if response.clicked {
                self.obey(ui, cx, Command::Hold(game.held().toggled(place)));
            }
        }
    }

    fn keypad(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let disabled =
            self.session.game().check_throw().is_err() || self.session.tapped_in().is_some();
        for die in Die::ALL {
            let key = rect.column(die.index(), 6, 3);
            let label = ui.language.pad_face(die.pips());
            let control = Control::new(Role::Button, Label::item("face", die.index(), &label));
            let response =
                ui.interact(key, Control { disabled, preferred: die.pips() == 1, ..control });
            let (face, _) = ui.button_face(
                key,
                if disabled { ButtonLook::Disabled } else { ButtonLook::Plain },
                response,
            );
            let side = face.w.min(face.h - 2).min(26);
            ui.canvas.die(face.centred(side, side), die, look_of(cx.settings().dice_set));
            if response.clicked || (!disabled && ui.key(Key::Plain(char::from(b'0' + die.pips()))))
            {
                ui.play(Sound::Hold);
                ui.announce(die.pips().to_string());
                self.obey(ui, cx, Command::Enter(die));
            }
        }
    }

    pub(super) fn scorepad_prompt(&self, ui: &Ui) -> String {
        let play = self.session.play();
        let game = self.session.game();
        if game.is_full() {
            return ui.text(Text::PadFull).to_owned();
        }
        if self.sheet.tabs.out_of_turn(game).is_some() {
            return ui.language.pad_out_of_turn(&game.player().name);
        }
        let is_untouched = game.dice().is_none() && play.entered.is_empty();
        let scored = self.latest.as_ref().filter(|_| is_untouched).map(|it| it.sentence.clone());
        let prompt = ui.text(match game.dice() {
            _ if self.session.tapped_in().is_some() || game.throws_left() == 0 => Text::PadChoose,
            Some(_) => Text::PadKeep,
            None if play.is_entering_throws() => Text::PadEnter,
            None => Text::PadWrite,
        });
        let counts_throws = game.rules().saved_throws && play.is_entering_throws();
        let throws = counts_throws.then(|| ui.language.pad_throws_left(game.throws_left()));
        Vec::from_iter([scored, Some(prompt.to_owned()), throws].into_iter().flatten()).join(" ")
    }
}
