//! The buttons around the board, and their keys.

use super::MinesGame;
use crate::mines::State;
use crate::records::{Kind, Shared};
use crate::scenes::help::Help;
use crate::scenes::mines::layout::Layout;
use crate::scenes::parts::name_entry::NameEntry;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::records::Details;
use crate::scenes::settings::SettingsPage;
use crate::scenes::{Context, share};
use crate::ui::host::Key;
use crate::ui::{Button, Colour, Control, Rect, Style, Ui};

impl MinesGame {
    pub(super) fn cover(&mut self, ui: &mut Ui, cx: &mut Context) {
        let rect = self.view.view();
        self.view.draw(ui, None, &mut |ui, _| ui.canvas.dither(rect, Colour::BACK));
        let target = ui.metrics.target;
        let card = rect.centred(200, 24 + 3 * (target + GAP) + 12);
        let mut area = ui.panel(card);
        ui.label(area.cut_top(24, GAP), ui.text("mines.paused"), Style::HEADING.big().centred());
        let resume = Button::new(ui.text("common.continue")).icon("right").primary();
        self.is_paused &= !ui.button(page::row(ui, &mut area), resume);
        if page::button(ui, page::row(ui, &mut area), "settings.title", "gear") {
            cx.push(SettingsPage::default());
        }
        let [share, help] = page::row(ui, &mut area).columns(GAP);
        let board =
            self.session.game().board().filter(|_| share::is_allowed(&self.session.play.standing));
        if ui.button(
            share,
            Button::new(ui.text("share.title")).icon("share").enabled(board.is_some()),
        ) && let Some(board) = board
        {
            share::unfinished(cx, Shared::Mines(board.clone()), &self.session.play.standing);
        }
        if page::button(ui, help, "help.title", "help") {
            cx.push(Help::new(Some(Kind::Mines)));
        }
    }

    pub(super) fn header(&mut self, ui: &mut Ui, cx: &mut Context, header: Rect) {
        let game = self.session.game();
        let rect = Layout::counters(ui, header, game, self.session.play.millis);
        let response = ui.interact(rect, Control::new(ui.text("common.new-game")));
        let (face, _) = ui.button_face(rect, Button::default(), response);
        let mood = match self.gestures.pressed(ui, &self.view) {
            _ if self.is_paused => "face-asleep",
            Some(_) => "face-wow",
            None => "face-smile",
        };
        Layout::face(ui, face, game, mood);
        if response.clicked || ui.key(Key::Plain('n')) || ui.key(Key::F2) {
            self.restart(cx);
            ui.announce(ui.text("common.new-game").to_owned());
        }
    }

    pub(super) fn pause_button(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let button = Button::new(ui.text("mines.pause")).symbol("pause").selected(self.is_paused);
        let is_playing = self.ending.is_none();
        if ui.button(rect, button.enabled(is_playing)) || (is_playing && ui.key(Key::Plain('p'))) {
            self.session.stop_timer(cx);
            self.is_paused = !self.is_paused;
            ui.cancel_press();
        }
    }

    fn mode_switch(&mut self, ui: &mut Ui, rect: Rect) {
        let modes = [("mines.dig", "dig", false), ("mines.flag", "flag", true)];
        for (rect, (key, icon, flags)) in rect.columns::<2>(0).into_iter().zip(modes) {
            let is_chosen = self.gestures.flag_mode == flags;
            // Either half flips it, so that a thumb need not aim.
            if ui.button(rect, Button::new(ui.text(key)).symbol(icon).selected(is_chosen)) {
                self.gestures.flag_mode ^= true;
            }
        }
    }

    fn help_buttons(&mut self, ui: &mut Ui, cx: &mut Context, [hint, odds]: [Rect; 2]) {
        let is_open = !self.is_paused;
        let button = Button::new(ui.text("common.hint")).symbol("hint").enabled(is_open);
        if ui.button(hint, button) || (is_open && ui.key(Key::Plain('h'))) {
            match self.marked_start() {
                Some(square) => self.point_out(ui, square),
                None => self.coach.ask(self.session.game()),
            }
            self.count_as_hint(cx);
        }
        let button = Button::new(ui.text("mines.odds")).symbol("odds").enabled(is_open);
        self.coach.shows_odds ^= ui.button(odds, button.selected(self.coach.shows_odds))
            || (is_open && ui.key(Key::Plain('o')));
    }

    fn zoom_buttons(&mut self, ui: &mut Ui, rect: Rect) {
        let is_fitted = self.view.is_fitted();
        let zoom_in = ("mines.zoom-in", "plus", 1);
        let fit = ("mines.fit", "fit", 0);
        let buttons = match rect.w >= 3 * ui.metrics.target {
            true => &[("mines.zoom-out", "minus", -1), zoom_in, fit][..],
            false => &[if is_fitted { zoom_in } else { fit }],
        };
        for (index, &(key, icon, direction)) in buttons.iter().enumerate() {
            let button = Button::new(ui.text(key)).only(icon).enabled(direction > 0 || !is_fitted);
            if ui.button(rect.column(index, buttons.len(), GAP), button) {
                // A lone button has only one step to take, so it takes a long one.
                let steps = if buttons.len() == 1 { 2 } else { 1 };
                match direction {
                    0 => self.view.fit(),
                    _ => (0..steps).for_each(|_| self.view.zoom_step(direction)),
                }
            }
        }
    }

    pub(super) fn tools(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let target = ui.metrics.target;
        if ui.metrics.is_wide() {
            if ui.metrics.touch {
                self.mode_switch(ui, page::foot(ui, area));
            }
            let (zoom, help) = (page::foot(ui, area), page::foot(ui, area));
            self.help_buttons(ui, cx, help.columns(GAP));
            self.zoom_buttons(ui, zoom);
        } else if ui.metrics.touch {
            let mut row = page::foot(ui, area);
            let help = row.cut_left(2 * target + GAP, GAP);
            self.help_buttons(ui, cx, help.columns(GAP));
            self.zoom_buttons(ui, row.cut_left(target, 2 * GAP));
            self.mode_switch(ui, row);
        } else {
            let [help, zoom] = page::foot(ui, area).columns(GAP);
            self.help_buttons(ui, cx, help.columns(GAP));
            self.zoom_buttons(ui, zoom);
        }
    }

    pub(super) fn ending_buttons(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let (mut main, mut others) = (page::foot(ui, area), page::foot(ui, area));
        let details = match ui.metrics.is_wide() {
            true if area.h >= 170 => page::foot(ui, area),
            true => others.cut_right(ui.metrics.target, GAP),
            false => {
                if page::button(ui, main.cut_left(main.w / 2, GAP), "common.to-menu", "back") {
                    cx.back();
                }
                others.cut_right(others.w / 2 - GAP, GAP)
            }
        };
        let id = self.session.play.standing.id.clone();
        if self.session.game().state() == State::Lost {
            if page::button(ui, others, "ending.undo", "undo") || ui.key(Key::Plain('u')) {
                return self.undo(cx);
            }
        } else {
            let name = cx.settings().name.clone();
            let label = ui.text("ending.name");
            let shown = if name.is_empty() { label } else { &name };
            if ui.button(others, Button::new(label).showing(shown).icon("pen").may_cut()) {
                cx.push(NameEntry::for_record(label.to_owned(), &name, id.clone(), 0));
            }
        }
        if ui.button(details, Button::new(ui.text("details.title")).symbol("more")) {
            cx.push(Details::new(id));
        }
        if page::onward(ui, main, "ending.again") {
            self.restart(cx);
        }
    }
}
