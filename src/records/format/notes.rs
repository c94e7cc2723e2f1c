//! The small records beside the games: daily results, drills' answers and the logs of matches.

use super::event::{Event, EventKind};
use super::match_log::StoredLog;
use super::{Lenient, to_json};
use crate::mines::Pattern;
use crate::records::{
    ChallengeResult, DailyResult, Day, DrillAnswer, GameKind, Key, MatchLog, Timestamp,
};
use serde::{Deserialize, Serialize};
use std::ops::Not;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Daily(DailyResult),
    Drill(DrillAnswer),
    Log(MatchLog),
    Challenge(ChallengeResult),
    /// A later release's.
    Unknown,
}

#[derive(Serialize, Deserialize)]
struct StoredDaily {
    day: Day,
    game: GameKind,
    finished: Timestamp,
    #[serde(default)]
    result: Lenient<i64>,
    #[serde(default)]
    helped: Lenient<bool>,
    #[serde(default)]
    abandoned: Lenient<bool>,
    #[serde(default, skip_serializing_if = "Not::not")]
    late: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredDrill {
    drill: Pattern,
    at: Timestamp,
    millis: Lenient<u32>,
    right: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredChallenge {
    deal: Lenient<u32>,
    at: Timestamp,
    game: GameKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    friend: Option<Lenient<String>>,
    #[serde(default)]
    stamp: Lenient<u32>,
    #[serde(default)]
    result: Lenient<u32>,
    #[serde(default)]
    helped: Lenient<bool>,
}

impl Note {
    /// `None` if it is no result, or one that cannot be told from a loss.
    pub fn read_daily(json: &str) -> Option<DailyResult> {
        let stored: StoredDaily = serde_json::from_str(json).ok()?;
        Some(DailyResult {
            day: stored.day,
            game: stored.game,
            finished: stored.finished,
            result: stored.result.optional("result").ok()?,
            helped: stored.helped.or_default(),
            abandoned: stored.abandoned.or_default(),
            is_late: stored.late,
        })
    }

    fn read_drill(json: &str) -> Option<DrillAnswer> {
        let StoredDrill { drill, at, millis, right } = serde_json::from_str(json).ok()?;
        Some(DrillAnswer { at, pattern: drill, millis: millis.get()?, is_right: right })
    }

    fn read_challenge(json: &str) -> Option<ChallengeResult> {
        let stored: StoredChallenge = serde_json::from_str(json).ok()?;
        Some(ChallengeResult {
            deal: stored.deal.get()?,
            at: stored.at,
            game: stored.game,
            friend: stored.friend.and_then(Lenient::get),
            stamp: stored.stamp.or_default(),
            result: stored.result.optional("result").ok()?,
            was_helped: stored.helped.or_default(),
        })
    }

    pub fn read(kind: EventKind, json: &str) -> Self {
        let note = if kind == EventKind::Daily {
            Self::read_daily(json).map(Self::Daily)
        } else {
            let drill = Self::read_drill(json).map(Self::Drill);
            let log = || Some(Self::Log(serde_json::from_str::<StoredLog>(json).ok()?.into()));
            drill.or_else(log).or_else(|| Self::read_challenge(json).map(Self::Challenge))
        };
        note.unwrap_or(Self::Unknown)
    }

    /// Frozen, since a note's key comes from it.
    fn json(&self) -> Option<String> {
        Some(match self.clone() {
            Self::Daily(DailyResult {
                day,
                game,
                finished,
                result,
                helped,
                abandoned,
                is_late,
            }) => to_json(&StoredDaily {
                day,
                game,
                finished,
                result: result.into(),
                helped: Lenient::Given(helped),
                abandoned: Lenient::Given(abandoned),
                late: is_late,
            }),
            Self::Drill(DrillAnswer { at, pattern, millis, is_right }) => to_json(&StoredDrill {
                drill: pattern,
                at,
                millis: Lenient::Given(millis),
                right: is_right,
            }),
            Self::Log(log) => to_json(&StoredLog::from(log)),
            Self::Challenge(ChallengeResult {
                at,
                deal,
                friend,
                stamp,
                game,
                result,
                was_helped,
            }) => to_json(&StoredChallenge {
                deal: Lenient::Given(deal),
                at,
                game,
                friend: friend.map(Lenient::Given),
                stamp: Lenient::Given(stamp),
                result: result.into(),
                helped: Lenient::Given(was_helped),
            }),
            Self::Unknown => return None,
        })
    }

    /// For a note that was made here.
    pub fn event(&self) -> Event {
        self.event_as(self.json().unwrap_or_default())
    }

    /// For a note that came as this text. Its key is the same however it was spelled.
    pub fn event_as(&self, json: String) -> Event {
        let kind = if matches!(self, Self::Daily(_)) { EventKind::Daily } else { EventKind::Note };
        let key = Key::of(self.json().as_ref().unwrap_or(&json));
        Event { kind, key, number: 0, body: json }
    }
}

/// A field of an export that this release does not know.
#[derive(Serialize, Deserialize)]
pub struct Extra {
    pub name: String,
    /// It stood in `current`, and not at the top.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub in_current: bool,
    pub value: Box<serde_json::value::RawValue>,
}

impl Extra {
    pub fn event(&self) -> Event {
        let body = super::on_one_line(&to_json(self));
        Event { kind: EventKind::Extra, key: Key::of(&body), number: 0, body }
    }
}
