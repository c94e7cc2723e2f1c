//! What mouse, finger and keyboard mean on the field.

use super::HuntGame;
use crate::hunt::{Action, Cell};
use crate::mines::Square;
use crate::scenes::hunt::field_view::{FieldView, describe};
use crate::scenes::hunt::picker::{self, Picked};
use crate::ui::host::reader::Act;
use crate::ui::host::{Button, Key};
use crate::ui::{Colour, Control, Deed, DieLook, Focus, Input, Rect, Role, Ui};
use crate::words::Text;

/// The square that a press has just been released on. One that wandered means nothing.
fn clicked(ui: &Ui, view: &FieldView) -> Option<(Button, Square)> {
    let &Input::Up(button, at) = ui.input()? else {
        return None;
    };
    let press = ui.press_in(view.bounds()).filter(|press| !press.is_travelling)?;
    let square = view.square_at(press.origin)?;
    (view.square_at(at) == Some(square) || !press.dragged).then_some((button, square))
}

impl HuntGame {
    /// The square that keys act on.
    fn target(&self) -> Square {
        self.hovered.unwrap_or(self.cursor)
    }

    fn set_picking(&mut self, ui: &mut Ui, square: Option<Square>) {
        self.picking = square;
        ui.replace_focus(Focus::default());
    }

    /// A plain press chords on a number, and opens the picker on any other square.
    fn press(&mut self, ui: &mut Ui, square: Square) -> Option<Action> {
        let position = self.session.game().position();
        self.cursor = square;
        // With a full hand the chord is refused, which says what to do.
        if position.cell(square).is_open() || position.is_hand_full() {
            return Some(Action::Chord(square));
        }
        ui.announce(describe(ui, position, square));
        self.set_picking(ui, Some(square));
        ui.ignore_double_click();
        None
    }

    /// Returns the move that the input asks for.
    pub(super) fn read_field(&mut self, ui: &mut Ui, view: &FieldView) -> Option<Action> {
        if ui.will_focus(Text::HuntField) {
            let from = self.target();
            let along = |at: u8, step: i32, length: usize| {
                (i32::from(at) + step).clamp(0, length as i32 - 1) as u8
            };
            let dx = ui.axis(Key::Left, Key::Right);
            let dy = ui.axis(Key::Up, Key::Down);
            if (dx, dy) != (0, 0) {
                self.cursor = Square::new(
                    along(from.x, dx, view.size.width()),
                    along(from.y, dy, view.size.height()),
                );
                self.hovered = None;
            }
        }
        let position = self.session.game().position();
        let target = self.target();
        let value = describe(ui, position, if ui.keyboard_in_use() { target } else { self.cursor });
        let control = Control { preferred: true, ..Control::new(Role::Grid, Text::HuntField) };
        let response = ui.place(view.bounds(), control.with_value(&value));
        view.describe(ui, position, target);
        if let Some(Deed { act, cell: Some(at), .. }) = ui.deed(Text::HuntField) {
            ui.use_input();
            self.cursor = Square::new(at.x as u8, at.y as u8);
            self.hovered = None;
            return matches!(act, Act::Press | Act::Mark).then(|| self.press(ui, self.cursor))?;
        }
        if let Some((button, square)) = clicked(ui, view) {
            ui.use_input();
            if button == Button::Middle {
                return picker::dig_or_chord(square, position.cell(square));
            }
            return self.press(ui, square);
        }
        if response.focused && (ui.key(Key::Space) || ui.key(Key::Enter)) {
            return self.press(ui, target);
        }
        let action = picker::typed(ui, target, position.cell(target))?;
        self.cursor = target;
        Some(action)
    }

    /// A press beside the picker closes it, or moves it to another closed square.
    pub(super) fn read_picker(
        &mut self,
        ui: &mut Ui,
        view: &FieldView,
        rect: Rect,
        square: Square,
        look: DieLook,
    ) -> Option<Action> {
        let position = self.session.game().position();
        ui.describe_text(view.rect(square), &describe(ui, position, square));
        let form = picker::Form::on(self.session.game().field());
        let picked = picker::update(ui, rect, square, position.cell(square), form, look);
        if picked.is_none()
            && matches!(ui.input(), Some(Input::Up(..)))
            && ui.press_in(rect).is_none()
        {
            let pressed = clicked(ui, view).map(|(_, pressed)| pressed);
            let other = pressed.filter(|&it| it != square && !position.cell(it).is_open());
            ui.use_input();
            self.set_picking(ui, None);
            return other.and_then(|other| self.press(ui, other));
        }
        let picked = picked?;
        self.set_picking(ui, None);
        match picked {
            Picked::Move(action) => Some(action),
            Picked::Nothing => None,
        }
    }

    /// Shows the hint, the hover, the chosen square and the cursor.
    pub(super) fn draw_pointers(&self, ui: &mut Ui, view: &FieldView, look: DieLook) {
        let game = self.session.game();
        let position = game.position();
        if let Some(hinting) = &self.hinting {
            hinting.draw(ui, view, position, look);
        }
        if let Some(square) = self.picking {
            view.ring(ui, square, Colour::SKY);
        } else if ui.will_focus(Text::HuntField) && ui.keyboard_in_use() {
            view.ring(ui, self.target(), Colour::GOLD);
        } else if let Some(square) = ui.pointer().and_then(|at| view.square_at(at))
            && position.cell(square) != Cell::Open(0)
        {
            // A number shows which squares it counts.
            let counted = view.size.neighbours(square).filter(|_| position.cell(square).is_open());
            for square in counted.chain([square]).filter(|&it| !position.cell(it).is_open()) {
                ui.canvas.outline(view.rect(square), 2, Colour::WHITE);
            }
        }
    }
}
