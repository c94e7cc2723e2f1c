//! The buttons around the board, and their keys.

use super::MinesGame;
use crate::mines::Level;
use crate::mines::State;
use crate::records::{GameKind, Shared};
use crate::scenes::mines::MinesReview;
use crate::scenes::mines::layout::Layout;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::text_entry::{Entered, TextEntry};
use crate::scenes::records::Details;
use crate::scenes::start::NewGame;
use crate::scenes::{Context, Message, share};
use crate::session::mines::Command;
use crate::ui::host::{Event, Key};
use crate::ui::{Art, Button, ButtonLook, Colour, Control, Input, Label, Rect, Role, Style, Ui};
use crate::words::Text;

pub fn has_mode_switch(ui: &Ui, cx: &Context) -> bool {
    (ui.metrics.touch || cx.settings().mode_switch) && cx.settings().flags
}

impl MinesGame {
    pub(super) fn cover(&mut self, ui: &mut Ui, cx: &mut Context) {
        let rect = self.view.view();
        self.view.draw(ui, None, &mut |ui, _| ui.canvas.dither(rect, Colour::BACK));
        let card = rect.centred(200, 24 + 3 * (ui.metrics.target + GAP) + 12);
        let mut area = ui.panel(card);
        ui.label(area.cut_top(24, GAP), ui.text(Text::MinesPaused), Style::HEADING.big().centred());
        if ui.button(
            page::row(ui, &mut area),
            Button::new(Text::CommonContinue).icon(Art::Right).primary(),
        ) {
            self.obey(ui, cx, Command::Resume);
            ui.ignore_double_click();
        }
        if page::button(ui, page::row(ui, &mut area), Text::SettingsTitle, Art::Gear) {
            cx.send(Message::OpenSettings);
        }
        let [share, help] = page::row(ui, &mut area).columns(GAP);
        let play = self.session.play();
        let board = if share::is_allowed(&play.info) { play.game.board() } else { None };
        if ui.button(share, Button::new(Text::ShareTitle).icon(Art::Share).enabled(board.is_some()))
            && let Some(board) = board
        {
            cx.send(Message::Share {
                shared: Shared::Mines(board.clone()),
                unfinished: Some(play.info.id.clone()),
            });
        }
        if page::button(ui, help, Text::HelpTitle, Art::Help) {
            cx.send(Message::OpenHelp(GameKind::Mines));
        }
    }

    /// The winner is being asked for a name, so every letter is the start of one.
    fn waits_for_name(&self, cx: &Context) -> bool {
        matches!(self.session.game().state(), State::Won(_)) && self.winner(cx).is_empty()
    }

