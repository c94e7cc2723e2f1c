//! The scoreboard's rows and sums.

use super::{Line, Pressed, Scoreboard, SheetCell, row_picture};
use crate::ui::space::TIGHT;
use crate::ui::{Art, Button, Colour, Control, Point, Rect, Role, Style, Ui, font};
use crate::words::{Named, Text};
use crate::yatzy::{Card, Choice, Dice, Row, RowSet};

/// A row that gives up fewer points than this beside the best one is shown as a fair choice.
const FAIR_COST: f64 = 3.0;
/// A smaller cost than this is none.
const NO_COST: f64 = 0.005;
const ICON: i32 = 9;

impl Scoreboard<'_> {
    pub(super) fn line(&self, ui: &mut Ui, rect: Rect, line: Line) -> Option<Pressed> {
        let rules = self.game.rules();
        let text = |points: u16| points.to_string();
        let mut pressed = None;
        match line {
            Line::Row(row) => {
                if self.row(ui, rect, row) {
                    pressed = Some(Pressed::Cell(SheetCell { seat: self.seat_at(ui, rect), row }));
                }
            }
            Line::UpperSum => {
                self.sum(ui, rect, line, &|card| text(card.upper_sum()));
            }
            Line::Bonus => {
                self.sum(ui, rect, line, &|card| {
                    card.bonus().map_or_else(|| pace(card, rules.bonus_from), text)
                });
            }
            Line::Extra => {
                self.sum(ui, rect, line, &|card| text(card.extra()));
            }
            Line::Total => {
                self.total(ui, rect);
                return None;
            }
            Line::WholeCard => {
                let button = Button::new(Text::SheetWhole).icon(Art::List);
                return ui.button(rect, button).then_some(Pressed::WholeCard);
            }
        }
        let rule = if matches!(line, Line::Row(_)) { Colour::PAPER_LINE } else { Colour::FACE };
        ui.canvas.fill(Rect::new(rect.x, rect.bottom() - 1, rect.w, 1), rule);
        for seat in self.seats.clone() {
            let edge = self.cell(rect, seat);
            if self.game.players().len() > 1 {
                ui.canvas.fill(Rect { w: TIGHT, ..edge }, self.faces[seat].colour);
            } else {
                ui.canvas.fill(Rect { w: 1, ..edge }, rule);
            }
        }
        if Some(line) == self.marks.advised.map(Line::Row) {
            ui.canvas.outline(rect, 2, Colour::GOLD);
        }
        if Some(line) == self.marks.selected.map(Line::Row) {
            ui.canvas.outline(rect, 2, Colour::PRINT_BLUE);
        }
        pressed
    }

    pub(super) fn name(&self, ui: &Ui, line: Line) -> String {
        let rules = self.game.rules();
        match line {
            Line::Row(row) => ui.text(row).to_owned(),
            Line::UpperSum => ui.language.sheet_sum(rules.bonus_from),
            Line::Bonus => ui.language.sheet_bonus(rules.bonus),
            Line::Extra => ui.text(Text::SheetExtra).to_owned(),
            Line::Total => ui.text(Text::SheetTotal).to_owned(),
            Line::WholeCard => ui.text(Text::SheetWhole).to_owned(),
        }
    }

    fn seat_at(&self, ui: &Ui, line: Rect) -> usize {
        let is_pointed =
            |&seat: &usize| ui.pointer().is_some_and(|at| self.cell(line, seat).contains(at));
        self.seats
            .clone()
            .find(is_pointed)
            .filter(|_| !ui.keyboard_in_use())
            .unwrap_or(self.seat_in_view())
    }

    fn cards(&self) -> impl Iterator<Item = (usize, &Card)> {
        self.seats.clone().map(|seat| (seat, &self.game.cards()[seat]))
    }

    /// The room for a cell's number, clear of its coloured edge.
    fn inside(&self, line: Rect, seat: usize) -> Rect {
        let mut cell = self.cell(line, seat);
        cell.cut_left(TIGHT, 0);
        cell
    }

    fn sum(&self, ui: &mut Ui, rect: Rect, line: Line, value: &dyn Fn(&Card) -> String) {
        ui.canvas.fill(rect, Colour::PAPER_LINE);
        ui.caption(self.caption(rect), &self.name(ui, line), Style::PRINT);
        for (seat, card) in self.cards() {
            let value = value(card);
            let cell = self.inside(rect, seat);
            let style = if value.starts_with('(') { Style::PRINT_DIM } else { Style::PRINT.bold() };
            let fits = font::width(&value, false) + TIGHT <= cell.w;
            let value = if fits { &value } else { value.trim_matches(['(', ')']) };
            ui.caption(cell, value, style.centred());
        }
    }

    fn total(&self, ui: &mut Ui, rect: Rect) {
        ui.canvas.fill(rect, Colour::PANEL);
        ui.caption(self.caption(rect), ui.text(Text::SheetTotal), Style::TEXT.bold());
        for (seat, card) in self.cards() {
            let cell = self.cell(rect, seat);
            ui.canvas.fill(cell, self.faces[seat].colour);
            ui.caption(cell, &card.total().to_string(), Style::new(Colour::INK).bold().centred());
        }
    }

    /// How many points of the mean the row gives up beside the best row.
    fn cost(&self, row: Row) -> Option<f64> {
        let mut rows = self.marks.worth.iter().filter(|it| matches!(it.choice, Choice::Score(_)));
        let best = rows.clone().next()?.expected;
        rows.find(|it| it.choice == Choice::Score(row)).map(|it| best - it.expected)
    }

    /// The rows that the player in turn could score, and those that must wait.
    pub(super) fn legal_and_locked(&self) -> (RowSet, RowSet) {
        let game = self.game;
        if !self.seats.contains(&game.seat()) {
            return (RowSet::NONE, RowSet::NONE);
        }
        let filled = game.card().filled();
        let tapped_in = self.marks.tapped_in;
        let legal = tapped_in.map_or(game.legal_rows(), |it| game.rules().legal_rows(filled, it));
        (legal, game.card().open().minus(legal.or_if_empty(game.rules().rows_in_turn(filled))))
    }

    /// Returns whether the row was clicked.
    fn row(&self, ui: &mut Ui, rect: Rect, row: Row) -> bool {
        let game = self.game;
        let (legal, locked) = self.legal_and_locked();
        // A locked row answers with its reason.
        let answers = legal.contains(row) || locked.contains(row) || game.has_real_dice();
        let control = Control {
            disabled: !(answers && self.marks.takes_input),
            pointer_only: !game.has_real_dice(),
            ..Control::new(Role::Button, row.text())
        };
        let response = ui.interact(rect, control);
        if !ui.is_painting() {
            return response.clicked;
        }
        let is_offered = legal.contains(row) && !self.marks.is_rolling;
        let dice = game.dice().map(Dice::counts).or(self.marks.tapped_in).filter(|_| is_offered);
        let preview = dice.map(|dice| game.preview(row, dice));
        let cost = self.cost(row).filter(|_| is_offered);
        let is_good = match cost {
            Some(cost) => cost < NO_COST,
            None => preview.is_some_and(|points| game.rules().is_good_score(row, points)),
        };
        ui.canvas.fill(rect, if is_good { Colour::GOOD_TINT } else { Colour::PAPER });
        if locked.contains(row) {
            ui.canvas.dither(self.cell(rect, game.seat()), Colour::PAPER_LINE);
        }
        if response.hovered || response.pressed || response.ringed {
            ui.canvas.outline(Rect { h: rect.h - 1, ..rect }, 1, Colour::PRINT_BLUE);
        }
        let card = &game.cards()[self.seat_in_view()];
        let is_spent = card.row(row).is_some() && !game.is_over();
        let is_dim = is_spent || locked.contains(row);
        self.row_name(ui, self.caption(rect), row, cost, is_dim);

        for (seat, card) in self.cards() {
            if let Some(points) = card.row(row) {
                let is_latest = self.marks.latest == Some(SheetCell { seat, row });
                if is_latest {
                    ui.canvas.fill(self.cell(rect, seat), self.faces[seat].colour);
                }
                let style = Style::new(if is_latest { Colour::INK } else { Colour::PRINT });
                ui.caption(self.inside(rect, seat), &points.to_string(), style.bold().centred());
            }
        }
        if let Some(points) = preview {
            draw_preview(ui, self.inside(rect, game.seat()).inset(1), points, cost, is_good);
        } else if locked.iter().next() == Some(row) {
            // One padlock stands for all the rows that wait.
            ui.canvas.icon(Art::Lock, self.inside(rect, game.seat()), 1, Colour::PRINT_DIM);
        }
        response.clicked
    }

    fn row_name(&self, ui: &mut Ui, mut room: Rect, row: Row, cost: Option<f64>, is_dim: bool) {
        let name = ui.text(row);
        let spare = room.w - font::width(name, false) - TIGHT;
        match cost {
            _ if self.marks.advised == Some(row) && spare >= ICON => {
                ui.canvas.icon(Art::Star, room.cut_right(ICON, 0), 1, Colour::GOLD_DARK);
            }
            Some(..NO_COST) => ui.canvas.icon(
                Art::Tick,
                Rect { x: room.right() - ICON, w: ICON, ..room },
                1,
                Colour::PRINT_GREEN,
            ),
            Some(cost) => {
                let text = ui.language.decimal(-cost, u32::from(cost < 0.95));
                if font::width(&text, false) <= spare {
                    ui.caption(room, &text, Style::PRINT_DIM.right());
                } else {
                    let centre = Point::new(room.right() - TIGHT, room.centre().y);
                    ui.canvas.tiny_number(cost.ceil() as u32, centre, 1, Colour::PRINT_RED);
                }
            }
            None => {
                let line = room.centred(room.w, self.line_height);
                room = row_picture::draw(ui, line, row, self.game.rules(), &self.widths, is_dim);
            }
        }
        ui.caption(room, name, if is_dim { Style::PRINT_DIM } else { Style::PRINT }.may_cut());
    }
}

/// What a row would get now.
fn draw_preview(ui: &mut Ui, cell: Rect, points: u16, cost: Option<f64>, is_good: bool) {
    match cost {
        Some(FAIR_COST..) => ui.canvas.fill(cell, Colour::BAD_TINT),
        None if points == 0 => {}
        _ => ui.canvas.fill(cell, Colour::GOOD_TINT),
    }
    let style = if is_good { Style::new(Colour::PRINT_GREEN).bold() } else { Style::PRINT };
    if points == 0 {
        ui.caption(cell, "0", Style::PRINT_DIM.centred());
    } else {
        let signed = format!("+{points}");
        let fits = font::width(&signed, false) <= cell.w;
        let text = if fits { &signed } else { &signed[1..] };
        ui.caption(cell.pad(-1, 0), text, style.centred());
    }
}

/// How far the upper sum is ahead of an even way to the bonus, such as three dice in each row.
fn pace(card: &Card, goal: u16) -> String {
    let filled = card.filled().iter().filter_map(Row::face).map(|face| i32::from(face.pips()));
    match filled.sum::<i32>() {
        0 => String::new(),
        pips => format!("({:+})", i32::from(card.upper_sum()) - (i32::from(goal) * pips + 20) / 21),
    }
}
