//! The review of a finished game: each choice beside the best one.

use super::chances::{self, Chances};
use super::scoreboard::seat_strip;
use super::{YatzyReplay, advice, characters, look_of, open_practice};
use crate::scenes::faces::Face;
use crate::scenes::parts::{charts, page};
use crate::scenes::{Context, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Colour, Control, DieLook, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Game, JudgedChoice, Review};
use std::rc::Rc;

const PAGE_WIDTH: i32 = 620;
const CHART_HEIGHT: i32 = 110;
const DIE: i32 = 13;

pub struct YatzyReview {
    id: String,
    game: Game,
    seat: usize,
    shows_all: bool,
    scroll: Scroll,
    side_scroll: Scroll,
}

impl YatzyReview {
    pub fn new(id: String, game: Game) -> Self {
        let seat = (0..game.players().len())
            .find(|&seat| game.players()[seat].computer.is_none() && game.can_review(seat))
            .unwrap_or(0);
        Self {
            id,
            game,
            seat,
            shows_all: false,
            scroll: Scroll::default(),
            side_scroll: Scroll::default(),
        }
    }
}

impl Scene for YatzyReview {
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        characters::name_computers(&mut self.game, cx.language());
        if !self.game.can_review(self.seat) {
            return;
        }
        // The shown seat comes first. The chart has a line for each of the others.
        for seat in [self.seat].into_iter().chain(0..self.game.players().len()) {
            cx.solutions.start_review(&self.id, &self.game, seat);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ReviewTitle, PAGE_WIDTH);
        let faces = Face::of_table(&cx.records, self.game.players());
        if faces.len() > 1 {
            self.seat =
                seat_strip(ui, &mut area, &self.game, &faces, self.seat).unwrap_or(self.seat);
            area.cut_top(0, GAP);
        }
        if !self.game.can_review(self.seat) {
            return ui.notice(area, ui.text(Text::ReviewNeedsThrows), Style::TEXT);
        }
        let review = match cx.solutions.reviewed(&self.id, &self.game, self.seat) {
            Ok(review) => review,
            Err(share) => return advice::progress(ui, &mut area, share),
        };
        let review_of = |seat| cx.solutions.reviewed(&self.id, &self.game, seat).ok();
        let reviews = Vec::from_iter((0..faces.len()).map(review_of));
        let overview =
            Overview { game: &self.game, seat: self.seat, faces: &faces, reviews: &reviews };
        let is_wide = ui.metrics.is_wide();
        if is_wide {
            let side = area.cut_left(area.w * 2 / 5, GAP);
            ui.scroll(&mut self.side_scroll, side, &mut |ui, area| {
                overview.write_parts(ui, area);
                overview.draw_chart(ui, area);
            });
        }
        let look = look_of(cx.settings().dice_set);
        let mut clicked = None;
        let showed_all = self.shows_all;
        ui.scroll(&mut self.scroll, area, &mut |ui, area| {
            if showed_all {
                page::switch(ui, area, Text::ReviewEveryChoice, &mut self.shows_all);
                let score = self.game.cards()[self.seat].total();
                ui.paragraph(area, &advice::summary(ui, &review, score), Style::DIM, GAP);
                for step in &review.steps {
                    if line(ui, area, "step", step, look, "") {
                        clicked = Some(step.move_index);
                    }
                }
                return;
            }
            if !is_wide {
                overview.write_parts(ui, area);
            }
            let costliest = review.costliest();
            if !costliest.is_empty() {
                page::heading(ui, area, Text::ReviewCostliest);
            }
            for step in costliest {
                let reason = advice::reason(ui, &step);
                if line(ui, area, "costly", &step, look, &reason) {
                    clicked = Some(step.move_index);
                }
            }
            area.cut_top(0, GAP);
            if !is_wide {
                overview.draw_chart(ui, area);
            }
            page::switch(ui, area, Text::ReviewEveryChoice, &mut self.shows_all);
            if page::button(ui, page::row(ui, area), Text::PracticeTitle, Art::Clock) {
                open_practice(cx);
            }
        });
        if self.shows_all != showed_all {
            self.scroll = Scroll::default();
        }
        if let Some(index) = clicked {
            cx.push(YatzyReplay::new(self.id.clone(), self.game.clone()).stopped_at(index));
        }
    }
}

