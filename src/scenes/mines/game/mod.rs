//! The scene in which Minesweeper is played.

mod after;
mod controls;
mod rival;
mod words;

use super::NewBoard;
use super::board_view::BoardView;
use super::coach::Coach;
use super::ending::Ending;
use super::gestures::{self, Gestures};
use super::guide::Guide;
use super::layout::Layout;
use super::marks::Mark;
use super::ripple::Ripple;
use super::steps::Steps;
use crate::mines::{Outcome, Square, State, replay};
use crate::records::{GameKind, MinesPlay, MinesTotals};
use crate::scenes::parts::help_cost::HelpCost;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::question::Question;
use crate::scenes::records::Rewards;
use crate::scenes::{Context, Scene};
use crate::session::mines::{Command, Event, Intent};
use crate::session::{MinesSession, Moment, Options};
use crate::ui::font::LINE;
use crate::ui::host::Sound;
use crate::ui::{Art, Button, Input, Scroll, Style, Ui, host};
use crate::words::Text;
use rival::Rival;

pub struct MinesGame {
    session: MinesSession,
    view: BoardView,
    gestures: Gestures,
    coach: Coach,
    help_cost: HelpCost,
    /// What help costs, until the next move.
    warning: Option<Text>,
    guide: Option<Guide>,
    /// The timer's reading when the guide last had a step to show.
    guided_millis: u32,
    rival: Option<Rival>,
    ending: Option<Ending>,
    /// The best time on this kind of board, as it stood when the game was last on top.
    millis_to_beat: Option<u32>,
    totals: MinesTotals,
    ripple: Ripple,
    /// The board that the settings gave when the scene opened.
    chosen: Option<NewBoard>,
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
            rival: None,
            session,
            gestures,
            coach: Coach::default(),
            help_cost: HelpCost::default(),
            warning: None,
            guide: None,
            guided_millis: 0,
            ending: None,
            millis_to_beat: None,
            totals: MinesTotals::default(),
            ripple: Ripple::default(),
            chosen: None,
            words: Scroll::default(),
            has_spoken: false,
        }
    }

    pub fn guided(session: MinesSession) -> Self {
        Self { guide: Some(Guide::FirstDig), has_spoken: true, ..Self::new(session) }
    }

    /// A resumed game that waits behind its cover.
    pub fn covered(play: MinesPlay, cx: &mut Context) -> Self {
        let mut session = MinesSession::resume(play, Options::default());
        let now = cx.moment();
        if session.is_under_way() {
            session.obey(Command::Pause, &mut cx.records, now);
        }
        Self::new(session)
    }

    fn is_guiding(&self) -> bool {
        self.guide.is_some_and(|step| step != Guide::Done)
    }

    fn obey(&mut self, ui: &mut Ui, cx: &mut Context, command: Command) {
        let now = cx.moment();
        for event in self.session.obey(command, &mut cx.records, now) {
            self.show(ui, cx, event);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, event: Event) {
        match event {
            Event::Moved { action, square, outcome } => {
                self.show_move(ui, square, outcome);
                // A warning that was passed over is given again.
                if self.warning.take().is_some() {
                    self.help_cost = HelpCost::default();
                }
                if let Some(guide) = self.guide.filter(|_| !self.session.is_over()) {
                    self.show_step(ui, guide.after(self.session.game(), action));
                }
            }
            Event::Refused { .. } | Event::Hinted(Err(_)) => {}
            Event::NotLaid(problem) => cx.complain(&problem),
            Event::StartAt(start) => {
                self.has_spoken = true;
                self.gestures.point_out(start, ui.now.steady);
                self.view.reveal(start);
                ui.announce(ui.text(Text::MinesTipStart).to_owned());
            }
            Event::Hinted(Ok(hint)) => {
                self.coach.hint = Some(Steps::new(hint));
                self.show_hint(ui);
            }
            Event::Ended => {
                let friend = self.rival.as_ref().filter(|it| !it.has_undone).map(|it| &it.ghost);
                self.ending.insert(Ending::new(cx, &self.session, friend)).tell(ui);
                if let Some(last) = self.session.game().moves().last() {
                    self.view.keep_in_view(last.square);
                }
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

    /// A further press only shows the next step, and asks nothing of the session.
    fn ask_for_hint(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.coach.hint.as_mut().filter(|steps| !steps.is_at_end()) {
            Some(steps) => {
                steps.advance();
                self.show_hint(ui);
            }
            None => self.obey(ui, cx, Command::Hint),
        }
    }

    fn show_hint(&mut self, ui: &mut Ui) {
        let Some(steps) = &self.coach.hint else {
            return;
        };
        self.words = Scroll::default();
        ui.announce(steps.spoken(ui.language));
        if let Some(square) = steps.focus() {
            self.gestures.move_cursor(square);
            self.view.reveal(square);
            ui.announce(gestures::describe(ui, &self.view, self.session.game(), square));
        }
    }

    fn show_step(&mut self, ui: &mut Ui, step: Guide) {
        if let Some(square) = step.target() {
            self.gestures.point_out(square, ui.now.steady);
            self.view.reveal(square);
        }
        if self.guide.replace(step) != Some(step) || step != Guide::Done {
            ui.announce(step.words(ui, self.gestures.flag_mode));
        }
    }

    fn click(&mut self, ui: &mut Ui, cx: &mut Context, intent: Intent, square: Square) {
        let action = intent.action(self.session.game(), square, false);
        match self.guide.and_then(|guide| guide.catches(action, square)) {
            Some(step) => self.show_step(ui, step),
            None => self.obey(ui, cx, Command::Click(intent, square)),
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
        let chosen = NewBoard::by_settings(cx.settings());
        // The guide's board was not the player's choice.
        let same = self.board().filter(|_| self.chosen == Some(chosen) && self.guide.is_none());
        self.change_game(ui, cx, same.unwrap_or(chosen));
    }

    /// `None` for a board from elsewhere that no settings could give.
    fn board(&self) -> Option<NewBoard> {
        Some(NewBoard { spec: self.session.game().spec()?, no_guess: self.session.play().no_guess })
    }

    fn change_game(&mut self, ui: &mut Ui, cx: &mut Context, board: NewBoard) {
        let info = &self.session.play().info;
        if (info.daily.is_some() || info.match_id.is_some()) && !self.session.is_over() {
            let words =
                if info.daily.is_some() { Text::MinesLeaveDaily } else { Text::MinesLeaveMatch };
            let question = Question::new(Text::CommonNewGame, ui.text(words).to_owned());
            let question = question.answer(Text::CommonNewGame, move |_, cx| board.start(cx));
            return cx.push(question.or_cancel());
        }
        // Saved now, or it would come after the new game as the one to continue.
        self.obey(ui, cx, Command::Pause);
        // The same board again keeps the zoom.
        if self.board() == Some(board) {
            let play = MinesPlay { flag_mode: self.session.play().flag_mode, ..board.deal(cx) };
            let now = cx.moment();
            self.session = MinesSession::start(play, Options::default(), &mut cx.records, now);
            self.guided_millis = 0;
            self.forget_game(cx);
        } else {
            board.start(cx);
        }
        ui.announce(ui.text(Text::CommonNewGame).to_owned());
    }

    fn forget_game(&mut self, cx: &mut Context) {
        self.coach = Coach::default();
        self.help_cost = HelpCost::default();
        self.warning = None;
        self.guide = None;
        self.ending = None;
        self.ripple = Ripple::default();
        self.has_spoken = false;
        self.view.reset_fit();
        self.resume(cx);
    }

    fn read_board(&mut self, ui: &mut Ui, cx: &mut Context) {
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
        {
            self.click(ui, cx, intent, square);
        }
    }

    fn draw_board(&self, ui: &mut Ui, cx: &Context) {
        let game = self.session.game();
        self.view.draw(ui, Some(game), &mut |ui, view| {
            self.ripple.draw(ui, view, game);
            if self.ending.is_none() {
                if cx.settings().dim_numbers {
                    view.dim_finished_numbers(ui, game);
                }
                self.coach.draw_odds(ui, view, game);
                self.coach.draw_hint(ui, view, game);
                if let Some(square) = self.session.marked_start() {
                    view.mark(ui, square, game.face(square), Mark::Start);
                }
                if let Some(guide) = self.guide {
                    guide.draw(ui, view, game);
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
        self.session.work() || self.coach.work()
    }

    fn suspend(&mut self, cx: &mut Context) {
        if self.session.is_under_way() || self.session.is_laying() {
            let now = cx.moment();
            self.session.obey(Command::Pause, &mut cx.records, now);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        Rewards::note(cx);
        self.rival = Rival::of(cx, self.session.play());
        self.chosen.get_or_insert(NewBoard::by_settings(cx.settings()));
        let summary = self.session.play().summary();
        self.totals = cx.records.history().totals().of_level(summary.level);
        let list = summary.list(false);
        let times = list.map(|list| cx.records.history().best_times(list)).unwrap_or_default();
        self.millis_to_beat = times.first().map(|best| best.value);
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
        if self.is_guiding() {
            self.guided_millis = self.session.play().millis;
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
        if let Some(second) = self.session.next_second() {
            ui.wake_at(second);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let target = ui.metrics.target;
        let is_wide = ui.metrics.is_wide();
        let area = ui.metrics.safe.inset(GAP);
        let with_words = target + GAP + 4 * LINE + 8;
        let has_words =
            is_wide || self.has_spoken || Layout::has_room_below(ui, area, &self.view, with_words);
        let has_tip_alone = !has_words && self.is_learning();
        let below = match self.ending_height(ui, cx, area.w) {
            // The board stays in sight.
            Some(height) => height.min(area.h * 11 / 20),
            None if has_words => with_words,
            None if has_tip_alone => target + GAP + 2 * LINE,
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
        if self.ending.is_some() {
            self.show_ending(ui, cx, side);
        } else {
            self.tools(ui, cx, &mut side);
            if has_words {
                self.write(ui, cx, side);
            } else if has_tip_alone {
                ui.notice(side, ui.text(self.tip(ui, cx)), Style::DIM);
            }
            if !self.session.is_paused() {
                self.gestures.draw_loupe(ui, &self.view, self.session.game());
            }
        }
        if let Some(ending) = &self.ending {
            ending.animate(ui, &self.view, self.session.game());
        }
    }
}
