//! The dice, the rows and the buttons as things to press, and their keys.

use super::YatzyGame;
use crate::records::{GameKind, Shared, YatzyPlay};
use crate::scenes::parts::page::GAP;
use crate::scenes::parts::phrases;
use crate::scenes::question::Question;
use crate::scenes::start::NewGame;
use crate::scenes::yatzy::felt::Showing;
use crate::scenes::yatzy::layout::Layout;
use crate::scenes::yatzy::look_of;
use crate::scenes::yatzy::scoreboard::{self, Marks};
use crate::scenes::{Context, Message, share};
use crate::session::yatzy::Command;
use crate::ui::Style;
use crate::ui::host::Key;
use crate::ui::{Art, Button, Colour, Control, Rect, Role, Ui};
use crate::words::Text;
use crate::yatzy::{Choice, Places, Row, Rules};

impl YatzyGame {
    pub(super) fn bar(&mut self, ui: &mut Ui, cx: &mut Context, mut bar: Rect) {
        let target = ui.metrics.target;
        let more = bar.cut_right(target, GAP);
        let back = bar.cut_left(if bar.w >= 250 { bar.w * 9 / 20 } else { target }, GAP);
        let [undo, hint] = bar.columns(GAP);
        if ui.button(back, Button::new(Text::CommonToMenu).symbol(Art::Back)) || ui.key(Key::Escape)
        {
            cx.back();
            if let Some(ending) = &mut self.ending {
                ending.ask_nickname(ui, cx, self.session.play());
            }
        }
        self.undo_button(ui, cx, undo);
        let can_hint = self.session.is_persons_turn() && self.session.game().dice().is_some();
        let button = Button::new(Text::CommonHint).symbol(Art::Hint).enabled(can_hint);
        if ui.button(hint, button) || (can_hint && ui.key(Key::Plain('h'))) {
            self.obey(ui, cx, Command::Hint);
        }
        if ui.button(more, Button::new(Text::YatzyMore).only(Art::More)) {
            cx.push(more_menu(self.session.play()));
        }
    }

    fn undo_button(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let undoing = self.session.undoing();
        let clicked = ui.button(
            rect,
            Button::new(Text::YatzyUndo).symbol(Art::Undo).enabled(undoing.is_some()),
        );
        let Some(undoing) = undoing else {
            return;
        };
        if !clicked && !ui.key(Key::Plain('u')) {
            return;
        }
        let (game, is_ranked) = (self.session.game(), self.session.play().info.is_ranked());
        if undoing.unranks && (is_ranked || undoing.seat != game.seat()) {
            let text = ui.language.yatzy_undo_question(&game.players()[undoing.seat].name);
            cx.push(
                Question::new(Text::YatzyUndo, text)
                    .or_cancel()
                    .answer(Text::YatzyUndo, Message::Undo),
            );
        } else {
            self.obey(ui, cx, Command::Undo);
            ui.ignore_double_click();
        }
    }

