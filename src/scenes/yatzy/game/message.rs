//! What the game says about the turn.

use super::YatzyGame;
use crate::records::GameKind;
use crate::scenes::faces::Face;
use crate::scenes::parts::phrases;
use crate::scenes::yatzy::advice;
use crate::scenes::yatzy::layout::Layout;
use crate::scenes::yatzy::look_of;
use crate::scenes::{Context, daily};
use crate::ui::font::{self, LINE};
use crate::ui::space::GAP;
use crate::ui::{Button, Rect, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Dice, Game, Order, Places, RowSet};

impl YatzyGame {
    /// What to do next.
    pub(super) fn prompt(&self, ui: &Ui) -> String {
        let game = self.session.game();
        let legal = self.session.legal_rows().unwrap_or(RowSet::NONE);
        if self.tapped.is_some_and(|row| !legal.contains(row)) {
            return ui.text(why_locked(game)).to_owned();
        }
        if let Some(joker) = self.about_joker(ui) {
            return joker;
        }
        if game.has_real_dice() {
            return self.scorepad_prompt(ui);
        }
        if let Some(row) = self.tapped
            && let Some(dice) = game.dice()
        {
            let points = phrases::points(ui, game.preview(row, dice.counts()).into());
            return ui.language.yatzy_tap_again(ui.text(row), points);
        }
        if let Some(guidance) = self.guidance() {
            return guidance.words(ui);
        }
        if has_lower_half_opened(game) && self.session.is_persons_turn() {
            return ui.text(Text::TurnLowerOpen).to_owned();
        }
        if let (None, Some(latest)) = (game.dice(), &self.latest) {
            return latest.sentence.clone();
        }
        let rules = game.rules();
        let card = game.card();
        let can_save_throws =
            game.dice().is_some() && game.throws_left() > 0 && card.open().len() > 1;
        if self.session.is_persons_turn() && rules.saved_throws && can_save_throws {
            return ui.language.yatzy_saves_throws(game.throws_left());
        }
        let prompt = match (game.dice(), game.throws_left()) {
            _ if !self.session.is_persons_turn() => return String::new(),
            (None, _) if game.moves().is_empty() => Text::YatzyThrowFirst,
            (None, _) => Text::YatzyThrowNext,
            (_, 0) => Text::YatzyChooseRow,
            _ => Text::YatzyHoldOrScore,
        };
        ui.text(prompt).to_owned()
    }

    fn about_joker(&self, ui: &Ui) -> Option<String> {
        let game = self.session.game();
        let card = game.card();
        let dice = self.session.dice_to_score()?;
        game.rules().joker(card.filled(), dice)?;
        if !self.session.is_persons_turn() || self.tapped.is_some() {
            return None;
        }
        let joker = ui.text(Text::YatzyJoker);
        Some(match game.rules().extra(card.filled(), card.yatzy_scored(), dice) {
            0 => joker.to_owned(),
            extra => format!("{joker} {}", ui.language.yatzy_joker_extra(extra)),
        })
    }

    fn heading(&self, ui: &Ui) -> Option<String> {
        let game = self.session.game();
        if game.is_full() {
            return None;
        }
        let round = game.card().filled().len() + 1;
        Some(match self.sheet.tabs.out_of_turn(game).filter(|_| game.has_real_dice()) {
            Some(seat) => ui.language.pad_card_of(&game.players()[seat].name),
            None => ui.language.yatzy_turn(&game.player().name, round, game.rules().rows().len()),
        })
    }