struct Overview<'a> {
    game: &'a Game,
    seat: usize,
    faces: &'a [Face],
    /// By seat, those that are ready.
    reviews: &'a [Option<Rc<Review>>],
}

impl Overview<'_> {
    fn write_parts(&self, ui: &mut Ui, area: &mut Rect) {
        let Some(review) = &self.reviews[self.seat] else {
            return;
        };
        let score = self.game.cards()[self.seat].total();
        ui.card(area, &mut |ui, area| {
            ui.paragraph(area, &advice::overall(ui, review), Style::HEADING.centred(), GAP);
            draw_parts(ui, area, review, score, self.faces[self.seat].colour);
            if let Some(name) = self.best_player() {
                ui.paragraph(
                    area,
                    &ui.language.yatzy_played_best(name),
                    Style::TEXT.centred(),
                    GAP,
                );
            }
            if !review.is_exact {
                ui.paragraph(area, ui.text(Text::ReviewEstimate), Style::DIM.centred(), GAP);
            }
        });
    }

    /// Who lost least to mistakes. Computers count only against a lone person.
    fn best_player(&self) -> Option<&str> {
        let players = self.game.players();
        let people = players.iter().filter(|player| player.computer.is_none()).count();
        let compete = |&seat: &usize| {
            self.game.can_review(seat) && (players[seat].computer.is_none() || people < 2)
        };
        let seats = Vec::from_iter((0..players.len()).filter(compete));
        let mistakes = |&seat: &usize| Some(self.reviews[seat].as_ref()?.mistakes);
        let mistakes: Vec<f64> = seats.iter().map(mistakes).collect::<Option<_>>()?;
        let best = (0..seats.len()).min_by(|&a, &b| mistakes[a].total_cmp(&mistakes[b]))?;
        (seats.len() > 1).then_some(&players[seats[best]].name)
    }

    /// Everyone's chances, or else what each round lost.
    fn draw_chart(&self, ui: &mut Ui, area: &mut Rect) {
        let others = (0..self.faces.len()).filter(|&seat| seat != self.seat);
        let line = |seat: usize| {
            let values = &self.reviews[seat].as_ref()?.win_chances[..];
            (values.len() > 1).then_some(Chances { face: self.faces[seat], values })
        };
        let lines = Vec::from_iter(others.chain([self.seat]).filter_map(line));
        if lines.len() > 1 {
            return chances::draw(ui, area, &lines);
        }
        let rounds = self.game.rules().rows().len();
        let has_room = area.w >= (rounds as i32 + 1) * (font::width("00", false) + 1);
        if let Some(review) = self.reviews[self.seat].as_ref().filter(|_| has_room) {
            let bar = |turn: usize| {
                let steps = review.steps.iter().filter(|step| step.turn == turn);
                ((turn + 1).to_string(), steps.map(|step| step.cost).sum::<f64>().round() as u32)
            };
            let bars = Vec::from_iter((0..rounds).map(bar));
            if bars.iter().any(|&(_, lost)| lost > 0) {
                charts::bars(
                    ui,
                    area.cut_top(CHART_HEIGHT, GAP),
                    ui.text(Text::ReviewByRound),
                    &bars,
                );
            }
        }
    }
}

