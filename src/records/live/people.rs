//! Who played: naming people, merging them and parting them again.

use super::Records;
use crate::records::format::event::Event;
use crate::records::format::game::SeatChange;
use crate::records::format::{person, settings};
use crate::records::{Entry, Name, Person, PersonId, Play, Timestamp};
use crate::words::is_numbered_player;
use serde_json::value::to_raw_value;

impl Records {
    /// Empty until it is first needed.
    pub fn my_name(&self) -> &str {
        let me = self.current().me.and_then(|me| self.current().people.get(me));
        me.map_or("", |me| &me.name)
    }

    /// Whose a game alone is.
    pub(super) fn me(&mut self) -> PersonId {
        self.current().me.unwrap_or_else(|| {
            let me = self.new_person("");
            self.set_me(me);
            me
        })
    }

    fn set_me(&mut self, id: PersonId) {
        let clock = self.ledger.setup.next_clock();
        let event = to_raw_value(&id).map(|id| settings::event(settings::ME, &id, clock));
        self.add(Vec::from_iter(event));
    }

    /// Makes this device someone's. The games that were played on it with no name become theirs.
    pub(in crate::records) fn become_person(&mut self, id: PersonId) {
        if let Some(me) = self.current().me.filter(|_| self.my_name().is_empty()) {
            self.merge(me, id);
        }
        self.set_me(id);
    }

    /// With the name of someone who is known, the device becomes theirs.
    pub fn name_me(&mut self, name: &str) {
        let me = self.me();
        match self.current().people.called(name).map(|known| known.id) {
            _ if name.is_empty() || is_numbered_player(name) => {}
            Some(known) if known != me => self.become_person(known),
            _ => self.rename_known(me, name),
        }
    }

    /// For whoever has the name. With no name it is this device's person.
    pub fn choose_face(&mut self, name: &str, portrait: u8, colour: u8) {
        let id =
            if Name::new(name).is_placeholder() { self.me() } else { self.person_called(name) };
        let people = &self.current().people;
        if let Some(person) = people.get(people.resolve(id)).cloned() {
            self.put_person(&Person { portrait, colour, ..person });
        }
    }

    pub(super) fn put_person(&mut self, person: &Person) {
        self.add(vec![person::event(person, self.ledger.setup.next_clock())]);
    }

    fn new_person(&mut self, name: &str) -> PersonId {
        let person = Person::new(PersonId::drawn(self.ids.next_u64()), name);
        self.put_person(&person);
        person.id
    }

    /// Whoever has the name, in any letter case, or else someone new.
    fn person_called(&mut self, name: &str) -> PersonId {
        let known = self.current().people.called(name).map(|person| person.id);
        known.unwrap_or_else(|| self.new_person(name))
    }

    /// By seat, for a game that is new to the records.
    pub(super) fn people_of(&mut self, play: &Play) -> Vec<Option<PersonId>> {
        let names = play.names().into_iter();
        names.map(|name| name.person.map(|_| self.person_called(&name.text))).collect()
    }

    /// Gives a finished game's seat to whoever has the name. The first name that is given for a
    /// game alone is the player's own.
    pub fn rename(&mut self, id: &str, seat: usize, name: &str, now: Timestamp) {
        let Some(entry) = self.history().find(id).cloned() else {
            return;
        };
        if entry.lone_seat() == Some(seat) && self.my_name().is_empty() {
            self.name_me(name);
        }
        let person = (!Name::new(name).is_placeholder()).then(|| self.person_called(name));
        let event = self.seating(&entry, seat, name, person, now);
        self.add(Vec::from_iter(event));
    }

    fn seating(
        &self,
        entry: &Entry,
        seat: usize,
        name: &str,
        person: Option<PersonId>,
        now: Timestamp,
    ) -> Option<Event> {
        // It counts as later than the last change, whatever the clock says.
        let last = entry.names().get(seat)?.changed;
        let renamed = Some(last.map_or(now, |last| now.max(last.plus_millis(1))));
        let name = name.to_owned();
        self.seat_event(entry, &SeatChange { seat, name, person, renamed, lost_tenths: None })
    }

