//! The dice, the rows and the buttons as things to press, and their keys.

use super::{Answer, Guidance, Scored, YatzyGame};
use crate::records::{GameKind, YatzyPlay};
use crate::scenes::faces::Face;
use crate::scenes::help::Help;
use crate::scenes::parts::phrases;
use crate::scenes::question::Question;
use crate::scenes::settings::SettingsPage;
use crate::scenes::yatzy::felt::Showing;
use crate::scenes::yatzy::layout::Layout;
use crate::scenes::yatzy::look_of;
use crate::scenes::yatzy::scoreboard::{self, Marks, SheetCell};
use crate::scenes::{Context, matches};
use crate::session::YatzySession;
use crate::session::yatzy::Command;
use crate::share::Shared;
use crate::ui::host::Key;
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Colour, Control, Rect, Role, Style, Ui};
use crate::words::{Named, Text};
use crate::yatzy::{Choice, Dice, Game, Places, Row, Rules};

impl YatzyGame {
    pub(super) fn bar(&mut self, ui: &mut Ui, cx: &mut Context, mut bar: Rect) {
        let can_hint = self.session.is_persons_turn() && self.session.game().dice().is_some();
        let mut menu = Button::new(Text::CommonToMenu).icon(Art::Back);
        let hint_button = Button::new(Text::CommonHint).icon(Art::Hint).enabled(can_hint);
        let undo_button = Button::new(Text::YatzyUndo).icon(Art::Undo);
        let more = bar.cut_right(ui.metrics.target, GAP);
        let match_id = self.session.play().info.match_id;
        if let Some(id) = match_id {
            // Send takes the room of the way back's words.
            menu = menu.only(Art::Back);
            let send = Button::new(Text::EndingSend).only(Art::Share);
            if ui.button(bar.cut_right(ui.metrics.target, GAP), send) {
                matches::send(cx, id);
            }
        }
        let fits = |widths: &[i32; 3]| widths.iter().sum::<i32>() + 2 * GAP <= bar.w;
        let liked = |menu| [menu, undo_button, hint_button].map(|it| ui.liked_width(&it));
        if match_id.is_none() && !fits(&liked(menu)) {
            menu = menu.showing(ui.text(Text::CommonBack));
        }
        let least = [menu, undo_button, hint_button].map(|button| ui.least_width(&button));
        let wanted = Some(liked(menu)).filter(fits).unwrap_or(least);
        let [back, undo, hint] = bar.share_out(&wanted, GAP)[..] else {
            return;
        };
        if ui.button(back, menu) || ui.key(Key::Escape) {
            cx.back();
        }
        self.undo_button(ui, cx, undo, undo_button);
        let wants_hint = ui.button(hint, hint_button) || (can_hint && ui.key(Key::Plain('h')));
        if wants_hint && self.help_cost.allows(ui, cx, &self.session.play().info) {
            self.obey(ui, cx, Command::Hint);
        }
        if ui.button(more, Button::new(Text::YatzyMore).only(Art::More)) {
            cx.push(more_menu(self.session.play(), self.reply.sending(Answer::NewGame)));
        }
    }

    fn undo_button(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect, button: Button) {
        let undoing = self.session.undoing();
        let clicked = ui.button(rect, button.enabled(undoing.is_some()));
        let Some(undoing) = undoing else {
            return;
        };
        let game = self.session.game();
        // On a scorepad it also rubs out the dice that were tapped in, one by one.
        let is_typed = ui.key(Key::Plain('u')) || (game.has_real_dice() && ui.key(Key::Backspace));
        if !clicked && !is_typed {
            return;
        }
        let is_ranked = self.session.play().info.is_ranked();
        if undoing.unranks && (is_ranked || undoing.seat != game.seat()) {
            let text = ui.language.yatzy_undo_question(&game.players()[undoing.seat].name);
            cx.push(
                Question::new(Text::YatzyUndo, text)
                    .or_cancel()
                    .answer(Text::YatzyUndo, self.reply.sending(Answer::Undo)),
            );
        } else {
            if !game.has_real_dice() {
                ui.ignore_double_click();
            }
            self.obey(ui, cx, Command::Undo);
        }
    }

