//! What the game says about the turn.

use super::YatzyGame;
use crate::scenes::Context;
use crate::scenes::parts::phrases;
use crate::scenes::yatzy::advice;
use crate::scenes::yatzy::layout::Layout;
use crate::scenes::yatzy::look_of;
use crate::ui::font::{self, LINE};
use crate::ui::{Rect, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Game, Order, Places};

impl YatzyGame {
    /// What to do next.
    pub(super) fn prompt(&self, ui: &Ui) -> String {
        let game = self.session.game();
        if self.tapped.is_some_and(|row| !game.legal_rows().contains(row)) {
            return ui.text(why_locked(game)).to_owned();
        }
        if let Some(row) = self.tapped
            && let Some((now, most)) = self.previews(row)
        {
            return match most > now {
                true => ui.language.yatzy_tap_again_more(ui.text(row), now, most),
                false => ui.language.yatzy_tap_again(ui.text(row), phrases::points(ui, now.into())),
            };
        }
        if let (None, Some(latest)) = (game.dice(), &self.latest) {
            return latest.sentence.clone();
        }
        let (rules, card) = (game.rules(), game.card());
        if self.session.is_persons_turn()
            && let Some(dice) = game.scoring_dice()
        {
            if rules.joker(card.filled(), dice).is_some() {
                let joker = ui.text(Text::YatzyJoker);
                return match rules.extra(card.filled(), card.yatzy_scored(), dice) {
                    0 => joker.to_owned(),
                    extra => format!("{joker} {}", ui.language.yatzy_joker_extra(extra)),
                };
            }
            if rules.saved_throws && game.throws_left() > 0 && card.open().len() > 1 {
                return ui.language.yatzy_saves_throws(game.throws_left());
            }
        }
        let prompt = match (game.dice(), game.throws_left()) {
            _ if !self.session.is_persons_turn() => return String::new(),
            (None, _) if game.moves().is_empty() => Text::YatzyThrowFirst,
            (None, _) => Text::YatzyThrowNext,
            (_, 0) => Text::YatzyChooseRow,
            _ if rules.scores_held_only && game.held() == Places::NONE => Text::YatzyHoldFirst,
            _ if rules.scores_held_only => Text::YatzyHoldToScore,
            _ => Text::YatzyHoldOrScore,
        };
        ui.text(prompt).to_owned()
    }

    pub(super) fn write(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout) {
        let game = self.session.game();
        let is_waiting = self.session.waits_for_solver();
        let progress = is_waiting.then(|| cx.solutions.get(game.rules()).err()).flatten();
        let (prompt, advice) = (self.prompt(ui), self.session.advice());
        let shows_hint = self.session.wants_hint() && self.tapped.is_none();
        let (round, rounds) = (game.card().filled().len() + 1, game.rules().rows().len());
        let title = ui.language.yatzy_turn(&game.player().name, round, rounds);
        let unranked = phrases::unranked(ui, &self.session.play().info.unranked);
        let look = look_of(cx.settings().dice_set);
        let has_room = |area: &Rect, text: &str, more: i32| {
            area.y + font::height(text, area.w) + more <= layout.message.bottom()
        };
        layout.write(ui, &mut self.words, &mut |ui, area| match progress {
            Some(share) => advice::progress(ui, area, share),
            None if shows_hint => {
                for (place, line) in advice::hint(ui, &self.session).iter().enumerate() {
                    if place == 0
                        && font::width(line, true) + 6 * LINE < area.w
                        && let Some(best) = advice.first()
                    {
                        let left = font::width(line, true) + 6;
                        advice::draw_kept(
                            ui,
                            Rect::new(area.x + left, area.y, area.w - left, LINE),
                            best.choice,
                            look,
                        );
                    }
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

fn why_locked(game: &Game) -> Text {
    match game.rules().order {
        Order::UpperFirst => Text::YatzyLockedUpperFirst,
        Order::Forced => Text::YatzyLockedForced,
        Order::Free => Text::YatzyJoker,
    }
}

pub fn faces(game: &Game, places: Places) -> String {
    let dice = game.dice().into_iter().flat_map(|dice| places.iter().map(move |place| dice[place]));
    dice.map(|die| die.pips().to_string()).collect::<Vec<_>>().join(" ")
}

pub fn held_text(ui: &Ui, game: &Game) -> String {
    match game.held() {
        Places::NONE => ui.text(Text::YatzyNoneHeld).to_owned(),
        held => ui.language.yatzy_held(faces(game, held)),
    }
}
