//! Merging an export in. It only adds: nothing of the player's is replaced.

use super::reader::{Place, Refusal, read_export};
use super::{ImportError, Imported};
use crate::records::format::event::{Event, EventKind};
use crate::records::format::notes::Extra;
use crate::records::format::{archive, person, settings};
use crate::records::intake::{ExportedCurrent, IncomingGame, Intake};
use crate::records::ledger::Ledger;
use crate::records::store::Drafts;
use crate::records::{
    GameInfo, History, HouseRules, Key, Person, PersonId, Play, Records, Settings, Timestamp,
    clipped_name,
};
use fnv::FnvHashMap;
use serde_json::value::RawValue;
use std::io::Read;

/// Telling the games of one id apart takes time that grows fast with their number.
const MAX_GAMES_OF_AN_ID: u8 = 100;
const MAX_NEW_PEOPLE: usize = 10_000;
const MAX_HOUSE_RULES: usize = 1_000;

/// One file, as it streams by. The records do not change until all of it has been taken.
struct Import<'a> {
    ledger: &'a Ledger,
    drafts: Drafts,
    intake: Intake,
    games_by_id: FnvHashMap<Key, u8>,
    notes: Vec<Event>,
    people: Vec<(Person, u64)>,
    current: Option<ExportedCurrent>,
    unreadable: u32,
}

impl Import<'_> {
    fn take(&mut self, place: &Place, value: Box<RawValue>) -> Result<(), Refusal> {
        let json = value.get();
        match place {
            Place::Games | Place::OlderBest => {
                let game = self.intake.game(json, *place == Place::OlderBest);
                self.take_game(game.map_err(Refusal::Malformed)?).map_err(Refusal::Other)?;
            }
            Place::Archives => self.intake.archive(json).map_err(Refusal::Malformed)?,
            Place::Daily => self.unreadable += u32::from(!self.intake.daily(json)),
            Place::People if self.people.len() == MAX_NEW_PEOPLE => {
                let limit = MAX_NEW_PEOPLE;
                return Err(Refusal::Other(ImportError::TooMany { field: "people", limit }));
            }
            Place::People => match person::read(json) {
                Some(person) => self.people.push(person),
                None => self.unreadable += 1,
            },
            Place::Current => {
                self.current = ExportedCurrent::read(json).ok();
                self.unreadable += u32::from(self.current.is_none() && json != "null");
                if self.current.as_ref().is_some_and(|it| it.house_rules.len() > MAX_HOUSE_RULES) {
                    let field = settings::HOUSE_RULES;
                    return Err(Refusal::Other(ImportError::TooMany {
                        field,
                        limit: MAX_HOUSE_RULES,
                    }));
                }
            }
            Place::Unknown(name) => {
                self.notes.push(Extra { name: name.clone(), in_current: false, value }.event());
            }
        }
        Ok(())
    }

    fn take_game(
        &mut self,
        IncomingGame { mut copy, replay }: IncomingGame,
    ) -> Result<(), ImportError> {
        let Ledger { games, deletions, .. } = self.ledger;
        let count = self.games_by_id.entry(Key::of(copy.entry.id())).or_default();
        *count += 1;
        if *count > MAX_GAMES_OF_AN_ID {
            return Err(ImportError::TooMany { field: "id", limit: MAX_GAMES_OF_AN_ID.into() });
        }
        let archive = games.archive_of(&copy).map(|stored| &stored.event);
        let is_cleared = archive.is_some_and(|event| deletions.has(event.key, event.number));
        copy.life = deletions.next_life(copy.entry.key).max(is_cleared.into());
        let mut events = Vec::new();
        if is_cleared || games.would_learn_from(&copy) {
            events.push(copy.event());
        } else if games.joined(copy.entry.key).is_none() {
            // Another ending of the game stands.
            return Ok(());
        }
        let is_new = |part: &Event| games.replay(&copy.entry, part.kind).is_none();
        events
            .extend(replay.into_iter().filter(is_new).map(|it| Event { number: copy.life, ..it }));
        Ok(self.drafts.add(events)?)
    }

    /// Those that are news, each in the life that brings it back if it was deleted.
    fn take_notes(&mut self) -> Result<(), ImportError> {
        let Ledger { games, deletions, notes, .. } = self.ledger;
        let mut events = std::mem::take(&mut self.intake).finish();
        events.append(&mut self.notes);
        events.extend(self.current.iter_mut().flat_map(|it| std::mem::take(&mut it.notes)));
        for mut event in events {
            event.number = deletions.next_life(event.key);
            let is_known = if event.kind == EventKind::Archive {
                archive::read(&event.body).is_ok_and(|new| {
                    games.archive_from(&new.store).is_some_and(|known| {
                        known.event.number >= event.number && !new.goes_beyond(&known.archive)
                    })
                })
            } else {
                notes.contains_key(&event.key)
            };
            if !is_known {
                self.drafts.add(vec![event])?;
            }
        }
        Ok(())
    }
}

