//! The scene in which Minesweeper is played.

use super::board_view::{BoardView, Mark};
use super::coach::Coach;
use super::ending::Ending;
use super::gestures::{self, Gestures};
use super::layout::Layout;
use super::session::Session;
use crate::mines::{Face, Outcome, Spec, Square, State};
use crate::records::{Kind, MinesPlay, Shared, Unranked};
use crate::scenes::help::Help;
use crate::scenes::parts::name_entry::NameEntry;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::records::Details;
use crate::scenes::settings::SettingsPage;
use crate::scenes::{Context, Scene, share, start};
use crate::ui::font::LINE;
use crate::ui::host::{Key, Sound};
use crate::ui::{Button, Colour, Control, Rect, Scroll, Style, Ui};

pub struct MinesGame {
    session: Session,
    view: BoardView,
    gestures: Gestures,
    coach: Coach,
    ending: Option<Ending>,
    is_paused: bool,
    words: Scroll,
}

impl MinesGame {
    pub fn new(play: MinesPlay) -> Self {
        Self {
            view: BoardView::new(play.game.size()),
            session: Session::new(play),
            gestures: Gestures::default(),
            coach: Coach::default(),
            ending: None,
            is_paused: false,
            words: Scroll::default(),
        }
    }

    pub fn resumed(play: MinesPlay) -> Self {
        Self::new(MinesPlay { paused: play.game.is_started(), ..play })
    }

    pub fn covered(self) -> Self {
        Self { is_paused: self.session.is_under_way(), ..self }
    }

    /// The square that a given board says to begin at.
    fn marked_start(&self) -> Option<Square> {
        let game = self.session.game();
        game.board()?.first().filter(|_| !game.is_started() && game.state() == State::Playing)
    }

    fn restart(&mut self, cx: &mut Context) {
        let (game, no_guess) = (self.session.game(), self.session.play.no_guess);
        let Ok(spec) = Spec::new(game.size().width(), game.size().height(), game.mine_count())
        else {
            return start::new_game(cx, Kind::Mines);
        };
        cx.records.abandon(Kind::Mines, cx.timestamp());
        let (seed, standing) = cx.deal(Kind::Mines);
        let game = crate::mines::Game::new(spec, cx.settings().flag_wins);
        self.go_on_with(cx, MinesPlay::new(standing, game, seed, no_guess));
        self.coach.shows_odds = false;
        self.gestures = Gestures::default();
    }

    /// The loss stays in the history, and the game goes on as another.
    fn undo(&mut self, cx: &mut Context) {
        let mut play = self.session.play.clone();
        play.game = play.game.rewound(play.game.moves().len().saturating_sub(1));
        play.standing.id = cx.records.new_standing().id;
        play.standing.daily = None;
        play.standing.unrank(Unranked::Undo);
        self.go_on_with(cx, play);
    }

    /// Changes the game, and keeps the zoom.
    fn go_on_with(&mut self, cx: &mut Context, play: MinesPlay) {
        self.session = Session::new(play);
        self.session.save(cx);
        (self.coach, self.ending, self.is_paused) = (Coach::default(), None, false);
    }

    fn count_as_hint(&mut self, cx: &mut Context) {
        let standing = &mut self.session.play.standing;
        if self.session.play.game.is_started() && !standing.unranked.contains(&Unranked::Hint) {
            standing.unrank(Unranked::Hint);
            self.session.save(cx);
        }
    }

    fn play(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (view, session) = (&mut self.view, &mut self.session);
        if let Some((intent, square)) = self.gestures.read(ui, view, session.game(), cx.settings())
        {
            session.ask(intent, square);
        }
        while let Some((square, outcome)) = self.session.next_move(cx) {
            let game = self.session.game();
            let Some(outcome) = outcome else {
                continue;
            };
            self.coach.note_move(game, square, outcome != Outcome::Marked);
            let (sound, key, count) = match (game.state(), outcome) {
                (State::Won(_), _) => (Sound::Win, None, 0),
                (_, Outcome::Exploded) => (Sound::Explosion, None, 0),
                (_, Outcome::Marked) => (Sound::Flag, Some("mines.marked"), game.mines_left()),
                (_, Outcome::Opened(count)) => (Sound::Dig, Some("mines.opened"), count as i32),
            };
            ui.play(sound);
            match key {
                Some(key) => {
                    let square = gestures::describe(ui, &self.view, game, square);
                    ui.announce(ui.fill(key, &[("square", &square), ("count", &count)]));
                }
                None => {
                    let ending =
                        Ending::new(&self.session.play, cx.records.history(), cx.now.steady);
                    (self.ending, self.words) = (Some(ending), Scroll::default());
                    return;
                }
            }
        }
        if self.coach.shows_odds {
            self.count_as_hint(cx);
        }
        if let Some(square) = self.coach.collect(ui, self.session.game()) {
            self.gestures.cursor = square;
            self.view.reveal(square);
            ui.announce(self.coach.text(ui).unwrap_or_default());
        }
    }

    fn draw_board(&mut self, ui: &mut Ui, cx: &Context) {
        let (game, start) = (self.session.game(), self.marked_start());
        self.view.draw(ui, &|square| game.face(square), &mut |ui, view| match &self.ending {
            Some(ending) => ending.mark(ui, view),
            None => {
                self.coach.draw(ui, view, game);
                start.into_iter().for_each(|it| view.mark(ui, it, game.face(it), Mark::Start));
                self.gestures.draw(ui, view, game, cx.settings());
            }
        });
    }

