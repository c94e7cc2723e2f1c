//! This device's own game in a match. It is played like any other, and its log follows it.

use super::stored::{load, own_seat};
use super::{Attempt, Match};
use crate::records::{
    Detail, Entry, GameInfo, GameKind, HuntPlay, Marks, MatchId, MinesPlay, Origin, Play, Records,
    Score, Unranked, YatzyPlay,
};

/// A first attempt at a daily game belongs to that day's match, whether or not anyone has sent it.
pub fn id_of(info: &GameInfo, kind: GameKind) -> Option<MatchId> {
    info.match_id.or(info.daily.map(|day| MatchId::of_day(day, kind)))
}

pub(super) fn marks_of(info: &GameInfo) -> Marks {
    let is_daily_practice = info.origin == Origin::Daily && info.daily.is_none();
    Marks {
        hint: info.has(&Unranked::Hint) || info.has(&Unranked::TrueWorth),
        undo: info.has(&Unranked::Undo),
        practice: info.has(&Unranked::Retry) || is_daily_practice,
        forked: false,
    }
}

pub(super) fn unfinished(records: &Records, id: MatchId) -> Option<&Play> {
    records.current().unfinished.iter().rfind(|play| id_of(play.info(), play.kind()) == Some(id))
}

pub(super) fn attempt_in(records: &Records, entry: &Entry, seat: usize) -> Option<Attempt> {
    match entry.detail {
        Detail::Mines(_) => records.mines_game(entry).map(Attempt::Mines),
        Detail::Yatzy(_) => records.yatzy_game(entry)?.of_seat(seat).map(Attempt::Yatzy),
        Detail::Hunt(_) => records.hunt_game(entry).map(Attempt::Hunt),
    }
}

/// What has been played here that the match's log may lack.
pub(super) fn latest(records: &Records, game: &Match) -> Option<(Attempt, Marks)> {
    if let Some(play) = unfinished(records, game.id) {
        return Some((Attempt::of_play(play), marks_of(play.info())));
    }
    // An ending is added to its log as it happens, unless it came before the match.
    if own_seat(records, game.id).is_some() {
        return None;
    }
    let mut games = records.history().every_game();
    let entry = games.rfind(|entry| id_of(&entry.info, entry.kind()) == Some(game.id))?;
    Some((attempt_in(records, entry, 0)?, marks_of(&entry.info)))
}

/// For when another device has played this seat further. The game is made anew from that log.
pub(super) fn discard(records: &mut Records, id: MatchId) {
    if let Some(play) = unfinished(records, id).map(|play| play.id().to_owned()) {
        records.discard(&play);
    }
}

/// The game to play on, from where it was left. `None` once it is over, and for a puzzle.
pub fn own_play(records: &mut Records, id: MatchId, stand_in_name: &str) -> Option<Play> {
    if let Some(play) = unfinished(records, id) {
        return Some(play.clone());
    }
    let game = load(records, id)?;
    let (person, _) = own_seat(records, id)?;
    let log = game.log(person)?;
    let attempt = game.attempt(person).filter(|it| it.score() == Score::Unfinished)?;
    let origin = if game.day.is_some() { Origin::Daily } else { Origin::Match };
    let mut info = GameInfo { match_id: Some(id), ..records.new_info().with_origin(origin) };
    let kind = game.deal.kind();
    info.daily = game.day.filter(|&day| records.history().daily_result(day, kind).is_none());
    let marks = log.marks();
    for (is_so, reason) in [
        (marks.hint, Unranked::Hint),
        (marks.undo, Unranked::Undo),
        (marks.practice, Unranked::Retry),
    ] {
        if is_so {
            info.unrank(reason);
        }
    }
    match attempt {
        Attempt::Mines(so_far) => Some(MinesPlay::midway(info, so_far, game.day.is_some()).into()),
        Attempt::Yatzy(mut so_far) => {
            let names = [records.my_name(), log.name(), stand_in_name];
            so_far.rename_player(0, names.into_iter().find(|name| !name.is_empty()).unwrap_or(""));
            Some(YatzyPlay::new(info, so_far).into())
        }
        Attempt::Hunt(so_far) => Some(HuntPlay::new(info, so_far).into()),
        Attempt::Puzzle { .. } => None,
    }
}
