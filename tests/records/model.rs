//! Three devices with two copies each do anything in any order, and are killed in the middle of
//! saves. A plain list of what each device has been told says what it must still have.

use crate::device::Device;
use crate::endings::{lost, won};
use crate::{games_played, lists, open};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Day, Export, GameKind, Play, Records, Settings, Timestamp};
use pipsweeper::internals::yatzy::{Action, Move, Player, Rules};
use std::collections::{BTreeMap, BTreeSet};

/// What must never be lost again, once a save has succeeded.
#[derive(Clone, Default)]
struct Facts {
    recorded: BTreeSet<String>,
    /// Those of them that were played to their end.
    ended: BTreeSet<String>,
    /// Names are numbers that grow, so the highest for a game is the last one given.
    names: BTreeMap<String, u32>,
    daily: BTreeSet<(Day, GameKind)>,
}

impl Facts {
    fn add(&mut self, other: &Self) {
        self.recorded.extend(other.recorded.iter().cloned());
        self.ended.extend(other.ended.iter().cloned());
        self.daily.extend(&other.daily);
        for (id, &name) in &other.names {
            let known = self.names.entry(id.clone()).or_default();
            *known = name.max(*known);
        }
    }

    fn check(&self, records: &Records) {
        let history = records.history();
        let ids: BTreeSet<&str> = history.games().iter().map(|entry| entry.id()).collect();
        assert_eq!(ids.len(), history.games().len(), "a game is listed twice");
        assert_eq!(ids.len(), games_played(records) as usize, "a game is counted twice");
        assert_eq!(self.recorded.iter().find(|id| !ids.contains(id.as_str())), None);
        assert_eq!(self.ended.iter().find(|id| !history.has_ending_of(id)), None);
        for (id, name) in &self.names {
            let found = history.find(id).and_then(|it| it.names()[0].text.parse::<u32>().ok());
            assert!(found >= Some(*name), "{id} is named {found:?}, not {name}");
        }
        for &(day, kind) in &self.daily {
            assert!(history.daily_result(day, kind).is_some_and(|result| !result.abandoned));
        }
    }
}

struct RunningCopy {
    device: Device,
    unsaved: Facts,
    volume: Option<u8>,
}

struct Machine {
    storage: MemoryStorage,
    copies: [RunningCopy; 2],
    saved: Facts,
}

struct World {
    chance: Chance,
    machines: [Machine; 3],
    exports: Vec<(Export, Facts)>,
    step: u32,
}

fn start(storage: &MemoryStorage, chance: &mut Chance) -> RunningCopy {
    RunningCopy {
        device: open(storage, chance.next_u64()),
        unsaved: Facts::default(),
        volume: None,
    }
}

/// Plays on, and to the end if `ends`.
fn played_on(play: Play, ends: bool, wins: bool) -> Play {
    match play {
        Play::Mines(play) if ends && wins => won(play).into(),
        Play::Mines(play) if ends => lost(play).into(),
        Play::Mines(mut play) => {
            play.millis += 1_000;
            play.into()
        }
        Play::Yatzy(mut play) => {
            let turns = if ends { play.game.card().open().len() } else { 1 };
            for _ in 0..turns {
                play.game.play(Move { action: play.game.throw(), at: 0 }).unwrap();
                let row = play.game.legal_rows().iter().next().unwrap();
                play.game.play(Move { action: Action::Score(row), at: 0 }).unwrap();
            }
            play.into()
        }
    }
}

impl RunningCopy {
    fn play(&mut self, now: Timestamp) {
        let device = &mut self.device;
        let unfinished = device.records.current().unfinished.clone();
        let play = match unfinished.get(device.below(unfinished.len() + 1)) {
            Some(play) => play.clone(),
            None => {
                let mut play: Play = match device.below(2) {
                    0 => device.mines(Spec::MEDIUM, false, 12).into(),
                    _ => device.yatzy(Rules::SCANDINAVIAN, vec![Player::default()], 1).into(),
                };
                play.info_mut().daily = (device.below(3) == 0).then(|| now.day(0));
                play
            }
        };
        let play = played_on(play, device.below(2) == 0, device.below(2) == 0);
        if !play.is_over() {
            device.records.keep(play, now);
            return;
        }
        device.records.finish(&play, now);
        self.unsaved.recorded.insert(play.id().into());
        self.unsaved.ended.insert(play.id().into());
        self.unsaved.daily.extend(play.info().daily.map(|day| (day, play.kind())));
    }

