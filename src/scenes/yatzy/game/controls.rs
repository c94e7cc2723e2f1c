//! The dice, the rows and the buttons as things to press, and their keys.

use super::YatzyGame;
use super::message::faces;
use crate::records::{Kind, Shared, Unranked, YatzyPlay};
use crate::scenes::help::Help;
use crate::scenes::parts::page::GAP;
use crate::scenes::parts::phrases;
use crate::scenes::question::Question;
use crate::scenes::settings::SettingsPage;
use crate::scenes::yatzy::layout::Layout;
use crate::scenes::yatzy::look_of;
use crate::scenes::yatzy::scoreboard::{self, Marks};
use crate::scenes::yatzy::table::Showing;
use crate::scenes::{Context, share, start};
use crate::ui::host::Key;
use crate::ui::{Button, Colour, Control, Rect, Ui};
use crate::yatzy::{Action, Card, Choice, Places, Player, Row};

impl YatzyGame {
    pub(super) fn bar(&mut self, ui: &mut Ui, cx: &mut Context, mut bar: Rect) {
        let target = ui.metrics.target;
        let more = bar.cut_right(target, GAP);
        let is_roomy = bar.w >= 250;
        let back = bar.cut_left(if is_roomy { bar.w * 9 / 20 } else { target }, GAP);
        let [undo, hint] = bar.columns(GAP);
        if ui.button(back, Button::new(ui.text("common.to-menu")).symbol("back"))
            || ui.key(Key::Escape)
        {
            cx.back();
            if let Some(ending) = &mut self.ending {
                ending.ask_nicknames(ui, cx, &self.play);
            }
        }
        let game = &self.play.game;
        let has_scored = |(player, card): (&Player, &Card)| {
            player.computer.is_none() && !card.filled().is_empty()
        };
        let can_undo = !game.is_over() && game.players().iter().zip(game.cards()).any(has_scored);
        let button = Button::new(ui.text("yatzy.undo")).symbol("undo").enabled(can_undo);
        if (ui.button(undo, button) || (can_undo && ui.key(Key::Plain('u'))))
            && let Some(game) = game.undone()
        {
            *self = Self::new(YatzyPlay { game, standing: self.play.standing.clone() });
            self.play.standing.unrank(Unranked::Undo);
            cx.records.keep_yatzy(&self.play);
            ui.announce(ui.fill("yatzy.undone", &[("dice", &faces(&self.play.game, Places::ALL))]));
        }
        let can_hint = self.is_persons_turn() && self.play.game.dice().is_some();
        let button = Button::new(ui.text("common.hint")).symbol("hint").enabled(can_hint);
        if ui.button(hint, button) || (can_hint && ui.key(Key::Plain('h'))) {
            (self.turn.wants_hint, self.turn.advice) = (true, Vec::new());
            self.unrank(cx, Unranked::Hint);
        }
        if ui.button(more, Button::new(ui.text("yatzy.more")).only("more")) {
            cx.push(more_menu(&self.play));
        }
    }

    pub(super) fn scoreboard(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let takes_input = self.is_persons_turn();
        let legal: Vec<Row> = self.play.game.legal_rows().iter().filter(|_| takes_input).collect();
        let label = ui.text("yatzy.scoreboard");
        let mut index = legal.iter().position(|&row| Some(row) == self.turn.cursor).unwrap_or(0);
        let has_focus = ui.will_focus(label);
        if has_focus && self.ending.is_none() {
            let step = ui.axis(Key::Up, Key::Down);
            if step != 0 && !legal.is_empty() {
                index = (index as i32 + step).rem_euclid(legal.len() as i32) as usize;
                (self.turn.cursor, self.turn.tapped) = (Some(legal[index]), None);
            }
            if ui.key(Key::Space) && takes_input {
                self.act(ui, cx, self.play.game.throw());
            }
        }
        let (game, cursor) = (&self.play.game, legal.get(index).copied());
        let value = cursor.zip(game.scoring_dice()).map_or_else(String::new, |(row, dice)| {
            let points = phrases::points(ui, game.preview(row, dice).into());
            format!("{}, {points}", ui.name("row", row.name()))
        });
        let disabled = self.ending.is_some();
        let control = Control { value: &value, preferred: true, disabled, ..Control::new(label) };
        let entered = has_focus && ui.key(Key::Enter);
        let is_ringed = ui.place(rect, control).ringed;
        let marks = Marks {
            takes_input,
            is_rolling: self.table.is_rolling(ui),
            selected: self.turn.tapped.or(cursor.filter(|_| is_ringed)),
            advised: match self.advised() {
                Some(Choice::Score(row)) => Some(row),
                _ => None,
            },
            latest: self.latest.as_ref().map(|(seat, row, _)| (*seat, *row)),
            worth: if cx.settings().true_worth { &self.turn.advice } else { &[] },
        };
        let by_touch = ui.press_in(rect).is_some_and(|press| press.by_touch);
        let chosen = marks.selected.or(cursor).filter(|_| entered);
        match scoreboard::update(ui, &mut self.sheet, rect, game, marks) {
            Some(row) if by_touch && self.turn.tapped != Some(row) => {
                self.turn.tapped = Some(row);
                ui.announce(self.prompt(ui));
            }
            clicked => {
                if let Some(row) = clicked.or(chosen) {
                    self.score(ui, cx, row);
                }
            }
        }
    }

