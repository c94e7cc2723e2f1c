//! The scene in which Minesweeper is played.

mod controls;
mod rival;
mod words;

use super::board_view::BoardView;
use super::coach::Coach;
use super::ending::Ending;
use super::gestures::{self, Gestures};
use super::layout::Layout;
use super::marks::Mark;
use super::ripple::Ripple;
use crate::mines::replay;
use crate::mines::{Outcome, Spec, Square, State};
use crate::records::MinesTotals;
use crate::records::{GameKind, MinesPlay};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::question::Question;
use crate::scenes::records::Rewards;
use crate::scenes::start::{self, NewGame};
use crate::scenes::{Context, Message, Scene};
use crate::session::MinesSession;
use crate::session::Moment;
use crate::session::mines::Intent;
use crate::session::mines::{Command, Event};
use crate::ui::font::LINE;
use crate::ui::host::Sound;
use crate::ui::{Art, Button, Scroll, Ui};
use crate::ui::{Input, host};
use crate::words::Text;
use rival::Rival;

pub struct MinesGame {
    session: MinesSession,
    view: BoardView,
    gestures: Gestures,
    coach: Coach,
    rival: Option<Rival>,
    ending: Option<Ending>,
    /// The best time on this kind of board, as it stood when the game was last on top.
    time_to_beat: Option<u32>,
    totals: MinesTotals,
    ripple: Ripple,
    /// The settings' board and no-guess choice when the scene opened.
    chosen: Option<(Spec, bool)>,
    /// As they stood before this game ended.
    rewards: Rewards,
    words: Scroll,
    /// The words have had something to say. They keep their room, so that the board stays still.
    has_spoken: bool,
}

impl MinesGame {
    pub fn new(session: MinesSession) -> Self {
        let mut view = BoardView::new(session.game().size());
        let mut gestures = Gestures::default();
        // On a board that scrolls, a key would otherwise dig a corner that is out of sight.
        let last = session.game().moves().last().map(|last| last.square);
        if let Some(square) = last.or(session.marked_start()) {
            gestures.move_cursor(square);
            view.reveal_when_placed(square);
        }
        Self {
            view,
            rival: Rival::of(session.play()),
            session,
            gestures,
            coach: Coach::default(),
            ending: None,
            time_to_beat: None,
            totals: MinesTotals::default(),
            ripple: Ripple::default(),
            chosen: None,
            rewards: Rewards::default(),
            words: Scroll::default(),
            has_spoken: false,
        }
    }

    /// A resumed game that waits behind its cover.
    pub fn covered(play: MinesPlay, cx: &mut Context) -> Self {
        let (mut session, now) = (MinesSession::resume(play), cx.moment());
        if session.is_under_way() {
            session.obey(Command::Pause, &mut cx.records, now);
        }
        Self::new(session)
    }