    /// Giving a person another's name merges the two. Returns who the person is afterwards.
    pub fn rename_person(&mut self, id: PersonId, name: &str, now: Timestamp) -> PersonId {
        let listed = self.history().people();
        let Some(old) = listed.iter().find(|person| person.id == id) else {
            return id;
        };
        if Name::new(name).is_placeholder() {
            return id;
        }
        if is_numbered_player(&old.name) {
            return self.name_numbered_player(id, name, now);
        }
        if self.current().people.get(id).is_none() {
            self.put_person(&Person::new(id, &old.name));
        }
        let Some(other) = self.namesake(id, name) else {
            self.rename_known(id, name);
            return id;
        };
        if self.current().people.get(other).is_none() {
            self.put_person(&Person::new(other, name));
        }
        self.merge(id, other);
        self.current().people.resolve(other)
    }

    /// Someone else who has the name, in any letter case.
    pub fn namesake(&self, id: PersonId, name: &str) -> Option<PersonId> {
        let listed = self.history().people().into_iter();
        let listed = listed.filter(|it| PersonId::of_name(&it.name) == PersonId::of_name(name));
        let known = self.current().people.called(name).map(|person| person.id);
        listed.map(|person| person.id).chain(known).find(|&other| other != id)
    }

    /// Only the games so far: the next "Player 2" may be anyone.
    fn name_numbered_player(&mut self, id: PersonId, name: &str, now: Timestamp) -> PersonId {
        let history = self.history().clone();
        let mut seats = Vec::new();
        for entry in history.every_game() {
            let is_theirs = |&seat: &usize| entry.names()[seat].counts_for() == Some(id);
            seats.extend(entry.named_seats().into_iter().filter(is_theirs).map(|it| (entry, it)));
        }
        let has_played_alone = seats.iter().any(|(entry, _)| entry.lone_seat().is_some());
        if has_played_alone && self.my_name().is_empty() {
            self.name_me(name);
        }
        let person = self.person_called(name);
        let seating = |(entry, seat)| self.seating(entry, seat, name, Some(person), now);
        self.add(seats.into_iter().filter_map(seating).collect());
        person
    }

    fn rename_known(&mut self, id: PersonId, name: &str) {
        if let Some(person) = self.current().people.get(id).cloned() {
            self.pin_released_games(&person);
            self.put_person(&Person { name: name.to_owned(), ..person.clone() });
            self.rename_in_settings(&person.name, name);
        }
    }

    fn merge(&mut self, id: PersonId, into: PersonId) {
        let people = &self.current().people;
        if let (Some(person), Some(other)) = (people.get(id).cloned(), people.get(into).cloned())
            && people.resolve(into) != id
        {
            self.pin_released_games(&person);
            self.put_person(&Person { merged_into: Some(into), ..person.clone() });
            self.rename_in_settings(&person.name, &other.name);
        }
    }

    /// Parts someone from the person that they were merged into. Each has their own games again.
    pub fn undo_merge(&mut self, id: PersonId) {
        if let Some(person) = self.current().people.get(id).cloned() {
            self.put_person(&Person { merged_into: None, ..person });
        }
    }

    /// Released games know a person only by name, and are to stay theirs under another.
    fn pin_released_games(&mut self, person: &Person) {
        let by_name = PersonId::of_name(&person.name);
        let people = &self.current().people;
        if people.get(by_name).is_none() && people.resolve(by_name) == person.id {
            self.put_person(&Person { merged_into: Some(person.id), ..Person::new(by_name, "") });
        }
    }

    /// No one gets two seats.
    fn rename_in_settings(&mut self, from: &str, to: &str) {
        let mut settings = self.settings().clone();
        let mut is_seated = false;
        settings.players.retain_mut(|player| {
            let is_called = |name| PersonId::of_name(&player.name) == PersonId::of_name(name);
            if player.computer.is_some()
                || player.name.is_empty()
                || !(is_called(from) || is_called(to))
            {
                return true;
            }
            to.clone_into(&mut player.name);
            !std::mem::replace(&mut is_seated, true)
        });
        self.set_settings(settings);
    }
}
