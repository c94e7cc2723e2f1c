//! A board on the screen: its zoom, its scrolling and its squares.

use super::marks::{Mark, Marked};
use super::square_names::{describe_mark, square_name};
use crate::mines::replay::{Pointer, SQUARE};
use crate::mines::{Face, Game, Size, Square, State};
use crate::scenes::parts::spoken_board::{SpokenBoard, SpokenSquare};
use crate::ui::host::Key;
use crate::ui::host::reader::Act;
use crate::ui::{Art, Colour, Deed, Input, Point, Rect, Ui};
use crate::words::Text;

const SMALLEST: i32 = 2;
const LARGEST: i32 = 64;
const ZOOM_STEP: f32 = 1.3;
const WHEEL_PIXELS: f32 = 40.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Zoom {
    /// All of the board, unless that would make it too small to play.
    #[default]
    Auto,
    Fit,
    Side(f32),
}

/// Something across and down.
#[derive(Clone, Copy)]
struct Pair<T> {
    x: T,
    y: T,
}

pub struct BoardView {
    size: Size,
    zoom: Zoom,
    /// The point of the board in the middle of the view, in squares.
    centre: Pair<f32>,
    /// A wide board is shown with its rows as columns on an upright screen.
    is_turned: bool,
    view: Rect,
    side: i32,
    fitting_side: i32,
    wanted_in_view: Option<Square>,
    was_fitted_for_ending: bool,
}

