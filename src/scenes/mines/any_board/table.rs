//! The position on the screen, beside its picture, and the squares that are chosen on it.
//!
//! It is never turned, so that a square is where the player's own game has it.

use super::sheet::Sheet;
use crate::mines::{Face, Part, Size, Square};
use crate::scenes::mines::board_view::BoardView;
use crate::scenes::mines::square_names::square_name;
use crate::ui::host::reader::Act;
use crate::ui::host::{Button as Mouse, Key};
use crate::ui::space::WIDE;
use crate::ui::{Art, Button, Colour, Control, Input, Point, Rect, Role, Ui};
use crate::words::Text;

/// The side from which marks and digits are easy to tell.
const LEGIBLE: i32 = 14;
/// Smaller squares have no digits.
const SMALLEST: i32 = 8;

/// Where a square is, on the board or in the picture.
type RectOf<'a> = &'a dyn Fn(Square) -> Rect;

/// What was done to the square under the cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Clicked,
    RightClicked,
    /// Enter or Space.
    Entered,
}

pub struct Table {
    pub view: BoardView,
    /// From the board to its picture, if that is shown.
    to_picture: Option<Point>,
    pub cursor: Square,
    /// The other corner of the chosen squares.
    anchor: Square,
}

/// The heights that the words and buttons want.
pub struct PanelHeights {
    pub beside: i32,
    pub below: i32,
}

impl PanelHeights {
    /// Cuts their room off: beside the board, or below it on an upright screen.
    pub fn cut(self, ui: &Ui, area: &mut Rect) -> Rect {
        if !ui.metrics.is_wide() {
            return area.cut_bottom(self.below, WIDE);
        }
        let side = area.cut_right((6 * ui.metrics.target + 20).max(196), WIDE);
        side.at_most(side.w, self.beside)
    }
}

impl Table {
    pub fn new(size: Size, cursor: Square) -> Self {
        let mut table =
            Self { view: BoardView::new(size), to_picture: None, cursor, anchor: cursor };
        table.look_over(cursor);
        table
    }

    fn side_in(&self, room: Rect) -> i32 {
        (room.w / self.view.columns()).min(room.h / self.view.rows())
    }

    /// Whether the picture costs the board nothing, or both can be read whole.
    pub fn has_room_for_two(&self, room: Rect) -> bool {
        let room = room.inset(2);
        let shared = self.side_in(room.column(1, 2, WIDE)).max(self.side_in(room.row(1, 2, WIDE)));
        shared >= SMALLEST.min(self.side_in(room))
    }

    /// The picture goes above the board or to its left, whichever makes the squares larger.
    pub fn place(&mut self, ui: &Ui, room: Rect, has_picture: bool) {
        let room = room.inset(2);
        self.to_picture = None;
        if !has_picture {
            self.view.place(ui, room, false);
            return;
        }
        let right = room.column(1, 2, WIDE);
        let lower = room.row(1, 2, WIDE);
        // The two are pushed together in the middle.
        self.to_picture = Some(if self.side_in(right) > self.side_in(lower) {
            let width = self.view.place(ui, right, false).w;
            self.view.place(ui, right.moved((width - right.w) / 2, 0), false);
            Point::new(-width - WIDE, 0)
        } else {
            let height = self.view.place(ui, lower, false).h;
            self.view.place(ui, lower.moved(0, (height - lower.h) / 2), false);
            Point::new(0, -height - WIDE)
        });
    }

    pub fn chosen(&self) -> Part {
        let Self { cursor, anchor, .. } = *self;
        let length = |from: u8, to: u8| usize::from(from.abs_diff(to)) + 1;
        let size = Size::new(length(cursor.x, anchor.x), length(cursor.y, anchor.y));
        let corner = Square::new(cursor.x.min(anchor.x), cursor.y.min(anchor.y));
        Part { corner, size: size.unwrap_or(self.view.size()) }
    }

    pub fn choose(&mut self, square: Square) {
        self.cursor = square;
        self.anchor = square;
    }

    /// Chooses a square, and scrolls to it.
    pub fn go_to(&mut self, square: Square) {
        self.choose(square);
        self.view.reveal_when_placed(square);
    }

    /// Shows the whole board, or else as much around the square as can still be read.
    pub fn look_over(&mut self, square: Square) {
        self.view.zoom_to(SMALLEST);
        self.view.reveal_when_placed(square);
    }

    /// Zooms in if the squares are too small for a proof or the odds.
    pub fn look_closely(&mut self, ui: &Ui, square: Square) {
        self.view.zoom_to(LEGIBLE.max(ui.metrics.target * 3 / 5));
        self.view.reveal_when_placed(square);
    }

