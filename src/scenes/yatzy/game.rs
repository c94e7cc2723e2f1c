//! The scene in which Yatzy is played.

use super::ending::Ending;
use super::layout::Layout;
use super::scoreboard::{self, Marks};
use super::table::{Showing, Table};
use super::{advice, look_of};
use crate::records::{Kind, Shared, Speed, Unranked, YatzyPlay};
use crate::scenes::help::Help;
use crate::scenes::parts::page::GAP;
use crate::scenes::parts::{effects, phrases};
use crate::scenes::question::Question;
use crate::scenes::settings::SettingsPage;
use crate::scenes::{Context, Scene, share, start};
use crate::ui::font::{self, LINE};
use crate::ui::host::{Key, Sound};
use crate::ui::{Button, Colour, Control, Rect, Scroll, Style, Ui};
use crate::yatzy::{
    Action, Advice, Card, Choice, Game, Move, Outcome, Places, Player, Row, Situation,
    computer_move,
};
use std::cell::Cell;
use std::rc::Rc;

/// A longer think than this is recorded as this long.
const LONGEST_MOVE_MILLIS: u64 = 60_000;

#[derive(Default)]
struct Turn {
    /// By the arrow keys.
    cursor: Option<Row>,
    /// By a first tap.
    tapped: Option<Row>,
    wants_hint: bool,
    /// The solver's choices, once they have been needed.
    advice: Vec<Advice>,
}

pub struct YatzyGame {
    play: YatzyPlay,
    /// What holds until the dice change.
    turn: Turn,
    table: Table,
    moved_at: Option<u64>,
    /// The last scoring: its seat, its row, and a sentence about it.
    latest: Option<(usize, Row, String)>,
    cheer: Option<(&'static str, u64)>,
    is_skipping: bool,
    /// The moves that the question about uncounted dice has chosen.
    answer: Rc<Cell<Vec<Action>>>,
    ending: Option<Ending>,
    sheet: Scroll,
    words: Scroll,
}

impl YatzyGame {
    pub fn new(play: YatzyPlay) -> Self {
        Self {
            play,
            turn: Turn::default(),
            table: Table::default(),
            moved_at: None,
            latest: None,
            cheer: None,
            is_skipping: false,
            answer: Rc::default(),
            ending: None,
            sheet: Scroll::default(),
            words: Scroll::default(),
        }
    }

    fn is_persons_turn(&self) -> bool {
        !self.play.game.is_over() && self.play.game.player().computer.is_none()
    }

    fn unrank(&mut self, cx: &mut Context, reason: Unranked) {
        if !self.play.standing.unranked.contains(&reason) {
            self.play.standing.unrank(reason);
            cx.records.keep_yatzy(&self.play);
        }
    }

    /// Makes a move if the rules allow it. Returns whether they did.
    fn act(&mut self, ui: &mut Ui, cx: &mut Context, action: Action) -> bool {
        let (game, now) = (&mut self.play.game, cx.now.steady);
        let waited = now.saturating_sub(self.moved_at.unwrap_or(now)).min(LONGEST_MOVE_MILLIS);
        let at = game.moves().last().map_or(0, |last| last.at).saturating_add(waited as u32);
        let Ok(outcome) = game.play(Move { action, at }) else {
            return false;
        };
        self.moved_at = Some(now);
        match outcome {
            Outcome::Held => {
                ui.play(Sound::Hold);
                ui.announce(held_text(ui, game));
            }
            Outcome::Thrown(places) => {
                self.table.note_throw(places, now);
                self.turn = Turn { cursor: self.turn.cursor, ..Turn::default() };
                ui.play(Sound::Throw);
                let (dice, left) = (faces(game, Places::ALL), game.throws_left());
                ui.announce(ui.fill("yatzy.thrown", &[("dice", &dice), ("left", &left)]));
            }
            Outcome::Scored { seat, row, points, bonus, yatzy } => {
                let text = ui.fill(
                    "yatzy.scored",
                    &[
                        ("name", &game.players()[seat].name),
                        ("points", &phrases::points(ui, points.into())),
                        ("row", &ui.name("row", row.name())),
                    ],
                );
                ui.announce(text.clone());
                (self.turn, self.latest) = (Turn::default(), Some((seat, row, text)));
                let cheer = if yatzy { "yatzy.cheer-yatzy" } else { "yatzy.cheer-bonus" };
                if yatzy || bonus {
                    self.cheer = Some((cheer, now));
                    ui.announce(ui.text(cheer).to_owned());
                }
                if !game.is_over() {
                    ui.play(if yatzy || bonus { Sound::Bonus } else { Sound::Score });
                }
            }
        }
        match game.is_over() {
            true => self.ending = Some(Ending::record(ui, cx, &self.play)),
            false => cx.records.keep_yatzy(&self.play),
        }
        true
    }