    fn cover(&mut self, ui: &mut Ui, cx: &mut Context, panel: Rect) {
        let rect = self.view.view();
        self.view.draw(ui, &|_| Face::Hidden, &mut |ui, _| ui.canvas.dither(rect, Colour::BACK));
        let target = ui.metrics.target;
        let card = rect.centred(200.min(panel.w + 40), 24 + 3 * (target + GAP) + 12);
        let mut area = ui.panel(card);
        ui.label(area.cut_top(24, GAP), ui.text("mines.paused"), Style::HEADING.big().centred());
        let resume = Button::new(ui.text("common.continue")).icon("right").primary();
        self.is_paused &= !ui.button(page::row(ui, &mut area), resume);
        if page::button(ui, page::row(ui, &mut area), "settings.title", "gear") {
            cx.push(SettingsPage::default());
        }
        let [share, help] = page::row(ui, &mut area).columns(GAP);
        let board = self.session.game().board();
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

    fn header(&mut self, ui: &mut Ui, cx: &mut Context, header: Rect) {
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

    fn pause_button(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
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
                Some(square) => self.view.reveal(square),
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

    fn tools(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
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

    fn ending_buttons(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let (mut main, mut others) = (page::foot(ui, area), page::foot(ui, area));
        let details = match ui.metrics.is_wide() {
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
        // One Space too many at the end of a game must not wipe out the result.
        if ui.will_focus(ui.text("ending.again")) {
            ui.key(Key::Space);
        }
        if ui.button(main, Button::new(ui.text("ending.again")).primary()) {
            self.restart(cx);
        }
    }

    fn write(&mut self, ui: &mut Ui, rect: Rect) {
        let (play, is_marked) = (&self.session.play, self.marked_start().is_some());
        let advice = self.coach.text(ui).filter(|_| !self.is_paused);
        let tip = match (ui.metrics.touch, self.gestures.flag_mode) {
            _ if self.session.is_laying() => "mines.laying",
            _ if is_marked => "mines.tip-start",
            (true, false) => "mines.tip-touch",
            (true, true) => "mines.tip-flagging",
            _ if ui.keyboard_in_use() => "mines.tip-keys",
            _ if ui.left_handed => "mines.tip-left-handed",
            _ => "mines.tip-mouse",
        };
        let inside = ui.panel(rect).pad(0, -2);
        ui.scroll(&mut self.words, inside, &mut |ui, area| match (&mut self.ending, &advice) {
            (Some(ending), _) => ending.write(ui, area, play),
            (None, Some(advice)) => ui.paragraph(area, advice, Style::TEXT, 0),
            (None, None) => {
                let game = &play.game;
                let title = match play.standing.daily {
                    Some(_) => ui.text("daily.mines").to_owned(),
                    None => phrases::board(ui, game.size(), game.mine_count(), play.no_guess),
                };
                ui.paragraph(area, &title, Style::HEADING, 0);
                ui.paragraph(area, ui.text(tip), Style::DIM, 0);
                ui.paragraph(area, &phrases::unranked(ui, &play.standing.unranked), Style::TEXT, 0);
            }
        });
    }
}

impl Scene for MinesGame {
    fn game(&self) -> Option<Kind> {
        Some(Kind::Mines)
    }

    fn work(&mut self) -> bool {
        self.session.work() || self.coach.work() || self.ending.as_mut().is_some_and(Ending::work)
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.session.stop_timer(cx);
        self.is_paused |= self.session.is_under_way();
    }

    fn resume(&mut self, cx: &mut Context) {
        if let Some(kept) = cx.records.unfinished_mines().filter(|kept| self.session.is(kept)) {
            self.session.play.standing = kept.standing.clone();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (target, is_wide) = (ui.metrics.target, ui.metrics.is_wide());
        let is_running = !self.is_paused && !ui.is_inert();
        if is_running && let Some(tick) = self.session.run_timer(cx) {
            ui.wake_at(tick);
        }
        let below = match self.ending {
            Some(_) => 2 * (target + GAP) + 6 * LINE + 16,
            None => target + GAP + 4 * LINE + 8,
        };
        let Layout { mut header, mut side } =
            Layout::new(ui, ui.metrics.safe.inset(GAP), &mut self.view, below);
        if self.is_paused {
            self.cover(ui, cx, header);
        } else {
            match self.ending {
                None if is_running => self.play(ui, cx),
                _ => self.view.steer(ui),
            }
            self.draw_board(ui, cx);
        }

        let mut bar = if is_wide { page::row(ui, &mut side) } else { header };
        let pause = bar.cut_right(target, GAP);
        let back = if is_wide { bar } else { bar.cut_left(target, GAP) };
        if !is_wide {
            header = bar;
        }
        if ui.button(back, Button::new(ui.text("common.to-menu")).symbol("back")) {
            cx.back();
        }
        self.header(ui, cx, header);
        self.pause_button(ui, cx, pause);
        match self.ending {
            Some(_) => self.ending_buttons(ui, cx, &mut side),
            None => self.tools(ui, cx, &mut side),
        }
        self.write(ui, side);
        if let Some(ending) = &self.ending {
            ending.animate(ui, &self.view, self.session.game());
        }
    }
}