    fn abandon(&mut self, now: Timestamp) {
        if let Some(play) = self.device.records.current().unfinished.first().cloned() {
            self.device.records.give_up(play.id(), now);
            if play.kind() == GameKind::Mines {
                self.unsaved.recorded.insert(play.id().into());
            }
        }
    }

    fn rename(&mut self, name: u32, now: Timestamp) {
        let history = self.device.records.history().clone();
        if let Some(entry) = history.games().get(self.device.below(history.games().len() + 1)) {
            self.device.records.rename(entry.id(), 0, &name.to_string(), now);
            self.unsaved.names.insert(entry.id().into(), name);
        }
    }
}

impl Machine {
    fn save(&mut self, copy: usize) {
        let copy = &mut self.copies[copy];
        if copy.device.save() {
            self.saved.add(&std::mem::take(&mut copy.unsaved));
            self.saved.check(&copy.device.records);
            if let Some(volume) = copy.volume.take() {
                assert_eq!(open(&self.storage, 0).records.settings().volume, volume);
            }
        }
    }

    fn export(&mut self, copy: usize) -> (Export, Facts) {
        self.save(copy);
        let json = self.copies[copy].device.records.export().to_json();
        (Export::from_json(&json).unwrap(), self.saved.clone())
    }

    fn import(&mut self, copy: usize, (export, facts): &(Export, Facts)) {
        self.copies[copy].device.records.import(export.clone()).unwrap();
        self.copies[copy].unsaved.add(facts);
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let machines = [(); 3].map(|()| {
            let storage = MemoryStorage::default();
            let copies = [(); 2].map(|()| start(&storage, &mut chance));
            Machine { storage, copies, saved: Facts::default() }
        });
        Self { chance, machines, exports: Vec::new(), step: 0 }
    }

    fn step(&mut self) {
        self.step += 1;
        let now = Timestamp::from_unix_millis(i64::from(self.step) * 3_600_000);
        let machine = &mut self.machines[self.chance.below(3) as usize];
        let place = self.chance.below(2) as usize;
        let copy = &mut machine.copies[place];
        match self.chance.below(20) {
            0..9 => copy.play(now),
            9..11 => copy.abandon(now),
            11..14 => copy.rename(self.step, now),
            14 => {
                let settings = copy.device.records.settings().clone();
                let volume = (settings.volume + 1) % 10;
                copy.device.records.set_settings(Settings { volume, ..settings });
                copy.volume = Some(volume);
            }
            15..17 => self.exports.push(machine.export(place)),
            _ if self.exports.is_empty() => {}
            _ => {
                let export = &self.exports[self.chance.below(self.exports.len() as u32) as usize];
                machine.import(place, export);
            }
        }
        match self.chance.below(10) {
            0..6 => machine.save(place),
            6 => {
                machine.storage.contents().changes_left = Some(self.chance.below(8) as usize);
                machine.save(place);
                machine.storage.contents().changes_left = None;
                machine.copies[place] = start(&machine.storage, &mut self.chance);
                machine.saved.check(&machine.copies[place].device.records);
            }
            _ => {}
        }
    }

    fn exchange_all(&mut self) {
        for machine in &mut self.machines {
            machine.save(1);
        }
        let exports = self.machines.each_mut().map(|machine| machine.export(0));
        for machine in &mut self.machines {
            for export in &exports {
                machine.import(0, export);
            }
            machine.save(0);
        }
    }
}

#[test]
fn nothing_is_lost_or_counted_twice_and_after_a_full_exchange_all_agree() {
    for seed in 0..std::env::var("MODEL_SEEDS").map_or(12, |count| count.parse().unwrap()) {
        let mut world = World::new(seed);
        for _ in 0..500 {
            world.step();
        }
        world.exchange_all();
        let seen = world.machines.map(|machine| {
            assert!(machine.saved.ended.len() > 40 && machine.saved.names.len() > 10);
            let mut records = open(&machine.storage, 0).records;
            machine.saved.check(&records);
            let file: serde_json::Value =
                serde_json::from_slice(&records.export().to_json()).unwrap();
            (
                file["games"].clone(),
                file["daily"].clone(),
                lists(&records),
                records.history().totals(),
            )
        });
        assert!(seen[0] == seen[1] && seen[1] == seen[2], "seed {seed}");
    }
}