    /// Scores a row, after asking about dice on the table that would give it more.
    fn score(&mut self, ui: &mut Ui, cx: &mut Context, row: Row) {
        let game = &self.play.game;
        let Some((counted, all)) = game.scoring_dice().zip(game.dice()) else {
            return;
        };
        let (now, most) = (game.preview(row, counted), game.preview(row, all.counts()));
        if most <= now {
            self.act(ui, cx, Action::Score(row));
            return;
        }
        let values =
            [("row", &ui.name("row", row.name()) as _), ("now", &now as _), ("most", &most as _)];
        let (all_in, as_is) = (self.answer.clone(), self.answer.clone());
        cx.push(
            Question::new("count.title", ui.fill("count.question", &values))
                .answer("count.yes", move |_, _| {
                    all_in.set(vec![Action::Hold(Places::ALL), Action::Score(row)])
                })
                .answer("count.no", move |_, _| as_is.set(vec![Action::Score(row)]))
                .or_cancel(),
        );
    }

    fn move_computers(&mut self, ui: &mut Ui, cx: &mut Context) {
        let pause = match cx.settings().computer_speed {
            _ if self.is_skipping => 0,
            Speed::Slow => 1_400,
            Speed::Normal => 800,
            Speed::Fast => 350,
            Speed::Instant => 0,
        };
        while let Some(skill) = self.play.game.player().computer.filter(|_| self.ending.is_none()) {
            let due = *self.moved_at.get_or_insert(cx.now.steady) + pause;
            let Ok(solution) = cx.solutions.get(self.play.game.rule_set()) else {
                return;
            };
            if cx.now.steady < due {
                return ui.wake_at(due);
            }
            match computer_move(skill, &self.play.game, &solution) {
                Some(action) if self.act(ui, cx, action) => {}
                _ => return,
            }
        }
        self.is_skipping = false;
    }

    fn consult_solver(&mut self, ui: &mut Ui, cx: &mut Context) {
        let (game, shows_worth) = (&self.play.game, cx.settings().true_worth);
        let is_wanted = shows_worth || self.turn.wants_hint;
        if (is_wanted || game.players().iter().any(|it| it.computer.is_some()))
            && let Ok(solution) = cx.solutions.get(game.rule_set())
            && let Some(situation) =
                Situation::of(game).filter(|_| is_wanted && self.is_persons_turn())
        {
            if self.turn.advice.is_empty() {
                self.turn.advice = solution.advise(&situation);
                if self.turn.wants_hint {
                    ui.announce(advice::hint(ui, &self.turn.advice));
                }
            }
            if shows_worth {
                self.unrank(cx, Unranked::TrueWorth);
            }
        }
    }

    fn advised(&self) -> Option<Choice> {
        self.turn.advice.first().filter(|_| self.turn.wants_hint).map(|best| best.choice)
    }

    fn bar(&mut self, ui: &mut Ui, cx: &mut Context, mut bar: Rect) {
        let target = ui.metrics.target;
        let more = bar.cut_right(target, GAP);
        let is_roomy = bar.w >= 250;
        let back = bar.cut_left(if is_roomy { bar.w * 9 / 20 } else { target }, GAP);
        let [undo, hint] = bar.columns(GAP);
        if ui.button(back, Button::new(ui.text("common.to-menu")).symbol("back")) {
            cx.back();
        }
        let game = &self.play.game;
        let has_scored = |(player, card): (&Player, &Card)| {
            player.computer.is_none() && !card.filled().is_empty()
        };
        let can_undo = !game.is_over() && game.players().iter().zip(game.cards()).any(has_scored);
        let button = Button::new(ui.text("yatzy.undo")).symbol("undo").enabled(can_undo);
        if (ui.button(undo, button) || (can_undo && ui.key(Key::Plain('u'))))
            && let Some(game) = game.undone()
        {
            *self = Self::new(YatzyPlay { game, standing: self.play.standing.clone() });
            self.play.standing.unrank(Unranked::Undo);
            cx.records.keep_yatzy(&self.play);
            ui.announce(ui.fill("yatzy.undone", &[("dice", &faces(&self.play.game, Places::ALL))]));
        }
        let can_hint = self.is_persons_turn() && self.play.game.dice().is_some();
        let button = Button::new(ui.text("common.hint")).symbol("hint").enabled(can_hint);
        if ui.button(hint, button) || (can_hint && ui.key(Key::Plain('h'))) {
            (self.turn.wants_hint, self.turn.advice) = (true, Vec::new());
            self.unrank(cx, Unranked::Hint);
        }
        if ui.button(more, Button::new(ui.text("yatzy.more")).only("more")) {
            cx.push(more_menu(&self.play));
        }
    }

