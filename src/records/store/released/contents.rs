//! The JSON of a released store's documents, as events.

use crate::records::format::event::{Event, EventKind};
use crate::records::format::notes::Extra;
use crate::records::format::{Fields, on_one_line, person, settings};
use crate::records::intake::{ExportedCurrent, Intake};
use crate::records::store::envelope::Unreadable;
use crate::records::{Key, Person, PersonId, Settings};
use serde::Deserialize;
use serde_json::value::{RawValue, to_raw_value};

/// Version 1's history, a page, or the newer games in version 2's root.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Part {
    older_best: Vec<Box<RawValue>>,
    games: Vec<Box<RawValue>>,
    unknown_games: Vec<Box<RawValue>>,
    archives: Vec<Box<RawValue>>,
    daily: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Root {
    pages: Vec<String>,
    recent: Part,
}

#[derive(Default)]
pub struct Contents {
    /// Each with the name of its document.
    parts: Vec<(String, Part)>,
    named_pages: Vec<String>,
    events: Vec<Event>,
}

impl Contents {
    pub fn take_history(&mut self, document: &str, json: &str) -> Result<(), Unreadable> {
        let part = match serde_json::from_str::<Root>(json) {
            Ok(root) => {
                self.named_pages.extend(root.pages);
                root.recent
            }
            Err(_) => serde_json::from_str(json).or(Err(Unreadable::Damaged))?,
        };
        self.parts.push((document.to_owned(), part));
        Ok(())
    }

    pub fn take_replay(&mut self, kind: EventKind, key: Key, text: &str) -> Result<(), Unreadable> {
        if !Intake::is_replay_text(text) {
            return Err(Unreadable::Damaged);
        }
        self.events.push(Event { kind, key, number: 0, body: text.to_owned() });
        Ok(())
    }

    pub fn take_current(&mut self, json: &str, clock: u64) -> Result<(), Unreadable> {
        let current = ExportedCurrent::read(json).or(Err(Unreadable::Damaged))?;
        let defaults = settings::fields_of(&Settings::default());
        let mut chosen: Fields = current.settings;
        if let Some(name) = current.my_name {
            let me = Person::new(PersonId::of_name(&name), &name);
            self.events.push(person::event(&me, 0));
            chosen.0.extend(to_raw_value(&me.id).map(|id| (settings::ME.to_owned(), id)));
        }
        for (name, value) in &chosen.0 {
            if clock > 0 || defaults.0.get(name).is_none_or(|it| it.get() != value.get()) {
                self.events.push(settings::event(name, value, clock));
            }
        }
        for (place, house) in (0..).zip(&current.house_rules) {
            let clock = if clock > 0 { place } else { 0 };
            self.events.push(settings::house_rules_event(house.rules, Some(&house.name), clock));
        }
        self.events.extend(current.unfinished.iter().map(|save| save.event()));
        self.events.extend(current.notes);
        self.events.extend(current.unreadable.into_iter().map(|game| unknown_game(game).event()));
        Ok(())
    }

    pub fn has_games_or_replays(&self) -> bool {
        !self.parts.is_empty() || self.events.iter().any(|event| event.kind.is_replay())
    }

    pub fn named_pages(&self) -> impl Iterator<Item = &str> {
        self.named_pages.iter().map(String::as_str)
    }

    pub fn into_events(mut self) -> Vec<Event> {
        // In the order of play: the pages as the root names them, and then what is newer.
        let place = |name: &str| self.named_pages.iter().position(|page| page == name);
        self.parts.sort_by_cached_key(|(name, _)| place(name).unwrap_or(usize::MAX));
        let mut intake = Intake::default();
        let mut events = Vec::new();
        for (_, part) in self.parts {
            let archived = part.older_best.into_iter().map(|game| (game, true));
            let others = part.games.into_iter().chain(part.unknown_games).map(|game| (game, false));
            for (json, is_archived) in archived.chain(others) {
                match intake.game(json.get(), is_archived) {
                    Ok(game) => events.extend(game.events()),
                    Err(_) => events.push(unknown_game(json).event()),
                }
            }
            for archive in part.archives {
                let _ = intake.archive(&on_one_line(archive.get()));
            }
            for result in part.daily {
                intake.daily(result.get());
            }
        }
        events.extend(intake.finish());
        events.extend(self.events);
        events
    }
}

/// It is kept, and goes along in exports.
fn unknown_game(value: Box<RawValue>) -> Extra {
    Extra { name: format!("unknown_game_{}", Key::of(value.get())), in_current: false, value }
}