    pub(super) fn table(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout) {
        let (game, takes_input) = (&self.play.game, self.is_persons_turn());
        let advised = match self.advised().zip(game.dice()) {
            Some((Choice::Keep(keep), dice)) => dice.places_of(keep, game.held()),
            _ => Places::NONE,
        };
        let showing = Showing { look: look_of(cx.settings().dice_set), advised, takes_input };
        let clicked = self.table.update(ui, layout.table, game, showing);
        let typed = (0..5).find(|&place| ui.key(Key::Plain(char::from(b'1' + place as u8))));
        if let Some(place) = clicked.or(typed).filter(|_| takes_input) {
            self.turn.tapped = None;
            self.act(ui, cx, Action::Hold(self.play.game.held().toggled(place)));
        }

        let game = &self.play.game;
        if takes_input {
            let can_throw = game.check_throw().is_ok();
            let button = Button::new(ui.text("yatzy.throw")).gold().enabled(can_throw);
            let clicked = ui.button(layout.action, button);
            draw_throws_left(ui, layout.action, game.throws_left(), can_throw);
            if clicked {
                self.act(ui, cx, game.throw());
            }
        } else {
            let button = Button::new(ui.text("yatzy.skip")).icon("step-on");
            self.is_skipping |= ui.button(layout.action, button) || ui.key(Key::Plain('s'));
        }
    }
}

fn draw_throws_left(ui: &mut Ui, mut button: Rect, left: u8, can_throw: bool) {
    let colour = if can_throw { Colour::INK } else { Colour::DIM };
    let lamps = button.cut_right(if button.w < 200 { 18 } else { 42 }, 0).inset(5);
    for lamp in 0..3 {
        let rect = match lamps.w < 20 {
            true => lamps.at_most(lamps.w, 21).row(2 - lamp, 3, 0).centred(5, 5),
            false => lamps.column(lamp, 3, 0).centred(7, 7),
        };
        ui.canvas.outline(rect, if lamp < usize::from(left) { 4 } else { 1 }, colour);
    }
}

fn more_menu(play: &YatzyPlay) -> Question {
    let (game, standing) = (&play.game, play.standing.clone());
    let (rule_set, seed, players) = (game.rule_set(), game.seed(), game.players().to_vec());
    let mut menu = Question::new("game.yatzy", String::new())
        .answer("common.continue", |_, _| {})
        .answer("common.new-game", move |_, cx| {
            let players = players.clone();
            start::after_asking(cx, Kind::Yatzy, move |cx| {
                start::new_yatzy(cx, rule_set, players.clone())
            });
        });
    if game.is_over() {
        menu = menu
            .answer("share.title", move |_, cx| share::show(cx, Shared::Yatzy { rule_set, seed }));
    } else if share::is_allowed(&standing) {
        menu = menu.answer("share.title", move |_, cx| {
            share::unfinished(cx, Shared::Yatzy { rule_set, seed }, &standing)
        });
    }
    menu.answer("settings.title", |_, cx| cx.push(SettingsPage::default()))
        .answer("help.title", |_, cx| cx.push(Help::new(Some(Kind::Yatzy))))
}
