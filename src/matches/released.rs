//! Release 2's challenges, which open as matches. Frozen: they are only ever read.
//!
//! A challenge was one person's whole game. The journal kept only results, under a digest of the deal.

use super::code::{pop_wide, read_puzzle};
use super::keeping::{SEARCHED_GAMES, load, new_seat, open};
use super::log::Log;
use super::own_game::{attempt_in, marks_of};
use super::{Attempt, Deal, Link, Match, PuzzleAnswer, Standing, Table, Turn};
use crate::chance::Chance;
use crate::code::{self, CodeKind, Digits};
use crate::mines::{self, Action, Board, Face, Size, State};
use crate::records::{
    ChallengeResult, GameKind, MAX_NAME_CHARS, Marks, MatchId, PersonId, Records, Timestamp,
    row_of_code,
};
use crate::share::{FIRST_RULES, Shared, rules_code};
use crate::yatzy::{self, Places, Player};
use std::collections::BTreeMap;

fn digest(text: &str) -> u32 {
    text.bytes().fold(0, |sum, byte| Chance::stream(sum, byte.into()).next_u64()) as u32
}

fn digest_of(deal: &Deal) -> u32 {
    digest(&match *deal {
        Deal::Mines { ref board, .. } => mines::write_code(board),
        Deal::Yatzy { rules, seed, seat, .. } => {
            let code = match FIRST_RULES.iter().position(|first| *first == rules) {
                Some(place) => {
                    let mut number = Digits(seed.into());
                    number.push(place, FIRST_RULES.len());
                    code::write(CodeKind::Yatzy, &number)
                }
                None => Shared::Yatzy { rules, seed, players: vec![Player::default()] }.code(),
            };
            format!("{code}{seat}")
        }
        Deal::Hunt(ref field) => crate::share::Shared::Hunt(field.clone()).code(),
        Deal::Puzzle(ref puzzle) => mines::write_position(&puzzle.position),
    })
}

fn match_of(digest: u32) -> MatchId {
    MatchId::of_text(&format!("challenge {digest}"))
}

fn person_of(digest: u32, stamp: u32) -> PersonId {
    PersonId::of_guest(&format!("{digest} {stamp}"))
}

pub fn read(mut number: Digits) -> Option<Link> {
    let number = &mut number;
    let kind = number.pop(8);
    let stamp = number.pop(1 << 20) as u32;
    let marks = Marks { hint: number.pop(2) == 1, ..Marks::default() };
    let letter = |number: &mut Digits| char::from_u32(number.pop(char::MAX as usize + 1) as u32);
    let name: String =
        (0..number.pop(MAX_NAME_CHARS + 1)).map(|_| letter(number)).collect::<Option<_>>()?;
    let (deal, attempt) = match kind {
        0 => read_mines(number)?,
        1 => read_yatzy(number)?,
        2 => {
            let puzzle = read_puzzle(number)?;
            let size = puzzle.position.size();
            let square = size.square(number.pop(size.area()));
            let answer = Some(PuzzleAnswer { square, millis: pop_wide(number, 2) as u32 });
            (Deal::Puzzle(puzzle.clone()), Attempt::Puzzle { puzzle, answer })
        }
        _ => return None,
    };
    let digest = digest_of(&deal);
    let person = person_of(digest, stamp);
    let mut log = Log::default();
    log.rename(&name);
    let is_sound = number.0 == 1_u8.into() && log.follow(&deal, person, &attempt, marks);
    let game = Match { id: match_of(digest), day: None, deal, logs: vec![(person, log)] };
    is_sound.then_some(Link { game, is_answer: false })
}

fn read_mines(number: &mut Digits) -> Option<(Deal, Attempt)> {
    let size = Size::new(number.pop(Size::MAX_SIDE) + 1, number.pop(Size::MAX_SIDE) + 1)?;
    let board = Board::new(size, size.squares().filter(|_| number.pop(2) == 1));
    let mut game = mines::Game::on_board(board, number.pop(2) == 1);
    let end = pop_wide(number, 2) as u32;
    while game.state() == State::Playing && !number.is_empty() {
        let square = size.square(number.pop(size.area()));
        let action = match game.face(square) {
            _ if number.pop(2) == 1 => game.next_mark(square, false),
            Face::Open(_) => Action::Chord,
            _ => Action::Dig,
        };
        let wait = number.pop(64).pow(3) as u32 / 2;
        let at = game.last_move_at().checked_add(wait).filter(|&at| at <= end)?;
        let is_last = number.0 == 1_u8.into();
        game.play(mines::Move { action, square, at: if is_last { end } else { at } }).ok()?;
    }
    let game = Some(game.with_safe_start()).filter(|game| game.state() != State::Playing)?;
    let board = game.board().filter(|board| board.first().is_some())?.clone();
    Some((Deal::Mines { board, flag_wins: true }, Attempt::Mines(game)))
}

fn read_yatzy(number: &mut Digits) -> Option<(Deal, Attempt)> {
    let rules = rules_code::pop(number)?;
    let seed = pop_wide(number, 4);
    let seat = number.pop(yatzy::Game::MAX_PLAYERS);
    let mut game = yatzy::Game::alone_in_seat(rules, Player::default(), seed, seat);
    while !game.is_over() {
        let mut action = game.throw();
        if game.dice().is_some() {
            let held = Places::from_bits(number.pop(1 << rules.dice()) as u8);
            game.play(yatzy::Move { action: yatzy::Action::Hold(held), at: 0 }).ok()?;
            if number.pop(2) == 1 {
                action = yatzy::Action::Score(row_of_code(number.pop(32))?);
            }
        }
        game.play(yatzy::Move { action, at: 0 }).ok()?;
    }
    Some((Deal::Yatzy { rules, seed, seat, has_own_dice: false }, Attempt::Yatzy(game)))
}

