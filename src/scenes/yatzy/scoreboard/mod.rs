//! The scoreboard: a column for each player, or on a small screen one card under everyone's totals.

mod heads;
mod lines;
pub mod row_picture;
mod seat_tabs;
mod spoken;
mod widths;

pub use seat_tabs::seat_strip;
pub use widths::{fit_widths, told_apart};

use super::whole_card::WholeCard;
use crate::scenes::Context;
use crate::scenes::faces::Face;
use crate::ui::space::TIGHT;
use crate::ui::{Colour, Rect, Scroll, Ui};
use crate::yatzy::{Advice, Counts, Game, Row, RowSet};
use seat_tabs::SeatTabs;
use std::ops::Range;
use widths::Widths;

const LOWEST_LINE: i32 = 13;
/// With a mouse, lower lines than this put the halves side by side.
const EASY_LINE: i32 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Row(Row),
    UpperSum,
    Bonus,
    Extra,
    Total,
    /// In place of the total, which the tabs show.
    WholeCard,
}

/// What the scoreboard shows beside the game itself.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub takes_input: bool,
    /// The previews wait until the dice have landed, though the rows can be chosen.
    pub is_rolling: bool,
    /// The row that Enter or a second tap would score.
    pub selected: Option<Row>,
    pub advised: Option<Row>,
    /// The cell that was scored last.
    pub latest: Option<SheetCell>,
    /// Colours the rows by their true worth.
    pub worth: &'a [Advice],
    /// On a scorepad: dice that have been tapped in only to see their points.
    pub tapped_in: Option<Counts>,
}

/// How the scoreboard is scrolled, and whose card is looked at where only one fits.
#[derive(Clone, Copy, Default)]
pub struct SheetView {
    scroll: Scroll,
    pub tabs: SeatTabs,
}

/// One player's place in a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SheetCell {
    pub seat: usize,
    pub row: Row,
}

/// The lines in one column, or in two of about the same length.
fn columns(game: &Game, is_split: bool, last: Line) -> Vec<Vec<Line>> {
    let rules = game.rules();
    let upper = RowSet::UPPER.iter().map(Line::Row);
    let lower = rules.rows().minus(RowSet::UPPER).iter().map(Line::Row);
    let mut left = Vec::from_iter(upper.chain([Line::UpperSum, Line::Bonus]));
    let mut right = Vec::from_iter(lower.chain(rules.extra_yatzy().map(|_| Line::Extra)));
    if !is_split {
        return vec![[left, right, vec![last]].concat()];
    }
    if right.len() > left.len() + 1 {
        left.extend(right.drain(..(right.len() - left.len()).div_ceil(2)));
        right.push(last);
    } else {
        left.push(last);
    }
    vec![left, right]
}

/// The height of the whole card in one column.
pub fn height(game: &Game, line: i32) -> i32 {
    heads::TALL + line * columns(game, false, Line::Total)[0].len() as i32
}

fn is_cramped(ui: &Ui, game: &Game, room: i32) -> bool {
    room < height(game, if ui.metrics.touch { ui.metrics.target * 5 / 6 } else { EASY_LINE })
}

/// The width that has room for every name and every row's dice, with the paper's edges.
pub fn liked_width(ui: &Ui, game: &Game) -> i32 {
    Widths::liked(ui, game) + 2 * TIGHT
}

pub fn wanted_width(ui: &Ui, game: &Game, height: i32) -> i32 {
    if is_cramped(ui, game, height) {
        2 * Widths::liked_for_half(ui, game) + 3 * TIGHT
    } else {
        liked_width(ui, game)
    }
}

/// Returns the cell that was clicked. A row's name counts as the cell of the seat that is in view.
pub fn update(
    ui: &mut Ui,
    cx: &mut Context,
    view: &mut SheetView,
    rect: Rect,
    game: &Game,
    marks: Marks,
) -> Option<SheetCell> {
    let mut inside = ui.paper(rect);
    let mut sheet = Scoreboard::new(ui, cx, game, marks);
    let count = game.players().len();
    sheet.is_split = is_cramped(ui, game, rect.h) && inside.w >= 2 * Widths::least(ui, game, 1);
    // Rows for a thumb come before everyone's columns.
    sheet.has_tabs = count > 1 && (sheet.is_split || inside.w < Widths::least(ui, game, count));
    if sheet.has_tabs {
        let seat = view.tabs.update(ui, &mut inside, game, &sheet.faces);
        sheet.seats = seat..seat + 1;
    } else {
        view.tabs = SeatTabs::default();
    }
    match sheet.show(ui, &mut view.scroll, inside)? {
        Pressed::Cell(cell) => Some(cell),
        Pressed::WholeCard => {
            cx.push(WholeCard::new(game.clone()));
            None
        }
    }
}

