//! The scoreboard: a column for each player, in one piece or with its halves side by side.

use super::row_picture;
use super::seat_tabs::{SeatTabs, told_apart};
use crate::ui::font::LINE;
use crate::ui::{Art, Colour, Control, Point, Rect, Role, Scroll, Style, Ui, font};
use crate::words::skill_under;
use crate::words::{Named, Text};
use crate::yatzy::{Advice, Card, Choice, Game, Row, RowSet};
use crate::yatzy::{Counts, Dice};
use std::ops::Range;

const NAMES: i32 = 82;
const NARROWEST_CELL: i32 = 24;
const LOWEST_LINE: i32 = 13;
/// A row that is worth no more than this less than the best is shown as a fair choice.
const FAIR_COST: f64 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Names { has_title: bool },
    Row(Row),
    UpperSum,
    Bonus,
    Extra,
    Total,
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
    /// The seat and the row that were scored last.
    pub latest: Option<(usize, Row)>,
    /// Colours the rows by their true worth.
    pub worth: &'a [Advice],
    /// On a scorepad: dice that have been tapped in only to see their points.
    pub tapped_in: Option<Counts>,
}

/// The upper half's lines, and the lower half's.
fn halves(game: &Game) -> [Vec<Line>; 2] {
    let rules = game.rules();
    let upper = RowSet::UPPER.iter().map(Line::Row).chain([Line::UpperSum, Line::Bonus]);
    let lower = rules.rows().minus(RowSet::UPPER).iter().map(Line::Row);
    [upper.collect(), lower.chain(rules.extra_yatzy().map(|_| Line::Extra)).collect()]
}

/// How the scoreboard is scrolled, and whose card is looked at where only one fits.
#[derive(Clone, Copy, Default)]
pub struct SheetView {
    scroll: Scroll,
    pub tabs: SeatTabs,
}

/// A cell that was clicked. A row's name counts as the cell of the seat that is in view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Clicked {
    pub seat: usize,
    pub row: Row,
}

pub fn line_count(game: &Game) -> i32 {
    halves(game).concat().len() as i32 + 2
}

fn is_cramped(ui: &Ui, game: &Game, height: i32) -> bool {
    height / line_count(game) < if ui.metrics.touch { ui.metrics.target * 5 / 6 } else { 15 }
}

fn least_split_width(seats: usize) -> i32 {
    2 * (NAMES + NARROWEST_CELL * seats as i32) + 6
}

pub fn wanted_width(ui: &Ui, game: &Game, height: i32) -> i32 {
    let players = game.players().len() as i32;
    if is_cramped(ui, game, height) {
        2 * (NAMES + 14 + 46 * players.min(3)) + 6
    } else {
        (NAMES + 64 + 58 * players).max(230)
    }
}

/// The lines in one column, or in two of about the same length.
fn columns(game: &Game, is_split: bool, has_names: bool) -> Vec<Vec<Line>> {
    let [mut left, mut right] = halves(game);
    let names = |has_title| Vec::from_iter(has_names.then_some(Line::Names { has_title }));
    if !is_split {
        return vec![[names(true), left, right, vec![Line::Total]].concat()];
    }
    if right.len() > left.len() + 1 {
        left.extend(right.drain(..(right.len() - left.len()).div_ceil(2)));
        right.push(Line::Total);
    } else {
        left.push(Line::Total);
    }
    vec![[names(true), left].concat(), [names(false), right].concat()]
}

pub fn update(
    ui: &mut Ui,
    view: &mut SheetView,
    rect: Rect,
    game: &Game,
    marks: Marks,
) -> Option<Clicked> {
    let mut inside = ui.paper(rect);
    let is_split = is_cramped(ui, game, rect.h) && rect.w >= least_split_width(1);
    // Rows for a thumb come before everyone's columns.
    let has_tabs = is_split && rect.w < least_split_width(game.players().len());
    let mut seats = 0..game.players().len();
    if has_tabs {
        let seat = view.tabs.update(ui, inside.cut_top(2 * LINE + 2, 0), game);
        seats = seat..seat + 1;
    } else {
        view.tabs = SeatTabs::default();
    }
    let columns = columns(game, is_split, !has_tabs);
    let count = columns.iter().map(Vec::len).max().unwrap_or(1);
    let selected = columns.iter().find_map(|lines| {
        lines.iter().position(|&line| Some(line) == marks.selected.map(Line::Row))
    });
    if ui.keyboard_in_use()
        && let Some(place) = selected
    {
        view.scroll.reveal(place as i32 * LOWEST_LINE, LOWEST_LINE, inside.h);
    }
    let line_height = (inside.h / count as i32).max(LOWEST_LINE);
    let sheet = Scoreboard { game, marks, seats, line_height };
    let mut clicked = None;
    ui.scroll(&mut view.scroll, inside, &mut |ui, area| {
        let all = area.cut_top(inside.h.max(count as i32 * LOWEST_LINE), 0);
        if columns.len() > 1 {
            ui.canvas.fill(all.centred(2, all.h), Colour::PRINT_DIM);
        }
        for (index, lines) in columns.iter().enumerate() {
            let column = all.column(index, columns.len(), 2);
            for (place, &line) in lines.iter().enumerate() {
                let rect = column.row(place, count, 0);
                if let Some(row) = sheet.line(ui, rect, line) {
                    clicked = Some(Clicked { seat: sheet.seat_at(ui, rect), row });
                }
            }
        }
    });
    clicked
}

