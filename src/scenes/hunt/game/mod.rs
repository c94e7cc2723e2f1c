//! The scene in which Dice Hunt is played.

mod after;
mod hinting;
mod input;

use super::card::RowMarks;
use super::ending::Ending;
use super::field_view::FieldView;
use super::motion::{self, Motion};
use super::table::{Table, draw_status};
use super::{picker, start};
use crate::hunt::{Action, Cell, Game, Level, Outcome, Refusal, ScoredRow, Variant, best_split};
use crate::mines::Square;
use crate::records::{GameKind, Origin};
use crate::scenes::help::Help;
use crate::scenes::parts::help_cost::{HelpCost, cost_in};
use crate::scenes::question::Question;
use crate::scenes::records::Rewards;
use crate::scenes::yatzy::look_of;
use crate::scenes::{Context, Scene, matches};
use crate::session::HuntSession;
use crate::session::hunt::{Command, Event};
use crate::share::Shared;
use crate::ui::host::{Key, Sound};
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Colour, Rect, Style, Ui};
use crate::words::{self, Text};
use hinting::Hinting;

/// From this width on, the bar's buttons have their words.
const WIDE_BAR: i32 = 380;

pub struct HuntGame {
    session: HuntSession,
    par: u16,
    /// The first chapter shows which dice each row wants.
    goals: Vec<ScoredRow>,
    /// Where the arrows have led, or the last press was.
    cursor: Square,
    /// The square that the mouse has moved to since. Keys act on it.
    hovered: Option<Square>,
    /// Where the field was last placed.
    view: Option<FieldView>,
    /// The square whose picker is open.
    picking: Option<Square>,
    motion: Option<Motion>,
    hinting: Option<Hinting>,
    help_cost: HelpCost,
    /// Said in place of the tip, until the next move.
    remark: Option<String>,
    /// The program came back to this game unasked, so it stays covered until the player says.
    waits_for_continue: bool,
    ending: Option<Ending>,
}

/// The line that a level teaches by.
fn lesson(level: Level) -> Option<Text> {
    Some(match level.number() {
        1 => Text::HuntLessonLone,
        2 => Text::HuntLessonSums,
        3 => Text::HuntLessonFall,
        4 => Text::HuntLessonTally,
        5 => Text::HuntLessonMark,
        6 => Text::HuntLessonChord,
        7 => Text::HuntLessonCompare,
        8 => Text::HuntLessonPar,
        9 => Text::HuntLessonMistake,
        11 => Text::HuntLessonTwo,
        21 => Text::HuntLessonLeave,
        31 => Text::HuntLessonSee,
        41 => Text::HuntLessonThree,
        _ => return None,
    })
}

/// A lesson that gives an order goes once that has been followed.
fn is_due(lesson: Text, game: &Game) -> bool {
    match lesson {
        Text::HuntLessonMark | Text::HuntLessonPar => {
            game.position().open_rows == game.field().card
        }
        Text::HuntLessonCompare => game.moves().len() < 3,
        _ => true,
    }
}

impl HuntGame {
    pub fn new(session: HuntSession, waits_for_continue: bool) -> Self {
        let game = session.game();
        let last = game.moves().iter().rev().find_map(|step| step.action.square());
        let is_taught = game.field().level().is_some_and(|level| level.chapter() == 0);
        Self {
            goals: if is_taught { best_split(game.field()) } else { Vec::new() },
            par: game.field().par(),
            cursor: last.unwrap_or(game.field().size.centre()),
            hovered: None,
            view: None,
            picking: None,
            motion: None,
            hinting: None,
            help_cost: HelpCost::default(),
            remark: None,
            waits_for_continue: waits_for_continue && session.is_timed(),
            ending: None,
            session,
        }
    }

    fn obey(&mut self, ui: &mut Ui, cx: &mut Context, command: Command) {
        let before = self.session.game().position().clone();
        let now = cx.moment();
        for event in self.session.obey(command, &mut cx.records, now) {
            if let Event::Moved(action, outcome) = event {
                self.motion = Some(Motion::start(ui, action, outcome, before.clone()));
            }
            self.show(ui, cx, event);
        }
    }

