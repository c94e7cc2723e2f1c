//! The ways into a game.

use super::mines::{MinesGame, MinesMenu};
use super::parts::page::GAP;
use super::question::Question;
use super::yatzy::Scorepad;
use super::yatzy::{YatzyGame, seated};
use super::{Context, Message};
use crate::job::finish;
use crate::mines::{self, Spec, TooDense, no_guess_board};
use crate::records::Challenge;
use crate::records::Settings;
use crate::records::{Day, GameKind, MinesPlay, Play, Shared, Slot, Unranked, YatzyPlay};
use crate::session::{MinesSession, YatzySession};
use crate::ui::{Art, Button, Rect, Ui};
use crate::words::Text;
use crate::yatzy::{self, Player, Rules};

#[derive(Clone, Debug)]
pub enum NewGame {
    Mines {
        spec: Spec,
        no_guess: bool,
    },
    Yatzy {
        rules: Rules,
        players: Vec<Player>,
        real_dice: bool,
    },
    /// A board or dice that could be known, for this reason.
    Given {
        shared: Shared,
        reason: Unranked,
    },
    /// A replay as far as it has been shown.
    From(Box<mines::Game>),
    /// The same as a friend has played.
    Challenge(Box<Challenge>),
    /// Today's.
    Daily(GameKind),
}

impl NewGame {
    pub fn by_settings(cx: &Context, kind: GameKind) -> Self {
        let settings = cx.settings();
        match kind {
            GameKind::Mines => Self::Mines { spec: settings.spec(), no_guess: settings.no_guess },
            GameKind::Yatzy => {
                let Settings { rules, real_dice, .. } = *settings;
                let mut players = settings.players.clone();
                players.retain(|player| player.computer.is_none() || !real_dice);
                players.resize(players.len().max(1), Player::default());
                Self::Yatzy { rules, players: seated(cx, &rules, &players), real_dice }
            }
        }
    }

    /// The same table again. After a finished game the first turn passes on.
    pub fn like(game: &yatzy::Game) -> Self {
        let players =
            if game.is_over() { game.players_for_rematch() } else { game.players().to_vec() };
        Self::Yatzy { rules: *game.rules(), players, real_dice: game.has_real_dice() }
    }
}

pub fn resume(cx: &mut Context, play: Play) {
    match play {
        Play::Mines(play) => cx.play(MinesGame::new(MinesSession::resume(play))),
        Play::Yatzy(play) => open_yatzy(cx, YatzySession::resume(play)),
    }
}

fn open_yatzy(cx: &mut Context, session: YatzySession) {
    if session.game().has_real_dice() {
        cx.play(Scorepad::new(session));
    } else {
        cx.play(YatzyGame::new(session));
    }
}

/// Whether an unfinished game is the one that would be given again.
fn is_game_of(play: &Play, shared: &Shared) -> bool {
    match (play, shared) {
        (Play::Mines(play), Shared::Mines(board)) => play.game.board() == Some(board),
        (Play::Yatzy(play), Shared::Yatzy { rules, seed, .. }) => {
            play.game.rules() == rules && play.game.seed() == *seed
        }
        _ => false,
    }
}

/// Starts a game, after asking if that would end one that has begun.
pub fn after_asking(cx: &mut Context, game: NewGame) {
    let kind = match &game {
        // These take no game's place, or one that can be brought back.
        NewGame::Mines { .. } | NewGame::Daily(_) | NewGame::Challenge(_) => {
            return begin(cx, game);
        }
        NewGame::From(_) => GameKind::Mines,
        NewGame::Yatzy { .. } => GameKind::Yatzy,
        NewGame::Given { shared, .. } => shared.kind(),
    };
    let Some(old) = cx.records.unfinished(kind, Slot::Ordinary).cloned() else {
        return begin(cx, game);
    };
    if let NewGame::Given { shared, reason } = &game
        && *reason != Unranked::Retry
        && old.info().has(reason)
        && is_game_of(&old, shared)
    {
        return resume(cx, old);
    }
    if !old.is_started() {
        return begin(cx, game);
    }
    let text = match kind {
        GameKind::Mines => Text::StartReplacesMines,
        GameKind::Yatzy => Text::StartReplacesYatzy,
    };
    let question = Question::new(Text::StartTitle, cx.language().text(text).to_owned());
    cx.push(question.answer(Text::StartAnyway, Message::StartAnyway(game)).or_cancel());
}

