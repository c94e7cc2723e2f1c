//! People as links know them: by an id that no one else has.

use super::Records;
use crate::records::{MatchId, Person, PersonId};

impl Records {
    pub fn is_me(&self, id: PersonId) -> bool {
        self.current().me == Some(self.current().people.resolve(id))
    }

    pub(in crate::records) fn has_seat_in(&self, id: MatchId) -> bool {
        self.journal().logs_of(id).iter().any(|log| self.is_me(log.person))
    }

    pub fn my_link_id(&mut self) -> PersonId {
        let me = self.me();
        self.link_id_of(me)
    }

    /// An id that comes from a name would be shared by every Leo, so it gets a drawn one beside it.
    pub fn link_id_of(&mut self, id: PersonId) -> PersonId {
        let people = &self.current().people;
        let person = people.resolve(id);
        let ids = Vec::from_iter(std::iter::once(person).chain(people.all().map(|it| it.id)));
        if let Some(&drawn) = ids.iter().find(|&&it| it.is_drawn() && people.resolve(it) == person)
        {
            return drawn;
        }
        let drawn = PersonId::drawn(self.ids.next_u64());
        self.merge_friends(drawn, person);
        drawn
    }

    /// For two devices of one friend.
    pub fn merge_friends(&mut self, id: PersonId, into: PersonId) {
        if self.current().people.get(into).is_none() {
            self.put_person(&Person::new(into, ""));
        }
        let person = self.current().people.get(id).cloned().unwrap_or(Person::new(id, ""));
        self.put_person(&Person { merged_into: Some(into), ..person });
    }

    fn merged_devices(&self, id: PersonId) -> Vec<PersonId> {
        let merged = self.current().people.all().filter(|it| it.merged_into == Some(id));
        merged.map(|person| person.id).filter(|device| device.is_drawn()).collect()
    }

    pub fn has_merged_devices(&self, id: PersonId) -> bool {
        !self.merged_devices(id).is_empty()
    }

    pub fn part_devices(&mut self, id: PersonId) {
        for device in self.merged_devices(id) {
            self.undo_merge(device);
        }
    }
}
