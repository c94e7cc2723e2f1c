//! Making, opening and sending matches.

use super::code::{self, MOST_LOGS};
use super::log::Log;
use super::own_game::{self, marks_of};
use super::released::{self, SEARCHED_GAMES, new_seat};
use super::stored::{load, own_seat, store};
use super::{Attempt, Deal, Link, Match, PuzzleAnswer, table_of};
use crate::code::CodeError;
use crate::records::{
    Day, Detail, Entry, GameKind, Marks, MatchId, PersonId, Play, Records, Role, Score, Timestamp,
    Unranked,
};
use crate::words::{Language, Problem, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotSend {
    /// No friend could play the same.
    NoDeal,
    TooLong,
    /// Only the result of a released challenge is known.
    NoMoves,
}

impl Problem for CannotSend {
    fn describe(&self, language: Language) -> String {
        let text = match self {
            Self::NoDeal => Text::MatchCannot,
            Self::TooLong => Text::MatchTooLong,
            Self::NoMoves => Text::DetailsNoMoves,
        };
        language.text(text).into()
    }
}

/// Takes a seat in a match, if this device has none, and brings its log up to date.
fn join(records: &mut Records, game: &mut Match, role: Role, now: Timestamp) -> PersonId {
    let (person, role) =
        own_seat(records, game.id).unwrap_or_else(|| (new_seat(records, game), role));
    let mut log = game.log(person).cloned().unwrap_or_default();
    if log.steps.is_empty() {
        log.rename(records.my_name());
    }
    game.merge(person, log);
    if let Some((attempt, marks)) = own_game::latest(records, game) {
        follow(game, person, &attempt, marks);
    }
    store(records, game, person, role, false, now);
    person
}

/// If the log has gone another way than this device's game, both are told, and the fork is marked.
fn follow(game: &mut Match, person: PersonId, attempt: &Attempt, marks: Marks) {
    let mut log = game.log(person).cloned().unwrap_or_default();
    if !log.follow(&game.deal, person, attempt, marks) {
        let name = log.name().to_owned();
        log = Log::default();
        log.rename(&name);
        log.follow(&game.deal, person, attempt, marks);
    }
    game.merge(person, log);
}

pub fn new_id(records: &mut Records) -> MatchId {
    MatchId::of_text(&records.new_info().id)
}

/// Makes a match, unless a friend's link has brought it already.
pub fn host(records: &mut Records, id: MatchId, deal: Deal, now: Timestamp) {
    let mut game = load(records, id).unwrap_or(Match { id, day: None, deal, logs: Vec::new() });
    join(records, &mut game, Role::Host, now);
}

/// A match that no one has moved in.
pub fn create(records: &mut Records, deal: Deal, now: Timestamp) -> MatchId {
    let id = new_id(records);
    host(records, id, deal, now);
    id
}

/// The match of everyone who plays a day's game.
pub fn daily(records: &mut Records, day: Day, kind: GameKind, now: Timestamp) -> Option<MatchId> {
    let id = MatchId::of_day(day, kind);
    let fresh =
        || Some(Match { id, day: Some(day), deal: Deal::of_day(day, kind)?, logs: Vec::new() });
    let mut game = load(records, id).or_else(fresh)?;
    join(records, &mut game, Role::Host, now);
    Some(id)
}

/// The match of a finished game. A deal that was sent before leads to the attempt that counts.
pub fn of_entry(
    records: &mut Records,
    entry: &Entry,
    seat: usize,
    now: Timestamp,
) -> Result<MatchId, CannotSend> {
    if let Some(id) = entry.info.match_id.filter(|&id| load(records, id).is_some()) {
        return Ok(id);
    }
    if let Some(day) = entry.info.daily {
        return daily(records, day, entry.kind(), now).ok_or(CannotSend::NoDeal);
    }
    let (deal, attempt) = deal_and_attempt(records, entry, seat).ok_or(CannotSend::NoDeal)?;
    if let Some(mut game) = released::match_sent_before(records, &deal) {
        if own_seat(records, game.id).is_none() {
            released::join_with_earlier_game(records, &mut game);
            join(records, &mut game, Role::Host, now);
        }
        return Ok(game.id);
    }
    let mut marks = marks_of(&entry.info);
    marks.practice |= was_played_before(records, entry, seat, &deal);
    let name = entry.names()[seat].clone();
    let person = match name.person {
        Some(person) => records.link_id_of(person),
        None if entry.lone_seat() == Some(seat) => records.my_link_id(),
        None => PersonId::of_guest(&format!("{} {seat}", entry.id())),
    };
    let mut log = Log::default();
    if !name.is_placeholder() {
        log.rename(&name.text);
    }
    Ok(keep_finished(records, deal, (person, log), &attempt, marks, now))
}

/// A seed, a code, a file or a level can give one deal twice.
/// So does an undone loss, which has its own mark.
fn was_played_before(records: &Records, entry: &Entry, seat: usize, deal: &Deal) -> bool {
    let is_given =
        [Unranked::Seed, Unranked::Code, Unranked::File].iter().any(|it| entry.info.has(it));
    let follows_loss = entry.mines().is_some() && entry.info.has(&Unranked::Undo);
    let earlier =
        records.history().every_game().rev().skip_while(|it| it.id() != entry.id()).skip(1);
    let mut deals =
        earlier.take(SEARCHED_GAMES).filter_map(|it| deal_and_attempt(records, it, seat));
    let is_level = matches!(deal, Deal::Hunt(field) if field.level().is_some());
    (is_given || is_level) && !follows_loss && deals.any(|(earlier, _)| earlier == *deal)
}

fn keep_finished(
    records: &mut Records,
    deal: Deal,
    (person, named): (PersonId, Log),
    attempt: &Attempt,
    marks: Marks,
    now: Timestamp,
) -> MatchId {
    let logs = vec![(person, Log::default())];
    let unnamed = Match { id: MatchId::of_number(0), day: None, deal, logs };
    let id =
        MatchId::of_text(&code::write(&Link { game: unnamed.clone(), is_answer: false }).to_text());
    let mut game =
        load(records, id).unwrap_or(Match { id, logs: vec![(person, named)], ..unnamed });
    let mut log = game.log(person).cloned().unwrap_or_default();
    log.follow(&game.deal, person, attempt, marks);
    game.merge(person, log);
    store(records, &game, person, Role::Host, false, now);
    id
}

fn deal_and_attempt(records: &Records, entry: &Entry, seat: usize) -> Option<(Deal, Attempt)> {
    if !entry.can_be_sent() {
        return None;
    }
    Some(match &entry.detail {
        Detail::Mines(_) => {
            let game = records.mines_game(entry).filter(|_| seat == 0)?.with_safe_start();
            let board = game.board().filter(|board| board.first().is_some())?.clone();
            (Deal::Mines { board, flag_wins: game.flag_wins() }, Attempt::Mines(game))
        }
        Detail::Yatzy(_) => {
            let game = records.yatzy_game(entry)?.of_seat(seat)?;
            let deal = Deal::Yatzy {
                rules: *game.rules(),
                seed: game.seed(),
                seat: Some(game.first_dice()).filter(|_| game.player().computer.is_none())?,
                has_own_dice: false,
            };
            (deal, Attempt::Yatzy(game))
        }
        Detail::Hunt(_) => {
            let game = records.hunt_game(entry).filter(|_| seat == 0)?;
            (Deal::Hunt(game.field().clone()), Attempt::Hunt(game))
        }
    })
}

impl Entry {
    pub fn can_be_sent(&self) -> bool {
        self.has_replay
            && !self.is_abandoned()
            && !self.info.has(&Unranked::RealDice)
            && !self.mines().is_some_and(|game| game.is_lucky)
    }
}

/// Notes the answer to a puzzle: in the match that asked it, or else in a new one.
pub fn note_answer(
    records: &mut Records,
    id: Option<MatchId>,
    deal: Deal,
    answer: PuzzleAnswer,
    now: Timestamp,
) -> Option<MatchId> {
    let Deal::Puzzle(puzzle) = deal.clone() else {
        return None;
    };
    let attempt = Attempt::Puzzle { puzzle, answer: Some(answer) };
    let Some(id) = id else {
        let mut log = Log::default();
        log.rename(records.my_name());
        let own = (records.my_link_id(), log);
        return Some(keep_finished(records, deal, own, &attempt, Marks::default(), now));
    };
    note_attempt(records, id, &attempt, Marks::default(), now).map(|()| id)
}

/// Adds a game that has ended to its match, if it has one.
pub fn note_ending(records: &mut Records, play: &Play, now: Timestamp) {
    if let Some(id) = own_game::id_of(play.info(), play.kind()) {
        note_attempt(records, id, &Attempt::of_play(play), marks_of(play.info()), now);
    }
}

fn note_attempt(
    records: &mut Records,
    id: MatchId,
    attempt: &Attempt,
    marks: Marks,
    now: Timestamp,
) -> Option<()> {
    let mut game = load(records, id)?;
    let (person, role) = own_seat(records, id)?;
    follow(&mut game, person, attempt, marks);
    store(records, &game, person, role, false, now);
    Some(())
}

/// Merges a link in, and joins its match.
pub fn open(records: &mut Records, link: Link, now: Timestamp) -> Result<MatchId, CodeError> {
    let link = released::recognised(records, link, now);
    let id = link.game.id;
    // No place on earth is further ahead.
    if link.game.day.is_some_and(|day| day > now.day(0).plus(1)) {
        return Err(CodeError::LaterDay);
    }
    let known = load(records, id);
    // A link brings a day's field along, so a new one is checked against the day.
    let kind = link.game.deal.kind();
    let of_the_day =
        link.game.day.filter(|_| known.is_none()).and_then(|it| Deal::of_day(it, kind));
    let mut game = known.unwrap_or(Match { logs: Vec::new(), ..link.game.clone() });
    if *of_the_day.as_ref().unwrap_or(&game.deal) != link.game.deal {
        return Err(CodeError::OtherDeal);
    }
    if own_seat(records, id).is_some() {
        // What has been played here is compared with the link too.
        join(records, &mut game, Role::Guest, now);
    }
    let released_seat = released::challenge_seat(records, &game);
    for (person, log) in link.game.logs {
        let role = match own_seat(records, id) {
            Some((own, role)) if own == person => role,
            None if records.is_me(person) || released_seat == Some(person) => Role::Guest,
            _ => Role::Friend,
        };
        let before = game.log(person).map(|known| known.steps.clone());
        game.merge(person, log.clone());
        let stands = game.log(person).is_some_and(|merged| merged.steps == log.steps);
        if role != Role::Friend && stands && before.is_some_and(|before| before != log.steps) {
            own_game::discard(records, id);
        }
        // A log that comes back in someone's link has been sent.
        store(records, &game, person, role, stands && role != Role::Friend, now);
    }
    if own_seat(records, id).is_none() {
        released::join_with_earlier_game(records, &mut game);
        join(records, &mut game, Role::Guest, now);
    }
    Ok(id)
}

/// Makes matches of the unfinished games that answer a challenge.
pub fn take_in_released_games(records: &mut Records, now: Timestamp) {
    for mut play in records.current().unfinished.clone() {
        let link = play.info_mut().released_challenge.take().map(|code| Link::read(&code));
        if let Some(Ok(link)) = link {
            let link = released::recognised(records, link, now);
            play.info_mut().match_id = Some(link.game.id);
            records.keep(play);
            let _ = open(records, link, now);
        }
    }
}

/// Forgets a match. Its link would bring it back, so a game that has been seen stays as its attempt.
pub fn remove(records: &mut Records, id: MatchId) {
    if own_game::unfinished(records, id)
        .is_some_and(|it| !it.is_started() && !it.info().was_helped())
    {
        own_game::discard(records, id);
    }
    records.delete_match(id);
}

/// The code of all that is to be sent now. `name` stands in for the player's own.
pub fn send(
    records: &mut Records,
    id: MatchId,
    name: Option<&str>,
    now: Timestamp,
) -> Result<String, CannotSend> {
    let mut game = load(records, id).ok_or(CannotSend::NoMoves)?;
    let person = join(records, &mut game, Role::Guest, now);
    let role = own_seat(records, id).map_or(Role::Guest, |(_, role)| role);
    let mut own = game.log(person).cloned().unwrap_or_default();
    own.rename(name.unwrap_or(if records.is_me(person) { records.my_name() } else { "" }));
    game.merge(person, own.clone());

    let mut logs = vec![(person, own)];
    if game.deal.kind() == GameKind::Yatzy {
        logs.extend(best_others(records, &game, person));
    }
    let is_answer = role == Role::Guest && game.day.is_none();
    let code = Link { game: Match { logs, ..game.clone() }, is_answer }.code();
    store(records, &game, person, role, code.is_some(), now);
    code.ok_or(CannotSend::TooLong)
}

/// The finished by their scores, and then those who have the most points so far.
fn best_others(records: &Records, game: &Match, own: PersonId) -> Vec<(PersonId, Log)> {
    let order = table_of(records, game.id).map(|table| table.standings).unwrap_or_default();
    let points_so_far = |person| match game.attempt(person) {
        Some(Attempt::Yatzy(so_far)) => so_far.card().total(),
        _ => 0,
    };
    let mut others: Vec<_> = order.into_iter().filter(|it| it.person != own).collect();
    others.sort_by_cached_key(|it| {
        (it.score == Score::Unfinished, std::cmp::Reverse(points_so_far(it.person)))
    });
    let logs = others.into_iter().filter_map(|it| Some((it.person, game.log(it.person)?.clone())));
    logs.take(MOST_LOGS - 1).collect()
}
