//! Everyone's place, luck and mistakes at the end of a group game.

use super::felt::draw_felt;
use super::seat_tabs::told_apart;
use crate::records::YatzyPlay;
use crate::scenes::context::Context;
use crate::scenes::parts::page::{self, GAP};
use crate::ui::font::LINE;
use crate::ui::{Art, Colour, Rect, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Game, Review};
use std::rc::Rc;

const STEPS_HEIGHT: i32 = 64;
/// For the score, the luck and the mistakes.
const COLUMN_WIDTHS: [i32; 3] = [34, 38, 52];

pub fn draw(ui: &mut Ui, cx: &mut Context, rect: Rect, play: &YatzyPlay, headline: &str) {
    let game = &play.game;
    let mut seats = Vec::from_iter(0..game.players().len());
    let mut review_of = |seat| {
        game.can_review(seat).then(|| cx.solutions.review(&play.info.id, game, seat).ok())?
    };
    let reviews: Vec<Option<Rc<Review>>> = seats.iter().map(|&seat| review_of(seat)).collect();
    seats.sort_by_key(|&seat| game.place_of(seat));

    let felt = draw_felt(ui, rect).pad(4, 1);
    let is_reviewed = (0..seats.len()).any(|seat| game.can_review(seat));
    let table_height = (seats.len() as i32 + if is_reviewed { 2 } else { 0 }) * LINE;
    let has_steps = felt.h >= table_height + STEPS_HEIGHT + 28;
    let title_height = if felt.h >= table_height + 24 { 24 } else { LINE };
    let mut area = felt
        .at_most(felt.w, table_height + title_height + i32::from(has_steps) * (STEPS_HEIGHT + GAP));
    ui.label(area.cut_top(title_height, 0), headline, Style::HEADING.big().centred().may_cut());
    match best_player(game, &reviews) {
        _ if cx.records.failure().is_some() => page::warn_if_unsaved(ui, cx, &mut area),
        Some(name) => ui.label(
            area.cut_top(LINE, 0),
            &ui.language.yatzy_played_best(name),
            Style::TEXT.centred().may_cut(),
        ),
        None => {}
    }
    if has_steps {
        steps(ui, area.cut_top(STEPS_HEIGHT, GAP), game, &seats);
    }
    if is_reviewed && area.h > seats.len() as i32 * LINE {
        let titles = [Text::ReviewScore, Text::ReviewLuck, Text::ReviewMistakes]
            .map(|it| ui.text(it).to_owned());
        line(ui, area.cut_top(LINE, 0), "", &titles, Style::TEXT);
    }
    let height = (area.h / seats.len() as i32).min(LINE);
    for seat in seats {
        let about = if game.rules().is_solved_exactly() { "" } else { "~ " };
        let signed = |points: f64| format!("{about}{:+}", points.round() as i32);
        let [luck, mistakes] = reviews[seat]
            .as_ref()
            .map_or_else(Default::default, |it| [it.luck, -it.mistakes].map(signed));
        let name = format!("{}. {}", game.place_of(seat), game.players()[seat].name);
        let style = if game.place_of(seat) == 1 { Style::HEADING } else { Style::TEXT.bold() };
        let figures = [game.cards()[seat].total().to_string(), luck, mistakes];
        line(
            ui,
            area.cut_top(height, 0),
            &name,
            &figures[..if is_reviewed { 3 } else { 1 }],
            style,
        );
    }
}

/// Who lost least to mistakes. Computers count only against a lone person.
fn best_player<'a>(game: &'a Game, reviews: &[Option<Rc<Review>>]) -> Option<&'a str> {
    let people = game.players().iter().filter(|player| player.computer.is_none()).count();
    let reviewed: Vec<_> = (game.players().iter().zip(reviews))
        .filter(|(player, _)| player.computer.is_none() || people < 2)
        .filter_map(|(player, review)| Some((player, review.as_ref()?.mistakes)))
        .collect();
    let (best, _) = reviewed.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    (reviewed.len() > 1).then_some(&best.name)
}

fn line(ui: &mut Ui, mut rect: Rect, name: &str, figures: &[String], style: Style) {
    for (figure, width) in figures.iter().zip(COLUMN_WIDTHS).rev() {
        ui.label(rect.cut_right(width, 2), figure, style.right().may_cut());
    }
    ui.label(rect, name, style.may_cut());
}

/// The first three, with the winner in the middle.
fn steps(ui: &mut Ui, rect: Rect, game: &Game, by_place: &[usize]) {
    for (&seat, column) in by_place.iter().zip([1, 0, 2]) {
        let place = game.place_of(seat) as i32;
        let mut room = rect.at_most(230, rect.h).column(column, 3, 2);
        let block = room.cut_bottom(47 - 10 * place, 1);
        ui.canvas.frame(Art::Button, block, if place == 1 { &Ui::GOLD_FACE } else { &[] });
        let print = if place == 1 { Colour::INK } else { Colour::PRINT };
        ui.caption(block, &place.to_string(), Style::new(print).bold().big().centred());
        let name = told_apart(game.players(), seat, room.w);
        ui.caption(room.cut_bottom(LINE, 1), &name, Style::TEXT.bold().centred().may_cut());
        if place == 1 {
            ui.canvas.icon(Art::Crown, room.cut_bottom(10, 0), 1, Colour::GOLD);
        }
    }
}
