//! Where the parts of a Minesweeper screen go, and the counters above the board.

use super::board_view::BoardView;
use crate::mines::{Game, Size, State};
use crate::scenes::parts::page::GAP;
use crate::ui::{Art, Rect, Ui};

/// From the edge of the board's panel to its squares.
const RIM: i32 = 6;
const NARROW_RIM: i32 = 4;
/// Room for all the figures of a finished game, and its buttons.
const SIDE_HEIGHT: i32 = 336;

pub struct Layout {
    /// Room for the counters and the face.
    pub header: Rect,
    /// Room for words and buttons: beside the board, or below it on an upright screen.
    pub side: Rect,
}

impl Layout {
    /// Places the board and draws its panel. On an upright screen `below` is kept free.
    pub fn new(ui: &mut Ui, mut area: Rect, view: &mut BoardView, below: i32) -> Self {
        let header_height = if ui.metrics.touch { ui.metrics.target.max(28) } else { 28 };
        let rim = if ui.metrics.is_wide() { RIM } else { NARROW_RIM };
        let frame_x = 2 * rim;
        let frame_y = 2 * rim + header_height + GAP;
        let columns = view.columns();
        let rows = view.rows();
        let ample = BoardView::ample_side(ui);
        let is_wide = ui.metrics.is_wide();
        let side = if is_wide {
            let largest = ui.metrics.square.unwrap_or(ample.min((area.h - frame_y) / rows).max(16));
            let board = (columns * largest + frame_x).max(220);
            let width = (area.w - board - GAP).clamp(6 * ui.metrics.target.min(30) - 8, 210);
            let fitting = ((area.w - width - GAP - frame_x) / columns).min(largest);
            let is_snug = fitting >= 16 && !ui.metrics.touch;
            let height = (rows * if is_snug { fitting } else { ample } + frame_y).max(SIDE_HEIGHT);
            // A board that may want zooming gets all the room there is.
            let board = if largest < 24 && ui.metrics.touch { area.w } else { board };
            area = area.at_most(board + GAP + width, height);
            area.cut_right(width, GAP)
        } else {
            area = area.at_most(area.w, rows * ample + frame_y + below + 120);
            area.cut_bottom(below, GAP)
        };
        let mut room = area.inset(rim);
        let header = room.cut_top(header_height, GAP);
        view.place(ui, room, true);
        ui.panel(area);
        Self { header, side }
    }

    /// Whether a board of this size is shown with its rows as columns.
    pub fn turns(ui: &Ui, size: Size) -> bool {
        BoardView::turns(ui, size, ui.metrics.safe.w - 2 * (GAP + NARROW_RIM))
    }

    /// Whether an upright screen can keep `below` free without shrinking the board.
    pub fn has_room_below(ui: &Ui, area: Rect, view: &BoardView, below: i32) -> bool {
        let columns = view.columns();
        let rows = view.rows();
        let side = ((area.w - 2 * NARROW_RIM) / columns).min(BoardView::ample_side(ui));
        rows * side + 2 * NARROW_RIM + ui.metrics.target.max(28) + 2 * GAP + below <= area.h
    }

    /// Draws the mine count and the timer, and returns the place of the face between them.
    pub fn counters(ui: &mut Ui, header: Rect, game: &Game, millis: u32) -> Rect {
        let mut rest = header.at_most(260, header.h);
        let face = rest.centred(header.h, header.h);
        let seconds = (millis / 1000).min(99_999) as i32;
        let left = if matches!(game.state(), State::Won(_)) { 0 } else { game.mines_left() };
        let mines = rest.cut_left(Ui::counter_width(left), 0);
        let timer = rest.cut_right(Ui::counter_width(seconds), 0);
        ui.counter(mines, left);
        ui.counter(timer, seconds);
        if ui.is_describing() {
            ui.describe_text(mines, &ui.language.lesson_mines_left(left));
            ui.describe_text(timer, &ui.language.reader_seconds(seconds));
        }
        face
    }

    /// `mood` is the face while the game goes on.
    pub fn face_of(game: &Game, mood: Art) -> Art {
        match game.state() {
            State::Won(_) => Art::FaceCool,
            State::Lost => Art::FaceDead,
            State::Playing => mood,
        }
    }

    pub fn face(ui: &mut Ui, rect: Rect, game: &Game, mood: Art) {
        ui.canvas.stamp(Self::face_of(game, mood), rect, if rect.h >= 38 { 2 } else { 1 }, &[]);
    }
}