    fn say(&mut self, ui: &mut Ui, text: Text) {
        self.remark = Some(ui.text(text).to_owned());
        ui.announce(ui.text(text).to_owned());
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, event: Event) {
        match event {
            Event::Moved(action, outcome) => self.show_move(ui, action, outcome),
            Event::Refused(Action::Chord(square), Refusal::MarksDiffer)
                if self.session.game().position().cell(square) != Cell::Open(0) =>
            {
                self.say(ui, Text::HuntRefusedMarks);
            }
            Event::Refused(_, Refusal::HandIsFull) => self.say(ui, Text::HuntTipScore),
            Event::Refused(..) => {}
            Event::Hinted(None) => self.say(ui, Text::HuntNoHint),
            Event::Hinted(Some(hint)) => {
                self.hinting = Some(Hinting::new(hint));
                self.tell_hint(ui);
            }
            Event::Undone => {
                self.forget_position();
                self.say(ui, Text::HuntUndone);
            }
            Event::Ended => {
                let ending = self.ending.insert(Ending::new(cx, self.session.play()));
                if ending.summary.short_of_par() == 0 {
                    ui.play(Sound::Win);
                }
                ui.announce_screen();
            }
            Event::CaughtUp => {
                self.forget_position();
                cx.tell(Text::StartCaughtUp);
            }
            Event::EndedElsewhere => {
                cx.warn(Text::StartEndedElsewhere);
                cx.back();
            }
        }
    }

    fn forget_position(&mut self) {
        self.motion = None;
        self.hinting = None;
        self.picking = None;
    }

    fn show_move(&mut self, ui: &mut Ui, action: Action, outcome: Outcome) {
        let position = self.session.game().position();
        let said = words::hunt::outcome(action, outcome, position, ui.language);
        self.remark = matches!(outcome, Outcome::Mistake(_)).then(|| said.clone());
        ui.announce(said);
        if position.is_hand_full() {
            ui.announce(ui.text(Text::HuntTipScore).to_owned());
        }
        // The player may mark along with a hint. A warning that was passed over is given again.
        self.hinting.take_if(|it| outcome != Outcome::Marked || it.hint.action == action);
        self.help_cost = HelpCost::default();
    }

    /// The first press on help that costs something only says so.
    fn allows_help(&mut self, ui: &mut Ui) -> bool {
        let info = &self.session.play().info;
        let list = cost_in(info).filter(|_| self.session.is_timed());
        let star = (!info.was_helped()).then_some(Text::HuntCostStar);
        let Some(cost) = self.help_cost.warning(list.or(star)) else {
            return true;
        };
        self.say(ui, cost);
        ui.ignore_double_click();
        false
    }

    fn hint(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(hinting) = &mut self.hinting {
            hinting.advance();
            self.tell_hint(ui);
        } else if self.allows_help(ui) {
            self.obey(ui, cx, Command::Hint);
        }
    }

    fn tell_hint(&mut self, ui: &mut Ui) {
        if let Some(hinting) = &self.hinting {
            self.remark = None;
            ui.announce(hinting.spoken(ui, self.session.game().position()));
            if let Some(square) = hinting.target() {
                self.cursor = square;
                self.hovered = None;
            }
        }
    }

    fn words(&self, ui: &Ui) -> (String, Style) {
        let game = self.session.game();
        if let Some(remark) = &self.remark {
            return (remark.clone(), Style::TEXT);
        }
        if let Some(hinting) = &self.hinting {
            return (hinting.words(ui, game.position()), Style::TEXT);
        }
        let (text, style) =
            match game.field().level().and_then(lesson).filter(|&it| is_due(it, game)) {
                _ if game.position().is_hand_full() => (Text::HuntTipScore, Style::TEXT),
                Some(lesson) => (lesson, Style::TEXT),
                None if ui.keyboard_in_use() => (Text::HuntTipKeys, Style::DIM),
                None if ui.metrics.has_fingers => (Text::HuntTipTouch, Style::DIM),
                None => (Text::HuntTipMouse, Style::DIM),
            };
        (ui.text(text).to_owned(), style)
    }

    fn bar(&mut self, ui: &mut Ui, cx: &mut Context, mut bar: Rect) {
        let side = bar.h.min(bar.w / 7);
        let labelled = if bar.w >= WIDE_BAR { 2 * side } else { side };
        if ui.button(bar.cut_left(side, GAP), Button::new(Text::CommonToMenu).only(Art::Back)) {
            cx.back();
        }
        let more = bar.cut_right(side, GAP);
        let hint = bar.cut_right(labelled.max(if bar.w >= 190 { 50 } else { 0 }), GAP);
        let undo = bar.cut_right(labelled, GAP);
        let millis = self.session.is_timed().then_some(self.session.play().millis);
        draw_status(ui, bar, self.session.game(), self.par, millis);

        let is_open = !self.session.is_paused();
        let can_undo = is_open && self.session.can_undo();
        let button = Button::new(Text::EndingUndoShort).symbol(Art::Undo).enabled(can_undo);
        if (ui.button(undo, button) || (can_undo && ui.key(Key::Plain('u'))))
            && self.allows_help(ui)
        {
            self.obey(ui, cx, Command::Undo);
        }
        let button = Button::new(Text::CommonHint).symbol(Art::Hint).enabled(is_open);
        if ui.button(hint, button) || (is_open && ui.key(Key::Plain('h'))) {
            self.hint(ui, cx);
        }
        if ui.button(more, Button::new(Text::CommonMore).only(Art::More)) || ui.key(Key::Plain('p'))
        {
            self.open_menu(ui, cx);
        }
        if self.can_be_replaced() && (ui.key(Key::F2) || ui.key(Key::Plain('n'))) {
            start::anew(cx, self.session.game().field().variant);
        }
    }

