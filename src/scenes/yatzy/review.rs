//! The review of a finished game: each choice beside the best one.

use super::{YatzyReplay, advice, look_of};
use crate::scenes::parts::charts;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Colour, Control, DieLook, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Game, Review, Step};

const DIE: i32 = 13;

pub struct YatzyReview {
    id: String,
    game: Game,
    seat: usize,
    only_mistakes: bool,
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
            only_mistakes: false,
            scroll: Scroll::default(),
            side_scroll: Scroll::default(),
        }
    }
}

impl Scene for YatzyReview {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ReviewTitle, 620);
        let is_wide = ui.metrics.is_wide();
        let mut side = if is_wide { area.cut_left(area.w * 7 / 20, GAP) } else { area };
        let players = self.game.players();
        if players.len() > 1 {
            let (row, seats) = (page::row(ui, &mut side), Vec::from_iter(0..players.len()));
            let name = &players[self.seat].name;
            ui.cycle(row, Text::ReviewPlayer, &mut self.seat, &seats, name);
        }
        if !self.game.can_review(self.seat) {
            return ui.notice(side, ui.text(Text::ReviewNeedsThrows), Style::TEXT);
        }
        let review = match cx.solutions.review(&self.id, &self.game, self.seat) {
            Ok(review) => review,
            Err(share) => return advice::progress(ui, &mut side, share),
        };
        let others: Vec<_> = (0..players.len())
            .filter_map(|seat| Some((seat, cx.solutions.review(&self.id, &self.game, seat).ok()?)))
            .collect();
        let mut lines: Vec<(usize, &[f64])> =
            others.iter().map(|(seat, it)| (seat + 1, &it.win_chances[..])).collect();
        lines.sort_by_key(|&(number, _)| number != self.seat + 1);
        let (score, look) = (self.game.cards()[self.seat].total(), look_of(cx.settings().dice_set));
        let overview = |ui: &mut Ui, area: &mut Rect| {
            let summary = advice::summary(ui, &review, score);
            let mut inside = ui.panel(area.cut_top(font::height(&summary, area.w - 12) + 12, GAP));
            ui.paragraph(&mut inside, &summary, Style::TEXT, 0);
            match players.len() {
                1 => split(ui, area.cut_top(70, GAP), &review, score),
                _ => {
                    charts::shares(ui, area.cut_top(100, GAP), ui.text(Text::ReviewChances), &lines)
                }
            }
        };
        if is_wide {
            ui.scroll(&mut self.side_scroll, side, &mut |ui, area| overview(ui, area));
        }
        let mut clicked = None;
        ui.scroll(&mut self.scroll, if is_wide { area } else { side }, &mut |ui, area| {
            page::heading(
                ui,
                area,
                if review.costliest().is_empty() {
                    Text::ReviewNone
                } else {
                    Text::ReviewCostliest
                },
            );
            for step in review.costliest() {
                let reason = advice::reason(ui, &step, &self.game.rewound(step.move_index));
                if line(ui, area, "costly", &step, look, &reason) {
                    clicked = Some(step.move_index);
                }
            }
            area.cut_top(0, GAP);
            if !is_wide {
                overview(ui, area);
            }
            page::switch(ui, area, Text::ReviewOnlyMistakes, &mut self.only_mistakes);
            for step in review.steps.iter().filter(|step| step.is_mistake() || !self.only_mistakes)
            {
                if line(ui, area, "step", step, look, "") {
                    clicked = Some(step.move_index);
                }
            }
        });
        if let Some(index) = clicked {
            cx.push(YatzyReplay::new(self.id.clone(), self.game.clone()).stopped_at(index));
        }
    }
}

/// Returns whether it was clicked.
fn line(
    ui: &mut Ui,
    area: &mut Rect,
    list: &'static str,
    step: &Step,
    look: DieLook,
    reason: &str,
) -> bool {
    let reason_height = font::height(reason, area.w - 8);
    let mut rect = area.cut_top(ui.metrics.target.max(32) + reason_height, 0);
    let (chosen, verdict) = (advice::choice(ui, step.chosen), advice::verdict(ui, step));
    let cost =
        if step.is_mistake() { format!("-{}", advice::cost(ui, step.cost)) } else { String::new() };
    let turn = ui.language.review_turn(step.turn + 1);
    let (label, value) = (format!("{turn}, {}: {chosen}", step.dice), format!("{verdict} {cost}"));
    let ground = if step.cost >= 2.0 { Colour::BAD_TINT } else { Colour::PAPER };
    let clicked = ui.list_row(
        rect,
        Control::new(Role::ListItem, Label::item(list, step.move_index, &label)).with_value(&value),
        ground,
    );
    ui.paragraph(
        &mut rect.cut_bottom(reason_height, 0).pad(4, 0).moved(0, -2),
        reason,
        Style::PRINT,
        0,
    );
    let mut lines = rect.centred(rect.w - 8, 2 * LINE + 2);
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

/// The way from the best mean to the score, as steps along one scale.
fn split(ui: &mut Ui, rect: Rect, review: &Review, score: u16) {
    let (mean, lucky, score) = (review.best_mean, review.best_mean + review.luck, f64::from(score));
    let luck_colour = if lucky < mean { Colour::GOLD } else { Colour::MINT };
    let steps = [
        (Text::ReviewMean, 0.0, mean, Colour::SKY),
        (Text::ReviewLuck, mean, lucky, luck_colour),
        (Text::ReviewMistakes, lucky, score, Colour::RED),
        (Text::ReviewScore, 0.0, score, Colour::TEXT),
    ];
    let inside = ui.panel(rect);
    for (index, (key, from, to, colour)) in steps.into_iter().enumerate() {
        let mut line = inside.row(index, steps.len(), 0);
        ui.caption(line.cut_left(58, GAP), ui.text(key), Style::DIM);
        let x = |points: f64| line.x + (points / mean.max(lucky) * f64::from(line.w - 1)) as i32;
        let (left, right) = (x(from.min(to)), x(from.max(to)));
        ui.canvas.fill(Rect::new(left, line.y + 3, right - left + 1, line.h - 6), colour);
    }
}
