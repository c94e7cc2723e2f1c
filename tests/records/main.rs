//! The records, kept in memory. The data folder itself is tested with the commands.

mod bound;
mod challenges;
mod copies;
mod daily;
#[path = "../support/device.rs"]
mod device;
mod endings;
mod fixture;
#[path = "../support/grids.rs"]
mod grids;
mod migration;
mod model;
mod odd_values;
mod ranking;
mod replays;
mod saving;
mod transfer;

use device::Device;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Export, GameKind, MinesPlay, Play, Records};

/// A device with a storage of its own.
fn fresh(seed: u64) -> Device {
    open(&MemoryStorage::default(), seed)
}

fn open(storage: &MemoryStorage, seed: u64) -> Device {
    Device::on(Box::new(storage.clone()), seed)
}

/// Saves, and returns an export that has been through its text.
fn export(device: &mut Device) -> Export {
    assert!(device.save());
    Export::from_json(&device.records.export().to_json()).unwrap()
}

/// Imports and saves, and returns how many games were new.
fn import(device: &mut Device, export: &Export) -> u32 {
    let added = device.records.import(export.clone()).unwrap().added;
    assert!(device.save());
    added
}

fn games_played(records: &Records) -> u32 {
    records.history().totals().all_games()
}

/// The game of Minesweeper that was played last, if it is unfinished.
fn unfinished_mines(records: &Records) -> Option<&MinesPlay> {
    match records.current().last_played(GameKind::Mines)? {
        Play::Mines(play) => Some(play),
        Play::Yatzy(_) => None,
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
    let dice = Vec::from_iter(history.dice_progress().iter().map(|it| (it.done, it.needed)));
    lines.chain([format!("{dice:?}")]).collect()
}
