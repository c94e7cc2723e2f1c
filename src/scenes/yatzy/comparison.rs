//! Two games with the same dice: who played better, and where they parted.

use super::{advice, look_of};
use crate::scenes::Context;
use crate::scenes::parts::page::{self, GAP};
use crate::ui::font::LINE;
use crate::ui::{Rect, Style, Ui};
use crate::words::Text;
use crate::yatzy::Game;

fn review_id(id: &str, side: usize) -> String {
    format!("{id} {side}")
}

/// Queues the reviews that [`compare_choices`] shows.
pub fn start_comparing(cx: &mut Context, games: [&Game; 2], id: &str) {
    for (side, game) in games.into_iter().enumerate() {
        cx.solutions.start_review(&review_id(id, side), game, 0);
    }
}

/// The games are the player's and then the friend's.
pub fn compare_choices(
    ui: &mut Ui,
    cx: &Context,
    area: &mut Rect,
    games: [&Game; 2],
    friend: &str,
    id: &str,
) {
    let reviews = [0, 1].map(|side| cx.solutions.reviewed(&review_id(id, side), games[side], 0));
    let [own, theirs] = match reviews {
        [Ok(own), Ok(theirs)] => [own, theirs],
        [Err(share), _] | [_, Err(share)] => return advice::progress(ui, area, share),
    };
    let [own_lost, their_lost] =
        [&own, &theirs].map(|review| ui.language.decimal(review.mistakes, 1));
    let verdict = if own_lost == their_lost {
        ui.language.match_played_alike(own_lost)
    } else if own.mistakes < theirs.mistakes {
        ui.language.match_played_better(own_lost, friend, their_lost)
    } else {
        ui.language.match_played_worse(friend, their_lost, own_lost)
    };
    ui.paragraph(area, &verdict, Style::TEXT.centred(), GAP);
    page::heading(ui, area, Text::MatchParted);
    for turn in 0..games[0].rules().rows().len() {
        let [own, theirs] =
            [&own, &theirs].map(|review| review.steps.iter().filter(move |step| step.turn == turn));
        let Some((own, theirs)) = own.zip(theirs).find(|(own, theirs)| own.chosen != theirs.chosen)
        else {
            continue;
        };
        let mut line = area.cut_top(LINE, 1);
        for &die in own.dice.iter().rev() {
            ui.canvas.die(line.cut_right(LINE, 1), die, look_of(cx.settings().dice_set));
        }
        ui.label(line, &ui.language.review_turn(turn + 1), Style::TEXT.bold());
        for (name, step) in [(ui.text(Text::MatchYou), own), (friend, theirs)] {
            let cost = if step.is_mistake() {
                format!(" (-{})", advice::cost(ui, step.cost))
            } else {
                String::new()
            };
            ui.paragraph(
                area,
                &format!("{name}: {}{cost}", advice::chosen(ui, step)),
                Style::DIM,
                0,
            );
        }
        area.cut_top(0, GAP);
    }
}
