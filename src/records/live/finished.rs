//! Recording finished games, and changing or deleting them.

use super::Records;
use crate::records::format::event::{Event, EventKind};
use crate::records::format::game::{GameCopy, SeatChange};
use crate::records::format::notes::Note;
use crate::records::format::{move_log, pointer, to_json};
use crate::records::{DiceSet, Entry, GameInfo, Key, MatchId, Play, Settings, TileSet, Timestamp};

impl Records {
    /// Records a game. One that is still being played counts as abandoned.
    pub fn finish(&mut self, play: &Play, now: Timestamp) {
        // An ending that is known already stands.
        if self.ledger.games.has_ending_of(play.id()) {
            return;
        }
        let corrected =
            play.info().corrects.as_ref().and_then(|id| self.history().find(id)).cloned();
        let entry = self.entry_of(play, corrected.as_ref().map_or(now, |old| old.finished));
        let moves = move_log::write(play);
        let copy = GameCopy::of_entry(&entry, &moves);
        let part = |kind, body| Event { kind, key: copy.entry.key, number: 0, body };
        let mut events = vec![copy.event(), part(EventKind::Moves, moves)];
        let path = play.pointer_path().and_then(pointer::write);
        events.extend(path.map(|text| part(EventKind::Pointer, text)));
        events.extend(entry.daily_result().map(|result| Note::Daily(result).event()));
        events.extend(corrected.iter().flat_map(|old| self.deletions_of(old)));
        self.add(events);
    }

    fn entry_of(&mut self, play: &Play, now: Timestamp) -> Entry {
        let mut info = GameInfo { corrects: None, ..play.info().clone() };
        let people = match self.ledger.unfinished.get(play.id()) {
            Some(kept) => {
                info.take_reasons(kept.play.info());
                kept.play.names().into_iter().map(|name| name.person).collect()
            }
            None => self.people_of(play),
        };
        // It comes after all that were there, whatever the clock says.
        let last = self.history().games().last();
        let mut entry = Entry {
            info,
            finished: now,
            detail: play.detail(),
            has_replay: true,
            key: Key::default(),
            listed: last.map_or(now, |last| now.max(last.listed.plus_millis(1))),
            is_archived: false,
        };
        for (name, person) in entry.names_mut().into_iter().zip(people) {
            name.person = person;
        }
        if let Some(seat) = entry.lone_seat().filter(|&seat| entry.names()[seat].is_placeholder()) {
            entry.names_mut()[seat].person = Some(self.me());
        }
        entry
    }

    /// Notes how many points a player lost to mistakes.
    pub fn note_review(&mut self, id: &str, seat: usize, lost: f64) {
        let lost_tenths = Some((lost * 10.0).round() as u16);
        let change = SeatChange { seat, lost_tenths, ..SeatChange::default() };
        let event = self.history().find(id).and_then(|entry| self.seat_event(entry, &change));
        self.add(Vec::from_iter(event));
    }

    pub(super) fn seat_event(&self, entry: &Entry, change: &SeatChange) -> Option<Event> {
        let life = self.ledger.games.joined(entry.key)?.standing.life;
        Some(Event { kind: EventKind::Seat, key: entry.key, number: life, body: to_json(change) })
    }

    /// Deletes one finished game, with its replay and its place in the calendar.
    pub fn delete(&mut self, id: &str) {
        let Some(entry) = self.history().find(id) else {
            return;
        };
        let mut events = self.deletions_of(entry);
        for stored in self.ledger.notes.values() {
            if let Note::Daily(result) = &stored.note
                && (Some(result.day), result.game) == (entry.info.daily, entry.kind())
                && result.finished == entry.finished
            {
                events.push(deletion(stored.event.key, stored.event.number));
            }
        }
        self.add(events);
    }

    /// The games that were played in it stay in the history.
    pub fn delete_match(&mut self, id: MatchId) {
        let notes = self.ledger.notes.values();
        let logs = notes.filter(|stored| matches!(&stored.note, Note::Log(log) if log.id == id));
        self.add(logs.map(|stored| deletion(stored.event.key, stored.event.number)).collect());
    }

    fn deletions_of(&self, entry: &Entry) -> Vec<Event> {
        let mut events = Vec::new();
        for GameCopy { entry, life, .. } in self.ledger.games.copies_of(entry.key) {
            let saves = Key::of(entry.id()).to_string();
            events.push(Event { body: saves, ..deletion(entry.key, *life) });
            let released = Key::of_released_replay(entry.id(), entry.finished);
            if self.ledger.games.has_replay_under(released) {
                events.push(deletion(released, 0));
            }
        }
        events
    }

    /// Deletes every finished game that this device has seen, and so what they unlocked.
    pub fn clear(&mut self) {
        let games = self.history().every_game().flat_map(|entry| self.deletions_of(entry));
        let notes = self.ledger.notes.values().map(|stored| &stored.event);
        let archives = self.ledger.games.archives().map(|stored| &stored.event);
        let others = notes.chain(archives).map(|event| deletion(event.key, event.number));
        self.add(games.chain(others).collect());
        self.set_settings(Settings {
            dice_set: DiceSet::default(),
            tile_set: TileSet::default(),
            ..self.settings().clone()
        });
    }
}

fn deletion(key: Key, life: u64) -> Event {
    Event { kind: EventKind::Deleted, key, number: life, body: String::new() }
}
