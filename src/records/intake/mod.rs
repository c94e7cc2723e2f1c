//! Makes events of the games, archives and daily results of one export or released store.

mod current;

pub use current::{ExportedCurrent, JOURNAL, SETTINGS, UNFINISHED, field_of};

use crate::records::format::event::{Event, EventKind};
use crate::records::format::game::GameCopy;
use crate::records::format::notes::Note;
use crate::records::format::{Cause, Fields, archive, move_log, on_one_line};
use crate::records::model::{Archive, Provenance};
use crate::records::{DailyResult, Entry, GameKind, Key, Timestamp};
use std::collections::{HashMap, HashSet};

const MAX_GAME_BYTES: usize = 4 << 20;
/// Copies of releases 1 and 2 that ended games at once could take their turns to save in another
/// order. A game that is further behind than this shows that the clock was set back.
const OVERTAKING_MILLIS: i64 = 60_000;

pub const MOVES: &str = "moves";
/// The stored fields of a game that hold its replay.
pub const REPLAY_FIELDS: [(&str, EventKind); 2] =
    [(MOVES, EventKind::Moves), ("pointer", EventKind::Pointer)];

pub struct IncomingGame {
    pub copy: GameCopy,
    pub replay: Vec<Event>,
}

impl IncomingGame {
    pub fn events(self) -> Vec<Event> {
        let mut events = vec![self.copy.event()];
        events.extend(self.replay);
        events
    }
}

/// The last game that came from one released store.
#[derive(Clone, Copy)]
struct LastGame {
    finished: Timestamp,
    listed: Timestamp,
    serial: u32,
}

/// As much of a game as tells whether an archive seems to have counted it.
struct Unarchived {
    key: Key,
    id: String,
    finished: Timestamp,
    provenance: Provenance,
}

#[derive(Default)]
pub struct Intake {
    last_games: HashMap<String, LastGame>,
    unarchived: Vec<Unarchived>,
    archives: Vec<(Archive, String)>,
    daily: Vec<(DailyResult, String)>,
    daily_abandonments: HashSet<i64>,
}

impl Intake {
    pub fn is_replay_text(text: &str) -> bool {
        text.len() <= move_log::LIMIT && text.bytes().all(|byte| byte.is_ascii_graphic())
    }

    pub fn game(&mut self, json: &str, is_archived: bool) -> Result<IncomingGame, Cause> {
        if json.len() > MAX_GAME_BYTES {
            return Err(format!("a game may have {} MiB at most", MAX_GAME_BYTES >> 20));
        }
        let mut fields = Fields::of(json)?;
        let [moves, pointer] = REPLAY_FIELDS.map(|(name, _)| {
            // Store version 2 had the text's length in its place.
            fields.0.remove(&format!("{name}_bytes"));
            fields.take::<String>(name).filter(|text| Self::is_replay_text(text))
        });
        let mut copy = GameCopy::of_json(fields.to_json(), moves.as_deref())?;
        let mut entry = Entry::clone(&copy.entry);
        entry.is_archived |= is_archived;
        entry.listed = self.place_in_order(&copy);
        if entry != *copy.entry {
            copy.json = copy.fields_for(&entry).to_json();
            copy.entry = entry.clone().into();
        }
        if entry.info.daily.is_some() && entry.is_abandoned() {
            self.daily_abandonments.insert(entry.finished.unix_millis());
        }
        if !entry.is_archived {
            let provenance = copy.provenance.clone();
            let finished = entry.finished;
            self.unarchived.push(Unarchived {
                key: entry.key,
                id: entry.info.id,
                finished,
                provenance,
            });
        }
        let parts = [(EventKind::Moves, moves), (EventKind::Pointer, pointer)].into_iter();
        let event = |(kind, text): (_, Option<String>)| {
            Some(Event { kind, key: entry.key, number: 0, body: text? })
        };
        Ok(IncomingGame { replay: parts.filter_map(event).collect(), copy })
    }

    /// Games keep the order in which a released store had them, also where its clock was wrong.
    fn place_in_order(&mut self, copy: &GameCopy) -> Timestamp {
        let Provenance { store, serial } = copy.provenance.clone();
        let finished = copy.entry.finished;
        let mut listed = copy.entry.listed;
        if let Some(last) = self.last_games.get(&store).filter(|_| listed == finished) {
            let was_set_back =
                serial > last.serial && finished.plus_millis(OVERTAKING_MILLIS) < last.listed;
            if was_set_back || (finished == last.finished && serial >= last.serial) {
                listed = last.listed.plus_millis(1);
            }
        }
        self.last_games.insert(store, LastGame { finished, listed, serial });
        listed
    }

    pub fn archive(&mut self, json: &str) -> Result<(), Cause> {
        self.archives.push((archive::read(json)?, on_one_line(json)));
        Ok(())
    }

    /// Returns whether it could be read.
    pub fn daily(&mut self, json: &str) -> bool {
        let result = Note::read_daily(json);
        self.daily.extend(result.clone().map(|result| (result, on_one_line(json))));
        result.is_some()
    }

    /// The archives and the daily results, which could only be read beside all the games.
    pub fn finish(self) -> Vec<Event> {
        let mut events = Vec::new();
        let mut by_store: HashMap<&str, Vec<&Unarchived>> = HashMap::new();
        for game in &self.unarchived {
            by_store.entry(&game.provenance.store).or_default().push(game);
        }
        for (archive, json) in &self.archives {
            let games = by_store.remove(archive.store.as_str()).unwrap_or_default().into_iter();
            let mut uncounted = archive.uncounted.clone();
            let seem_counted =
                games.filter(|it| archive.spans(&it.id, it.finished, &it.provenance));
            uncounted.extend(seem_counted.map(|game| game.key));
            let body = if uncounted == archive.uncounted {
                json.clone()
            } else {
                with_field(json, "uncounted", &uncounted)
            };
            events.push(Event {
                kind: EventKind::Archive,
                key: archive::key_of(archive),
                number: 0,
                body,
            });
        }
        for (mut result, mut json) in self.daily {
            // The first release did not tell a daily game that was given up from one that was lost.
            let cannot_be_lost = result.game == GameKind::Yatzy;
            let was_given_up = self.daily_abandonments.contains(&result.finished.unix_millis());
            if result.result.is_none() && !result.abandoned && (cannot_be_lost || was_given_up) {
                result.abandoned = true;
                json = with_field(&json, "abandoned", &true);
            }
            events.push(Note::Daily(result).event_as(json));
        }
        events
    }
}

fn with_field(json: &str, name: &str, value: &impl serde::Serialize) -> String {
    let mut fields = Fields::of(json).unwrap_or_default();
    fields.set(name, value);
    fields.to_json()
}
