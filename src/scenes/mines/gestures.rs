//! What mouse, finger and keyboard mean on a board.

use super::board_view::BoardView;
use crate::mines::{Face, Game, Square, State};
use crate::records::Settings;
use crate::session::mines::Intent;
use crate::ui::host::{Button, Key, Request};
use crate::ui::{Colour, Control, Input, Point, Press, Role, Ui};
use crate::words::Text;

/// A frame that comes this long after the one before was held up, and a finger's lifting may
/// still be on its way.
const STALL_MILLIS: u64 = 100;

#[derive(Default)]
pub struct Gestures {
    /// A tap flags, and a long press digs.
    pub flag_mode: bool,
    /// Where the last move was made, or where the arrows have led.
    cursor: Square,
    /// The square that the mouse has moved to since.
    hovered: Option<Square>,
    /// Where the current press began. The board may scroll under it.
    pressed: Option<Square>,
    /// When that press was last seen to be held.
    held_at: Option<u64>,
    /// Both mouse buttons have been down in this press.
    chording: bool,
    /// A square that is being pointed out, and since when.
    flash: Option<(Square, u64)>,
    shows_cursor: bool,
}

fn is_open(game: &Game, square: Square) -> bool {
    matches!(game.face(square), Face::Open(_))
}

impl Gestures {
    /// The square that keys act on.
    pub fn target(&self) -> Square {
        self.hovered.unwrap_or(self.cursor)
    }

    pub fn move_cursor(&mut self, square: Square) {
        self.cursor = square;
        self.hovered = None;
    }

    pub fn point_out(&mut self, square: Square, now: u64) {
        self.move_cursor(square);
        self.flash = Some((square, now));
    }

    pub fn follow_mouse(&mut self, ui: &Ui, view: &BoardView) {
        self.hovered = ui.pointer().and_then(|at| view.square_at(at));
    }

    /// Steers the view, and returns the move that the input asks for.
    pub fn read(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        game: &Game,
        settings: &Settings,
    ) -> Option<(Intent, Square)> {
        view.steer(ui);
        let pointed = self.read_pointer(ui, view, game, settings);
        if let Some((_, square)) = pointed {
            self.cursor = square;
        }
        if ui.will_focus(Text::MinesBoard) {
            let (dx, dy) = (ui.axis(Key::Left, Key::Right), ui.axis(Key::Up, Key::Down));
            if (dx, dy) != (0, 0) {
                let (column, row) = view.cell(self.target());
                self.move_cursor(view.square(column + dx, row + dy));
                view.reveal(self.cursor);
            }
        }
        let value = describe(
            ui,
            view,
            game,
            if ui.keyboard_in_use() { self.target() } else { self.cursor },
        );
        let control = Control { preferred: true, ..Control::new(Role::Grid, Text::MinesBoard) };
        let response = ui.place(view.view(), control.with_value(&value));
        self.shows_cursor = response.ringed;
        let intent = if response.focused && (ui.key(Key::Space) || ui.key(Key::Enter)) {
            Intent::DigOrChord
        } else if ui.key(Key::Plain('f')) {
            Intent::Mark
        } else {
            return pointed;
        };
        self.cursor = self.target();
        if self.hovered.is_none() {
            view.reveal(self.cursor);
        }
        Some((intent, self.cursor))
    }

    /// What the main button or a tap does on a square, or else the other button or a long press.
    fn intent(&self, game: &Game, square: Square, is_main: bool) -> Intent {
        // The first tap always digs.
        let flags_first = self.flag_mode && game.is_started();
        if is_main == flags_first && !is_open(game, square) {
            Intent::Mark
        } else {
            Intent::DigOrChord
        }
    }

    fn read_pointer(
        &mut self,
        ui: &mut Ui,
        view: &BoardView,
        game: &Game,
        settings: &Settings,
    ) -> Option<(Intent, Square)> {
        let Some(press) = ui.press_in(view.view()) else {
            self.chording = false;
            return None;
        };
        let long_press_at = press.since + u64::from(settings.long_press_millis);
        match ui.input() {
            Some(&Input::Down(button, at)) => {
                self.chording = ui.is_down(Button::Left) && ui.is_down(Button::Right);
                self.pressed = view.square_at(at);
                self.held_at = None;
                let square = self.pressed.filter(|&square| !is_open(game, square))?;
                (button == Button::Right && !self.chording)
                    .then(|| (self.intent(game, square, false), square))
            }
            Some(&Input::Up(button, at)) => {
                ui.use_input();
                let was_chording = std::mem::take(&mut self.chording);
                if was_chording {
                    ui.cancel_press();
                }
                let square = self.square_under(press, Some(at), view)?;
                match button {
                    _ if was_chording => Some((Intent::Chord, square)),
                    Button::Middle => Some((Intent::Chord, square)),
                    // No chord came of it, so it counts as an idle click.
                    Button::Right => self
                        .pressed
                        .filter(|&it| is_open(game, it) && !self.flag_mode)
                        .map(|it| (Intent::Mark, it)),
                    _ => Some((
                        self.intent(game, square, !press.by_touch || ui.input_at < long_press_at),
                        square,
                    )),
                }
            }
            None if press.by_touch && !press.dragged && !ui.is_painting() => {
                let square = self.pressed.filter(|&square| !is_open(game, square))?;
                let now = ui.now.steady;
                let was_stalled = self
                    .held_at
                    .replace(now)
                    .is_none_or(|last| now == last || now > last + STALL_MILLIS);
                if now < long_press_at || was_stalled {
                    ui.animate();
                    return None;
                }
                ui.cancel_press();
                ui.request(Request::Vibrate);
                self.flash = Some((square, now));
                Some((self.intent(game, square, false), square))
            }
            _ => None,
        }
    }