/// Everyone's columns, only to be looked at.
pub fn draw_whole(ui: &mut Ui, cx: &Context, scroll: &mut Scroll, rect: Rect, game: &Game) {
    let inside = ui.paper(rect);
    let mut sheet = Scoreboard::new(ui, cx, game, Marks::default());
    sheet.is_split = inside.h < height(game, LOWEST_LINE)
        && inside.w >= 2 * Widths::least(ui, game, game.players().len());
    sheet.show(ui, scroll, inside);
}

enum Pressed {
    Cell(SheetCell),
    WholeCard,
}

struct Scoreboard<'a> {
    game: &'a Game,
    faces: Vec<Face>,
    title: String,
    marks: Marks<'a>,
    /// Those whose columns are shown.
    seats: Range<usize>,
    /// The halves stand side by side.
    is_split: bool,
    has_tabs: bool,
    widths: Widths,
    /// Lines differ by a pixel, and must all decide alike.
    line_height: i32,
}

impl<'a> Scoreboard<'a> {
    fn new(ui: &Ui, cx: &Context, game: &'a Game, marks: Marks<'a>) -> Self {
        Self {
            game,
            faces: Face::of_table(&cx.records, game.players()),
            title: cx.settings().name_of(*game.rules(), ui.language),
            marks,
            seats: 0..game.players().len(),
            is_split: false,
            has_tabs: false,
            widths: Widths::default(),
            line_height: LOWEST_LINE,
        }
    }

    fn show(&mut self, ui: &mut Ui, scroll: &mut Scroll, inside: Rect) -> Option<Pressed> {
        let last = if self.has_tabs { Line::WholeCard } else { Line::Total };
        let columns = columns(self.game, self.is_split, last);
        let count = columns.iter().map(Vec::len).max().unwrap_or(1);
        let least_height = count as i32 * LOWEST_LINE;
        let selected = self.marks.selected.map(Line::Row);
        let place = columns.iter().find_map(|it| it.iter().position(|&it| Some(it) == selected));
        if let Some(place) = place.filter(|_| ui.keyboard_in_use()) {
            scroll.reveal(place as i32 * LOWEST_LINE, LOWEST_LINE + heads::TALL, inside.h);
        }
        let mut pressed = None;
        ui.scroll(scroll, inside, &mut |ui, area| {
            let top = area.y;
            let half = area.column(0, columns.len(), TIGHT);
            self.widths = Widths::within(ui, self.game, self.seats.len(), half.w);
            if !self.has_tabs {
                self.heads(ui, area, columns.len(), inside.h - least_height);
            }
            let all = area.cut_top((inside.h - (area.y - top)).max(least_height), 0);
            self.line_height = all.h / count as i32;
            if self.is_split {
                ui.canvas.fill(all.centred(TIGHT, all.h), Colour::PRINT_DIM);
            }
            let mut cells = Vec::new();
            for (index, lines) in columns.iter().enumerate() {
                let column = all.column(index, columns.len(), TIGHT);
                for (place, &line) in lines.iter().enumerate() {
                    let rect = column.row(place, count, 0);
                    if let Some(press) = self.line(ui, rect, line) {
                        pressed = Some(press);
                    }
                    if ui.is_describing() {
                        self.add_cells(ui, &mut cells, rect, line);
                    }
                }
            }
            if ui.is_describing() {
                self.describe(ui, inside, cells);
            }
        });
        pressed
    }

    /// The seat in turn, or else the one whose card is shown.
    fn seat_in_view(&self) -> usize {
        self.game.seat().clamp(self.seats.start, self.seats.end - 1)
    }

    /// The room for a line's name.
    fn caption(&self, line: Rect) -> Rect {
        self.widths.caption(line)
    }

    fn cell(&self, line: Rect, seat: usize) -> Rect {
        self.widths.cell(line, seat - self.seats.start)
    }
}
