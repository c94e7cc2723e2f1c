//! The scene in which Minesweeper is played.

mod controls;

use super::board_view::{BoardView, Mark};
use super::coach::Coach;
use super::ending::Ending;
use super::gestures::{self, Gestures, Intent};
use super::layout::Layout;
use super::session::Session;
use crate::mines::{Game, Outcome, Spec, Square, State};
use crate::records::{Kind, MinesPlay, Unranked};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::{Context, Scene, start};
use crate::ui::font::LINE;
use crate::ui::host::Sound;
use crate::ui::{Button, Rect, Scroll, Style, Ui};

pub struct MinesGame {
    session: Session,
    view: BoardView,
    gestures: Gestures,
    coach: Coach,
    ending: Option<Ending>,
    is_paused: bool,
    /// The best time on this kind of board, as it stood when the game was last on top.
    time_to_beat: Option<u32>,
    /// The settings' board and no-guess choice when the scene opened.
    chosen: Option<(Spec, bool)>,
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
            time_to_beat: None,
            chosen: None,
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

    fn point_out(&mut self, ui: &mut Ui, start: Square) {
        (self.gestures.cursor, self.gestures.flash) = (start, Some((start, ui.now.steady)));
        self.view.reveal(start);
        ui.announce(ui.text("mines.tip-start").to_owned());
    }

    /// Deals the same kind of board again, unless another has been chosen in the settings since.
    fn restart(&mut self, cx: &mut Context) {
        if self.ending.is_none() {
            self.session.save(cx);
        }
        let is_still_chosen = self.chosen == Some((cx.settings().spec(), cx.settings().no_guess));
        let Some(spec) = self.session.spec().filter(|_| is_still_chosen) else {
            return start::new_game(cx, Kind::Mines);
        };
        let no_guess = self.session.play.no_guess;
        cx.records.abandon(Kind::Mines, cx.timestamp());
        let (seed, standing) = cx.deal(Kind::Mines);
        let game = Game::new(spec, cx.settings().flag_wins);
        self.go_on_with(cx, MinesPlay::new(standing, game, seed, no_guess));
        self.gestures.cursor = Square::default();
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
        self.resume(cx);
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
        let start = self.marked_start();
        let (view, session, cursor) = (&mut self.view, &mut self.session, self.gestures.cursor);
        if let Some((intent, square)) = self.gestures.read(ui, view, session.game(), cx.settings())
        {
            // A day's one attempt is not lost to a blind first dig.
            let is_daily = session.play.standing.unranked.contains(&Unranked::Daily);
            match start.filter(|&start| is_daily && intent != Intent::Mark && square != start) {
                Some(start) => self.point_out(ui, start),
                None => session.ask(intent, square),
            }
        }
        if self.gestures.cursor != cursor && ui.keyboard_in_use() {
            ui.announce(self.coach.odds_text(ui, self.gestures.cursor).unwrap_or_default());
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
        self.view.draw(ui, Some(game), &mut |ui, view| match &self.ending {
            Some(ending) => ending.mark(ui, view),
            None => {
                self.coach.draw_odds(ui, view, game);
                self.coach.draw_hint(ui, view, game);
                if let Some(square) = start {
                    view.mark(ui, square, game.face(square), Mark::Start);
                }
                self.gestures.draw(ui, view, game, cx.settings());
            }
        });
    }

    fn write(&mut self, ui: &mut Ui, rect: Rect) {
        let (play, is_marked) = (&self.session.play, self.marked_start().is_some());
        let advice = self.coach.text(ui).filter(|_| !self.is_paused);
        let tip = match (self.session.is_laying(), is_marked) {
            (true, _) => ui.text("mines.laying"),
            (_, true) => ui.text("mines.tip-start"),
            _ => self.gestures.tip(ui, &self.view),
        };
        let inside = ui.panel(rect).pad(0, -2);
        ui.scroll(&mut self.words, inside, &mut |ui, area| match (&self.ending, &advice) {
            (Some(ending), _) => ending.write(ui, area, play),
            (None, Some(advice)) => {
                ui.paragraph(area, advice, Style::TEXT, 0);
                if area.y + LINE <= inside.bottom() {
                    ui.paragraph(
                        area,
                        &phrases::unranked(ui, &play.standing.unranked),
                        Style::DIM,
                        0,
                    );
                }
            }
            (None, None) => {
                let game = &play.game;
                let title = match play.standing.daily {
                    Some(_) => ui.text("daily.mines").to_owned(),
                    None => phrases::board(ui, game.size(), game.mine_count(), play.no_guess),
                };
                ui.paragraph(area, &title, Style::HEADING, 0);
                let standing = match self.time_to_beat {
                    Some(best) if play.standing.unranked.is_empty() => {
                        ui.fill("mines.best", &[("time", &phrases::seconds(ui, best))])
                    }
                    _ => phrases::unranked(ui, &play.standing.unranked),
                };
                ui.paragraph(
                    area,
                    &standing,
                    Style::TEXT,
                    if ui.metrics.is_wide() { GAP } else { 0 },
                );
                ui.paragraph(area, tip, Style::DIM, 0);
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
        self.is_paused |= self.session.is_under_way() || self.session.is_laying();
    }

    fn resume(&mut self, cx: &mut Context) {
        self.chosen.get_or_insert((cx.settings().spec(), cx.settings().no_guess));
        let list = self.session.play.summary("").list(false);
        let times = list.map(|list| cx.records.history().best_times(list)).unwrap_or_default();
        self.time_to_beat = times.first().map(|best| best.value);
        if let Some(kept) = cx.records.unfinished_mines().filter(|kept| self.session.is(kept)) {
            self.session.play.standing = kept.standing.clone();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.ending.is_none()
            && !ui.is_inert()
            && start::leave_if_ended(cx, &self.session.play.standing)
        {
            return;
        }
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
            self.cover(ui, cx);
        } else {
            match &mut self.ending {
                Some(ending) => ending.tell(ui, &mut self.view),
                None if is_running => self.play(ui, cx),
                None => {}
            }
            self.view.steer(ui);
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
