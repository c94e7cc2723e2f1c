//! The end of a Yatzy game: the winner, and the way on to the high scores.

use super::layout::Layout;
use super::table::draw_felt;
use super::{HighScores, YatzyReview, advice};
use crate::records::{DiceSet, YatzyList, YatzyPlay};
use crate::scenes::Context;
use crate::scenes::parts::name_entry::NameEntry;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::{effects, phrases};
use crate::ui::font::LINE;
use crate::ui::host::Sound;
use crate::ui::{Colour, Scroll, Style, Ui};
use crate::yatzy::Game;

pub struct Ending {
    at: u64,
    has_asked: bool,
    words: Scroll,
}

fn people(game: &Game) -> impl DoubleEndedIterator<Item = usize> {
    (0..game.players().len()).filter(|&seat| game.players()[seat].computer.is_none())
}

fn is_won_by_a_person(game: &Game) -> bool {
    people(game).any(|seat| game.leaders().contains(&seat))
}

fn result(ui: &Ui, game: &Game) -> String {
    let leaders = game.leaders();
    let names: Vec<&str> = leaders.iter().map(|&seat| game.players()[seat].name.as_str()).collect();
    let key = match (game.players().len(), names.len()) {
        (1, _) => "yatzy.game-over",
        (_, 1) => "yatzy.winner",
        _ => "yatzy.tie",
    };
    ui.fill(key, &[("names", &names.join(", "))])
}

fn best_total(ui: &Ui, game: &Game) -> String {
    phrases::points(ui, game.cards().iter().map(|card| card.total().into()).max().unwrap_or(0))
}

impl Ending {
    /// Stores a game that has just ended.
    pub fn record(ui: &mut Ui, cx: &mut Context, play: &YatzyPlay) -> Self {
        let before = cx.records.history().dice_progress();
        cx.records.end_yatzy(play, cx.timestamp());
        let after = cx.records.history().dice_progress();
        for ((set, (was, goal)), (is, _)) in DiceSet::ALL.into_iter().zip(before).zip(after) {
            if was < goal && is >= goal {
                cx.toasts.tell(ui.fill("dice.unlocked", &[("name", &ui.name("dice", set.name()))]));
            }
        }
        for seat in people(&play.game) {
            // For the statistics, whether or not anyone opens it.
            let _ = cx.solutions.review(&play.standing.id, &play.game, seat);
        }
        ui.play(if is_won_by_a_person(&play.game) { Sound::Win } else { Sound::Score });
        ui.announce(format!("{} {}", result(ui, &play.game), best_total(ui, &play.game)));
        Self { at: cx.now.steady, has_asked: false, words: Scroll::default() }
    }

    pub fn celebrate(&self, ui: &mut Ui, game: &Game) {
        if is_won_by_a_person(game) {
            effects::confetti(ui, ui.metrics.full, self.at);
        }
    }

    pub fn update(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout, play: &YatzyPlay) {
        let (game, id) = (&play.game, &play.standing.id);
        let felt = draw_felt(ui, layout.table).inset(2);
        let has_trophy = felt.h >= 110;
        let mut area = felt.at_most(felt.w, if has_trophy { 108 } else { 64 });
        if has_trophy {
            ui.canvas.icon("trophy", area.cut_top(36, 8), 4, Colour::GOLD);
        }
        ui.label(
            area.cut_top(20, 5),
            &result(ui, game),
            Style::TEXT.bold().big().centred().may_cut(),
        );
        ui.label(area.cut_top(20, 5), &best_total(ui, game), Style::HEADING.big().centred());
        let unranked = phrases::unranked(ui, &play.standing.unranked);
        ui.label(area.cut_top(LINE, 0), &unranked, Style::TEXT.centred().may_cut());

        let seat = people(game).next().unwrap_or(0);
        let review = cx.solutions.review(id, game, seat);
        layout.write(ui, &mut self.words, &mut |ui, area| match &review {
            Ok(review) => {
                let mut text = advice::summary(ui, review, game.cards()[seat].total());
                if game.players().len() > 1 {
                    text = format!("{}: {text}", game.players()[seat].name);
                }
                ui.paragraph(area, &text, Style::TEXT, 0);
            }
            Err(share) => advice::progress(ui, area, *share),
        });

        let [review, onward] = layout.action.columns(GAP);
        if page::button(ui, review, "review.title", "chart") {
            cx.push(YatzyReview::new(id.clone(), game.clone()));
        }
        if page::onward(ui, onward, "common.continue") {
            cx.push(HighScores::after(play));
            self.ask_nicknames(ui, cx, play);
        }
    }

    /// Asks those who reached the top ten, unless they have been asked.
    pub fn ask_nicknames(&mut self, ui: &Ui, cx: &mut Context, play: &YatzyPlay) {
        if std::mem::replace(&mut self.has_asked, true) {
            return;
        }
        let (game, id) = (&play.game, &play.standing.id);
        let history = cx.records.history().clone();
        let scores = history.high_scores(YatzyList { rules: game.rule_set(), text: false });
        // The last to be pushed is the first to be asked.
        for (place, score) in scores.iter().enumerate().rev().filter(|(_, it)| it.entry.id == *id) {
            let is_unnamed =
                score.name == ui.fill("player.numbered", &[("number", &(score.seat + 1))]);
            let last_name = cx.settings().name.clone();
            let is_alone = people(game).count() == 1;
            let offered = if is_unnamed && is_alone && !last_name.is_empty() {
                &last_name
            } else {
                score.name
            };
            let points = phrases::points(ui, score.value);
            let title = ui.fill("scores.nickname", &[("place", &(place + 1)), ("points", &points)]);
            cx.push(NameEntry::for_record(title, offered, id.clone(), score.seat));
        }
    }
}