impl Records {
    /// Brings back what the player has deleted, too. The games are stored when it returns.
    pub fn import(&mut self, input: impl Read, now: Timestamp) -> Result<Imported, ImportError> {
        let drafts = self.new_drafts(now);
        let mut import = Import {
            ledger: self.ledger(),
            drafts,
            intake: Intake::default(),
            games_by_id: FnvHashMap::default(),
            notes: Vec::new(),
            people: Vec::new(),
            current: None,
            unreadable: 0,
        };
        read_export(input, &mut |place, value| import.take(place, value))?;
        import.take_notes()?;
        let Import { drafts, people, current, unreadable, .. } = import;
        let before = self.history().clone();
        self.take_arrivals(drafts.commit()?);
        let mut imported = Imported { unreadable, ..Imported::default() };
        self.import_people(&people);
        if let Some(current) = current {
            self.import_current(current, &mut imported);
        }
        count_changes(&before, self.history(), &mut imported);
        Ok(imported)
    }

    /// Someone who was given the same name on each device is taken as one person. That can be undone.
    fn import_people(&mut self, theirs: &[(Person, u64)]) {
        let ours = self.current().people.clone();
        let mut namesakes = FnvHashMap::<PersonId, usize>::default();
        for (person, _) in theirs.iter().filter(|(person, _)| person.merged_into.is_none()) {
            *namesakes.entry(PersonId::of_name(&person.name)).or_default() += 1;
        }
        let mut events = Vec::new();
        for (person, clock) in theirs {
            let is_stranger = ours.get(person.id).is_none()
                && person.merged_into.is_none()
                && namesakes[&PersonId::of_name(&person.name)] == 1;
            let namesake = ours.called(&person.name).filter(|_| is_stranger);
            let namesake = namesake.filter(|ours| theirs.iter().all(|it| it.0.id != ours.id));
            events.push(match namesake {
                Some(ours) => {
                    let merged = Person { merged_into: Some(ours.id), ..person.clone() };
                    person::event(&merged, clock + 1)
                }
                None => person::event(person, *clock),
            });
        }
        events.retain(|event| self.ledger().setup.is_news(event));
        self.add(events);
    }

