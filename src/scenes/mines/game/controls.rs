//! The buttons around the board, and their keys.

use super::MinesGame;
use crate::mines::{Level, State};
use crate::records::GameKind;
use crate::scenes::help::Help;
use crate::scenes::mines::NewBoard;
use crate::scenes::mines::board_view::BoardView;
use crate::scenes::mines::guide::Guide;
use crate::scenes::mines::layout::Layout;
use crate::scenes::parts::ending::send_button;
use crate::scenes::parts::help_cost::cost_in;
use crate::scenes::settings::SettingsPage;
use crate::scenes::{Context, matches};
use crate::session::mines::Command;
use crate::share::Shared;
use crate::ui::host::Key;
use crate::ui::space::GAP;
use crate::ui::{Art, Button, ButtonLook, Colour, Control, Offer, Rect, Role, Style, Ui};
use crate::words::Text;

const PAUSE_CARD_WIDTH: i32 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Hint,
    Odds,
    BringBack,
    SkipGuide,
    Zoom(i32),
    Fit,
    FlipMode,
}

#[derive(Clone, Copy)]
enum InPause {
    Continue,
    Settings,
    Send,
    Help,
}

pub fn has_mode_switch(ui: &Ui, cx: &Context) -> bool {
    ui.metrics.touch && cx.settings().flags
}

impl MinesGame {
    pub(super) fn cover(&mut self, ui: &mut Ui, cx: &mut Context) {
        let rect = self.view.view();
        self.view.draw(ui, None, &mut |ui, _| ui.canvas.dither(rect, Colour::BACK));
        let play = self.session.play();
        let board = play.game.board();
        let rows: [&[Offer<InPause>]; 3] = [
            &[Button::new(Text::CommonContinue)
                .icon(Art::Right)
                .primary()
                .gives(InPause::Continue)],
            &[Button::new(Text::SettingsTitle).icon(Art::Gear).gives(InPause::Settings)],
            &[
                send_button().enabled(board.is_some()).gives(InPause::Send),
                Button::new(Text::HelpTitle).icon(Art::Help).gives(InPause::Help),
            ],
        ];
        let mut pressed = None;
        // The card may be taller than a small board.
        ui.middle(rect.centred(PAUSE_CARD_WIDTH, ui.metrics.safe.h), &mut |ui, area| {
            ui.card(area, &mut |ui, area| {
                ui.text_line(area, ui.text(Text::MinesPaused), Style::HEADING.big().centred(), GAP);
                for row in rows {
                    pressed = ui.buttons(area, row).or(pressed);
                }
            })
        });
        match (pressed, board) {
            (Some(InPause::Continue), _) => {
                self.obey(ui, cx, Command::Resume);
                ui.ignore_double_click();
            }
            (Some(InPause::Settings), _) => cx.push(SettingsPage::default()),
            (Some(InPause::Help), _) => cx.push(Help::new(Some(GameKind::Mines))),
            (Some(InPause::Send), Some(board)) => {
                matches::send_unfinished(cx, &play.info, Shared::Mines(board.clone()))
            }
            (Some(InPause::Send), None) | (None, _) => {}
        }
    }

    /// After a win every letter is the start of a name, and no shortcut.
    fn takes_name(&self) -> bool {
        matches!(self.session.game().state(), State::Won(_))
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
        if response.clicked || ui.key(Key::F2) || (ui.key(Key::Plain('n')) && !self.takes_name()) {
            self.restart(ui, cx);
        }
        for (key, level) in [('1', Level::Easy), ('2', Level::Medium), ('3', Level::Hard)] {
            if ui.key(Key::Plain(key)) {
                cx.change_settings(|settings| settings.level = level);
                self.change_game(ui, cx, NewBoard::by_settings(cx.settings()));
            }
        }
    }

    pub(super) fn pause_button(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let is_playing = self.ending.is_none();
        let is_paused = self.session.is_paused();
        let button = Button::new(Text::MinesPause).symbol(Art::Pause).selected(is_paused);
        if ui.button(rect, button.enabled(is_playing)) || (is_playing && ui.key(Key::Plain('p'))) {
            self.obey(ui, cx, if is_paused { Command::Resume } else { Command::Pause });
            ui.cancel_press();
        }
    }

