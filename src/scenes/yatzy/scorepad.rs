//! The scorepad for a game with real dice.

use super::ending::Ending;
use super::felt::draw_felt;
use super::game::more_menu;
use super::layout::Layout;
use super::points_picker::PointsPicker;
use super::scoreboard::{self, Clicked, Marks, SheetView};
use super::{advice, card_picture, look_of};
use crate::records::GameKind;
use crate::scenes::Scene;
use crate::scenes::context::Context;
use crate::scenes::message::Message;
use crate::scenes::parts::page::GAP;
use crate::scenes::parts::phrases;
use crate::scenes::records::Rewards;
use crate::session::YatzySession;
use crate::session::yatzy::{Command, Event};
use crate::ui::font::LINE;
use crate::ui::host::{Key, Sound};
use crate::ui::{Art, Button, ButtonLook, Colour, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Choice, Counts, Die, Outcome, Row};

pub struct Scorepad {
    session: YatzySession,
    /// The seat and the row that were filled last.
    latest: Option<(usize, Row)>,
    /// As they stood before this game ended.
    rewards: Rewards,
    ending: Option<Ending>,
    sheet: SheetView,
    words: Scroll,
}

impl Scorepad {
    pub fn new(session: YatzySession) -> Self {
        Self {
            session,
            latest: None,
            rewards: Rewards::default(),
            ending: None,
            sheet: SheetView::default(),
            words: Scroll::default(),
        }
    }

