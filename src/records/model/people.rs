//! People, as identities that outlast their names.

use super::{Key, Name};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(pub(in crate::records) Key);

/// A link has 48 bits for a person. The ids of people are drawn below this, and guests' lie above.
const FIRST_GUEST: u64 = 1 << 47;

impl PersonId {
    pub const fn of_number(number: u64) -> Self {
        Self(Key(number))
    }

    pub fn number(self) -> u64 {
        self.0.0
    }

    pub(in crate::records) fn drawn(random: u64) -> Self {
        Self::of_number(random % FIRST_GUEST)
    }

    pub(in crate::records) fn is_drawn(self) -> bool {
        self.number() < FIRST_GUEST
    }

    /// For someone in a link who has no id of their own.
    pub fn of_guest(game: &str) -> Self {
        Self::of_number(Key::of(game).0 % FIRST_GUEST + FIRST_GUEST)
    }

    pub fn is_guest(self) -> bool {
        self.number() / FIRST_GUEST == 1
    }

    /// Stands for whoever has the name, in any letter case. Released games have only names.
    pub fn of_name(name: &str) -> Self {
        Self(Key::of(&name.trim().to_lowercase()))
    }
}

impl std::fmt::Display for PersonId {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    /// Empty until it is first needed.
    pub name: String,
    /// Each is taken modulo the number that there are to choose from.
    pub colour: u8,
    pub portrait: u8,
    /// The games stay this person's own, so that the merge can be undone.
    pub merged_into: Option<PersonId>,
}

impl Person {
    /// The first face follows from the name, so that it is known before the first game has ended.
    pub fn new(id: PersonId, name: &str) -> Self {
        let drawn = if name.is_empty() { 0 } else { PersonId::of_name(name).0.0 };
        let [colour, portrait, ..] = drawn.to_le_bytes();
        Self { id, name: name.to_owned(), colour, portrait, merged_into: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    by_id: BTreeMap<PersonId, Person>,
    /// From [`PersonId::of_name`] to the first who has that name now.
    by_name: BTreeMap<PersonId, PersonId>,
}

impl People {
    pub(in crate::records) fn new(all: impl Iterator<Item = Person>) -> Self {
        let by_id = all.map(|person| (person.id, person)).collect();
        let mut people = Self { by_id, by_name: BTreeMap::new() };
        let named = people.all().rev().filter(|it| !it.name.is_empty() && !people.is_merged(it));
        people.by_name = named.map(|it| (PersonId::of_name(&it.name), it.id)).collect();
        people
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Person> {
        self.by_id.values()
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.by_id.get(&id)
    }

    pub fn called(&self, name: &str) -> Option<&Person> {
        self.get(*self.by_name.get(&PersonId::of_name(name))?)
    }

    fn is_merged(&self, person: &Person) -> bool {
        person.merged_into.is_some() && self.resolve(person.id) != person.id
    }

    /// Those who have been merged into someone, and can be parted again.
    pub fn merged_into(&self, id: PersonId) -> impl Iterator<Item = &Person> {
        let is_theirs = move |it: &&Person| it.id != id && self.resolve(it.id) == id;
        self.all().filter(is_theirs).filter(|it| !it.name.is_empty())
    }

    /// Who someone is now, after all merges.
    pub fn resolve(&self, id: PersonId) -> PersonId {
        if !self.by_id.contains_key(&id) {
            return self.by_name.get(&id).copied().unwrap_or(id);
        }
        let mut passed = Vec::new();
        let mut now = id;
        while let Some(next) = self.get(now).and_then(|it| self.get(it.merged_into?)) {
            passed.push(now);
            // Two devices can each merge a person into the other.
            if let Some(start) = passed.iter().position(|&it| it == next.id) {
                return passed[start..].iter().copied().min().unwrap_or(now);
            }
            now = next.id;
        }
        now
    }

    /// Whether [`Self::update_seats`] would leave these as they are.
    pub(in crate::records) fn are_up_to_date(&self, seats: &[&Name]) -> bool {
        let is_as_it_was = |(seat, name): (usize, &&Name)| {
            name.person.is_none_or(|id| {
                self.resolve(id) == id
                    && self.get(id).is_none_or(|it| it.name.is_empty() || it.name == name.text)
                    && seats[..seat].iter().all(|other| other.person != name.person)
            })
        };
        seats.iter().enumerate().all(is_as_it_was)
    }

    /// Gives a game's seats the people and names that they have now. No one sits twice: where two
    /// who were merged have met, the one who was merged away stays a guest under the old name.
    pub(in crate::records) fn update_seats(&self, seats: &mut [&mut Name]) {
        let sat: Vec<Option<PersonId>> = seats.iter().map(|name| name.person).collect();
        for (seat, name) in seats.iter_mut().enumerate() {
            let Some(own) = name.person else {
                continue;
            };
            let now = self.resolve(own);
            let is_them =
                |other: &Option<PersonId>| other.is_some_and(|it| self.resolve(it) == now);
            let their_seat = sat.iter().position(|&it| it == Some(now));
            if their_seat.or_else(|| sat.iter().position(is_them)) != Some(seat) {
                name.person = None;
                continue;
            }
            name.person = Some(now);
            // A released game that only joins by its name keeps its own spelling.
            if let Some(person) = self.get(now).filter(|it| !it.name.is_empty())
                && self.by_id.contains_key(&own)
            {
                name.text.clone_from(&person.name);
            }
        }
    }
}