    fn can_be_replaced(&self) -> bool {
        !matches!(self.session.play().info.origin, Origin::Daily | Origin::Match)
    }

    /// It covers the field, and so serves as the pause.
    fn open_menu(&self, ui: &Ui, cx: &mut Context) {
        let info = self.session.play().info.clone();
        let field = self.session.game().field().clone();
        let variant = field.variant;
        let mut menu = Question::new(Text::MinesPaused, words::hunt::variant(variant, ui.language))
            .closing(Text::CommonContinue);
        if self.can_be_replaced() {
            let label = match variant {
                Variant::Free(_) => Text::CommonNewGame,
                Variant::Level(_) => Text::HuntAgain,
            };
            menu = menu.answer(label, move |_, cx| start::replacing(cx, variant));
        }
        let send = move |_: &mut Ui, cx: &mut Context| {
            matches::send_unfinished(cx, &info, Shared::Hunt(field))
        };
        let help = |_: &mut Ui, cx: &mut Context| cx.push(Help::new(Some(GameKind::Hunt)));
        cx.push(menu.answer(Text::EndingSend, send).answer(Text::HelpTitle, help));
    }

    fn cover(&mut self, ui: &mut Ui, cx: &mut Context, table: &Table) {
        for square in table.view.size.squares() {
            table.view.draw_tile(ui, square, None);
        }
        ui.canvas.dither(table.view.bounds(), Colour::BACK);
        if ui.is_inert() {
            return;
        }
        let button = Button::new(Text::CommonContinue).icon(Art::Right).primary();
        let rect =
            table.view.bounds().centred(ui.liked_width(&button) + 4 * GAP, ui.metrics.target);
        if ui.button(rect, button) {
            self.waits_for_continue = false;
            self.obey(ui, cx, Command::Resume);
            ui.ignore_double_click();
        }
    }
}

impl Scene for HuntGame {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Hunt)
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.picking = None;
        if self.session.is_timed() {
            let now = cx.moment();
            self.session.obey(Command::Pause, &mut cx.records, now);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        Rewards::note(cx);
        let now = cx.moment();
        let command = if self.waits_for_continue { Command::Pause } else { Command::Resume };
        if self.session.obey(command, &mut cx.records, now).contains(&Event::CaughtUp) {
            self.forget_position();
            cx.tell(Text::StartCaughtUp);
        }
    }

    fn follow_pointer(&mut self, ui: &Ui) {
        self.hovered = self.view.zip(ui.pointer()).and_then(|(view, at)| view.square_at(at));
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        let now = cx.moment();
        for event in self.session.tick(&mut cx.records, now) {
            self.show(ui, cx, event);
        }
        if let Some(second) = self.session.next_second() {
            ui.wake_at(second);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.ending.is_some() {
            return self.show_ending(ui, cx);
        }
        let look = look_of(cx.settings().dice_set);
        let (words, style) = self.words(ui);
        let table = Table::new(ui, self.session.game().field(), &words, 0);
        self.view = Some(table.view);
        // While the picker is open, all else only shows.
        let picking = self.picking;
        let was_inert = ui.set_inert(ui.is_inert() || picking.is_some());
        let is_open = !self.session.is_paused();
        let lit = self.hinting.as_ref().and_then(Hinting::row);
        let mut action = if is_open { self.read_field(ui, &table.view) } else { None };
        let marks = RowMarks { goals: &self.goals, takes_presses: is_open, lit, flying: None };
        let game = self.session.game();
        let row = motion::draw_game(ui, &table, game, self.motion.as_ref(), look, marks);
        action = action.or(row.map(Action::Score));
        if is_open {
            self.draw_pointers(ui, &table.view, look);
        } else {
            self.cover(ui, cx, &table);
        }
        table.write(ui, &words, style);
        self.bar(ui, cx, table.bar);
        ui.set_inert(was_inert);
        if let Some(motion) = &self.motion {
            motion.draw_above(ui, &table, look);
        }
        if let Some(square) = picking {
            let form = picker::Form::on(self.session.game().field());
            let rect = picker::place(ui, &table.view, square, form);
            action = self.read_picker(ui, &table.view, rect, square, look);
        }
        if let Some(action) = action {
            // What opens under the pointer must not take the other half of a double click.
            if picking.is_some() || row.is_some() {
                ui.ignore_double_click();
            }
            self.obey(ui, cx, Command::Play(action));
        }
    }
}