    fn winner<'a>(&self, cx: &'a Context) -> &'a str {
        let entry = cx.records.history().find(&self.session.play().info.id);
        entry.and_then(|entry| entry.mines()).map_or("", |game| &game.name.text)
    }

    pub(super) fn header(&mut self, ui: &mut Ui, cx: &mut Context, header: Rect) {
        let game = self.session.game();
        let rect = Layout::counters(ui, header, game, self.session.play().millis);
        let response = ui.interact(rect, Control::new(Role::Button, Text::CommonNewGame));
        let (face, _) = ui.button_face(rect, ButtonLook::Plain, response);
        let mood = match self.gestures.pressed(ui, &self.view) {
            _ if self.session.is_paused() => Art::FaceAsleep,
            Some(_) => Art::FaceWow,
            None => Art::FaceSmile,
        };
        Layout::face(ui, face, game, mood);
        if response.clicked
            || ui.key(Key::F2)
            || (ui.key(Key::Plain('n')) && !self.waits_for_name(cx))
        {
            self.restart(ui, cx);
        }
        for (key, level) in [('1', Level::Easy), ('2', Level::Medium), ('3', Level::Hard)] {
            if ui.key(Key::Plain(key)) {
                cx.change_settings(|settings| settings.level = level);
                let game = NewGame::by_settings(cx, GameKind::Mines);
                self.change_game(ui, cx, game);
            }
        }
    }

    pub(super) fn pause_button(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let (is_playing, is_paused) = (self.ending.is_none(), self.session.is_paused());
        let button = Button::new(Text::MinesPause).symbol(Art::Pause).selected(is_paused);
        if ui.button(rect, button.enabled(is_playing)) || (is_playing && ui.key(Key::Plain('p'))) {
            self.obey(ui, cx, if is_paused { Command::Resume } else { Command::Pause });
            ui.cancel_press();
        }
    }

    fn mode_switch(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let flag_mode = self.session.play().flag_mode;
        let [dig_at, flag_at] = rect.columns(0);
        let dig =
            ui.button(dig_at, Button::new(Text::MinesDig).symbol(Art::Dig).selected(!flag_mode));
        let flag =
            ui.button(flag_at, Button::new(Text::MinesFlag).symbol(Art::Flag).selected(flag_mode));
        // Either half flips it, so that a thumb need not aim.
        if dig || flag {
            self.obey(ui, cx, Command::SetFlagMode(!flag_mode));
        }
    }

    /// Until the first dig, the game that this one replaced takes the place of Hint and Odds.
    fn help_buttons(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        if self.session.replaced(&cx.records).is_some() {
            let button = Button::new(Text::MinesBringBack).symbol(Art::Undo);
            let now = cx.moment();
            if (ui.button(rect, button) || ui.key(Key::Plain('u')))
                && let Some(old) = self.session.bring_back(&mut cx.records, now)
            {
                cx.play(Self::new(old));
            }
            return;
        }
        let [hint, odds] = rect.columns(GAP);
        let is_open = !self.session.is_paused();
        let button = Button::new(Text::CommonHint).symbol(Art::Hint).enabled(is_open);
        if ui.button(hint, button) || (is_open && ui.key(Key::Plain('h'))) {
            self.obey(ui, cx, Command::Hint);
        }
        let button = Button::new(Text::MinesOdds).symbol(Art::Odds).enabled(is_open);
        if ui.button(odds, button.selected(self.coach.shows_odds))
            || (is_open && ui.key(Key::Plain('o')))
        {
            self.coach.shows_odds = !self.coach.shows_odds;
        }
    }

    fn zoom_buttons(&mut self, ui: &mut Ui, rect: Rect) {
        let is_fitted = self.view.is_fitted();
        let zoom_in = Button::new(Text::MinesZoomIn).only(Art::Plus);
        let fit = Button::new(Text::MinesFit).only(Art::Fit).enabled(!is_fitted);
        if rect.w >= 3 * ui.metrics.target {
            let [out_at, in_at, fit_at] = rect.columns(GAP);
            if ui.button(
                out_at,
                Button::new(Text::MinesZoomOut).only(Art::Minus).enabled(!is_fitted),
            ) {
                self.view.zoom_by(-1);
            }
            if ui.button(in_at, zoom_in) {
                self.view.zoom_by(1);
            }
            if ui.button(fit_at, fit) {
                self.view.fit();
            }
        } else if is_fitted {
            // A lone button has only one step to take, so it takes a long one.
            if ui.button(rect, zoom_in) {
                self.view.zoom_by(2);
            }
        } else if ui.button(rect, fit) {
            self.view.fit();
        }
    }

    pub(super) fn tools(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let (target, has_switch) = (ui.metrics.target, has_mode_switch(ui, cx));
        if ui.metrics.is_wide() {
            if has_switch {
                self.mode_switch(ui, cx, page::foot(ui, area));
            }
            let (zoom, help) = (page::foot(ui, area), page::foot(ui, area));
            self.help_buttons(ui, cx, help);
            self.zoom_buttons(ui, zoom);
        } else if has_switch {
            let mut row = page::foot(ui, area);
            self.help_buttons(ui, cx, row.cut_left(2 * target + GAP, GAP));
            self.zoom_buttons(ui, row.cut_left(target, 2 * GAP));
            self.mode_switch(ui, cx, row);
        } else {
            let [help, zoom] = page::foot(ui, area).columns(GAP);
            self.help_buttons(ui, cx, help);
            self.zoom_buttons(ui, zoom);
        }
    }

    fn name_button(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect, ended_at: u64) {
        let (name, label) = (self.winner(cx), ui.text(Text::EndingName));
        let button =
            Button::new(Text::EndingName).showing(if name.is_empty() { label } else { name });
        let clicked = ui.button(rect, button.icon(Art::Pen).may_cut());
        // The key that won the game types a letter too.
        let is_after_end = ui.now.steady > ended_at;
        let typed = ui.take(|input| match *input {
            Input::Other(Event::Typed(letter)) if is_after_end && letter.is_alphabetic() => {
                Some(letter)
            }
            _ => None,
        });
        if clicked || typed.is_some() {
            let id = self.session.play().info.id.clone();
            let entry = TextEntry::name(
                label.to_owned(),
                name,
                Entered::ResultName { id, seat: 0, is_remembered: true },
            );
            cx.push(match typed {
                Some(letter) => entry.begun_with(letter),
                None => entry,
            });
        }
    }

    pub(super) fn ending_buttons(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let ended_at = self.ending.as_ref().map_or(0, |ending| ending.at);
        let (mut main, mut others) = (page::foot(ui, area), page::foot(ui, area));
        let target = ui.metrics.target;
        let mut tools = match ui.metrics.is_wide() {
            true => page::foot(ui, area),
            false => {
                let back = Button::new(Label::item("menu", 0, ui.text(Text::CommonToMenu)))
                    .icon(Art::Back);
                if ui.button(main.cut_left(main.w / 2, GAP), back) {
                    cx.back();
                }
                others.cut_right(others.w * 11 / 20, GAP)
            }
        };
        let details =
            if ui.metrics.is_wide() { &mut others } else { &mut tools }.cut_right(target, GAP);
        // Where only one has room for its word, that is Review.
        let has_room = ui.metrics.is_wide() && tools.w >= 160;
        let challenge = tools.cut_right(if has_room { tools.w * 11 / 20 } else { target }, GAP);
        let (play, records) = (self.session.play(), &cx.records);
        if ui.button(tools, Button::new(Text::ReviewTitle).symbol(Art::Chart)) {
            cx.push(MinesReview::new(play.game.clone(), self.session.trace().played(&play.game)));
        } else if let Some(entry) = records.history().find(&play.info.id)
            && ui.button(
                challenge,
                Button::new(Text::ChallengeButton).symbol(Art::Share).enabled(entry.can_be_sent()),
            )
        {
            cx.send(Message::ChallengeWith { id: play.info.id.clone(), seat: None });
        }
        if self.session.game().state() != State::Lost {
            self.name_button(ui, cx, others, ended_at);
        } else if ui.button(others, Button::new(Text::EndingUndo).symbol(Art::Undo))
            || ui.key(Key::Plain('u'))
        {
            self.obey(ui, cx, Command::UndoLoss);
            ui.ignore_double_click();
            return self.forget_game(cx);
        }
        if ui.button(details, Button::new(Text::DetailsTitle).symbol(Art::More)) {
            cx.push(Details::new(self.session.play().info.id.clone()));
        }
        if let Some(rival) = &self.rival {
            if page::onward(ui, main, Text::ChallengeCompare, ended_at) {
                cx.send(Message::Compare { theirs: rival.challenge.clone().into(), own: None });
            }
        } else if page::onward(ui, main, Text::EndingAgain, ended_at) {
            self.restart(ui, cx);
            ui.ignore_double_click();
        }
    }
}