    /// Either half flips it, so that a thumb need not aim.
    fn mode_switch(&self, ui: &Ui, cx: &Context) -> Vec<Offer<'static, Tool>> {
        if !has_mode_switch(ui, cx) || self.guide == Some(Guide::FirstDig) {
            return Vec::new();
        }
        let flag_mode = self.session.play().flag_mode;
        let halves = [
            Button::new(Text::MinesDig).icon(Art::Dig).selected(!flag_mode),
            Button::new(Text::MinesFlag).icon(Art::Flag).selected(flag_mode),
        ];
        halves.map(|half| half.gives(Tool::FlipMode)).into()
    }

    /// Until the first dig, the game that this one replaced takes the place of Hint and Odds.
    fn help_tools(&self, ui: &Ui, cx: &Context) -> Vec<Offer<'static, Tool>> {
        if self.is_guiding() {
            return vec![Button::new(Text::GuideSkipGuide).gives(Tool::SkipGuide)];
        }
        if self.session.replaced(&cx.records).is_some() {
            let button = Button::new(Text::MinesBringBack).showing(ui.text(Text::MinesLastGame));
            return vec![button.icon(Art::Undo).gives(Tool::BringBack)];
        }
        let is_open = !self.session.is_paused();
        let odds = Button::new(Text::MinesOdds).icon(Art::Odds).selected(self.coach.shows_odds);
        vec![
            Button::new(Text::CommonHint).icon(Art::Hint).enabled(is_open).gives(Tool::Hint),
            odds.enabled(is_open).gives(Tool::Odds),
        ]
    }

    /// None for a board whose squares are large as they are.
    fn zoom_tools(&self, ui: &Ui) -> Vec<Offer<'static, Tool>> {
        let is_fitted = self.view.is_fitted();
        let zoom_in = Button::new(Text::MinesZoomIn).only(Art::Plus);
        let zoom_out = Button::new(Text::MinesZoomOut).only(Art::Minus).enabled(!is_fitted);
        let fit = Button::new(Text::MinesFit).showing(ui.text(Text::MinesFitShort)).icon(Art::Fit);
        let fit = fit.enabled(!is_fitted).gives(Tool::Fit);
        if is_fitted && self.view.side() >= BoardView::ample_side(ui) * 3 / 4 {
            Vec::new()
        } else if ui.metrics.is_wide() {
            vec![zoom_out.gives(Tool::Zoom(-1)), zoom_in.gives(Tool::Zoom(1)), fit]
        } else if is_fitted {
            // A lone button has only one step to take, so it takes a long one.
            vec![zoom_in.gives(Tool::Zoom(2))]
        } else {
            vec![fit]
        }
    }

    pub(super) fn tools(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let help = self.help_tools(ui, cx);
        let is_offered = |tool: Tool| help.iter().any(|offer| offer.meaning == tool);
        let mut chosen = None;
        for (key, tool) in [('h', Tool::Hint), ('o', Tool::Odds), ('u', Tool::BringBack)] {
            let is_possible = tool == Tool::BringBack || !self.session.is_paused();
            if is_offered(tool) && is_possible && ui.key(Key::Plain(key)) {
                chosen = Some(tool);
            }
        }
        let mut rows = vec![help, self.zoom_tools(ui), self.mode_switch(ui, cx)];
        if !ui.metrics.is_wide() {
            rows = vec![rows.concat()];
        }
        ui.foot(area, &mut |ui, area| {
            for row in &rows {
                chosen = ui.buttons(area, row).or(chosen);
            }
        });
        if let Some(tool) = chosen {
            self.use_tool(ui, cx, tool);
        }
    }

    fn use_tool(&mut self, ui: &mut Ui, cx: &mut Context, tool: Tool) {
        let play = self.session.play();
        let takes_help = match tool {
            // Before the first dig a hint gives nothing away.
            Tool::Hint => play.game.is_started(),
            Tool::Odds => !self.coach.shows_odds,
            Tool::BringBack | Tool::SkipGuide | Tool::Zoom(_) | Tool::Fit | Tool::FlipMode => false,
        };
        self.warning = if takes_help { self.help_cost.warning(cost_in(&play.info)) } else { None };
        if let Some(warning) = self.warning {
            self.has_spoken = true;
            ui.ignore_double_click();
            return ui.announce(ui.text(warning).to_owned());
        }
        match tool {
            Tool::Hint => self.ask_for_hint(ui, cx),
            Tool::Odds => self.coach.shows_odds = !self.coach.shows_odds,
            Tool::BringBack => {
                let now = cx.moment();
                if let Some(old) = self.session.bring_back(&mut cx.records, now) {
                    cx.play(Self::new(old));
                }
            }
            Tool::SkipGuide => self.guide = Some(Guide::Done),
            Tool::Zoom(steps) => self.view.zoom_by(steps),
            Tool::Fit => self.view.fit(),
            Tool::FlipMode => self.obey(ui, cx, Command::SetFlagMode(!play.flag_mode)),
        }
    }
}