/// Returns whether it was clicked.
fn line(
    ui: &mut Ui,
    area: &mut Rect,
    list: &'static str,
    step: &JudgedChoice,
    look: DieLook,
    reason: &str,
) -> bool {
    let reason_height = font::height(reason, area.w - WIDE);
    let mut rect = area.cut_top(ui.metrics.target.max(2 * LINE + GAP + TIGHT) + reason_height, 0);
    let chosen = advice::chosen(ui, step);
    let verdict = advice::verdict(ui, step);
    let cost = if !step.is_mistake() {
        String::new()
    } else if step.cost < 1.0 {
        format!("-{}", advice::cost(ui, step.cost))
    } else {
        format!("-{}", step.cost.round())
    };
    let turn = ui.language.review_turn(step.turn + 1);
    let label = format!("{turn}, {}: {chosen}", step.dice);
    let value = format!("{verdict} {cost} {reason}");
    let clicked = ui.list_row(
        rect,
        Control::new(Role::ListItem, Label::item(list, step.move_index, &label))
            .with_value(value.trim_end()),
        Colour::PAPER,
    );
    ui.paragraph(
        &mut rect.cut_bottom(reason_height, 0).pad(GAP, 0).moved(0, -TIGHT),
        reason,
        Style::PRINT_DIM,
        0,
    );
    let mut lines = rect.centred(rect.w - WIDE, 2 * LINE + TIGHT);
    let mut left = lines.cut_left(step.dice.len() as i32 * (DIE + 1) - 1, 6);
    let dice = left.cut_top(DIE + 1, 1);
    for (place, die) in step.dice.iter().copied().enumerate() {
        ui.canvas.die(dice.column(place, step.dice.len(), 1).centred(DIE, DIE), die, look);
    }
    ui.caption(left, &turn, Style::PRINT_DIM);
    let mut top = lines.cut_top(LINE + 1, 1);
    if step.is_mistake() {
        let style = Style::new(Colour::PRINT_RED).bold().right();
        ui.caption(top.cut_right(font::width(&cost, true), GAP), &cost, style);
    } else {
        ui.canvas.icon(Art::Tick, top.cut_right(9, GAP), 1, Colour::PRINT_GREEN);
    }
    ui.caption(top, &chosen, Style::PRINT.bold());
    ui.caption(
        lines,
        &verdict,
        if step.is_mistake() { Style::PRINT } else { Style::PRINT_DIM }.may_cut(),
    );
    clicked
}

/// One step on the way from the best mean to the score.
struct Part {
    name: Text,
    from: i32,
    to: i32,
    colour: Colour,
    figure: String,
}

/// The steps along one scale, in whole points that add up.
fn draw_parts(ui: &mut Ui, area: &mut Rect, review: &Review, score: u16, own_colour: Colour) {
    let mean = review.best_mean.round() as i32;
    let score = i32::from(score);
    let lucky = score + review.mistakes.round() as i32;
    let amount = |name, to: i32, colour| Part { name, from: 0, to, colour, figure: to.to_string() };
    let change = |name, from: i32, to: i32| {
        let colour = if to < from { Colour::RED } else { Colour::MINT };
        let figure = if to == from { "0".to_owned() } else { format!("{:+}", to - from) };
        Part { name, from, to, colour, figure }
    };
    let parts = [
        amount(Text::ReviewMean, mean, Colour::DIM),
        change(Text::ReviewLuck, mean, lucky),
        change(Text::ReviewMistakes, lucky, score),
        amount(Text::ReviewScore, score, own_colour),
    ];
    let names = parts.iter().map(|part| font::width(ui.text(part.name), false)).max().unwrap_or(0);
    let figures = parts.iter().map(|part| font::width(&part.figure, true)).max().unwrap_or(0);
    for Part { name, from, to, colour, figure } in parts {
        let mut line = area.cut_top(LINE, 0);
        ui.transcribe(&format!("{} {figure}", ui.text(name)));
        ui.caption(line.cut_left(names, WIDE), ui.text(name), Style::DIM);
        ui.caption(line.cut_left(figures, WIDE), &figure, Style::TEXT.bold().right());
        let x = |points: i32| line.x + points * (line.w - 1) / mean.max(lucky).max(1);
        let bar = Rect { x: x(from.min(to)), w: (x(from) - x(to)).abs() + 1, ..line };
        ui.canvas.fill(bar.pad(0, TIGHT), colour);
    }
    area.cut_top(0, GAP);
}