struct Scoreboard<'a> {
    game: &'a Game,
    marks: Marks<'a>,
    /// Those whose columns are shown.
    seats: Range<usize>,
    line_height: i32,
}

impl Scoreboard<'_> {
    /// The room for a line's name, and for a seat's cell.
    fn split(&self, mut rect: Rect) -> (Rect, impl Fn(usize) -> Rect + use<>) {
        let (first, seats) = (self.seats.start, self.seats.len());
        let cell = ((rect.w - NAMES - 14) / seats as i32)
            .clamp(NARROWEST_CELL, if seats > 1 { 62 } else { 80 });
        let cell = cell.min((rect.w - NAMES) / seats as i32).max(19);
        let cells = rect.cut_right(cell * seats as i32, 0);
        (rect.pad(3, 0), move |seat| cells.column(seat - first, seats, 0))
    }

    fn seat_at(&self, ui: &Ui, line: Rect) -> usize {
        let (_, cell) = self.split(line);
        let pointed =
            self.seats.clone().find(|&seat| ui.pointer().is_some_and(|at| cell(seat).contains(at)));
        pointed.unwrap_or(self.game.seat().clamp(self.seats.start, self.seats.end - 1))
    }

    fn cards(&self) -> impl Iterator<Item = (usize, &Card)> {
        self.seats.clone().map(|seat| (seat, &self.game.cards()[seat]))
    }

    fn line(&self, ui: &mut Ui, rect: Rect, line: Line) -> Option<Row> {
        let rules = self.game.rules();
        let text = |points: u16| points.to_string();
        let clicked = match line {
            Line::Row(row) => self.row(ui, rect, row).then_some(row),
            Line::Names { has_title } => return self.names(ui, rect, has_title),
            Line::UpperSum => {
                let name = ui.language.sheet_sum(rules.bonus_from);
                self.sum(ui, rect, &name, &|card| text(card.upper_sum()))
            }
            Line::Bonus => {
                let name = ui.language.sheet_bonus(rules.bonus);
                self.sum(ui, rect, &name, &|card| {
                    card.bonus().map_or_else(|| pace(card, rules.bonus_from), text)
                })
            }
            Line::Extra => {
                self.sum(ui, rect, ui.text(Text::SheetExtra), &|card| text(card.extra()))
            }
            Line::Total => return self.total(ui, rect),
        };
        let (_, cell) = self.split(rect);
        let rule = if matches!(line, Line::Row(_)) { Colour::PAPER_LINE } else { Colour::FACE };
        for seat in self.seats.clone() {
            ui.canvas.fill(Rect { w: 1, ..cell(seat) }, rule);
        }
        if Some(line) != self.marks.selected.map(Line::Row) {
            ui.canvas.fill(Rect::new(rect.x, rect.bottom() - 1, rect.w, 1), rule);
        } else {
            ui.canvas.outline(rect, 2, Colour::PRINT_BLUE);
        }
        clicked
    }

    fn names(&self, ui: &mut Ui, rect: Rect, has_title: bool) -> Option<Row> {
        let (caption, cell) = self.split(rect);
        ui.canvas.fill(rect, Colour::PANEL);
        if has_title {
            ui.caption(caption, ui.text(*self.game.rules()), Style::DIM.may_cut());
        }
        let leaders =
            if self.game.is_over() { self.game.leaders() } else { vec![self.game.seat()] };
        for (seat, player) in self.game.players().iter().enumerate() {
            let is_lit = leaders.contains(&seat);
            let (mut room, print) =
                (cell(seat).pad(2, 0), if is_lit { Colour::INK } else { Colour::TEXT });
            if is_lit {
                ui.canvas.fill(cell(seat), Colour::GOLD);
            }
            let icon = match player.computer {
                _ if is_lit && self.game.is_over() && self.game.players().len() > 1 => {
                    Some(Art::Crown)
                }
                Some(_) => Some(Art::Computer),
                None => None,
            };
            let computers = self.game.players().iter().filter(|it| it.computer.is_some()).count();
            let name = match player.computer {
                // The seat's number tells computers apart where their names cannot.
                Some(_) if computers > 1 && room.w < 64 => (seat + 1).to_string(),
                Some(skill) if computers > 1 => {
                    format!("{} {}", ui.text(skill_under(self.game.rules(), skill)), seat + 1)
                }
                Some(_) if room.w < 44 => String::new(),
                Some(skill) => ui.text(skill_under(self.game.rules(), skill)).to_owned(),
                None => told_apart(self.game.players(), seat, room.w - icon.map_or(0, |_| 11)),
            };
            if let Some(icon) = icon {
                let gap = if name.is_empty() { 0 } else { 2 };
                room = room.at_most(9 + gap + font::width(&name, is_lit), room.h);
                ui.canvas.icon(icon, room.cut_left(9, gap), 1, print);
            }
            let style = if is_lit { Style::new(print).bold() } else { Style::new(print) };
            ui.caption(room, &name, style.centred().may_cut());
        }
        None
    }

    fn sum(
        &self,
        ui: &mut Ui,
        rect: Rect,
        name: &str,
        value: &dyn Fn(&Card) -> String,
    ) -> Option<Row> {
        let (caption, cell) = self.split(rect);
        ui.canvas.fill(rect, Colour::PAPER_LINE);
        ui.caption(caption, name, Style::PRINT);
        for (seat, card) in self.cards() {
            let value = value(card);
            let style = if value.starts_with('(') { Style::PRINT_DIM } else { Style::PRINT.bold() };
            let fits = font::width(&value, false) + 4 <= cell(seat).w;
            let value = if fits { &value } else { value.trim_matches(['(', ')']) };
            ui.caption(cell(seat), value, style.centred());
        }
        None
    }

    fn total(&self, ui: &mut Ui, rect: Rect) -> Option<Row> {
        let (caption, cell) = self.split(rect);
        ui.canvas.fill(rect, Colour::PANEL);
        ui.caption(caption, ui.text(Text::SheetTotal), Style::TEXT.bold());
        for (seat, card) in self.cards() {
            let style = if cell(seat).w < 28 { Style::new(Colour::GOLD) } else { Style::HEADING };
            ui.caption(cell(seat), &card.total().to_string(), style.centred().may_cut());
        }
        None
    }

    /// How many points of the mean the row gives up beside the best row.
    fn cost(&self, row: Row) -> Option<f64> {
        let mut rows = self.marks.worth.iter().filter(|it| matches!(it.choice, Choice::Score(_)));
        let best = rows.clone().next()?.expected;
        rows.find(|it| it.choice == Choice::Score(row)).map(|it| best - it.expected)
    }

    /// Returns whether the row was clicked.
    fn row(&self, ui: &mut Ui, rect: Rect, row: Row) -> bool {
        let (game, name) = (self.game, ui.text(row));
        let (mut caption, cell) = self.split(rect);
        let is_in_view = self.seats.contains(&game.seat());
        let card = &game.cards()[if is_in_view { game.seat() } else { self.seats.start }];
        let legal = self
            .marks
            .tapped_in
            .map_or(game.legal_rows(), |dice| game.rules().legal_rows(card.filled(), dice));
        let is_legal = legal.contains(row) && is_in_view;
        let allowed = match game.dice() {
            Some(_) => game.legal_rows(),
            None => game.rules().rows_in_turn(card.filled()),
        };
        let is_locked = !allowed.contains(row) && card.row(row).is_none() && is_in_view;
        // A locked row answers with its reason.
        let disabled = !((is_legal || is_locked || game.has_real_dice()) && self.marks.takes_input);
        let response = ui.interact(
            rect,
            Control {
                disabled,
                pointer_only: !game.has_real_dice(),
                ..Control::new(Role::Button, row.text())
            },
        );
        if !ui.is_painting() {
            return response.clicked;
        }
        let all = game.dice().map(Dice::counts).or(self.marks.tapped_in);
        let counted = if game.has_real_dice() { all } else { game.scoring_dice() };
        let previews = match counted.zip(all) {
            Some((counted, all)) if is_legal && !self.marks.is_rolling => {
                Some((game.preview(row, counted), game.preview(row, all)))
            }
            _ => None,
        };
        let is_good = previews.is_some_and(|(now, _)| game.rules().is_good_score(row, now));
        let cost = if is_in_view && !self.marks.is_rolling { self.cost(row) } else { None };
        let ground = match (cost, previews) {
            _ if is_locked && !game.has_real_dice() => Colour::PAPER,
            _ if response.hovered || response.pressed || response.ringed => Colour::NOTE_TINT,
            (Some(..0.005), _) => Colour::GOOD_TINT,
            (Some(_), _) => Colour::PAPER,
            _ if is_good => Colour::GOOD_TINT,
            _ => Colour::PAPER,
        };
        ui.canvas.fill(rect, ground);
        match cost {
            Some(0.005..=FAIR_COST) => ui.canvas.fill(cell(game.seat()), Colour::NOTE_TINT),
            Some(FAIR_COST..) => ui.canvas.fill(cell(game.seat()), Colour::BAD_TINT),
            None if !is_good && matches!(previews, Some((1.., _))) => {
                ui.canvas.fill(cell(game.seat()), Colour::NOTE_TINT)
            }
            _ => {}
        }
        let is_spent = card.row(row).is_some() && !game.is_over();
        let style = if is_locked || is_spent { Style::PRINT_DIM } else { Style::PRINT };
        if self.marks.advised == Some(row) {
            ui.canvas.outline(rect, 2, Colour::GOLD_DARK);
            ui.canvas.icon(Art::Star, caption.cut_right(9, 0), 1, Colour::GOLD_DARK);
        } else if let Some(cost) = cost {
            let text = ui.language.decimal(-cost, u32::from(cost < 0.95));
            let room = caption.w - font::width(name, false) - 3;
            if cost < 0.005 {
                ui.canvas.icon(Art::Tick, caption.cut_right(9, 0), 1, Colour::PRINT_GREEN);
            } else if font::width(&text, false) <= room {
                ui.caption(caption, &text, Style::PRINT_DIM.right());
            } else {
                let centre = Point::new(caption.right() - 2, caption.centre().y);
                ui.canvas.tiny_number(cost.ceil() as u32, centre, 1, Colour::PRINT_RED);
            }
        }
        if cost.is_none() {
            // Lines differ by a pixel, and must all decide alike.
            let room = caption.centred(caption.w, self.line_height);
            caption = row_picture::draw(ui, room, font::width(name, false), row, game.rules());
        }
        ui.caption(caption, name, style.may_cut());
        for (seat, card) in self.cards() {
            let cell = cell(seat);
            if self.marks.latest == Some((seat, row)) {
                ui.canvas.fill(cell, Colour::NOTE_TINT);
            }
            match (card.row(row), previews) {
                (Some(points), _) => {
                    ui.caption(cell, &points.to_string(), Style::PRINT.bold().centred())
                }
                _ if seat != game.seat() => {}
                (None, Some((now, most))) => preview(ui, cell, now, most, is_good),
                (None, None) if is_locked => ui.canvas.icon(Art::Lock, cell, 1, Colour::PRINT_DIM),
                (None, None) => {}
            }
        }
        response.clicked
    }
}