    fn import_current(&mut self, theirs: ExportedCurrent, imported: &mut Imported) {
        self.import_settings(&theirs, imported);
        let mut settings = self.settings().clone();
        for house in &theirs.house_rules {
            if settings.house_rules.iter().all(|ours| ours.rules != house.rules) {
                let name = free_name(&house.name, &settings.house_rules);
                settings.house_rules.push(HouseRules { name, rules: house.rules });
                imported.house_rules += 1;
            }
        }
        self.set_settings(settings);

        imported.unreadable += theirs.unreadable.len() as u32;
        let ours = self.current().clone();
        let is_of_a_friend = theirs.me.is_some_and(|id| !self.is_me(id));
        for save in theirs.unfinished {
            let play = &save.play;
            let ledger = self.ledger();
            let is_over = ledger.games.copies_under(play.id()).next().is_some()
                || ledger.unfinished.is_closed(&save);
            let GameInfo { match_id, daily, .. } = *play.info();
            // Each match and each day has a place of its own.
            let in_place = if match_id.is_some() || daily.is_some() {
                ours.unfinished.iter().find(|it| {
                    (it.kind(), it.info().match_id, it.info().daily)
                        == (play.kind(), match_id, daily)
                })
            } else {
                ours.in_slot(play.kind(), play.info().slot())
            };
            let is_taken = in_place.is_some_and(Play::is_started)
                || match_id.is_some_and(|id| is_of_a_friend && self.has_seat_in(id));
            match ledger.unfinished.get(play.id()) {
                _ if is_over => {}
                Some(known) if known.progress >= save.progress => {}
                None if is_taken => {
                    imported.unfinished_left_out += u32::from(play.is_started());
                }
                _ => {
                    imported.unfinished += 1;
                    self.add(vec![save.event()]);
                }
            }
        }
    }

    /// They are taken only if the player has chosen none.
    fn import_settings(&mut self, theirs: &ExportedCurrent, imported: &mut Imported) {
        // These are no choices of the player's, or travel by themselves.
        let choices = |settings: Settings| Settings {
            on_screen: None,
            edited_position: None,
            knows_storage_risk: false,
            house_rules: Vec::new(),
            ..settings
        };
        let ours = choices(self.settings().clone());
        let differs = choices(settings::read(&theirs.settings)) != ours
            || theirs.my_name.as_ref().is_some_and(|name| name != self.my_name());
        if ours != Settings::default() || !self.my_name().is_empty() {
            imported.settings_left_out = differs && !theirs.settings.0.is_empty();
            return;
        }
        imported.settings = differs;
        let Settings { on_screen, edited_position, knows_storage_risk, .. } =
            self.settings().clone();
        let known = settings::fields_of(self.settings());
        let clock = self.ledger().setup.next_clock();
        let changed = theirs.settings.0.iter().filter(|(name, value)| {
            known.0.get(*name).is_none_or(|ours| ours.get() != value.get())
        });
        self.add(changed.map(|(name, value)| settings::event(name, value, clock)).collect());
        self.set_settings(Settings {
            on_screen,
            edited_position,
            knows_storage_risk,
            ..self.settings().clone()
        });
        match (theirs.me.filter(|&me| self.current().people.get(me).is_some()), &theirs.my_name) {
            (Some(me), _) => self.become_person(me),
            (None, Some(name)) => self.name_me(name),
            (None, None) => {}
        }
    }
}

/// The name itself, or with a number if it is in use.
fn free_name(name: &str, taken: &[HouseRules]) -> String {
    let numbered = (2..).map(|number| {
        let start: String = clipped_name(name).chars().take(12).collect();
        format!("{start} {number}")
    });
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names.find(|name| taken.iter().all(|house| house.name != *name)).unwrap_or_default()
}

fn count_changes(before: &History, after: &History, imported: &mut Imported) {
    imported.added = after.totals().all_games().saturating_sub(before.totals().all_games());
    let by_id: FnvHashMap<&str, _> = after.every_game().map(|entry| (entry.id(), entry)).collect();
    let by_key: FnvHashMap<Key, _> = after.every_game().map(|entry| (entry.key, entry)).collect();
    for old in before.every_game() {
        let texts = |entry: &crate::records::Entry| {
            Vec::from_iter(entry.names().into_iter().map(|name| name.text.clone()))
        };
        match by_key.get(&old.key) {
            Some(new) => imported.names += u32::from(texts(new) != texts(old)),
            None => imported.endings += u32::from(by_id.contains_key(old.id())),
        }
    }
    let is_new = |result: &&_| !before.has_daily(result);
    imported.daily = after.daily_results().iter().filter(is_new).count() as u32;
}
