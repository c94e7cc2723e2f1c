//! The records, kept in memory. The data folder itself is tested with the commands.

mod copies;
mod daily;
mod deleting;
#[path = "../support/device.rs"]
mod device;
mod endings;
mod files;
mod fixture;
#[path = "../support/grids.rs"]
mod grids;
mod links;
mod long_history;
mod match_model;
mod migration;
mod model;
mod odd_values;
mod people;
mod ranking;
mod replays;
mod saving;
mod transfer;

use device::Device;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{
    GameKind, ImportError, Imported, MinesPlay, Play, Records, Timestamp,
};

/// Absolute, since a save in another test moves the working directory for a moment.
const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");

/// A device with a storage of its own.
fn fresh(seed: u64) -> Device {
    open(&MemoryStorage::default(), seed)
}

fn open(storage: &MemoryStorage, seed: u64) -> Device {
    Device::on(Box::new(storage.clone()), seed)
}

fn exported(records: &Records) -> serde_json::Value {
    let mut json = Vec::new();
    assert_eq!(records.export(&mut json).unwrap(), 0, "replays are missing");
    serde_json::from_slice(&json).unwrap()
}

/// Saves, and returns an export.
fn export(device: &mut Device) -> serde_json::Value {
    assert!(device.save());
    exported(&device.records)
}

fn try_import(device: &mut Device, file: &[u8]) -> Result<Imported, ImportError> {
    device.records.import(file, Timestamp::from_unix_millis(device.clock))
}

/// Imports and saves.
fn import_all(device: &mut Device, export: &serde_json::Value) -> Imported {
    let imported = try_import(device, export.to_string().as_bytes()).unwrap();
    assert!(device.save());
    imported
}

/// Returns how many games were new.
fn import(device: &mut Device, export: &serde_json::Value) -> u32 {
    import_all(device, export).added
}

/// A storage with copies of those texts whose names pass.
fn copy_of(storage: &MemoryStorage, passes: impl Fn(&str) -> bool) -> MemoryStorage {
    let copy = MemoryStorage::default();
    deliver(storage, &copy, passes);
    copy
}

fn deliver(from: &MemoryStorage, to: &MemoryStorage, passes: impl Fn(&str) -> bool) {
    let texts = from.contents().texts.clone();
    to.contents().texts.extend(texts.into_iter().filter(|(name, _)| passes(name)));
}

fn names_in(storage: &MemoryStorage, start: &str) -> Vec<String> {
    storage.contents().texts.keys().filter(|name| name.starts_with(start)).cloned().collect()
}

/// How many games play again to their stored results.
fn replays_in(records: &Records) -> usize {
    let plays = |entry| {
        records.mines_game(entry).is_some()
            || records.yatzy_game(entry).is_some()
            || records.hunt_game(entry).is_some()
    };
    records.history().every_game().filter(|&entry| plays(entry)).count()
}

fn games_played(records: &Records) -> u32 {
    records.history().totals().all_games()
}

/// The game of Minesweeper that was played last, if it is unfinished.
fn unfinished_mines(records: &Records) -> Option<&MinesPlay> {
    match records.current().last_played(GameKind::Mines)? {
        Play::Mines(play) => Some(play),
        Play::Yatzy(_) | Play::Hunt(_) => None,
    }
}

/// Every line of every list, and the dice sets' progress, as a player sees them.
fn lists(records: &Records) -> Vec<String> {
    use pipsweeper::internals::records::YatzyList;
    use pipsweeper::internals::yatzy::Rules;
    let history = records.history();
    let mut placings: Vec<_> = history.all_best_times().into_iter().flat_map(|it| it.1).collect();
    for list in Rules::CLASSIC.iter().flat_map(|&rules| {
        [false, true].map(|played_in_terminal| YatzyList { rules, played_in_terminal })
    }) {
        placings.extend(history.high_scores(list));
        placings.extend(history.row_records(list).into_iter().flatten());
    }
    let lines = placings
        .iter()
        .map(|it| format!("{} {} {} {}", it.entry.id(), it.entry.finished, it.name, it.value));
    // The first release had eight sets.
    let dice = Vec::from_iter(history.dice_progress()[..8].iter().map(|it| (it.done, it.needed)));
    lines.chain([format!("{dice:?}")]).collect()
}
