//! What release 2 left in the records of its challenges, joined to the matches that they open as.
//! Its journal kept only results, under a digest of the deal.

use super::challenge::{digest_of, match_of, person_of};
use super::log::Log;
use super::own_game::{attempt_in, marks_of};
use super::stored::load;
use super::{Attempt, Deal, Link, Match};
use crate::records::{ChallengeResult, MatchId, PersonId, Records, Timestamp};

/// An earlier game on a deal is looked for among this many.
pub(super) const SEARCHED_GAMES: usize = 100;

fn is_released(game: &Match) -> bool {
    game.day.is_none() && game.id == match_of(digest_of(&game.deal))
}

/// Who the player was in a challenge that they played under release 2. Their friends know them so.
pub(super) fn challenge_seat(records: &Records, game: &Match) -> Option<PersonId> {
    let is_own = |it: &&ChallengeResult| it.friend.is_none() && match_of(it.deal) == game.id;
    records.journal().challenges.iter().find(is_own).map(|own| person_of(own.deal, own.stamp))
}

/// Who this device is to be in a match where it has no log yet.
pub(super) fn new_seat(records: &mut Records, game: &Match) -> PersonId {
    challenge_seat(records, game).unwrap_or_else(|| records.my_link_id())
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
    challenge_seat(records, &game).map(|_| game)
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
