//! Matches in the records, which hold each log by itself, with its deal.

use super::{Link, Match, code};
use crate::code::Digits;
use crate::records::{MatchId, MatchLog, PersonId, Records, Role, Timestamp};

/// The match with every log that is stored.
pub fn load(records: &Records, id: MatchId) -> Option<Match> {
    let stored = records.journal().logs_of(id).iter();
    let mut parts = stored.filter_map(|stored| code::read(Digits::from_text(&stored.packed)?));
    let mut game = parts.next()?.game;
    let deal = game.deal.clone();
    for part in parts.filter(|part| part.game.deal == deal) {
        for (person, log) in part.game.logs {
            game.merge(person, log);
        }
    }
    Some(game)
}

/// Who this device plays in a match, and as what.
pub(super) fn own_seat(records: &Records, id: MatchId) -> Option<(PersonId, Role)> {
    let own = records.journal().logs_of(id).iter().filter(|stored| stored.role != Role::Friend);
    // An import can bring a friend's own seat.
    own.max_by_key(|stored| (records.is_me(stored.person), stored.steps, stored.person))
        .map(|stored| (stored.person, stored.role))
}

/// Stores a person's log as the match now has it, unless the records have that already.
pub(super) fn store(
    records: &mut Records,
    game: &Match,
    person: PersonId,
    role: Role,
    is_sent: bool,
    now: Timestamp,
) {
    let (Some(log), Some(attempt)) = (game.log(person), game.attempt(person)) else {
        return;
    };
    let (steps, digest) = log.rank(&game.deal);
    let alone = Match { logs: vec![(person, log.clone())], ..game.clone() };
    records.note_log(MatchLog {
        id: game.id,
        person,
        steps: steps as u32,
        digest,
        is_sent,
        at: now,
        role,
        game: game.deal.kind(),
        day: game.day,
        name: log.name().to_owned(),
        score: attempt.score(),
        marks: log.marks(),
        packed: code::write(&Link { game: alone, is_answer: false }).to_text(),
    });
}