    pub(super) fn write(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout, faces: &[Face]) {
        let game = self.session.game();
        let is_waiting = self.session.waits_for_solver();
        if let Some(share) = is_waiting.then(|| cx.solutions.progress(game.rules())).flatten() {
            return layout
                .write(ui, &mut self.words, &mut |ui, area| advice::progress(ui, area, share));
        }
        if self.session.wants_hint() && self.tapped.is_none() {
            return self.write_hint(ui, cx, layout);
        }
        let prompt = self.prompt(ui);
        if self.guidance().is_some() {
            return self.write_guide(ui, layout, &prompt);
        }
        let reaction = self.reaction.filter(|_| self.tapped.is_none());
        let looked_at = self.sheet.tabs.out_of_turn(game).filter(|_| game.has_real_dice());
        let face = match reaction {
            Some(reaction) => faces[reaction.seat].feeling(reaction.mood()),
            None => faces[looked_at.unwrap_or(game.seat())],
        };
        let heading = match reaction {
            Some(reaction) => reaction.words(game.players(), ui.language),
            None => self.heading(ui).unwrap_or_default(),
        };
        let day = self.session.play().info.daily;
        let note = day.map(|day| daily::dated_title(ui, GameKind::Yatzy, day)).unwrap_or_default();
        let room = layout.speaker(ui, Some(face));
        // The heading and the note give way to the prompt.
        let mut spare = room.h - font::height(&prompt, room.w);
        let [heading, note] = [heading, note].map(|text| {
            let height = font::height(&text, room.w);
            let fits = height <= spare;
            spare -= if fits { height } else { 0 };
            if fits { text } else { String::new() }
        });
        ui.scroll(&mut self.words, room, &mut |ui, area| {
            area.cut_top(spare.max(0) / 2, 0);
            for line in font::wrap(&heading, area.w, false) {
                ui.text_line(area, line, Style::TEXT.bold(), 0);
            }
            ui.paragraph(area, &prompt, Style::TEXT, 0);
            ui.paragraph(area, &note, Style::DIM, 0);
        });
    }

    fn write_guide(&mut self, ui: &mut Ui, layout: &Layout, prompt: &str) {
        let mut room = layout.speaker(ui, None);
        let skip = Button::new(Text::FirstTurnSkip);
        let rect = room.cut_right(ui.liked_width(&skip), GAP);
        ui.notice(room, prompt, Style::TEXT);
        if ui.button(rect.centred(rect.w, ui.metrics.target.min(layout.message.h)), skip) {
            self.is_guided = false;
        }
    }

    fn write_hint(&mut self, ui: &mut Ui, cx: &Context, layout: &Layout) {
        let lines = advice::hint(ui, &self.session);
        let best = self.session.advice().first();
        layout.write(ui, &mut self.words, &mut |ui, area| {
            for (place, line) in lines.iter().enumerate() {
                let mut beside = Rect { h: LINE, ..*area };
                beside.cut_left(font::width(line, true), GAP);
                if let Some(best) =
                    best.filter(|_| place == 0 && beside.w > Dice::MOST as i32 * LINE)
                {
                    advice::draw_kept(ui, beside, best.choice, look_of(cx.settings().dice_set));
                }
                if place < 2 || area.y + font::height(line, area.w) <= layout.message.bottom() {
                    let style = if place == 0 { Style::TEXT.bold() } else { Style::TEXT };
                    ui.paragraph(area, line, style, 0);
                }
            }
        });
    }
}

/// Whether the player in turn is about to throw for a lower row for the first time.
pub fn has_lower_half_opened(game: &Game) -> bool {
    let is_upper_first = game.rules().order == Order::UpperFirst;
    is_upper_first && game.dice().is_none() && game.card().filled() == RowSet::UPPER
}

pub fn why_locked(game: &Game) -> Text {
    match game.rules().order {
        Order::UpperFirst => Text::YatzyLockedUpperFirst,
        Order::Forced => Text::YatzyLockedForced,
        Order::Free => Text::YatzyJoker,
    }
}

/// Such as "5 6 6".
pub fn pips_at(game: &Game, places: Places) -> String {
    let dice = game.dice().into_iter().flat_map(|dice| places.iter().map(move |place| dice[place]));
    dice.map(|die| die.pips().to_string()).collect::<Vec<_>>().join(" ")
}

pub fn held_text(ui: &Ui, game: &Game) -> String {
    match game.held() {
        Places::NONE => ui.text(Text::YatzyNoneHeld).to_owned(),
        held => ui.language.yatzy_held(pips_at(game, held)),
    }
}
