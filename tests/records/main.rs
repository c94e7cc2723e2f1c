//! The records, kept in memory. The data folder itself is tested with the commands.

mod bound;
mod daily;
#[path = "../support/device.rs"]
mod device;
mod fixture;
#[path = "../support/grids.rs"]
mod grids;
mod ranking;
mod replays;
mod saving;
mod transfer;

use device::Device;
use pipsweeper::internals::records::memory::MemoryStorage;
use pipsweeper::internals::records::{Export, Records};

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
    let added = device.records.import(export.clone());
    assert!(device.save());
    added
}

fn games_played(records: &Records) -> u32 {
    let totals = records.history().totals();
    let yatzy = totals.yatzy.iter().map(|rules| rules.games);
    totals.mines.iter().map(|level| level.played).chain(yatzy).sum()
}

/// Every line of every list, and the dice sets' progress, as a player sees them.
fn lists(records: &Records) -> Vec<String> {
    use pipsweeper::internals::{records::YatzyList, yatzy::RuleSet};
    let history = records.history();
    let mut placings: Vec<_> = history.all_best_times().into_iter().flat_map(|it| it.1).collect();
    for list in
        RuleSet::ALL.iter().flat_map(|&rules| [false, true].map(|text| YatzyList { rules, text }))
    {
        placings.extend(history.high_scores(list));
        placings.extend(history.row_records(list).into_iter().flatten());
    }
    let lines = placings.iter().map(|it| {
        format!("{} {} {} {}", it.entry.id, String::from(it.entry.finished), it.name, it.value)
    });
    lines.chain([format!("{:?}", history.dice_progress())]).collect()
}
