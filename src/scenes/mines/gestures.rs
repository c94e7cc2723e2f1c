//! What mouse, finger and keyboard mean on a board.

use super::board_view::BoardView;
use crate::mines::{Face, Game, Square, State};
use crate::records::Settings;
use crate::ui::host::{Button, Key, Request};
use crate::ui::{Colour, Control, Input, Press, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Digs a hidden square, and chords on a number.
    Dig,
    Chord,
    Mark,
}

#[derive(Default)]
pub struct Gestures {
    /// A tap flags, and a long press digs.
    pub flag_mode: bool,
    pub cursor: Square,
    /// Both mouse buttons have been down in this press.
    chording: bool,
    /// A square that is being pointed out, and since when.
    pub flash: Option<(Square, u64)>,
    shows_cursor: bool,
}

impl Gestures {
    /// Steers the view, and returns the move that the input asks for.
    pub fn read(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        game: &Game,
        settings: &Settings,
    ) -> Option<(Intent, Square)> {
        view.steer(ui);
        // The switch is only there on a screen that is laid out for fingers.
        self.flag_mode &= ui.metrics.touch;
        let pointed = self.read_pointer(ui, view, game, settings);
        // A stray Space then lands where the player last was, and not on an unseen corner.
        self.cursor = pointed.map_or(self.cursor, |(_, square)| square);
        let label = ui.text("mines.board");
        let (column, row) = view.cell(self.cursor);
        if ui.will_focus(label) {
            let (dx, dy) = (ui.axis(Key::Left, Key::Right), ui.axis(Key::Up, Key::Down));
            if (dx, dy) != (0, 0) {
                self.cursor = view.square(column + dx, row + dy);
                view.reveal(self.cursor);
            }
        }
        let value = describe(ui, view, game, self.cursor);
        let control = Control { value: &value, preferred: true, ..Control::new(label) };
        let response = ui.place(view.view(), control);
        self.shows_cursor = response.ringed;
        let intent = match response.focused && (ui.key(Key::Space) || ui.key(Key::Enter)) {
            true => Some(Intent::Dig),
            false => ui.key(Key::Plain('f')).then_some(Intent::Mark),
        };
        if intent.is_some() {
            view.reveal(self.cursor);
        }
        pointed.or(intent.map(|intent| (intent, self.cursor)))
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
        let is_open = |square| matches!(game.face(square), Face::Open(_));
        let flag_mode = self.flag_mode;
        let by_finger = |square, flags: bool| match flags != flag_mode && !is_open(square) {
            true => (Intent::Mark, square),
            false => (Intent::Dig, square),
        };
        let is_steady = is_steady(press, view);
        match ui.input() {
            Some(&Input::Up(button, at)) => {
                ui.use_input();
                let chording = std::mem::take(&mut self.chording);
                if chording {
                    ui.cancel_press();
                }
                let at = if press.by_touch { press.origin } else { at };
                let square = view.square_at(at).filter(|_| is_steady)?;
                match button {
                    _ if chording => Some((Intent::Chord, square)),
                    Button::Left => Some(by_finger(square, false)),
                    Button::Middle => Some((Intent::Chord, square)),
                    // No chord came of it, so it counts as an idle click.
                    Button::Right => view
                        .square_at(press.origin)
                        .filter(|&it| is_open(it))
                        .map(|it| (Intent::Mark, it)),
                }
            }
            Some(&Input::Down(button, at)) => {
                self.chording = ui.is_down(Button::Left) && ui.is_down(Button::Right);
                let square = view.square_at(at).filter(|&square| !is_open(square))?;
                (button == Button::Right && !self.chording).then_some((Intent::Mark, square))
            }
            _ if press.by_touch && is_steady => {
                let due = press.since + u64::from(settings.long_press_millis);
                let square = view.square_at(press.origin).filter(|&square| !is_open(square))?;
                if ui.now.steady < due {
                    ui.animate();
                    return None;
                }
                ui.cancel_press();
                ui.request(Request::Vibrate);
                self.flash = Some((square, ui.now.steady));
                Some(by_finger(square, true))
            }
            _ => None,
        }
    }

    /// How to dig and flag with what the player is using.
    pub fn tip(&self, ui: &Ui, view: &BoardView) -> &'static str {
        ui.text(match (ui.metrics.has_fingers, self.flag_mode) {
            _ if ui.keyboard_in_use() => "mines.tip-keys",
            (true, false) if view.rect(self.cursor).w < ui.metrics.target * 2 / 3 => {
                "mines.tip-zoom"
            }
            (true, false) => "mines.tip-touch",
            (true, true) => "mines.tip-flagging",
            (false, true) => "mines.tip-flagging-mouse",
            _ if ui.left_handed => "mines.tip-left-handed",
            _ => "mines.tip-mouse",
        })
    }

    /// The square that is being pressed.
    pub fn pressed(&self, ui: &Ui, view: &BoardView) -> Option<Square> {
        let press = ui.press_in(view.view())?;
        let digs = ui.is_down(Button::Left) || ui.is_down(Button::Middle);
        let at = if press.by_touch { Some(press.origin) } else { ui.pointer() };
        view.square_at(at.filter(|_| digs && is_steady(press, view))?)
    }

    /// Shows the hover, the press and the cursor.
    pub fn draw(&self, ui: &mut Ui, view: &mut BoardView, game: &Game, settings: &Settings) {
        if game.state() != State::Playing {
            return;
        }
        let is_plain =
            |square: &Square| matches!(game.face(*square), Face::Hidden | Face::Question);
        if let Some(square) = self.pressed(ui, view) {
            let is_number = matches!(game.face(square), Face::Open(1..));
            let around = game.size().neighbours(square).filter(|_| is_number);
            for sunk in around.chain([square]).filter(is_plain) {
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
            view.draw_cursor(ui, self.cursor);
        }
    }
}

/// A mouse may wander while it is pressed, unless that scrolls the board.
fn is_steady(press: Press, view: &BoardView) -> bool {
    !(press.dragged && (press.by_touch || view.scrolls()))
}

fn ring(ui: &mut Ui, view: &BoardView, square: Square, distance: i32) {
    let rect = view.rect(square).inset(-distance);
    ui.canvas.outline(rect, 4, Colour::INK);
    ui.canvas.outline(rect.inset(1), 2, Colour::GOLD);
}

/// A square and what is on it, for a screen reader.
pub fn describe(ui: &Ui, view: &BoardView, game: &Game, square: Square) -> String {
    let what = match game.face(square) {
        Face::Open(0) | Face::Revealed(0) => ui.text("square.empty").to_owned(),
        Face::Open(number) | Face::Revealed(number) => number.to_string(),
        Face::Hidden => ui.text("square.hidden").to_owned(),
        Face::Question => ui.text("square.question").to_owned(),
        Face::Flag | Face::FlaggedMine | Face::WrongFlag => ui.text("square.flag").to_owned(),
        Face::Mine | Face::HitMine => ui.text("square.mine").to_owned(),
    };
    let (column, row) = view.cell(square);
    ui.fill("square.at", &[("what", &what), ("column", &(column + 1)), ("row", &(row + 1))])
}
