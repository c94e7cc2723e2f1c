//! The scene in which Yatzy is played.

mod controls;
mod message;

use super::advice;
use super::ending::Ending;
use super::layout::Layout;
use super::table::Table;
use crate::records::{Kind, Speed, Unranked, YatzyPlay};
use crate::scenes::parts::{effects, phrases};
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene, start};
use crate::ui::host::Sound;
use crate::ui::{Scroll, Ui};
use crate::yatzy::{Action, Advice, Choice, Move, Outcome, Places, Row, Situation, computer_move};
use message::{faces, held_text};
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
                if let Some(Choice::Score(row)) = self.advised() {
                    self.turn.cursor = Some(row);
                }
                if self.turn.wants_hint {
                    for line in advice::hint(ui, game, &self.turn.advice) {
                        ui.announce(line);
                    }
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
}

impl Scene for YatzyGame {
    fn game(&self) -> Option<Kind> {
        Some(Kind::Yatzy)
    }

    fn resume(&mut self, cx: &mut Context) {
        let kept = cx.records.standing(Kind::Yatzy);
        if let Some(standing) = kept.filter(|it| it.id == self.play.standing.id) {
            self.play.standing = standing.clone();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        if !ui.is_inert() {
            if self.ending.is_none() && start::leave_if_ended(cx, &self.play.standing) {
                return;
            }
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
                effects::cheer(ui, layout.message, ui.text(key), at);
            }
            (None, None) => {}
        }
    }
}
