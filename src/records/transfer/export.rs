//! Everything stored, as one JSON document on one line.

use super::VERSION;
use crate::records::format::event::EventKind;
use crate::records::format::notes::{Extra, Note};
use crate::records::format::unfinished::Unfinished;
use crate::records::format::{Fields, settings};
use crate::records::intake::{JOURNAL, MOVES, REPLAY_FIELDS, SETTINGS, UNFINISHED, field_of};
use crate::records::ledger::StoredNote;
use crate::records::{Entry, GameKind, Records};
use crate::text::steers_terminal;
use serde_json::value::RawValue;
use std::io::{self, Write};
use strum::VariantArray;

impl Records {
    /// Changes nothing. Returns how many replays are listed in the store and could not be read.
    pub fn export(&self, out: &mut dyn Write) -> io::Result<usize> {
        write!(out, r#"{{"version":{VERSION},"games":["#)?;
        let mut missing = 0;
        for (place, entry) in self.history().every_game().enumerate() {
            let fields = self.exported_game(entry);
            missing += usize::from(entry.has_replay && !fields.0.contains_key(MOVES));
            out.write_all(if place == 0 { b"" } else { b"," })?;
            write_safely(out, &fields.to_json())?;
        }
        out.write_all(b"],")?;
        write_safely(out, &self.exported_rest().to_json()[1..])?;
        Ok(missing)
    }

    fn exported_game(&self, shown: &Entry) -> Fields {
        let Some(mut game) = self.ledger().games.joined(shown.key) else {
            return Fields::default();
        };
        // The seats keep their own people, so that a merge can be undone elsewhere too.
        for (name, shown) in game.entry.names_mut().into_iter().zip(shown.names()) {
            name.text.clone_from(&shown.text);
        }
        game.entry.is_archived = shown.is_archived;
        let mut fields = game.standing.fields_for(&game.entry);
        for (name, kind) in REPLAY_FIELDS {
            if let Some(text) = self.replay_text(shown, kind) {
                fields.set(name, &text);
            }
        }
        fields
    }

    fn exported_rest(&self) -> Fields {
        let ledger = self.ledger();
        let mut fields = self.extras(false);
        let archives = ledger.games.archives().map(|stored| &stored.event);
        let archives = archives.filter(|event| !ledger.deletions.has(event.key, event.number));
        fields.set("older_best", &[0; 0]);
        fields.set("archives", &list(archives.map(|event| &event.body)));
        let daily = self.history().daily_results().iter().map(|it| Note::Daily(it.clone()).event());
        let daily = daily.filter_map(|event| Some(&ledger.notes.get(&event.key)?.event.body));
        fields.set("daily", &list(daily));
        fields.set("people", &list(ledger.setup.events(EventKind::Person).map(|it| &it.body)));
        fields.set("current", &self.exported_current());
        fields
    }

    fn exported_current(&self) -> Fields {
        let ledger = self.ledger();
        let mut fields = self.extras(true);
        let mut chosen = settings::fields_of(self.settings());
        chosen.0.extend(ledger.setup.fields().0);
        chosen.set(settings::MY_NAME, &self.my_name());
        chosen.set(settings::HOUSE_RULES, &self.settings().house_rules);
        fields.set(SETTINGS, &chosen);

        let mut saves = ledger.unfinished.shown_saves(&self.current().people);
        for &kind in GameKind::VARIANTS {
            let last = self.current().last_played(kind).map(|play| play.id());
            let last = saves.extract_if(.., |save| Some(save.play.id()) == last).next();
            fields.set(&field_of(kind), &last.and_then(|it| RawValue::from_string(it.json()).ok()));
        }
        fields.set(UNFINISHED, &list(&Vec::from_iter(saves.iter().map(Unfinished::json))));

        let order = |stored: &&StoredNote| match &stored.note {
            Note::Drill(answer) => (0, Some(answer.at), None),
            Note::Challenge(result) => (1, Some(result.at), Some(result.clone())),
            Note::Log(log) => (2, Some(log.at), None),
            Note::Daily(_) | Note::Unknown => (3, None, None),
        };
        let notes = ledger.notes.values().filter(|it| it.event.kind == EventKind::Note);
        let mut notes: Vec<&StoredNote> = notes.collect();
        notes.sort_by_cached_key(order);
        fields.set(JOURNAL, &list(notes.iter().map(|it| &it.event.body)));
        fields
    }

    /// The fields of imported files that this release does not know.
    fn extras(&self, in_current: bool) -> Fields {
        let events = self.ledger().notes.values().filter(|it| it.event.kind == EventKind::Extra);
        let extras = events.filter_map(|it| serde_json::from_str::<Extra>(&it.event.body).ok());
        Fields(
            extras.filter(|it| it.in_current == in_current).map(|it| (it.name, it.value)).collect(),
        )
    }
}

fn list<'a>(items: impl IntoIterator<Item = &'a String>) -> Vec<&'a RawValue> {
    items.into_iter().filter_map(|json| serde_json::from_str(json).ok()).collect()
}

/// JSON leaves some control characters as they are, and a terminal would obey them.
fn write_safely(out: &mut dyn Write, json: &str) -> io::Result<()> {
    let is_unsafe = |letter: char| letter > '~' && steers_terminal(letter);
    let mut rest = json;
    while let Some((place, letter)) = rest.char_indices().find(|&(_, letter)| is_unsafe(letter)) {
        write!(out, "{}\\u{:04x}", &rest[..place], u32::from(letter))?;
        rest = &rest[place + letter.len_utf8()..];
    }
    out.write_all(rest.as_bytes())
}
