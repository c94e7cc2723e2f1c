//! The ways into a game.

use super::mines::{MinesGame, MinesMenu};
use super::parts::page::GAP;
use super::question::Question;
use super::yatzy::{YatzyGame, seated};
use super::{Context, open};
use crate::job::finish;
use crate::mines::{self, Spec, TooDense, no_guess_board, no_guess_limit};
use crate::records::{Day, Kind, MinesPlay, Shared, Standing, Unranked, YatzyPlay};
use crate::ui::{Button, Rect, Ui};
use crate::yatzy::{self, Player, RuleSet};

pub fn at_launch(cx: &mut Context) {
    let left_open = cx.settings().on_screen.filter(|_| cx.launch.abilities.restarts);
    if let Some(code) = cx.launch.code.take() {
        open::paste(cx, &code);
    } else if let Some(kind) = cx.launch.start {
        if !resume(cx, kind) {
            new_game(cx, kind);
        }
    } else if left_open == Some(Kind::Mines) {
        // The player did not ask for it just now, so the timer waits.
        if let Some(play) = cx.records.unfinished_mines().cloned() {
            cx.play(MinesGame::resumed(play).covered());
        }
    } else if let Some(kind) = left_open {
        resume(cx, kind);
    }
}

pub fn can_resume(cx: &Context, kind: Kind) -> bool {
    cx.records.standing(kind).is_some()
}

/// Returns whether there was a game to resume.
pub fn resume(cx: &mut Context, kind: Kind) -> bool {
    match (kind, cx.records.unfinished_mines(), cx.records.unfinished_yatzy()) {
        (Kind::Mines, Some(play), _) => cx.play(MinesGame::resumed(play.clone())),
        (Kind::Yatzy, _, Some(play)) => cx.play(YatzyGame::new(play.clone())),
        _ => return false,
    }
    true
}

/// Starts a game by the current settings.
pub fn new_game(cx: &mut Context, kind: Kind) {
    let settings = cx.settings().clone();
    match kind {
        Kind::Mines => match too_dense(settings.spec(), settings.no_guess) {
            Some(_) => cx.play(MinesMenu::default()),
            None => new_mines(cx, settings.spec(), settings.no_guess),
        },
        Kind::Yatzy => new_yatzy(cx, settings.rules, seated(cx, &settings.players)),
    }
}

pub fn too_dense(spec: Spec, no_guess: bool) -> Option<TooDense> {
    let most = no_guess_limit(spec.size());
    (no_guess && spec.mines() > most).then_some(TooDense { most })
}

pub fn new_mines(cx: &mut Context, spec: Spec, no_guess: bool) {
    let (seed, standing) = cx.deal(Kind::Mines);
    let game = mines::Game::new(spec, cx.settings().flag_wins);
    play_mines(cx, MinesPlay::new(standing, game, seed, no_guess));
}

pub fn new_yatzy(cx: &mut Context, rules: RuleSet, players: Vec<Player>) {
    let (seed, standing) = cx.deal(Kind::Yatzy);
    play_yatzy(cx, YatzyPlay { standing, game: yatzy::Game::new(rules, players, seed) });
}

pub fn play_mines(cx: &mut Context, play: MinesPlay) {
    cx.records.abandon(Kind::Mines, cx.timestamp());
    cx.records.keep_mines(&play);
    cx.play(MinesGame::new(play));
}

fn play_yatzy(cx: &mut Context, play: YatzyPlay) {
    cx.records.abandon(Kind::Yatzy, cx.timestamp());
    cx.records.keep_yatzy(&play);
    cx.play(YatzyGame::new(play));
}

/// Whether starting another game of this kind would end one that has begun.
pub fn is_under_way(cx: &Context, kind: Kind) -> bool {
    match kind {
        Kind::Mines => cx.records.unfinished_mines().is_some_and(|it| it.game.is_started()),
        Kind::Yatzy => cx.records.unfinished_yatzy().is_some_and(|it| !it.game.moves().is_empty()),
    }
}

