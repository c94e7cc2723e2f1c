//! The journal, as one list of notes.

use super::json::{items, write_list};
use super::{Fields, Object, Stored, Wrong};
use crate::records::{Attempt, DrillAnswer, Journal, clipped_name};

impl Stored for Journal {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut notes = Self::default();
        for note in items(json)? {
            match (DrillAnswer::read(note), Attempt::read(note)) {
                (Ok(answer), _) => notes.drills.push(answer),
                (_, Ok(attempt)) => notes.attempts.push(attempt),
                _ => notes.unknown_notes.push(note.lines().collect()),
            }
        }
        // An import may be out of order, or past the limits.
        let mut journal = Self::default();
        notes.attempts.truncate(10_000);
        journal.take_in(&notes);
        Ok(journal)
    }

    fn write(&self, json: &mut Vec<u8>) {
        let known = self
            .drills
            .iter()
            .map(Stored::to_json)
            .chain(self.attempts.iter().map(Stored::to_json));
        write_list(json, known.chain(self.unknown_notes.clone()), |note, json| {
            json.extend(note.as_bytes())
        });
    }
}

impl Stored for DrillAnswer {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        Ok(Self {
            pattern: fields.required("drill")?,
            at: fields.required("at")?,
            millis: fields.required("millis")?,
            is_right: fields.required("right")?,
        })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("drill", &self.pattern);
        object.put("at", &self.at);
        object.put("millis", &self.millis);
        object.put("right", &self.is_right);
        object.end();
    }
}

impl Stored for Attempt {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        Ok(Self {
            deal: fields.required("deal")?,
            at: fields.required("at")?,
            friend: fields.optional::<String>("friend").map(|name| clipped_name(&name)),
            stamp: fields.or_default("stamp"),
            game: fields.required("game")?,
            result: fields.optional("result"),
            was_helped: fields.or_default("helped"),
        })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("deal", &self.deal);
        object.put("at", &self.at);
        object.put_unless_default("friend", &self.friend);
        object.put("stamp", &self.stamp);
        object.put("game", &self.game);
        object.put_unless_default("result", &self.result);
        object.put_unless_default("helped", &self.was_helped);
        object.end();
    }
}