    pub(super) fn scoreboard(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let takes_input = self.session.is_persons_turn();
        let legal: Vec<Row> = if takes_input {
            self.session.game().legal_rows().iter().collect()
        } else {
            Vec::new()
        };
        let mut index = legal.iter().position(|&row| Some(row) == self.cursor).unwrap_or(0);
        let has_focus = ui.will_focus(Text::YatzyScoreboard);
        if has_focus && self.ending.is_none() {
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
        let (game, cursor) = (self.session.game(), legal.get(index).copied());
        let value = cursor.zip(game.scoring_dice()).map_or_else(String::new, |(row, dice)| {
            format!("{}, {}", ui.text(row), phrases::points(ui, game.preview(row, dice).into()))
        });
        let control = Control::new(Role::Grid, Text::YatzyScoreboard).with_value(&value);
        let tapped = self.tapped.filter(|row| legal.contains(row));
        // After the pointer, the first Enter only shows which row it would score.
        let has_entered =
            has_focus && ui.key(Key::Enter) && (!ui.is_first_key() || tapped.is_some());
        let is_ringed = ui
            .place(rect, Control { preferred: true, disabled: self.ending.is_some(), ..control })
            .ringed;
        let marks = Marks {
            takes_input,
            is_rolling: self.felt.is_rolling(ui),
            selected: tapped.or(if is_ringed { cursor } else { None }),
            advised: match self.advised() {
                Some(Choice::Score(row)) => Some(row),
                _ => None,
            },
            latest: self.latest.as_ref().map(|latest| (latest.seat, latest.row)),
            worth: if cx.settings().true_worth { self.session.advice() } else { &[] },
            tapped_in: None,
        };
        let by_touch = ui.press_in(rect).is_some_and(|press| press.by_touch);
        let entered = if has_entered { marks.selected.or(cursor) } else { None };
        let shown = self.with_rival(ui);
        match scoreboard::update(ui, &mut self.sheet, rect, &shown, marks)
            .map(|clicked| clicked.row)
        {
            Some(row) if !legal.contains(&row) || (by_touch && self.tapped != Some(row)) => {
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

    pub(super) fn table(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout) {
        let (game, takes_input) = (self.session.game(), self.session.is_persons_turn());
        let advised = match self.advised().zip(game.dice()) {
            Some((Choice::Keep(keep), dice)) => dice.places_of(keep, game.held()),
            _ => Places::NONE,
        };
        let showing = Showing {
            look: look_of(cx.settings().dice_set),
            advised,
            takes_input,
            is_sorted: cx.settings().sorted_dice,
        };
        let clicked = self.felt.update(ui, layout.table, game, showing);
        let typed = (0..game.rules().dice())
            .find(|&place| ui.key(Key::Plain(char::from(b'1' + place as u8))));
        if let Some(place) = clicked.or(typed) {
            self.obey(ui, cx, Command::Hold(game.held().toggled(place)));
        }
        let game = self.session.game();
        if takes_input {
            let can_throw = game.check_throw().is_ok();
            let clicked =
                ui.button(layout.action, Button::new(Text::YatzyThrow).gold().enabled(can_throw));
            draw_throws_left(ui, layout.action, game.throws_left(), can_throw);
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

fn draw_throws_left(ui: &mut Ui, mut button: Rect, left: u8, can_throw: bool) {
    let colour = if can_throw { Colour::INK } else { Colour::DIM };
    let lamps = button.cut_right(if button.w < 200 { 18 } else { 42 }, 0).inset(5);
    if left > Rules::THROWS {
        return ui.caption(
            lamps.pad(-3, 0),
            &left.to_string(),
            Style::new(colour).bold().centred(),
        );
    }
    for lamp in 0..3 {
        let rect = match lamps.w < 20 {
            true => lamps.at_most(lamps.w, 21).row(2 - lamp, 3, 0).centred(5, 5),
            false => lamps.column(lamp, 3, 0).centred(7, 7),
        };
        ui.canvas.outline(rect, if lamp < usize::from(left) { 4 } else { 1 }, colour);
    }
}

pub fn more_menu(YatzyPlay { game, info, .. }: &YatzyPlay) -> Question {
    let mut menu = Question::new(Text::GameYatzy, String::new())
        .closing(Text::CommonContinue)
        .answer(Text::CommonNewGame, Message::Start(NewGame::like(game)));
    if (game.is_over() || share::is_allowed(info)) && !game.has_real_dice() {
        let unfinished = (!game.is_over()).then(|| info.id.clone());
        menu = menu
            .answer(Text::ShareTitle, Message::Share { shared: Shared::dice_of(game), unfinished });
    }
    if game.is_over() && !game.has_real_dice() {
        menu = menu.answer(
            Text::ChallengeButton,
            Message::ChallengeWith { id: info.id.clone(), seat: None },
        );
    }
    menu.answer(Text::YatzyPicture, Message::SharePicture)
        .answer(Text::SettingsTitle, Message::OpenSettings)
        .answer(Text::HelpTitle, Message::OpenHelp(GameKind::Yatzy))
}