/// How far the upper sum is ahead of an even way to the bonus, such as three dice in each row.
fn pace(card: &Card, goal: u16) -> String {
    let filled = card.filled().iter().filter_map(Row::face).map(|face| i32::from(face.pips()));
    let (dice_a_row, rest) = (i32::from(goal) / 21, i32::from(goal) % 21);
    match filled.sum::<i32>() {
        0 => String::new(),
        pips => format!("({:+})", i32::from(card.upper_sum()) - dice_a_row * pips - rest),
    }
}

/// What a row would get now, and in brackets what it would get with the dice on the table too.
fn preview(ui: &mut Ui, cell: Rect, now: u16, most: u16, is_good: bool) {
    let gain = if is_good { Style::new(Colour::PRINT_GREEN).bold() } else { Style::PRINT };
    let (text, style) = match now {
        0 if most > 0 && cell.w < 40 => (format!("({most})"), Style::PRINT_DIM),
        0 if most > 0 => (format!("0 ({most})"), Style::PRINT_DIM),
        0 => ("0".to_owned(), Style::PRINT_DIM),
        _ if most > now && cell.w >= 48 => (format!("+{now} ({most})"), gain),
        _ => (format!("+{now}"), gain),
    };
    ui.caption(cell, &text, style.centred().may_cut());
}