    fn scoreboard(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let takes_input = self.is_persons_turn();
        let legal: Vec<Row> = self.play.game.legal_rows().iter().filter(|_| takes_input).collect();
        let label = ui.text("yatzy.scoreboard");
        let mut index = legal.iter().position(|&row| Some(row) == self.turn.cursor).unwrap_or(0);
        let has_focus = ui.will_focus(label);
        if has_focus && self.ending.is_none() {
            let step = ui.axis(Key::Up, Key::Down);
            if step != 0 && !legal.is_empty() {
                index = (index as i32 + step).rem_euclid(legal.len() as i32) as usize;
                (self.turn.cursor, self.turn.tapped) = (Some(legal[index]), None);
            }
            if ui.key(Key::Space) && takes_input {
                self.act(ui, cx, self.play.game.throw());
            }
        }
        let (game, cursor) = (&self.play.game, legal.get(index).copied());
        let value = cursor.zip(game.scoring_dice()).map_or_else(String::new, |(row, dice)| {
            let points = phrases::points(ui, game.preview(row, dice).into());
            format!("{}, {points}", ui.name("row", row.name()))
        });
        let disabled = self.ending.is_some();
        let control = Control { value: &value, preferred: true, disabled, ..Control::new(label) };
        let entered = has_focus && ui.key(Key::Enter);
        let is_ringed = ui.place(rect, control).ringed;
        let marks = Marks {
            takes_input,
            selected: self.turn.tapped.or(cursor.filter(|_| is_ringed)),
            advised: match self.advised() {
                Some(Choice::Score(row)) => Some(row),
                _ => None,
            },
            latest: self.latest.as_ref().map(|(seat, row, _)| (*seat, *row)),
            worth: if cx.settings().true_worth { &self.turn.advice } else { &[] },
        };
        let by_touch = ui.press_in(rect).is_some_and(|press| press.by_touch);
        let chosen = marks.selected.or(cursor).filter(|_| entered);
        match scoreboard::update(ui, &mut self.sheet, rect, game, marks) {
            Some(row) if by_touch && self.turn.tapped != Some(row) => {
                self.turn.tapped = Some(row);
                ui.announce(self.prompt(ui));
            }
            clicked => clicked.or(chosen).into_iter().for_each(|row| self.score(ui, cx, row)),
        }
    }

    fn table(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout) {
        let (game, takes_input) = (&self.play.game, self.is_persons_turn());
        let advised = match self.advised().zip(game.dice()) {
            Some((Choice::Keep(keep), dice)) => dice.places_of(keep, game.held()),
            _ => Places::NONE,
        };
        let showing = Showing { look: look_of(cx.settings().dice_set), advised, takes_input };
        let clicked = self.table.update(ui, layout.table, game, showing);
        let typed = (0..5).find(|&place| ui.key(Key::Plain(char::from(b'1' + place as u8))));
        if let Some(place) = clicked.or(typed).filter(|_| takes_input) {
            self.turn.tapped = None;
            self.act(ui, cx, Action::Hold(self.play.game.held().toggled(place)));
        }

        let game = &self.play.game;
        if takes_input {
            let can_throw = game.check_throw().is_ok();
            let button = Button::new(ui.text("yatzy.throw")).gold().enabled(can_throw);
            let clicked = ui.button(layout.action, button);
            draw_throws_left(ui, layout.action, game.throws_left(), can_throw);
            if clicked {
                self.act(ui, cx, game.throw());
            }
        } else {
            let button = Button::new(ui.text("yatzy.skip")).icon("step-on");
            self.is_skipping |= ui.button(layout.action, button) || ui.key(Key::Plain('s'));
        }
    }

    /// What to do next.
    fn prompt(&self, ui: &Ui) -> String {
        let game = &self.play.game;
        if let Some((row, dice)) = self.turn.tapped.zip(game.scoring_dice()) {
            let points = phrases::points(ui, game.preview(row, dice).into());
            return ui.fill(
                "yatzy.tap-again",
                &[("row", &ui.name("row", row.name())), ("points", &points)],
            );
        }
        let key = match (game.dice(), game.throws_left()) {
            (None, _) => return self.latest.as_ref().map_or_else(String::new, |it| it.2.clone()),
            _ if !self.is_persons_turn() => return String::new(),
            (_, 0) => "yatzy.choose-row",
            _ if game.rule_set().rules().scores_held_only => "yatzy.hold-to-score",
            _ => "yatzy.hold-or-score",
        };
        ui.text(key).to_owned()
    }

