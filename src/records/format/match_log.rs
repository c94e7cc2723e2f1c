//! One person's log in a match, as it is stored and exported.

use super::Lenient;
use crate::records::{
    Day, GameKind, Key, Marks, MatchId, MatchLog, PersonId, Role, Score, Timestamp,
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct StoredLog {
    #[serde(rename = "match")]
    id: MatchId,
    person: PersonId,
    steps: Lenient<u32>,
    digest: Key,
    sent: Lenient<bool>,
    at: Timestamp,
    role: Lenient<Role>,
    game: GameKind,
    day: Option<Day>,
    name: Lenient<String>,
    finished: Lenient<bool>,
    result: Lenient<i64>,
    hint: Lenient<bool>,
    undo: Lenient<bool>,
    practice: Lenient<bool>,
    forked: Lenient<bool>,
    log: String,
}

impl From<MatchLog> for StoredLog {
    fn from(log: MatchLog) -> Self {
        Self {
            id: log.id,
            person: log.person,
            steps: Lenient::Given(log.steps),
            digest: log.digest,
            sent: Lenient::Given(log.is_sent),
            at: log.at,
            role: Lenient::Given(log.role),
            game: log.game,
            day: log.day,
            name: Lenient::Given(log.name),
            finished: Lenient::Given(log.score != Score::Unfinished),
            result: log.score.number().into(),
            hint: Lenient::Given(log.marks.hint),
            undo: Lenient::Given(log.marks.undo),
            practice: Lenient::Given(log.marks.practice),
            forked: Lenient::Given(log.marks.forked),
            log: log.packed,
        }
    }
}

impl From<StoredLog> for MatchLog {
    fn from(stored: StoredLog) -> Self {
        let result = Score::of(stored.game, stored.result.get());
        Self {
            id: stored.id,
            person: stored.person,
            steps: stored.steps.or_default(),
            digest: stored.digest,
            is_sent: stored.sent.or_default(),
            at: stored.at,
            role: stored.role.get().unwrap_or(Role::Friend),
            game: stored.game,
            day: stored.day,
            name: stored.name.or_default(),
            score: if stored.finished.or_default() { result } else { Score::Unfinished },
            marks: Marks {
                hint: stored.hint.or_default(),
                undo: stored.undo.or_default(),
                practice: stored.practice.or_default(),
                forked: stored.forked.or_default(),
            },
            packed: stored.log,
        }
    }
}