impl BoardView {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            zoom: Zoom::Auto,
            centre: Pair { x: size.width() as f32 / 2.0, y: size.height() as f32 / 2.0 },
            is_turned: false,
            view: Rect::default(),
            side: SMALLEST,
            fitting_side: SMALLEST,
            wanted_in_view: None,
            was_fitted_for_ending: false,
        }
    }

    /// The side of a square that needs no zooming in.
    pub fn ample_side(ui: &Ui) -> i32 {
        ui.metrics.square.unwrap_or(ui.metrics.target.max(32))
    }

    /// Whether a board is too wide for this room on an upright screen, and better turned.
    pub fn turns(ui: &Ui, size: Size, room_width: i32) -> bool {
        let is_too_wide = size.width() as i32 * Self::ample_side(ui) > room_width;
        !ui.metrics.is_wide() && is_too_wide && size.width() > size.height()
    }

    /// From the board's directions to the screen's, or back.
    fn turn<T>(&self, x: T, y: T) -> Pair<T> {
        if self.is_turned { Pair { x: y, y: x } } else { Pair { x, y } }
    }

    /// On the screen, as the rows are.
    pub fn columns(&self) -> i32 {
        self.turn(self.size.width(), self.size.height()).x as i32
    }

    pub fn rows(&self) -> i32 {
        self.turn(self.size.width(), self.size.height()).y as i32
    }

    /// Puts the board in the middle of `room`, and returns the part that it takes.
    pub fn place(&mut self, ui: &Ui, room: Rect, may_turn: bool) -> Rect {
        self.is_turned = may_turn && Self::turns(ui, self.size, room.w);
        let columns = self.columns();
        let rows = self.rows();
        let fitting = (room.w / columns).min(room.h / rows);
        self.fitting_side = fitting.clamp(SMALLEST, Self::ample_side(ui));
        let least = if ui.metrics.touch { ui.metrics.target * 2 / 5 } else { 11 };
        let playable = if ui.metrics.touch { ui.metrics.target * 3 / 5 } else { 16 };
        // Where only a little more fits across, the board then scrolls one way only.
        let across = (room.w / columns).max(room.h / rows);
        self.side = match self.zoom {
            Zoom::Auto if ui.metrics.square.is_some() => Self::ample_side(ui),
            Zoom::Auto if fitting < least && across >= least => across.min(playable),
            Zoom::Auto if fitting < least => playable,
            Zoom::Auto | Zoom::Fit => self.fitting_side,
            Zoom::Side(side) => (side.round() as i32).max(self.fitting_side),
        };
        self.view = room.at_most(columns * self.side, rows * self.side);
        self.pan(Point::default());
        if let Some(square) = self.wanted_in_view.take() {
            self.reveal(square);
        }
        self.view
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn side(&self) -> i32 {
        self.side
    }

    pub fn view(&self) -> Rect {
        self.view
    }

    pub fn scrolls(&self) -> bool {
        let columns = self.columns();
        let rows = self.rows();
        columns * self.side > self.view.w || rows * self.side > self.view.h
    }

    pub fn is_fitted(&self) -> bool {
        self.side == self.fitting_side
    }

    pub fn fit(&mut self) {
        self.zoom = Zoom::Fit;
    }

    /// Squares of this side, or larger ones if the whole board still fits.
    pub fn zoom_to(&mut self, side: i32) {
        self.zoom = Zoom::Side(side as f32);
    }

    pub fn zoom_by(&mut self, steps: i32) {
        self.zoom_about(self.view.centre(), ZOOM_STEP.powi(steps));
    }

    /// Zooms so that the point of the board at `fixed` stays there.
    fn zoom_about(&mut self, fixed: Point, factor: f32) {
        let exact = match self.zoom {
            Zoom::Side(side) => side.max(self.fitting_side as f32),
            _ => self.side as f32,
        };
        let wanted = (exact * factor).clamp(self.fitting_side as f32, LARGEST as f32);
        let shrinkage = 1.0 / self.side as f32 - 1.0 / wanted.round();
        let offset = fixed - self.view.centre();
        let offset = self.turn(offset.x as f32, offset.y as f32);
        self.centre.x += offset.x * shrinkage;
        self.centre.y += offset.y * shrinkage;
        self.zoom = Zoom::Side(wanted);
        self.side = wanted.round() as i32;
    }

    /// Moves the board by so many pixels, as far as its edges allow.
    fn pan(&mut self, by: Point) {
        let side = self.side as f32;
        let by = self.turn(by.x, by.y);
        let view = self.turn(self.view.w, self.view.h);
        let along = |centre: f32, by: i32, view: i32, squares: usize| {
            let half = (view as f32 / side).min(squares as f32) / 2.0;
            (centre - by as f32 / side).min(squares as f32 - half).max(half)
        };
        self.centre.x = along(self.centre.x, by.x, view.x, self.size.width());
        self.centre.y = along(self.centre.y, by.y, view.y, self.size.height());
    }

    /// Scrolls and zooms by drag, pinch, wheel and keys.
    pub fn steer(&mut self, ui: &mut Ui) {
        match ui.axis(Key::Plain('-'), Key::Plain('+')) {
            0 if ui.key(Key::Plain('0')) => self.fit(),
            0 => {}
            direction => self.zoom_by(direction),
        }
        let pointer = ui.pointer().filter(|&at| self.view.contains(at));
        let is_dragged = ui.press_in(self.view).is_some_and(|press| press.is_travelling);
        match (ui.input(), pointer) {
            (Some(&Input::Drag(by)), _) if is_dragged => self.pan(by),
            (Some(&Input::Pinch { centre, shift, factor }), _) => {
                self.zoom_about(centre, factor);
                self.pan(shift);
            }
            (Some(&Input::Wheel { y, zoom: true, .. }), Some(at)) => {
                self.zoom_about(at, (1.0 - 0.15 * y).clamp(0.5, 2.0))
            }
            (Some(&Input::Wheel { x, y, .. }), Some(_)) => {
                // A plain wheel scrolls sideways where there is no other way to go.
                let is_flat = self.rows() * self.side <= self.view.h;
                let (x, y) = if is_flat { (x + y, 0.0) } else { (x, y) };
                self.pan(Point::new((-x * WHEEL_PIXELS) as i32, (-y * WHEEL_PIXELS) as i32));
            }
            _ => return,
        }
        ui.use_input();
    }

    /// Scrolls until the square and its neighbours can be seen.
    pub fn reveal(&mut self, square: Square) {
        let rect = self.rect(square).inset(-self.side);
        let view = self.view;
        self.pan(Point::new(
            (view.x - rect.x).max(0) - (rect.right() - view.right()).max(0),
            (view.y - rect.y).max(0) - (rect.bottom() - view.bottom()).max(0),
        ));
    }

    /// For when the board is about to get less room: a whole board stays whole.
    pub fn keep_in_view(&mut self, square: Square) {
        if !self.scrolls() && self.zoom == Zoom::Auto {
            self.fit();
            self.was_fitted_for_ending = true;
        }
        self.reveal_when_placed(square);
    }

    pub fn reveal_when_placed(&mut self, square: Square) {
        self.wanted_in_view = Some(square);
    }

    /// A point of the screen in pixels of 16-pixel squares, as a replay has it.
    pub fn spot_at(&self, at: Point) -> (i32, i32) {
        let offset = at - self.origin();
        let scaled =
            |pixels: i32| ((2 * pixels + 1) * SQUARE).div_euclid(2 * self.side).clamp(-999, 9999);
        let Pair { x, y } = self.turn(scaled(offset.x), scaled(offset.y));
        (x, y)
    }

    pub fn point_of(&self, pointer: Pointer) -> Point {
        let Pair { x, y } = self.turn(pointer.x, pointer.y);
        let scale = self.side as f32 / SQUARE as f32;
        self.origin() + Point::new((x * scale) as i32, (y * scale) as i32)
    }

    /// The board has its room back.
    pub fn reset_fit(&mut self) {
        if self.zoom == Zoom::Fit && self.was_fitted_for_ending {
            self.zoom = Zoom::Auto;
        }
        self.was_fitted_for_ending = false;
    }

    fn origin(&self) -> Point {
        let Pair { x, y } = self.turn(self.centre.x, self.centre.y);
        let start =
            |view: i32, centre: f32| (view as f32 / 2.0 - centre * self.side as f32).round();
        self.view.corner() + Point::new(start(self.view.w, x) as i32, start(self.view.h, y) as i32)
    }

    /// A square's column and row on the screen.
    pub fn cell(&self, square: Square) -> Point {
        let Pair { x, y } = self.turn(square.x, square.y);
        Point::new(x.into(), y.into())
    }

    /// The square nearest to a column and a row on the screen.
    pub fn square(&self, column: i32, row: i32) -> Square {
        let columns = self.columns();
        let rows = self.rows();
        let Pair { x, y } = self.turn(column.clamp(0, columns - 1), row.clamp(0, rows - 1));
        Square::new(x as u8, y as u8)
    }

    pub fn rect(&self, square: Square) -> Rect {
        let origin = self.origin();
        let Point { x: column, y: row } = self.cell(square);
        Rect::new(origin.x + column * self.side, origin.y + row * self.side, self.side, self.side)
    }

    pub fn square_at(&self, at: Point) -> Option<Square> {
        let offset = at - self.origin();
        self.view.contains(at).then(|| self.square(offset.x / self.side, offset.y / self.side))
    }

    /// The squares at the top left and the bottom right of the view.
    fn visible_corners(&self) -> [Square; 2] {
        let last = Point::new(self.view.right() - 1, self.view.bottom() - 1);
        [self.view.corner(), last].map(|at| self.square_at(at).unwrap_or_default())
    }

    pub fn visible(&self) -> impl Iterator<Item = Square> + use<> {
        let [first, last] = self.visible_corners();
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Square::new(x, y)))
    }

    /// Draws the squares, all hidden if there is no game to show, and then lets `overlay` draw on them.
    pub fn draw(&self, ui: &mut Ui, game: Option<&Game>, overlay: &mut dyn FnMut(&mut Ui, &Self)) {
        if !ui.is_painting() {
            return;
        }
        if let Some(game) = game.filter(|_| !ui.has_described_grid(Text::MinesBoard)) {
            self.describe_game(ui, game, self.square_at(self.view.centre()).unwrap_or_default());
        }
        let face = |square| game.map_or(Face::Hidden, |game| shown_face(game, square));
        ui.canvas.frame(Art::Well, self.view.inset(-2), &[]);
        ui.clipped(self.view, &mut |ui| {
            self.draw_squares(ui, face);
            overlay(ui, self);
        });
        self.draw_scroll_marks(ui);
    }

    /// Like squares are drawn by the run, since a large board is mostly such runs.
    fn draw_squares(&self, ui: &mut Ui, face: impl Fn(Square) -> Face) {
        let [first, last] = self.visible_corners().map(|square| self.cell(square));
        let mut faces = Vec::new();
        for row in first.y..=last.y {
            faces.clear();
            faces.extend((first.x..last.x + 1).map(|column| face(self.square(column, row))));
            let mut at = self.rect(self.square(first.x, row)).corner();
            for run in faces.chunk_by(Face::eq) {
                let count = run.len() as i32;
                ui.tile_run(at, self.side, run[0], None, count);
                at.x += count * self.side;
            }
        }
    }

    /// Tells a screen reader the squares, if one is asking.
    pub fn describe(&self, ui: &mut Ui, cursor: Square, name: &dyn Fn(&Ui, Square) -> String) {
        let label = Text::MinesBoard;
        let board = SpokenBoard {
            label,
            rect: self.view,
            columns: self.columns(),
            rows: self.rows(),
            cursor: self.cell(cursor),
        };
        board.describe(ui, &|ui, at| {
            let square = self.square(at.x, at.y);
            SpokenSquare { name: name(ui, square), rect: self.rect(square), control: label.into() }
        });
    }

    pub fn describe_game(&self, ui: &mut Ui, game: &Game, cursor: Square) {
        self.describe(ui, cursor, &|ui, it| square_name(ui, shown_face(game, it), self.cell(it)));
    }

    /// What a screen reader does to a square in this pass.
    pub fn take_reader_act(&mut self, ui: &mut Ui) -> Option<(Act, Square)> {
        let Deed { act, cell, .. } = ui.deed(Text::MinesBoard)?;
        let square = cell.map(|at| self.square(at.x, at.y))?;
        ui.use_input();
        self.reveal(square);
        Some((act, square))
    }

    /// Shows beside the view which part of the board is in it.
    fn draw_scroll_marks(&self, ui: &mut Ui) {
        let view = self.view;
        let origin = self.origin();
        let width = self.columns() * self.side;
        let height = self.rows() * self.side;
        if width > view.w {
            let x = view.x + (view.x - origin.x) * view.w / width;
            ui.canvas.fill(Rect::new(x, view.bottom(), view.w * view.w / width, 3), Colour::DIM);
        }
        if height > view.h {
            let y = view.y + (view.y - origin.y) * view.h / height;
            ui.canvas.fill(Rect::new(view.right(), y, 3, view.h * view.h / height), Colour::DIM);
        }
    }

    /// Draws a square again, on another colour.
    pub fn repaint(&self, ui: &mut Ui, square: Square, face: Face, ground: Option<Colour>) {
        let at = self.rect(square).corner();
        ui.tile(at, self.side, face, ground);
    }

    pub fn dim_finished_numbers(&self, ui: &mut Ui, game: &Game) {
        for square in self.visible().filter(|&square| game.is_finished_number(square)) {
            ui.canvas.dither(self.rect(square).inset(1), Colour::PAPER);
        }
    }

    pub fn mark(&self, ui: &mut Ui, square: Square, face: Face, mark: Mark) {
        mark.draw(ui, self.rect(square), face);
        describe_mark(ui, self.cell(square), face, mark);
    }

    pub fn mark_all(&self, ui: &mut Ui, game: &Game, marks: &[Marked]) {
        for &Marked { square, mark } in marks {
            self.mark(ui, square, game.face(square), mark);
        }
    }

    pub fn draw_cursor(&self, ui: &mut Ui, square: Square) {
        let rect = self.rect(square);
        ui.canvas.outline(rect.inset(-1), 3, Colour::INK);
        ui.canvas.outline(rect.inset(-1), 2, Colour::GOLD);
    }
}

/// A win shows the mines that were not flagged and the numbers that were not opened.
fn shown_face(game: &Game, square: Square) -> Face {
    match (game.face(square), game.state(), game.board()) {
        (face @ Face::Open(_), ..) => face,
        (_, State::Won(_), Some(board)) => board.number(square).map_or(Face::Flag, Face::Revealed),
        (face, ..) => face,
    }
}