/// Starts a game whose board or dice are given, after asking if that would end another.
pub fn given(cx: &mut Context, shared: Shared, reason: Unranked, daily: Option<Day>) {
    let (kind, is_unfinished) = match &shared {
        Shared::Mines(board) => (
            Kind::Mines,
            cx.records.unfinished_mines().is_some_and(|play| {
                play.game.board() == Some(board) && play.standing.unranked.contains(&reason)
            }),
        ),
        Shared::Yatzy { rule_set, seed } => (
            Kind::Yatzy,
            cx.records.unfinished_yatzy().is_some_and(|play| {
                (play.game.rule_set(), play.game.seed()) == (*rule_set, *seed)
                    && play.standing.unranked.contains(&reason)
            }),
        ),
    };
    if is_unfinished && reason != Unranked::Retry {
        resume(cx, kind);
    } else {
        after_asking(cx, kind, move |cx| begin(cx, &shared, reason, daily));
    }
}

/// Starts a game, after asking if that would end one that has begun.
pub fn after_asking(cx: &mut Context, kind: Kind, start: impl Fn(&mut Context) + 'static) {
    if !is_under_way(cx, kind) {
        return start(cx);
    }
    let text = cx.language().name("start.replaces", kind.name()).to_owned();
    cx.push(
        Question::new("start.title", text)
            .answer("start.anyway", move |_, cx| start(cx))
            .or_cancel(),
    );
}

fn begin(cx: &mut Context, shared: &Shared, reason: Unranked, daily: Option<Day>) {
    let mut standing = cx.records.new_standing();
    standing.unrank(reason);
    standing.daily = daily;
    match *shared {
        Shared::Mines(ref board) => {
            let game = mines::Game::on_board(board.clone(), cx.settings().flag_wins);
            play_mines(cx, MinesPlay::new(standing, game, 0, reason == Unranked::Daily));
        }
        Shared::Yatzy { rule_set, seed } => {
            let game = yatzy::Game::new(rule_set, seated(cx, &[Player::default()]), seed);
            play_yatzy(cx, YatzyPlay { standing, game });
        }
    }
}

/// Only the first attempt goes in the calendar.
pub fn daily(cx: &mut Context, kind: Kind) {
    let day = cx.today();
    let shared = match kind {
        Kind::Mines => {
            let (first, seed) = day.mines_deal();
            // A Medium board takes well under a millisecond.
            match finish(no_guess_board(Day::DAILY_BOARD, first, seed)) {
                Ok(board) => Shared::Mines(board),
                Err(problem) => return cx.complain(&problem),
            }
        }
        Kind::Yatzy => Shared::Yatzy { rule_set: Day::DAILY_RULES, seed: day.yatzy_seed() },
    };
    let is_first = cx.records.history().daily_result(day, kind).is_none();
    given(cx, shared, Unranked::Daily, is_first.then_some(day));
}

/// A game menu's Start, and Continue if there is a game to continue.
pub fn buttons(ui: &mut Ui, cx: &mut Context, mut rect: Rect, kind: Kind, can_start: bool) {
    let resume_at = can_resume(cx, kind).then(|| rect.cut_right(rect.w / 2 - 2, GAP));
    let start = Button::new(ui.text("common.start")).enabled(can_start);
    let button = Button::new(ui.text("common.continue")).icon("right");
    let (start, button) = match is_under_way(cx, kind) {
        true => (start, button.primary()),
        false => (start.primary(), button),
    };
    if ui.button(rect, start) {
        // A new game of Minesweeper comes without a question, but a daily one has one attempt.
        match kind == Kind::Yatzy || cx.records.standing(kind).is_some_and(|it| it.daily.is_some())
        {
            true => after_asking(cx, kind, move |cx| new_game(cx, kind)),
            false => new_game(cx, kind),
        }
    }
    if resume_at.is_some_and(|at| ui.button(at, button)) {
        resume(cx, kind);
    }
}

/// Closes a game that another running copy has ended, since that ending stands. Returns whether it did.
pub fn leave_if_ended(cx: &mut Context, standing: &Standing) -> bool {
    let is_kept = Kind::ALL
        .iter()
        .any(|&kind| cx.records.standing(kind).is_some_and(|it| it.id == standing.id));
    let is_ended = !is_kept && cx.records.history().find(&standing.id).is_some();
    if is_ended {
        cx.toasts.warn(cx.language().text("start.ended-elsewhere").to_owned());
        cx.back();
    }
    is_ended
}
