//! The settings, the house rules and the people. Of each, the latest event stands.

use crate::records::format::event::{Event, EventKind};
use crate::records::format::{Fields, person, settings};
use crate::records::{Current, HouseRules, Key, People};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Setup {
    latest: BTreeMap<(EventKind, Key), Event>,
    has_changed: bool,
}

impl Setup {
    pub fn is_news(&self, event: &Event) -> bool {
        let known = self.latest.get(&(event.kind, event.key));
        known.is_none_or(|known| (known.number, &known.body) < (event.number, &event.body))
    }

    pub(super) fn take(&mut self, event: Event) {
        if self.is_news(&event) {
            self.latest.insert((event.kind, event.key), event);
            self.has_changed = true;
        }
    }

    /// For a change that is to stand above all that are known.
    pub fn next_clock(&self) -> u64 {
        self.latest.values().map(|event| event.number).max().unwrap_or(0).saturating_add(1)
    }

    pub fn events(&self, kind: EventKind) -> impl Iterator<Item = &Event> {
        self.latest.values().filter(move |event| event.kind == kind)
    }

    /// Every setting that has been stored, also those that this release does not know.
    pub fn fields(&self) -> Fields {
        let each = self.events(EventKind::Setting).filter_map(|it| Fields::of(&it.body).ok());
        Fields(each.flat_map(|one| one.0).collect())
    }

    /// In the order in which they were named.
    fn house_rules(&self) -> Vec<HouseRules> {
        let mut events: Vec<&Event> = self.events(EventKind::HouseRules).collect();
        events.sort_by_cached_key(|event| event.number);
        events.into_iter().filter_map(|event| serde_json::from_str(&event.body).ok()).collect()
    }

    /// Returns whether the people have changed.
    pub(super) fn refresh(&mut self, current: &mut Current) -> bool {
        if !std::mem::take(&mut self.has_changed) {
            return false;
        }
        let mut fields = self.fields();
        current.settings = settings::read(&fields);
        current.settings.house_rules = self.house_rules();
        let all = self.events(EventKind::Person).filter_map(|it| Some(person::read(&it.body)?.0));
        let before = std::mem::replace(&mut current.people, People::new(all));
        current.me = fields.take(settings::ME).map(|me| current.people.resolve(me));
        before != current.people
    }
}