    fn write(&mut self, ui: &mut Ui, cx: &mut Context, layout: &Layout) {
        let game = &self.play.game;
        let is_waiting = self.turn.wants_hint || !self.is_persons_turn();
        let progress = is_waiting.then(|| cx.solutions.get(game.rule_set()).err()).flatten();
        let (prompt, turn) = (self.prompt(ui), &self.turn);
        let (round, rounds) = (game.card().filled().len() + 1, game.rule_set().rules().rows.len());
        let title = ui.fill(
            "yatzy.turn",
            &[("name", &game.player().name), ("round", &round), ("rounds", &rounds)],
        );
        let unranked = phrases::unranked(ui, &self.play.standing.unranked);
        layout.write(ui, &mut self.words, &mut |ui, area| match progress {
            Some(share) => advice::progress(ui, area, share),
            None if turn.wants_hint && turn.tapped.is_none() => {
                ui.paragraph(area, &advice::hint(ui, &turn.advice), Style::TEXT, 0)
            }
            None => {
                let has_room = |area: &Rect, text: &str, more: i32| {
                    area.y + font::height(text, area.w) + more <= layout.message.bottom()
                };
                if has_room(area, &prompt, LINE) {
                    ui.label(area.cut_top(LINE, 0), &title, Style::HEADING.may_cut());
                }
                ui.paragraph(area, &prompt, Style::TEXT, 0);
                if has_room(area, &unranked, 0) {
                    ui.paragraph(area, &unranked, Style::DIM, 0);
                }
            }
        });
    }
}

fn faces(game: &Game, places: Places) -> String {
    let dice =
        game.dice().into_iter().flat_map(|dice| places.iter().map(move |place| dice.0[place]));
    dice.map(|die| die.pips().to_string()).collect::<Vec<_>>().join(" ")
}

fn held_text(ui: &Ui, game: &Game) -> String {
    let key = if game.held() == Places::NONE { "yatzy.none-held" } else { "yatzy.held" };
    ui.fill(key, &[("dice", &faces(game, game.held()))])
}

fn draw_throws_left(ui: &mut Ui, mut button: Rect, left: u8, can_throw: bool) {
    let (lamps, colour) =
        (button.cut_right(42, 0), if can_throw { Colour::INK } else { Colour::DIM });
    for lamp in 0..3 {
        let rect = lamps.pad(6, 0).column(lamp, 3, 0).centred(7, 7);
        ui.canvas.outline(rect, if lamp < usize::from(left) { 4 } else { 1 }, colour);
    }
}

fn more_menu(play: &YatzyPlay) -> Question {
    let (game, standing) = (&play.game, play.standing.clone());
    let (rule_set, seed, players) = (game.rule_set(), game.seed(), game.players().to_vec());
    let is_over = game.is_over();
    Question::new("game.yatzy", String::new())
        .answer("common.continue", |_, _| {})
        .answer("common.new-game", move |_, cx| start::new_yatzy(cx, rule_set, players.clone()))
        .answer("share.title", move |_, cx| match is_over {
            true => share::show(cx, Shared::Yatzy { rule_set, seed }),
            false => share::unfinished(cx, Shared::Yatzy { rule_set, seed }, &standing),
        })
        .answer("settings.title", |_, cx| cx.push(SettingsPage::default()))
        .answer("help.title", |_, cx| cx.push(Help::new(Some(Kind::Yatzy))))
}

impl Scene for YatzyGame {
    fn game(&self) -> Option<Kind> {
        Some(Kind::Yatzy)
    }

    fn resume(&mut self, cx: &mut Context) {
        let kept = cx.records.unfinished_yatzy().map(|kept| &kept.standing);
        if let Some(standing) = kept.filter(|it| it.id == self.play.standing.id) {
            self.play.standing = standing.clone();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        if !ui.is_inert() {
            for action in self.answer.take() {
                self.act(ui, cx, action);
            }
            self.move_computers(ui, cx);
            self.consult_solver(ui, cx);
        }
        let layout = Layout::new(ui, &self.play.game, ui.metrics.target.max(30));
        self.scoreboard(ui, cx, layout.scoreboard);
        match &mut self.ending {
            Some(ending) => ending.update(ui, cx, &layout, &self.play),
            None => {
                self.table(ui, cx, &layout);
                self.write(ui, cx, &layout);
            }
        }
        self.bar(ui, cx, layout.bar);
        match (&self.ending, self.cheer) {
            (Some(ending), _) => ending.celebrate(ui, &self.play.game),
            (None, Some((key, at))) => {
                effects::confetti(ui, ui.metrics.full, at);
                effects::banner(ui, layout.message, ui.text(key), at);
            }
            (None, None) => {}
        }
    }
}
