//! What the game says about the turn.

use super::YatzyGame;
use crate::scenes::Context;
use crate::scenes::parts::phrases;
use crate::scenes::yatzy::advice;
use crate::scenes::yatzy::layout::Layout;
use crate::ui::font::{self, LINE};
use crate::ui::{Rect, Style, Ui};
use crate::yatzy::{Game, Places};

impl YatzyGame {
    /// What to do next.
    pub(super) fn prompt(&self, ui: &Ui) -> String {
        let game = &self.play.game;
        if let Some((row, dice)) = self.turn.tapped.zip(game.scoring_dice()) {
            let points = phrases::points(ui, game.preview(row, dice).into());
            return ui.fill(
                "yatzy.tap-again",
                &[("row", &ui.name("row", row.name())), ("points", &points)],
            );
        }
        if let (None, Some((.., scored))) = (game.dice(), &self.latest) {
            return scored.clone();
        }
        let key = match (game.dice(), game.throws_left()) {
            _ if !self.is_persons_turn() => return String::new(),
            (None, _) => "yatzy.throw-first",
            (_, 0) => "yatzy.choose-row",
            _ if game.rule_set().rules().scores_held_only => "yatzy.hold-to-score",
            _ => "yatzy.hold-or-score",
        };
        ui.text(key).to_owned()
    }

    pub(super) fn write(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout) {
        let game = &self.play.game;
        let is_waiting = self.turn.wants_hint || !self.is_persons_turn();
        let progress = is_waiting.then(|| cx.solutions.get(game.rule_set()).err()).flatten();
        let (prompt, turn) = (self.prompt(ui), &self.turn);
        let (round, rounds) = (game.card().filled().len() + 1, game.rule_set().rules().rows.len());
        let title = ui.fill(
            "yatzy.turn",
            &[("name", &game.player().name), ("round", &round), ("rounds", &rounds)],
        );
        let unranked = phrases::unranked(ui, &self.play.standing.unranked);
        let has_room = |area: &Rect, text: &str, more: i32| {
            area.y + font::height(text, area.w) + more <= layout.message.bottom()
        };
        layout.write(ui, &mut self.words, &mut |ui, area| match progress {
            Some(share) => advice::progress(ui, area, share),
            None if turn.wants_hint && turn.tapped.is_none() => {
                for (place, line) in advice::hint(ui, game, &turn.advice).iter().enumerate() {
                    if place < 2 || has_room(area, line, 0) {
                        ui.paragraph(
                            area,
                            line,
                            if place == 0 { Style::HEADING } else { Style::TEXT },
                            0,
                        );
                    }
                }
            }
            None => {
                if has_room(area, &prompt, LINE) {
                    ui.label(area.cut_top(LINE, 0), &title, Style::HEADING.may_cut());
                }
                ui.paragraph(area, &prompt, Style::TEXT, 0);
                if has_room(area, &unranked, 0) {
                    ui.paragraph(area, &unranked, Style::DIM, 0);
                }
            }
        });
    }
}

pub fn faces(game: &Game, places: Places) -> String {
    let dice =
        game.dice().into_iter().flat_map(|dice| places.iter().map(move |place| dice.0[place]));
    dice.map(|die| die.pips().to_string()).collect::<Vec<_>>().join(" ")
}

pub fn held_text(ui: &Ui, game: &Game) -> String {
    let key = if game.held() == Places::NONE { "yatzy.none-held" } else { "yatzy.held" };
    ui.fill(key, &[("dice", &faces(game, game.held()))])
}