    fn obey(&mut self, ui: &mut Ui, cx: &mut Context, command: Command) {
        let now = cx.moment();
        for event in self.session.obey(command, &mut cx.records, now) {
            self.show(ui, cx, event);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, event: Event) {
        match event {
            Event::Moved { square, outcome, .. } => self.show_move(ui, square, outcome),
            Event::Refused { .. } | Event::Hinted(Err(_)) => {}
            Event::NotLaid(problem) => cx.complain(&problem),
            Event::StartAt(start) => {
                self.has_spoken = true;
                self.gestures.point_out(start, ui.now.steady);
                self.view.reveal(start);
                ui.announce(ui.text(Text::MinesTipStart).to_owned());
            }
            Event::Hinted(Ok(hint)) => {
                if let Some(square) = hint.square() {
                    self.gestures.move_cursor(square);
                    self.view.reveal(square);
                }
                self.coach.hint = Some(hint);
                ui.announce(self.coach.text(ui).unwrap_or_default());
            }
            Event::Ended => {
                self.ending = Some(Ending::new(&self.session, cx.records.history(), cx.now.steady));
                if let Some(last) = self.session.game().moves().last() {
                    self.view.keep_in_view(last.square);
                }
                self.rewards.tell_new(cx);
                self.words = Scroll::default();
                ui.ignore_double_click();
            }
            Event::CaughtUp => {
                self.coach = Coach::default();
                cx.tell(Text::StartCaughtUp);
            }
            Event::EndedElsewhere => {
                cx.warn(Text::StartEndedElsewhere);
                cx.back();
            }
        }
    }

    fn show_move(&mut self, ui: &mut Ui, square: Square, outcome: Outcome) {
        let game = self.session.game();
        self.ripple.follow(square, outcome, ui.now.steady);
        self.coach.note_move(game, square, outcome != Outcome::Marked);
        let square = gestures::describe(ui, &self.view, game, square);
        match (game.state(), outcome) {
            (State::Won(_), _) => ui.play(Sound::Win),
            (_, Outcome::Exploded) => ui.play(Sound::Explosion),
            (_, Outcome::Marked) => {
                ui.play(Sound::Flag);
                ui.announce(ui.language.mines_marked(square, game.mines_left()));
            }
            (_, Outcome::Opened(count)) => {
                ui.play(Sound::Dig);
                ui.announce(ui.language.mines_opened(square, count));
            }
        }
    }

    /// Deals the same kind of board again, unless another has been chosen in the settings since.
    fn restart(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_still_chosen = self.chosen == Some((cx.settings().spec(), cx.settings().no_guess));
        let game = match self.session.game().spec() {
            Some(spec) if is_still_chosen => {
                NewGame::Mines { spec, no_guess: self.session.play().no_guess }
            }
            _ => NewGame::by_settings(cx, GameKind::Mines),
        };
        self.change_game(ui, cx, game);
    }

    fn change_game(&mut self, ui: &mut Ui, cx: &mut Context, game: NewGame) {
        if self.session.play().info.daily.is_some() && !self.session.is_over() {
            let question =
                Question::new(Text::CommonNewGame, ui.text(Text::MinesLeaveDaily).to_owned());
            return cx.push(question.answer(Text::CommonNewGame, Message::Start(game)).or_cancel());
        }
        // Saved now, or it would come after the new game as the one to continue.
        self.obey(ui, cx, Command::Pause);
        match game {
            // The same board again keeps the zoom.
            NewGame::Mines { spec, no_guess }
                if Some(spec) == self.session.game().spec()
                    && no_guess == self.session.play().no_guess =>
            {
                let play = MinesPlay {
                    flag_mode: self.session.play().flag_mode,
                    ..start::deal_mines(cx, spec, no_guess)
                };
                let now = cx.moment();
                self.session = MinesSession::start(play, &mut cx.records, now);
                self.forget_game(cx);
            }
            other => start::begin(cx, other),
        }
        ui.announce(ui.text(Text::CommonNewGame).to_owned());
    }

    fn forget_game(&mut self, cx: &mut Context) {
        self.coach = Coach::default();
        self.ending = None;
        self.ripple = Ripple::default();
        self.rival = Rival::of(self.session.play());
        self.has_spoken = false;
        self.view.reset_fit();
        self.resume(cx);
    }

    fn read_board(&mut self, ui: &mut Ui, cx: &mut Context) {
        let target = self.gestures.target();
        self.gestures.flag_mode =
            self.session.play().flag_mode && controls::has_mode_switch(ui, cx);
        if let Some(&Input::Down(button, at)) = ui.input()
            && self.view.view().contains(at)
        {
            let kind = if button == host::Button::Right {
                replay::SampleKind::Moved
            } else {
                replay::SampleKind::Pressed
            };
            self.session.note_pointer(kind, self.view.spot_at(at), cx.moment());
        }
        if let Some((intent, square)) =
            self.gestures.read(ui, &mut self.view, self.session.game(), cx.settings())
            && (intent != Intent::Mark || cx.settings().flags)
        {
            self.obey(ui, cx, Command::Click(intent, square));
        }
        if self.gestures.target() != target && ui.keyboard_in_use() {
            ui.announce(self.coach.odds_text(ui, self.gestures.target()).unwrap_or_default());
        }
    }

    fn draw_board(&self, ui: &mut Ui, cx: &Context) {
        let game = self.session.game();
        self.view.draw(ui, Some(game), &mut |ui, view| match &self.ending {
            Some(ending) => {
                self.ripple.draw(ui, view, game);
                ending.mark(ui, view);
            }
            None => {
                self.ripple.draw(ui, view, game);
                if cx.settings().dim_numbers {
                    view.dim_finished_numbers(ui, game);
                }
                self.coach.draw_odds(ui, view, game);
                self.coach.draw_hint(ui, view, game);
                if let Some(square) = self.session.marked_start() {
                    view.mark(ui, square, game.face(square), Mark::Start);
                }
                self.gestures.draw(ui, view, game, cx.settings());
            }
        });
    }
}

impl Scene for MinesGame {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Mines)
    }

    fn work(&mut self) -> bool {
        self.session.work() || self.coach.work() || self.ending.as_mut().is_some_and(Ending::work)
    }

    fn suspend(&mut self, cx: &mut Context) {
        if self.session.is_under_way() || self.session.is_laying() {
            let now = cx.moment();
            self.session.obey(Command::Pause, &mut cx.records, now);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.rewards = Rewards::of(&cx.records);
        self.chosen.get_or_insert((cx.settings().spec(), cx.settings().no_guess));
        let summary = self.session.play().summary();
        self.totals = cx.records.history().totals().of_level(summary.level);
        let list = summary.list(false);
        let times = list.map(|list| cx.records.history().best_times(list)).unwrap_or_default();
        self.time_to_beat = times.first().map(|best| best.value);
    }

    fn follow_pointer(&mut self, ui: &Ui) {
        self.gestures.follow_mouse(ui, &self.view);
        if let Some(at) = ui.pointer() {
            let now = Moment { steady: ui.now.steady, ..Moment::default() };
            self.session.note_pointer(replay::SampleKind::Moved, self.view.spot_at(at), now);
        }
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        let now = cx.moment();
        for event in self.session.tick(&mut cx.records, now) {
            self.show(ui, cx, event);
        }
        if self.coach.shows_odds && !self.session.is_over() && cx.routes.is_empty() {
            self.obey(ui, cx, Command::SeeOdds);
            self.coach.count_odds(self.session.game());
        }
        self.has_spoken |= self.coach.text(ui).is_some() || self.rival.is_some();
        if let Some(rival) = &mut self.rival {
            rival.ghost.run_to(self.session.play().millis);
        }
        if (cx.settings().live_figures || self.rival.is_some())
            && self.session.is_under_way()
            && !self.session.is_paused()
        {
            ui.wake_at(now.steady + 100);
        }
        if let Some(ending) = &mut self.ending {
            ending.tell(ui);
        }
        if let Some(second) = self.session.next_second() {
            ui.wake_at(second);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (target, is_wide) = (ui.metrics.target, ui.metrics.is_wide());
        let (area, with_words) = (ui.metrics.safe.inset(GAP), target + GAP + 4 * LINE + 8);
        let has_words = is_wide
            || self.has_spoken
            || self.ending.is_some()
            || Layout::has_room_below(ui, area, &self.view, with_words);
        let below = match self.ending {
            Some(_) => 2 * (target + GAP) + 6 * LINE + 16,
            None if has_words => with_words,
            None => target,
        };
        let Layout { mut header, mut side } = Layout::new(ui, area, &mut self.view, below);
        if self.session.is_paused() {
            self.cover(ui, cx);
        } else {
            if self.ending.is_none() && !ui.is_inert() {
                self.read_board(ui, cx);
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
        if ui.button(back, Button::new(Text::CommonToMenu).symbol(Art::Back)) {
            cx.back();
        }
        self.header(ui, cx, header);
        self.pause_button(ui, cx, pause);
        match self.ending {
            Some(_) => self.ending_buttons(ui, cx, &mut side),
            None => self.tools(ui, cx, &mut side),
        }
        if has_words {
            self.write(ui, cx, side);
        }
        if let Some(ending) = &self.ending {
            ending.animate(ui, &self.view, self.session.game());
        }
    }
}
