//! A person, in the store and in an export's `people`.

use super::event::{Event, EventKind};
use super::{Lenient, to_json};
use crate::records::{Person, PersonId};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct StoredPerson {
    id: PersonId,
    name: String,
    #[serde(default)]
    colour: Lenient<u8>,
    #[serde(default)]
    portrait: Lenient<u8>,
    #[serde(default)]
    merged_into: Lenient<PersonId>,
    /// The logical clock of the last change.
    #[serde(default)]
    changed: Lenient<u32>,
}

pub fn event(person: &Person, clock: u64) -> Event {
    let Person { id, name, colour, portrait, merged_into } = person.clone();
    let stored = StoredPerson {
        id,
        name,
        colour: Lenient::Given(colour),
        portrait: Lenient::Given(portrait),
        merged_into: merged_into.into(),
        changed: u32::try_from(clock).ok().into(),
    };
    Event { kind: EventKind::Person, key: id.0, number: clock, body: to_json(&stored) }
}

/// With the clock of the last change.
pub fn read(json: &str) -> Option<(Person, u64)> {
    let stored: StoredPerson = serde_json::from_str(json).ok()?;
    let person = Person {
        id: stored.id,
        name: stored.name,
        colour: stored.colour.or_default(),
        portrait: stored.portrait.or_default(),
        merged_into: stored.merged_into.get(),
    };
    Some((person, stored.changed.or_default().into()))
}