    /// A mouse may wander while it is pressed, unless that scrolls the board.
    fn square_under(
        &self,
        press: Press,
        pointer: Option<Point>,
        view: &BoardView,
    ) -> Option<Square> {
        match (press.by_touch, view.scrolls()) {
            (false, false) => view.square_at(pointer?),
            _ if press.is_travelling => None,
            (false, true) if !press.dragged => view.square_at(pointer?),
            _ => self.pressed,
        }
    }

    /// How to dig and flag with what the player is using.
    pub fn tip(&self, ui: &Ui, view: &BoardView) -> Text {
        match (ui.metrics.has_fingers, self.flag_mode) {
            _ if ui.keyboard_in_use() => Text::MinesTipKeys,
            (true, false) if view.rect(self.cursor).w < ui.metrics.target * 2 / 3 => {
                Text::MinesTipZoom
            }
            (true, false) => Text::MinesTipTouch,
            (true, true) => Text::MinesTipFlagging,
            (false, true) => Text::MinesTipFlaggingMouse,
            _ if ui.left_handed => Text::MinesTipLeftHanded,
            _ => Text::MinesTipMouse,
        }
    }

    /// The square that is being pressed.
    pub fn pressed(&self, ui: &Ui, view: &BoardView) -> Option<Square> {
        let press = ui.press_in(view.view())?;
        let digs = ui.is_down(Button::Left) || ui.is_down(Button::Middle);
        if digs { self.square_under(press, ui.pointer(), view) } else { None }
    }

    /// Shows the hover, the press and the cursor.
    pub fn draw(&self, ui: &mut Ui, view: &BoardView, game: &Game, settings: &Settings) {
        if game.state() != State::Playing {
            return;
        }
        let is_plain =
            |square: &Square| matches!(game.face(*square), Face::Hidden | Face::Question);
        if let Some(square) = self.pressed(ui, view) {
            let is_number = matches!(game.face(square), Face::Open(1..));
            let mut sinking = vec![square];
            if is_number {
                sinking.extend(game.size().neighbours(square));
            }
            for sunk in sinking.into_iter().filter(is_plain) {
                view.repaint(ui, sunk, Face::Open(0), Some(Colour::FACE));
            }
            if let Some(press) = ui.press_in(view.view()).filter(|it| it.by_touch && !is_number) {
                // A frame that closes in on the square, and starts outside the finger.
                let waited = ui.now.steady.saturating_sub(press.since) as i32;
                let whole = i32::from(settings.long_press_millis).max(1);
                let left = ui.metrics.target * (whole - waited.min(whole)) / whole;
                if waited > whole / 4 {
                    ring(ui, view, square, left + ui.metrics.target / 3);
                }
            }
        } else if let Some(square) = ui.pointer().and_then(|at| view.square_at(at)).filter(is_plain)
        {
            ui.canvas.outline(view.rect(square), 1, Colour::WHITE);
        }
        if let Some((square, at)) = self.flash
            && let Some(time) = ui.progress(at, 200)
        {
            ring(ui, view, square, (ui.metrics.target as f32 * (0.4 + time)) as i32);
        }
        if self.shows_cursor {
            view.draw_cursor(ui, self.target());
        }
    }
}

fn ring(ui: &mut Ui, view: &BoardView, square: Square, distance: i32) {
    let rect = view.rect(square).inset(-distance);
    ui.canvas.outline(rect, 4, Colour::INK);
    ui.canvas.outline(rect.inset(1), 2, Colour::GOLD);
}

/// A square and what is on it, for a screen reader.
pub fn describe(ui: &Ui, view: &BoardView, game: &Game, square: Square) -> String {
    let what = match game.face(square) {
        Face::Open(0) | Face::Revealed(0) => ui.text(Text::SquareEmpty).to_owned(),
        Face::Open(number) | Face::Revealed(number) => number.to_string(),
        Face::Hidden => ui.text(Text::SquareHidden).to_owned(),
        Face::Question => ui.text(Text::SquareQuestion).to_owned(),
        Face::Flag | Face::FlaggedMine | Face::WrongFlag => ui.text(Text::SquareFlag).to_owned(),
        Face::Mine | Face::HitMine => ui.text(Text::SquareMine).to_owned(),
    };
    let (column, row) = view.cell(square);
    ui.language.square_at(what, column + 1, row + 1)
}