pub fn begin(cx: &mut Context, game: NewGame) {
    let play = match game {
        NewGame::Mines { spec, no_guess } if no_guess && TooDense::check(spec).is_err() => {
            return cx.play(MinesMenu::default());
        }
        NewGame::Mines { spec, no_guess } => Play::Mines(deal_mines(cx, spec, no_guess)),
        NewGame::Yatzy { rules, players, real_dice: true } => {
            let mut info = cx.records.new_info();
            info.unrank(Unranked::RealDice);
            Play::Yatzy(YatzyPlay::new(info, yatzy::Game::with_real_dice(rules, players)))
        }
        NewGame::Yatzy { rules, players, real_dice: false } => {
            let (seed, info) = cx.deal(GameKind::Yatzy);
            Play::Yatzy(YatzyPlay::new(info, yatzy::Game::new(rules, players, seed)))
        }
        NewGame::Given { shared, reason } => given(cx, shared, reason),
        NewGame::From(game) => {
            let mut info = cx.records.new_info();
            info.unrank(Unranked::Retry);
            let (millis, clicks) = (game.last_move_at(), game.moves().len() as u32);
            Play::Mines(MinesPlay { millis, clicks, ..MinesPlay::new(info, *game, 0, false) })
        }
        NewGame::Challenge(challenge) => match answer_to(cx, &challenge) {
            Some(play) => play,
            None => return,
        },
        NewGame::Daily(kind) => match daily(cx, kind) {
            Ok(play) => play,
            Err(problem) => return cx.complain(&problem),
        },
    };
    let now = cx.moment();
    match play {
        Play::Mines(play) => {
            let session = MinesSession::start(play, &mut cx.records, now);
            cx.play(MinesGame::new(session));
        }
        Play::Yatzy(play) => {
            let session = YatzySession::start(play, &mut cx.records, now);
            open_yatzy(cx, session);
        }
    }
}

pub fn deal_mines(cx: &mut Context, spec: Spec, no_guess: bool) -> MinesPlay {
    let (seed, info) = cx.deal(GameKind::Mines);
    let Settings { grade, flag_wins, .. } = *cx.settings();
    let is_lucky = cx.settings().is_lucky && !no_guess;
    // With mines that move, a win by flags would not replay.
    let game = mines::Game::new(spec, flag_wins && !is_lucky);
    MinesPlay { grade, is_lucky, ..MinesPlay::new(info, game, seed, no_guess) }
}

fn given(cx: &mut Context, shared: Shared, reason: Unranked) -> Play {
    let no_guess = reason == Unranked::Daily;
    let mut info = cx.records.new_info();
    info.unrank(reason);
    match shared {
        Shared::Mines(board) => {
            let game = mines::Game::on_board(board, cx.settings().flag_wins);
            Play::Mines(MinesPlay::new(info, game, 0, no_guess))
        }
        Shared::Yatzy { rules, seed, mut players } => {
            players.resize(players.len().max(1), Player::default());
            let game = yatzy::Game::new(rules, seated(cx, &rules, &players), seed);
            Play::Yatzy(YatzyPlay::new(info, game))
        }
    }
}

/// The day's game is the same game whoever sends it, so this can be the day's first attempt too.
fn answer_to(cx: &mut Context, challenge: &Challenge) -> Option<Play> {
    let mut play = challenge.play(cx.records.new_info(), &cx.own_name())?;
    let (day, kind) = (cx.today(), play.kind());
    let is_attempted = cx.records.history().daily_result(day, kind).is_some()
        || cx.records.current().daily_attempt(day, kind).is_some();
    if !is_attempted && daily_deal(day, kind).is_ok_and(|deal| is_game_of(&play, &deal)) {
        play.info_mut().daily = Some(day);
    }
    Some(play)
}

fn daily_deal(day: Day, kind: GameKind) -> Result<Shared, TooDense> {
    Ok(match kind {
        GameKind::Mines => {
            let (first, seed) = day.mines_deal();
            // A Medium board takes well under a millisecond.
            Shared::Mines(finish(no_guess_board(Day::DAILY_BOARD, first, seed))?)
        }
        GameKind::Yatzy => {
            Shared::Yatzy { rules: Day::DAILY_RULES, seed: day.yatzy_seed(), players: Vec::new() }
        }
    })
}

/// Only the first attempt goes in the calendar. It takes the place of unfinished practice, and of
/// earlier days' games that were never begun.
fn daily(cx: &mut Context, kind: GameKind) -> Result<Play, TooDense> {
    let day = cx.today();
    let shared = daily_deal(day, kind)?;
    for old in cx.records.current().unfinished.clone() {
        let is_attempt = old.info().daily.is_some() && old.is_started();
        if old.kind() == kind && old.info().slot() == Slot::Daily && !is_attempt {
            cx.records.give_up(old.id(), cx.timestamp());
        }
    }
    let mut play = given(cx, shared, Unranked::Daily);
    if cx.records.history().daily_result(day, kind).is_none() {
        play.info_mut().daily = Some(day);
    }
    Ok(play)
}

/// A game menu's Start, and Continue if there is a game to continue.
pub fn buttons(ui: &mut Ui, cx: &mut Context, mut rect: Rect, kind: GameKind, can_start: bool) {
    let unfinished = cx.records.unfinished(kind, Slot::Ordinary);
    let resume_at = unfinished.is_some().then(|| rect.cut_right(rect.w / 2 - 2, GAP));
    let mut start = Button::new(Text::CommonStart).enabled(can_start);
    let mut go_on = Button::new(Text::CommonContinue).icon(Art::Right);
    if unfinished.is_some_and(Play::is_started) {
        go_on = go_on.primary();
    } else {
        start = start.primary();
    }
    if ui.button(rect, start) {
        after_asking(cx, NewGame::by_settings(cx, kind));
    }
    if resume_at.is_some_and(|at| ui.button(at, go_on))
        && let Some(play) = cx.records.unfinished(kind, Slot::Ordinary).cloned()
    {
        resume(cx, play);
    }
}