    fn obey(&mut self, ui: &mut Ui, cx: &mut Context, command: Command) {
        let now = cx.moment();
        for event in self.session.obey(command, &mut cx.records, now).unwrap_or_default() {
            self.show(ui, cx, event);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, event: Event) {
        match event {
            Event::Moved { outcome: Outcome::Scored { seat, row, .. }, .. } => {
                self.note_cell(ui, seat, row)
            }
            Event::Moved { .. } => {}
            Event::Undone => self.latest = None,
            Event::Hinted => ui.announce(advice::hint(ui, &self.session).join(" ")),
            Event::Ended => {
                let ending = Ending::new(cx.now.steady);
                ending.tell(ui, cx, self.session.play());
                self.rewards.tell_new(cx);
                self.ending = Some(ending);
                ui.ignore_double_click();
            }
            Event::CaughtUp => cx.tell(Text::StartCaughtUp),
            Event::EndedElsewhere => {
                cx.warn(Text::StartEndedElsewhere);
                cx.back();
            }
        }
    }

    fn latest_score(&self, ui: &Ui) -> Option<String> {
        let (game, (seat, row)) = (self.session.game(), self.latest?);
        let points = phrases::points(ui, game.cards()[seat].row(row)?.into());
        Some(ui.language.yatzy_scored(&game.players()[seat].name, points, ui.text(row)))
    }

    fn note_cell(&mut self, ui: &mut Ui, seat: usize, row: Row) {
        self.latest = Some((seat, row));
        if let Some(sentence) = self.latest_score(ui) {
            ui.announce(sentence);
            ui.play(Sound::Score);
            ui.ignore_double_click();
        }
    }

    fn write(&mut self, ui: &mut Ui, cx: &mut Context, seat: usize, row: Row, points: Option<u16>) {
        self.obey(ui, cx, Command::Write { seat, row, points });
        self.note_cell(ui, seat, row);
    }

    /// The dice of one who writes points, once all have been tapped in.
    fn tapped_in(&self) -> Option<Counts> {
        let entered = &self.session.play().entered;
        (entered.len() == self.session.game().rules().dice())
            .then(|| entered.iter().copied().collect())
    }

    fn scoreboard(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let (game, tapped_in) = (self.session.game(), self.tapped_in());
        let advised = match self.session.advice().first().map(|best| best.choice) {
            Some(Choice::Score(row)) => Some(row),
            _ => None,
        };
        let takes_input = self.ending.is_none();
        let marks =
            Marks { takes_input, advised, latest: self.latest, tapped_in, ..Marks::default() };
        let Some(cell @ Clicked { seat, row }) =
            scoreboard::update(ui, &mut self.sheet, rect, game, marks)
        else {
            return;
        };
        let is_in_turn = seat == game.seat() && game.card().row(row).is_none();
        match tapped_in {
            Some(dice) if is_in_turn => {
                self.write(ui, cx, seat, row, Some(game.preview(row, dice)))
            }
            _ if is_in_turn
                && game.legal_rows().contains(row)
                && self.session.play().entered.is_empty() =>
            {
                if game.rules().scores_held_only {
                    self.obey(ui, cx, Command::Hold(game.rules().all_places()));
                }
                self.obey(ui, cx, Command::Score(row));
            }
            _ => cx.push(PointsPicker::new(game, cell)),
        }
    }

    /// The dice as they lie on the real table. A kept one has a gold frame and a lock.
    fn table(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let play = self.session.play().clone();
        let (game, mut entered) = (&play.game, play.entered.iter().copied());
        for place in 0..game.rules().dice() {
            let cell = rect.column(place, game.rules().dice(), 0);
            let side = (cell.w - 6).min(cell.h - 6).min(48);
            let (spot, is_held) = (cell.centred(side, side), game.held().contains(place));
            let thrown = game.dice().map(|dice| dice[place]);
            let Some(die) =
                (if is_held || play.entered.is_empty() { thrown } else { entered.next() })
            else {
                ui.canvas.frame(Art::Hollow, spot, &[]);
                continue;
            };
            let value = if is_held {
                ui.language.yatzy_held_die(die.pips())
            } else {
                die.pips().to_string()
            };
            let label = ui.language.yatzy_die(place + 1);
            let control =
                Control::new(Role::Button, Label::item("die", place, &label)).with_value(&value);
            let response =
                ui.interact(cell, Control { disabled: !play.entered.is_empty(), ..control });
            if is_held {
                ui.canvas.fill(spot.inset(-2), Colour::GOLD);
            }
            ui.ring(spot.inset(-1), response);
            ui.canvas.die(spot, die, look_of(cx.settings().dice_set));
            if is_held {
                let badge = Rect::new(spot.centre().x - 6, spot.y - 4, 13, 11);
                ui.canvas.fill(badge, Colour::GOLD);
                ui.canvas.icon(Art::Lock, badge, 1, Colour::INK);
            }
            if response.clicked {
                self.obey(ui, cx, Command::Hold(game.held().toggled(place)));
            }
        }
    }

    fn keypad(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let disabled = self.session.game().check_throw().is_err() || self.tapped_in().is_some();
        for die in Die::ALL {
            let (key, label) = (rect.column(die.index(), 6, 3), ui.language.pad_face(die.pips()));
            let control = Control::new(Role::Button, Label::item("face", die.index(), &label));
            let response =
                ui.interact(key, Control { disabled, preferred: die.pips() == 1, ..control });
            let (face, _) = ui.button_face(
                key,
                if disabled { ButtonLook::Disabled } else { ButtonLook::Plain },
                response,
            );
            let side = face.w.min(face.h - 2).min(26);
            ui.canvas.die(face.centred(side, side), die, look_of(cx.settings().dice_set));
            if response.clicked || ui.key(Key::Plain(char::from(b'0' + die.pips()))) {
                self.obey(ui, cx, Command::Enter(die));
                ui.play(Sound::Hold);
                ui.announce(die.pips().to_string());
            }
        }
    }

    fn prompt(&self, ui: &Ui) -> String {
        let (play, game) = (self.session.play(), self.session.game());
        let is_untouched = game.dice().is_none() && play.entered.is_empty() && !game.is_full();
        let scored = self.latest_score(ui).filter(|_| is_untouched);
        let prompt = ui.text(match game.dice() {
            _ if game.is_full() => Text::PadFull,
            _ if self.tapped_in().is_some() || game.throws_left() == 0 => Text::PadChoose,
            Some(_) => Text::PadKeep,
            None if play.is_entering_throws() => Text::PadEnter,
            None => Text::PadWrite,
        });
        let counts_throws =
            game.rules().saved_throws && play.is_entering_throws() && !game.is_full();
        let throws = counts_throws.then(|| ui.language.pad_throws_left(game.throws_left()));
        Vec::from_iter([scored, Some(prompt.to_owned()), throws].into_iter().flatten()).join(" ")
    }

    fn message(&mut self, ui: &mut Ui, layout: &Layout) {
        let (game, hint) = (self.session.game(), advice::hint(ui, &self.session));
        let (round, rounds) = (game.card().filled().len() + 1, game.rules().rows().len());
        let in_turn = &game.player().name;
        let (title, prompt) = match self.sheet.tabs.out_of_turn(game).filter(|_| !game.is_full()) {
            Some(seat) => (
                ui.language.pad_card_of(&game.players()[seat].name),
                ui.language.pad_out_of_turn(in_turn),
            ),
            None => (ui.language.yatzy_turn(in_turn, round, rounds), self.prompt(ui)),
        };
        layout.write(ui, &mut self.words, &mut |ui, area| {
            if let Some((best, others)) = hint.split_first() {
                ui.paragraph(area, best, Style::HEADING, 0);
                return ui.paragraph(area, &others.join("\n"), Style::TEXT, 0);
            }
            if !game.is_full() {
                ui.label(area.cut_top(LINE, 0), &title, Style::HEADING.may_cut());
            }
            ui.paragraph(area, &prompt, Style::TEXT, 0);
        });
    }

    fn bar(&mut self, ui: &mut Ui, cx: &mut Context, mut bar: Rect) {
        let (back, more) =
            (bar.cut_left(ui.metrics.target, GAP), bar.cut_right(ui.metrics.target, GAP));
        let [undo, hint] = bar.columns(GAP);
        if ui.button(back, Button::new(Text::CommonToMenu).symbol(Art::Back)) {
            cx.back();
        }
        let play = self.session.play();
        let can_undo =
            self.ending.is_none() && !(play.entered.is_empty() && play.game.moves().is_empty());
        let can_hint = play.game.dice().is_some();
        if ui.button(undo, Button::new(Text::YatzyUndo).symbol(Art::Undo).enabled(can_undo))
            || ui.key(Key::Backspace)
            || ui.key(Key::Plain('u'))
        {
            self.obey(ui, cx, Command::Undo);
        }
        if ui.button(hint, Button::new(Text::CommonHint).symbol(Art::Hint).enabled(can_hint))
            || ui.key(Key::Plain('h'))
        {
            self.obey(ui, cx, Command::Hint);
        }
        if ui.button(more, Button::new(Text::YatzyMore).only(Art::More)) {
            cx.push(more_menu(self.session.play()));
        }
    }
}

impl Scene for Scorepad {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Yatzy)
    }

    fn keeps_awake(&self) -> bool {
        self.ending.is_none()
    }

    fn work(&mut self) -> bool {
        self.session.work()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.rewards = Rewards::of(&cx.records);
    }

    fn receive(&mut self, ui: &mut Ui, cx: &mut Context, message: &Message) {
        match *message {
            Message::Write { seat, row, points } => self.write(ui, cx, seat, row, points),
            Message::SharePicture => card_picture::share(ui, cx, self.session.game()),
            _ => {}
        }
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        let now = cx.moment();
        for event in self.session.tick(&mut cx.records, &mut cx.solutions, now) {
            self.show(ui, cx, event);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let layout = Layout::new(ui, self.session.game(), ui.metrics.target.max(30));
        self.scoreboard(ui, cx, layout.scoreboard);
        self.bar(ui, cx, layout.bar);
        if let Some(ending) = &mut self.ending {
            ending.update(ui, cx, &layout, self.session.play());
            return ending.celebrate(ui, self.session.game());
        }
        self.message(ui, &layout);
        let mut felt = draw_felt(ui, layout.table);
        if self.session.game().is_full() {
            ui.canvas.icon(Art::Trophy, felt, 4, Colour::GOLD);
            if ui.button(layout.action, Button::new(Text::PadFinish).primary()) {
                self.obey(ui, cx, Command::Sign);
            }
            return;
        }
        let switch = felt.cut_bottom(ui.metrics.target.min(felt.h * 2 / 5), 0).pad(4, 0);
        let mut enters_throws = self.session.play().is_entering_throws();
        if ui.switch(switch, Text::PadEnterThrows, &mut enters_throws) {
            self.obey(ui, cx, Command::EnterThrows(enters_throws));
        }
        self.table(ui, cx, felt);
        self.keypad(ui, cx, layout.action);
    }
}
