//! What mouse, finger and keyboard mean on a board.

use super::board_view::BoardView;
use super::loupe;
use super::square_names::square_name;
use crate::mines::{Face, Game, Square, State};
use crate::records::Settings;
use crate::session::mines::Intent;
use crate::ui::host::reader::Act;
use crate::ui::host::{Button, Key, Request};
use crate::ui::{Colour, Control, Input, Point, Press, Role, Ui};
use crate::words::Text;

/// A frame that comes this long after the one before was held up, and a finger's lifting may
/// still be on its way.
const STALL_MILLIS: u64 = 100;

/// A square that is being pointed out.
#[derive(Clone, Copy)]
struct Flash {
    square: Square,
    since: u64,
}

#[derive(Default)]
pub struct Gestures {
    /// A tap flags, and a long press digs.
    pub flag_mode: bool,
    /// The same for a screen reader's presses, where the screen has no such switch.
    reader_flags: bool,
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
    flash: Option<Flash>,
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
        self.flash = Some(Flash { square, since: now });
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
        self.offer_reader_switch(ui, settings);
        let pointed = self.follow_reader(ui, view, game).or(pointed);
        if let Some((_, square)) = pointed {
            self.cursor = square;
        }
        if ui.will_focus(Text::MinesBoard) {
            let dx = ui.axis(Key::Left, Key::Right);
            let dy = ui.axis(Key::Up, Key::Down);
            if (dx, dy) != (0, 0) {
                let Point { x: column, y: row } = view.cell(self.target());
                self.move_cursor(view.square(column + dx, row + dy));
                view.reveal(self.cursor);
            }
        }
        let spoken = if ui.keyboard_in_use() { self.target() } else { self.cursor };
        let value = describe(ui, view, game, spoken);
        let control = Control { preferred: true, ..Control::new(Role::Grid, Text::MinesBoard) };
        let response = ui.place(view.view(), control.with_value(&value));
        if ui.is_painting() {
            ui.transcribe(&ui.language.reader_board_size(view.columns(), view.rows()));
        }
        view.describe_game(ui, game, spoken);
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

    /// Some screen readers can only press, so they have a switch of their own for flags.
    fn offer_reader_switch(&mut self, ui: &mut Ui, settings: &Settings) {
        if settings.flags && !ui.metrics.touch {
            self.reader_flags ^=
                ui.unseen(ui.switch_control(Text::ReaderFlagMode, self.reader_flags));
        } else {
            self.reader_flags = false;
        }
    }

    fn follow_reader(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        game: &Game,
    ) -> Option<(Intent, Square)> {
        let (act, square) = view.take_reader_act(ui)?;
        self.move_cursor(square);
        match act {
            Act::Press => {
                let digs = !(self.reader_flags && game.is_started());
                Some((self.intent(game, square, digs), square))
            }
            Act::Mark => Some((self.intent(game, square, false), square)),
            Act::Focus | Act::StepDown | Act::StepUp | Act::Set(_) => None,
        }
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
                let square = self.covered_pressed(game)?;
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
                let square = self.covered_pressed(game)?;
                if !self.is_held_until(ui.now.steady, long_press_at) {
                    ui.animate();
                    return None;
                }
                ui.cancel_press();
                ui.request(Request::Vibrate);
                self.flash = Some(Flash { square, since: ui.now.steady });
                Some((self.intent(game, square, false), square))
            }
            _ => None,
        }
    }

    /// Where the current press began, unless that square is open.
    fn covered_pressed(&self, game: &Game) -> Option<Square> {
        self.pressed.filter(|&square| !is_open(game, square))
    }

    /// Notes that the finger is still down, and tells whether it surely stayed until the deadline.
    fn is_held_until(&mut self, now: u64, deadline: u64) -> bool {
        let last = self.held_at.replace(now);
        let was_stalled = last.is_none_or(|last| now == last || now > last + STALL_MILLIS);
        now >= deadline && !was_stalled
    }

    /// A mouse may wander while it is pressed, unless that scrolls the board.
    fn square_under(
        &self,
        press: Press,
        pointer: Option<Point>,
        view: &BoardView,
    ) -> Option<Square> {
        let by_mouse = !press.by_touch;
        if by_mouse && !view.scrolls() {
            view.square_at(pointer?)
        } else if press.is_travelling {
            None
        } else if by_mouse && !press.dragged {
            view.square_at(pointer?)
        } else {
            self.pressed
        }
    }

    /// How to dig and flag with what the player is using.
    pub fn tip(&self, ui: &Ui, view: &BoardView) -> Text {
        let has_fingers = ui.metrics.has_fingers;
        if ui.keyboard_in_use() {
            Text::MinesTipKeys
        } else if self.flag_mode {
            if has_fingers { Text::MinesTipFlagging } else { Text::MinesTipFlaggingMouse }
        } else if has_fingers {
            if loupe::is_needed(ui, view) { Text::MinesTipZoom } else { Text::MinesTipTouch }
        } else if ui.left_handed {
            Text::MinesTipLeftHanded
        } else {
            Text::MinesTipMouse
        }
    }

    /// The square that is being pressed.
    pub fn pressed(&self, ui: &Ui, view: &BoardView) -> Option<Square> {
        let press = ui.press_in(view.view())?;
        let digs = ui.is_down(Button::Left) || ui.is_down(Button::Middle);
        if digs { self.square_under(press, ui.pointer(), view) } else { None }
    }

    /// Shows which square a finger is on. It reaches outside the board, so it is drawn last.
    pub fn draw_loupe(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        let press = ui.press_in(view.view()).filter(|press| press.by_touch);
        if let (Some(press), Some(square)) = (press, self.pressed)
            && loupe::is_needed(ui, view)
            && !(press.is_travelling && view.scrolls())
        {
            loupe::draw(ui, view, game, square, press.is_travelling);
        }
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
        if let Some(Flash { square, since }) = self.flash
            && let Some(time) = ui.progress(since, 200)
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
    square_name(ui, game.face(square), view.cell(square))
}