fn is_released(game: &Match) -> bool {
    game.day.is_none() && game.id == match_of(digest_of(&game.deal))
}

/// Who the player was in a challenge that they played under release 2. Their friends know them so.
pub(super) fn own_seat(records: &Records, game: &Match) -> Option<PersonId> {
    let is_own = |it: &&ChallengeResult| it.friend.is_none() && match_of(it.deal) == game.id;
    records.journal().challenges.iter().find(is_own).map(|own| person_of(own.deal, own.stamp))
}

pub(super) fn is_own_seat(records: &Records, person: PersonId) -> bool {
    let mut own = records.journal().challenges.iter().filter(|it| it.friend.is_none());
    own.any(|own| person_of(own.deal, own.stamp) == person)
}

/// The match of a deal that the player had in a challenge.
pub(super) fn match_sent_before(records: &Records, deal: &Deal) -> Option<Match> {
    let id = match_of(digest_of(deal));
    let game =
        load(records, id).unwrap_or(Match { id, day: None, deal: deal.clone(), logs: Vec::new() });
    own_seat(records, &game).map(|_| game)
}

/// A challenge to a daily game joins that day's match.
pub(super) fn recognised(records: &Records, mut link: Link, now: Timestamp) -> Link {
    let game = &mut link.game;
    if !is_released(game) || load(records, game.id).is_some() {
        return link;
    }
    let kind = game.deal.kind();
    let known = records.journal().logs.iter().filter(|log| log.person == game.logs[0].0);
    let mut days =
        (-2..=1).map(|days| now.day(0).plus(days)).chain(known.filter_map(|log| log.day));
    if let Some(day) = days.find(|&day| Deal::of_day(day, kind).as_ref() == Some(&game.deal)) {
        // The player's own game is in the day's match already.
        game.logs.retain(|(person, _)| !is_own_seat(records, *person));
        game.id = MatchId::of_day(day, kind);
        game.day = Some(day);
    }
    link
}

/// An answer to a challenge that release 2 sent is set beside the game that was sent.
pub(super) fn join_with_earlier_game(records: &mut Records, game: &mut Match) {
    if !is_released(game) {
        return;
    }
    let person = new_seat(records, game);
    let latest = records.history().every_game().rev().filter(|it| it.kind() == game.deal.kind());
    let mut earliest = None;
    for entry in latest.take(SEARCHED_GAMES).filter(|entry| entry.can_be_sent()) {
        let seat = match game.deal {
            Deal::Yatzy { seat, .. } if entry.names().len() > 1 => seat,
            Deal::Yatzy { .. } | Deal::Mines { .. } | Deal::Hunt(_) | Deal::Puzzle(_) => 0,
        };
        let is_of_the_deal = |attempt: &Attempt| match (attempt, &game.deal) {
            (Attempt::Mines(own), Deal::Mines { board, .. }) => {
                own.with_safe_start().board() == Some(board)
            }
            (Attempt::Hunt(own), Deal::Hunt(field)) => own.field() == field,
            (Attempt::Yatzy(own), &Deal::Yatzy { rules, seed, seat, .. }) => {
                (*own.rules(), own.seed(), own.first_dice()) == (rules, seed, seat)
            }
            _ => false,
        };
        let mut log = Log::default();
        log.rename(records.my_name());
        if let Some(attempt) = attempt_in(records, entry, seat).filter(is_of_the_deal)
            && log.follow(&game.deal, person, &attempt, marks_of(&entry.info))
        {
            earliest = Some(log);
        }
    }
    if let Some(log) = earliest {
        game.merge(person, log);
    }
}

/// Makes matches of the unfinished games that answer a challenge.
pub fn take_in_released_games(records: &mut Records, now: Timestamp) {
    for mut play in records.current().unfinished.clone() {
        let link = play.info_mut().released_challenge.take().map(|code| Link::read(&code));
        if let Some(Ok(link)) = link {
            let link = recognised(records, link, now);
            play.info_mut().match_id = Some(link.game.id);
            records.keep(play);
            let _ = open(records, link, now);
        }
    }
}

/// Adds the journal's results to the tables of their matches, where no log tells them.
pub(super) fn add_results(records: &Records, tables: &mut BTreeMap<MatchId, Table>) {
    for result in &records.journal().challenges {
        let id = match_of(result.deal);
        let game: GameKind = result.game;
        let empty = || Table {
            id,
            game,
            day: None,
            at: result.at,
            standings: Vec::new(),
            turn: Turn::Done,
        };
        let table = tables.entry(id).or_insert_with(empty);
        let is_own = result.friend.is_none();
        let person = person_of(result.deal, result.stamp);
        let standing = Standing {
            person,
            name: result.friend.clone().unwrap_or_else(|| records.my_name().to_owned()),
            score: result.score(),
            marks: Marks { hint: result.was_helped, ..Marks::default() },
            is_own,
        };
        let is_them = |it: &&mut Standing| if is_own { it.is_own } else { it.person == person };
        match table.standings.iter_mut().find(is_them) {
            // The player's game is no longer in the history, and its result still stands.
            Some(own) if is_own && own.score == crate::records::Score::Unfinished => {
                *own = standing
            }
            Some(_) => {}
            None => table.standings.push(standing),
        }
    }
}
