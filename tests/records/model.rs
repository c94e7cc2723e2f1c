//! Three devices with two copies each do anything in any order, and are killed in the middle of
//! saves. One has a wrong clock. They pass exports around, and a sync program carries their files
//! late, in any order, twice and as conflict copies. A plain list of what each device has been
//! told says what it must still have.

use crate::device::Device;
use crate::endings::{lost, won};
use crate::{exported, games_played, lists, open};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::hunt;
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::HuntPlay;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Day, GameKind, Play, Records, Settings, Timestamp};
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

    /// Nothing is promised of the games that someone, somewhere, has deleted.
    fn check(&self, records: &Records, deleted: &BTreeSet<String>) {
        let history = records.history();
        let ids: BTreeSet<&str> = history.games().iter().map(|entry| entry.id()).collect();
        assert_eq!(ids.len(), history.games().len(), "a game is listed twice");
        assert_eq!(ids.len(), games_played(records) as usize, "a game is counted twice");
        assert_eq!(self.recorded.difference(deleted).find(|id| !ids.contains(id.as_str())), None);
        let is_ended = |id: &&String| history.find(id).is_some_and(|entry| !entry.is_abandoned());
        assert_eq!(self.ended.difference(deleted).find(|id| !is_ended(id)), None);
        for (id, name) in self.names.iter().filter(|(id, _)| !deleted.contains(*id)) {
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
}

struct Machine {
    storage: MemoryStorage,
    copies: [RunningCopy; 2],
    saved: Facts,
    /// The files as the sync program last saw them.
    synced: BTreeSet<String>,
}

/// A file on its way to a machine, or its removal if it has no text.
#[derive(Clone)]
struct Parcel {
    to: usize,
    name: String,
    text: Option<String>,
}

struct World {
    chance: Chance,
    machines: [Machine; 3],
    exports: Vec<(Vec<u8>, Facts)>,
    has_sync: bool,
    parcels: Vec<Parcel>,
    deleted: BTreeSet<String>,
    step: u32,
}

fn start(storage: &MemoryStorage, chance: &mut Chance) -> RunningCopy {
    RunningCopy { device: open(storage, chance.next_u64()), unsaved: Facts::default() }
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
        Play::Hunt(mut play) => {
            for _ in 0..if ends { usize::MAX } else { 1 } {
                let Some(hunt::Hint { action, .. }) = hunt::Hint::of(play.game.position()) else {
                    break;
                };
                play.game.play(hunt::Move { action, at: 0 }).unwrap();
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
                let mut play: Play = match device.below(5) {
                    0 | 1 => device.mines(Spec::MEDIUM, false, 12).into(),
                    2 => {
                        let game = hunt::Game::new(hunt::Level::new(2).unwrap().field());
                        HuntPlay::new(device.records.new_info(), game).into()
                    }
                    _ => device.yatzy(Rules::SCANDINAVIAN, vec![Player::default()], 1).into(),
                };
                play.info_mut().daily = (device.below(3) == 0).then(|| now.day(0));
                play
            }
        };
        let play = played_on(play, device.below(2) == 0, device.below(2) == 0);
        if !play.is_over() {
            device.records.keep(play);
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

    fn some_game(&mut self) -> Option<(String, bool)> {
        let history = self.device.records.history().clone();
        let entry = history.games().get(self.device.below(history.games().len() + 1))?;
        Some((entry.id().to_owned(), entry.info.daily.is_some()))
    }
}

impl Machine {
    /// The sync program may remove a file before it brings the one that replaces it, so the facts
    /// are then checked only once all has arrived.
    fn save(&mut self, copy: usize, deleted: Option<&BTreeSet<String>>) {
        let copy = &mut self.copies[copy];
        if copy.device.save() {
            self.saved.add(&std::mem::take(&mut copy.unsaved));
            match deleted {
                Some(deleted) => self.saved.check(&copy.device.records, deleted),
                None => Facts::default().check(&copy.device.records, &BTreeSet::new()),
            }
        }
    }

    fn export(&mut self, copy: usize) -> (Vec<u8>, Facts) {
        self.save(copy, None);
        let mut json = Vec::new();
        self.copies[copy].device.records.export(&mut json).unwrap();
        (json, self.saved.clone())
    }

    fn import(&mut self, copy: usize, (export, facts): &(Vec<u8>, Facts)) {
        crate::try_import(&mut self.copies[copy].device, export).unwrap();
        self.copies[copy].unsaved.add(facts);
    }
}

impl World {
    fn new(seed: u64) -> Self {
        let mut chance = Chance::new(seed);
        let machines = [(); 3].map(|()| {
            let storage = MemoryStorage::default();
            let mut first = open(&storage, chance.next_u64());
            first.records.name_me("Owner");
            assert!(first.save());
            let copies = [(); 2].map(|()| start(&storage, &mut chance));
            Machine { storage, copies, saved: Facts::default(), synced: BTreeSet::new() }
        });
        Self {
            chance,
            machines,
            exports: Vec::new(),
            has_sync: seed % 2 == 1,
            parcels: Vec::new(),
            deleted: BTreeSet::new(),
            step: 0,
        }
    }

    /// The third machine's clock jumps between the distant past and the far future.
    fn clock_of(&self, machine: usize) -> Timestamp {
        const YEAR: i64 = 365 * 86_400_000;
        let error = if machine == 2 { [-50, 0, 70][self.step as usize / 40 % 3] } else { 0 };
        Timestamp::from_unix_millis((56 + error) * YEAR + i64::from(self.step) * 3_600_000)
    }

    fn step(&mut self) {
        self.step += 1;
        let index = self.chance.below(3) as usize;
        let now = self.clock_of(index);
        let machine = &mut self.machines[index];
        let place = self.chance.below(2) as usize;
        let copy = &mut machine.copies[place];
        match self.chance.below(21) {
            0..9 => copy.play(now),
            9..11 => copy.abandon(now),
            // Of two names that were given apart, only right clocks can tell the later.
            11..14 if index < 2 => {
                if let Some((id, _)) = copy.some_game() {
                    copy.device.records.rename(&id, 0, &self.step.to_string(), now);
                    copy.unsaved.names.insert(id, self.step);
                }
            }
            11..15 => {
                let settings = copy.device.records.settings().clone();
                let volume = (settings.volume + 1) % 10;
                copy.device.records.set_settings(Settings { volume, ..settings });
                assert_eq!(copy.device.records.settings().volume, volume);
            }
            15 => {
                if let Some((id, false)) = copy.some_game() {
                    copy.device.records.delete(&id);
                    self.deleted.insert(id);
                }
            }
            16..18 => self.exports.push(machine.export(place)),
            _ if self.exports.is_empty() => {}
            _ => {
                let export = &self.exports[self.chance.below(self.exports.len() as u32) as usize];
                machine.import(place, export);
            }
        }
        let deleted = (!self.has_sync).then_some(&self.deleted);
        match self.chance.below(10) {
            0..6 => machine.save(place, deleted),
            6 => {
                machine.storage.contents().changes_left = Some(self.chance.below(30) as usize);
                machine.save(place, None);
                machine.storage.contents().changes_left = None;
                machine.copies[place] = start(&machine.storage, &mut self.chance);
                machine.save(place, deleted);
            }
            _ => {}
        }
        if self.has_sync {
            self.send_changes();
            let count = self.chance.below(self.parcels.len() as u32 / 4 + 2);
            self.deliver(count as usize, true);
        }
    }

    fn send_changes(&mut self) {
        for (from, machine) in self.machines.iter_mut().enumerate() {
            let texts = machine.storage.contents().texts.clone();
            let names: BTreeSet<String> = texts.keys().cloned().collect();
            for name in names.symmetric_difference(&machine.synced) {
                let parcel = |to| Parcel { to, name: name.clone(), text: texts.get(name).cloned() };
                self.parcels.extend((0..3).filter(|&to| to != from).map(parcel));
            }
            machine.synced = names;
        }
    }

    fn deliver(&mut self, count: usize, is_sloppy: bool) {
        for _ in 0..count.min(self.parcels.len()) {
            let place = self.chance.below(self.parcels.len() as u32) as usize;
            let mut parcel = self.parcels.swap_remove(place);
            match self.chance.below(if is_sloppy { 30 } else { 1 }) {
                1 if parcel.text.is_some() => self.parcels.push(parcel.clone()),
                2 if parcel.text.is_some() => parcel.name += ".sync-conflict",
                _ => {}
            }
            let machine = &mut self.machines[parcel.to];
            let texts = &mut machine.storage.contents().texts;
            if let Some(text) = parcel.text {
                machine.synced.insert(parcel.name.clone());
                texts.insert(parcel.name, text);
            } else {
                machine.synced.remove(&parcel.name);
                texts.remove(&parcel.name);
            }
        }
    }

    fn exchange_all(&mut self) {
        for machine in &mut self.machines {
            machine.save(0, None);
            machine.save(1, None);
        }
        if self.has_sync {
            self.send_changes();
            return self.deliver(usize::MAX, false);
        }
        let exports = self.machines.each_mut().map(|machine| machine.export(0));
        for machine in &mut self.machines {
            for export in &exports {
                machine.import(0, export);
            }
            machine.save(0, Some(&self.deleted));
        }
    }
}

#[test]
fn nothing_is_lost_or_counted_twice_and_after_a_full_exchange_all_agree() {
    for seed in 0..std::env::var("MODEL_SEEDS").map_or(12, |count| count.parse().unwrap()) {
        let mut world = World::new(seed);
        for _ in 0..400 {
            world.step();
        }
        world.exchange_all();
        let mut all = Facts::default();
        world.machines.iter().for_each(|machine| all.add(&machine.saved));
        assert!(all.ended.len() > 30 && all.names.len() > 5 && !world.deleted.is_empty());
        let seen = world.machines.each_ref().map(|machine| {
            let records = open(&machine.storage, 1_000 + seed).records;
            all.check(&records, &world.deleted);
            for entry in
                records.history().every_game().filter(|it| !world.deleted.contains(it.id()))
            {
                let has_replay = records.mines_game(entry).is_some()
                    || records.yatzy_game(entry).is_some()
                    || records.hunt_game(entry).is_some();
                assert!(has_replay, "seed {seed}");
            }
            let file = exported(&records);
            // An import leaves the player's own settings and unfinished games alone.
            let shared = if world.has_sync { file["current"].clone() } else { Default::default() };
            let history = records.history();
            (
                history.games().to_vec(),
                file["daily"].clone(),
                lists(&records),
                history.totals(),
                shared,
            )
        });
        assert!(seen[0] == seen[1] && seen[1] == seen[2], "seed {seed}");
    }
}