    /// What the scoreboard shows with dice of either kind.
    pub(super) fn marks<'a>(
        session: &'a YatzySession,
        latest: Option<&Scored>,
        cx: &Context,
    ) -> Marks<'a> {
        Marks {
            takes_input: session.is_persons_turn(),
            advised: match session.advised() {
                Some(Choice::Score(row)) => Some(row),
                Some(Choice::Keep(_)) | None => None,
            },
            latest: latest.map(|latest| SheetCell { seat: latest.seat, row: latest.row }),
            worth: if cx.settings().true_worth { session.advice() } else { &[] },
            tapped_in: session.tapped_in().map(Dice::counts),
            ..Marks::default()
        }
    }

    pub(super) fn refuse_locked_row(&mut self, ui: &mut Ui, row: Row) {
        self.tapped = Some(row);
        ui.announce(self.prompt(ui));
    }

    pub(super) fn scoreboard(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect, shown: &Game) {
        let takes_input = self.session.is_persons_turn();
        let legal: Vec<Row> = if takes_input {
            self.session.game().legal_rows().iter().collect()
        } else {
            Vec::new()
        };
        if let Some(&row) = legal.iter().find(|row| ui.deed(row.text()).is_some()) {
            // The arrow keys go on from the row that a screen reader has chosen.
            self.cursor = Some(row);
            self.tapped = None;
            ui.focus_for_keys(Text::YatzyScoreboard.into());
        }
        let mut index = legal.iter().position(|&row| Some(row) == self.cursor).unwrap_or(0);
        let has_focus = ui.will_focus(Text::YatzyScoreboard);
        if has_focus {
            let step = ui.axis(Key::Up, Key::Down);
            if step != 0 && !legal.is_empty() {
                index = (index as i32 + step).rem_euclid(legal.len() as i32) as usize;
                self.cursor = Some(legal[index]);
                self.tapped = None;
            }
            if ui.key(Key::Space) {
                self.obey(ui, cx, Command::Throw);
            }
        }
        let game = self.session.game();
        let cursor = legal.get(index).copied();
        let value =
            cursor.zip(game.dice().map(Dice::counts)).map_or_else(String::new, |(row, dice)| {
                format!("{}, {}", ui.text(row), phrases::points(ui, game.preview(row, dice).into()))
            });
        let control = Control::new(Role::Grid, Text::YatzyScoreboard).with_value(&value);
        let tapped = self.tapped.filter(|row| legal.contains(row));
        // After the pointer, the first Enter only shows which row it would score.
        let has_entered =
            has_focus && ui.key(Key::Enter) && (!ui.is_first_key() || tapped.is_some());
        let is_ringed = ui.place(rect, Control { preferred: true, ..control }).ringed;
        let mut marks = Marks {
            is_rolling: self.felt.is_rolling(ui),
            selected: tapped.or(if is_ringed { cursor } else { None }),
            ..Self::marks(&self.session, self.latest.as_ref(), cx)
        };
        if let Some(Guidance::Score { row, .. }) = self.guidance() {
            marks.advised.get_or_insert(row);
        }
        let by_touch = ui.press_in(rect).is_some_and(|press| press.by_touch);
        let entered = if has_entered { marks.selected.or(cursor) } else { None };
        match scoreboard::update(ui, cx, &mut self.sheet, rect, shown, marks)
            .map(|clicked| clicked.row)
        {
            Some(row) if !legal.contains(&row) => self.refuse_locked_row(ui, row),
            Some(row) if by_touch && self.tapped != Some(row) => {
                self.tapped = Some(row);
                ui.announce(self.prompt(ui));
            }
            clicked => {
                if let Some(row) = clicked.or(entered) {
                    self.score(ui, cx, row);
                }
            }
        }
    }

    pub(super) fn table(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout, faces: &[Face]) {
        let game = self.session.game();
        let takes_input = self.session.is_persons_turn();
        let advised = match self.session.advised().zip(game.dice()) {
            Some((Choice::Keep(keep), dice)) => dice.places_of(keep, game.held()),
            Some((Choice::Score(_), _)) => Places::NONE,
            None => match self.guidance() {
                Some(Guidance::Keep(places)) => places,
                _ => Places::NONE,
            },
        };
        let showing = Showing {
            look: look_of(cx.settings().dice_set),
            advised,
            takes_input,
            is_sorted: cx.settings().sorted_dice,
        };
        let clicked = self.felt.update(ui, layout.table, game, faces, showing);
        let typed = (0..game.rules().dice())
            .find(|&place| ui.key(Key::Plain(char::from(b'1' + place as u8))));
        if let Some(place) = clicked.or(typed) {
            self.obey(ui, cx, Command::Hold(game.held().toggled(place)));
        }
        let game = self.session.game();
        if takes_input {
            let can_throw = game.check_throw().is_ok();
            // While the guide points at dice, they are the yellow thing to press.
            let is_next = !matches!(self.guidance(), Some(Guidance::Keep(_)));
            let button = Button::new(Text::YatzyThrow).enabled(can_throw);
            let clicked = ui.button(layout.action, if is_next { button.gold() } else { button });
            let lamps = if !can_throw {
                Colour::DIM
            } else if is_next {
                Colour::INK
            } else {
                Colour::PRINT
            };
            draw_throws_left(ui, layout.action, game.throws_left(), lamps);
            if clicked {
                self.obey(ui, cx, Command::Throw);
                ui.ignore_double_click();
            }
        } else if ui.button(layout.action, Button::new(Text::YatzySkip).icon(Art::StepOn))
            || ui.key(Key::Plain('s'))
        {
            self.is_skipping = true;
            ui.ignore_double_click();
        }
    }
}

fn draw_throws_left(ui: &mut Ui, mut button: Rect, left: u8, colour: Colour) {
    let lamps = button.cut_right(if button.w < 200 { 18 } else { 42 }, 0).inset(5);
    if left > Rules::THROWS {
        return ui.caption(
            lamps.pad(-3, 0),
            &left.to_string(),
            Style::new(colour).bold().centred(),
        );
    }
    for lamp in 0..3 {
        let rect = if lamps.w < 20 {
            lamps.at_most(lamps.w, 21).row(2 - lamp, 3, 0).centred(5, 5)
        } else {
            lamps.column(lamp, 3, 0).centred(7, 7)
        };
        ui.canvas.outline(rect, if lamp < usize::from(left) { 4 } else { 1 }, colour);
    }
}

fn more_menu(
    YatzyPlay { game, info, .. }: &YatzyPlay,
    new_game: impl FnOnce(&mut Ui, &mut Context) + 'static,
) -> Question {
    let mut menu = Question::new(Text::GameYatzy, String::new())
        .closing(Text::CommonContinue)
        .answer(Text::CommonNewGame, new_game);
    if !game.has_real_dice() && info.match_id.is_none() {
        let shared = Shared::dice_of(game);
        let info = info.clone();
        menu =
            menu.answer(Text::EndingSend, move |_, cx| matches::send_unfinished(cx, &info, shared));
    }
    menu.answer(Text::SettingsTitle, |_, cx| cx.push(SettingsPage::default()))
        .answer(Text::HelpTitle, |_, cx| cx.push(Help::new(Some(GameKind::Yatzy))))
}