    /// `None` while the whole board is large enough.
    pub fn zoom_button(&self, ui: &Ui) -> Option<Button<'static>> {
        if !self.view.is_fitted() {
            return Some(Button::new(Text::MinesFit).only(Art::Fit));
        }
        let is_small = self.view.side() < LEGIBLE.max(ui.metrics.target / 2);
        is_small.then(|| Button::new(Text::MinesZoomIn).only(Art::Lens))
    }

    pub fn toggle_zoom(&mut self, ui: &Ui) {
        if self.view.is_fitted() {
            self.view.zoom_to(ui.metrics.target * 3 / 4);
            self.view.reveal_when_placed(self.cursor);
        } else {
            self.view.fit();
        }
    }

    fn picture_box(&self) -> Option<Rect> {
        self.to_picture.map(|by| self.view.view().moved(by.x, by.y))
    }

    /// On the board or in its picture.
    fn square_at(&self, at: Point) -> Option<Square> {
        self.view.square_at(at).or_else(|| self.view.square_at(at - self.to_picture?))
    }

    /// Follows the pointer, the arrows and a screen reader.
    pub fn steer(&mut self, ui: &mut Ui) -> Option<Touch> {
        let touch = self.follow_pointer(ui).or_else(|| self.follow_reader(ui));
        self.view.steer(ui);
        if ui.will_focus(Text::MinesBoard) {
            let step = Point::new(ui.axis(Key::Left, Key::Right), ui.axis(Key::Up, Key::Down));
            if step != Point::default() {
                let Point { x, y } = self.view.cell(self.cursor) + step;
                self.go_to(self.view.square(x, y));
            }
        }
        let is_entered =
            ui.will_focus(Text::MinesBoard) && (ui.key(Key::Enter) || ui.key(Key::Space));
        touch.or(is_entered.then_some(Touch::Entered))
    }

    /// Places the board as a control, and returns whether it has the keyboard's ring. `note` is
    /// what a screen reader adds to a square's name.
    pub fn describe(
        &self,
        ui: &mut Ui,
        face: &dyn Fn(Square) -> Face,
        note: &dyn Fn(&Ui, Square) -> Option<String>,
    ) -> bool {
        let view = &self.view;
        let name = |ui: &Ui, square| {
            let name = square_name(ui, face(square), view.cell(square));
            note(ui, square).map_or(name.clone(), |note| format!("{name}, {note}"))
        };
        let value = name(ui, self.cursor);
        let control = Control { preferred: true, ..Control::new(Role::Grid, Text::MinesBoard) };
        let response = ui.place(view.view(), control.with_value(&value));
        view.describe(ui, self.cursor, &name);
        response.ringed
    }

    fn follow_reader(&mut self, ui: &mut Ui) -> Option<Touch> {
        let (act, square) = self.view.take_reader_act(ui)?;
        self.choose(square);
        match act {
            Act::Press => Some(Touch::Clicked),
            Act::Mark => Some(Touch::RightClicked),
            Act::Focus | Act::StepDown | Act::StepUp | Act::Set(_) => None,
        }
    }

    /// A drag chooses a rectangle, unless it scrolls the board.
    fn follow_pointer(&mut self, ui: &mut Ui) -> Option<Touch> {
        let press = ui.press_in(self.view.view()).or_else(|| ui.press_in(self.picture_box()?))?;
        let pressed = self.square_at(press.origin)?;
        match *ui.input()? {
            Input::Drag(_) if press.is_travelling && !self.view.scrolls() => {
                self.anchor = pressed;
                self.cursor = self.square_at(ui.pointer()?)?;
                None
            }
            Input::Up(button, _) if !press.is_travelling => {
                ui.use_input();
                self.choose(pressed);
                let is_right = if ui.left_handed {
                    button == Mouse::Left && !press.by_touch
                } else {
                    button == Mouse::Right
                };
                Some(if is_right { Touch::RightClicked } else { Touch::Clicked })
            }
            _ => None,
        }
    }

    /// `marks` draws on the board's squares, and `frames` then on both the board and the picture.
    pub fn draw(
        &self,
        ui: &mut Ui,
        sheet: &Sheet,
        marks: &dyn Fn(&mut Ui),
        frames: &dyn Fn(&mut Ui, RectOf),
    ) {
        if !ui.is_painting() {
            return;
        }
        let framed = |ui: &mut Ui, by: Point| {
            let rect = |square| self.view.rect(square).moved(by.x, by.y);
            sheet.doubtful.iter().for_each(|&square| draw_doubt(ui, rect(square)));
            frames(ui, &rect);
        };
        self.view.draw(ui, None, &mut |ui, view| {
            for square in view.visible() {
                view.repaint(ui, square, sheet.position.cell(square).into(), None);
            }
            marks(ui);
            framed(ui, Point::default());
        });
        if let (Some(snapshot), Some(by), Some(place)) =
            (&sheet.snapshot, self.to_picture, self.picture_box())
        {
            ui.canvas.frame(Art::Well, place.inset(-2), &[]);
            ui.clipped(place, &mut |ui| {
                for square in self.view.visible() {
                    snapshot.draw(ui, square, self.view.rect(square).moved(by.x, by.y));
                }
                framed(ui, by);
            });
        }
    }

    pub fn draw_cursor(&self, ui: &mut Ui, rect_of: RectOf) {
        let Part { corner, size } = self.chosen();
        let first = rect_of(corner);
        let rect =
            Rect { w: first.w * size.width() as i32, h: first.h * size.height() as i32, ..first };
        draw_frame(ui, rect.inset(-2), Colour::SKY);
    }
}

/// A frame that shows on any picture.
pub fn draw_frame(ui: &mut Ui, rect: Rect, colour: Colour) {
    let is_small = rect.w.min(rect.h) < 20;
    ui.canvas.outline(rect.inset(-1), if is_small { 1 } else { 5 }, Colour::INK);
    ui.canvas.outline(rect, if is_small { 2 } else { 3 }, colour);
}

/// A dashed frame, which leaves what was read in sight.
fn draw_doubt(ui: &mut Ui, rect: Rect) {
    let width = (rect.w / 8).clamp(1, 3);
    ui.canvas.outline(rect.inset(-1), width + 1, Colour::ORANGE);
    for along in (0..rect.w).step_by(4) {
        for across in [-1, rect.w - width] {
            ui.canvas.fill(Rect::new(rect.x + along, rect.y + across, 1, width + 1), Colour::INK);
            ui.canvas.fill(Rect::new(rect.x + across, rect.y + along, width + 1, 1), Colour::INK);
        }
    }
}
