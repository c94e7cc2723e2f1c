//! The files of store versions 1 and 2, with kills on the way, and as sync programs bring them.

use crate::fixture::{assert_whole, export_of};
use crate::{TESTS, copy_of, deliver, export, games_played, import, names_in, open, replays_in};
use pipsweeper::internals::platform::open_storage;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Notice, Settings, Store, Timestamp};
use std::path::Path;

const VERSIONS: [&str; 2] = ["version-1", "version-2"];

pub fn released(version: &str) -> MemoryStorage {
    let folder = open_storage(Some(Path::new(&format!("{TESTS}/records/{version}/data"))));
    let storage = MemoryStorage::default();
    for name in folder.names().unwrap() {
        storage.contents().texts.insert(name.clone(), folder.read(&name).unwrap().unwrap());
    }
    storage
}

fn is_migrated(storage: &MemoryStorage) -> bool {
    storage.contents().texts.values().all(|text| text.starts_with("pipsweeper 3 "))
}

#[test]
fn a_kill_at_any_step_of_a_migration_loses_nothing() {
    for version in VERSIONS {
        for steps in 0.. {
            let storage = released(version);
            storage.contents().changes_left = Some(steps);
            open(&storage, 1);
            let is_done = storage.contents().changes_left.take() != Some(0);
            assert_whole(&open(&storage, 2).records, version);
            assert_whole(&open(&storage, 3).records, version);
            assert!(is_migrated(&storage));
            if is_done {
                assert!(steps > 10);
                break;
            }
        }
    }
}

#[test]
fn reading_a_released_store_writes_nothing() {
    for version in VERSIONS {
        let storage = released(version);
        let before = storage.contents().texts.clone();
        let mut records = Store::new(Box::new(storage.clone()), 1, Timestamp::default()).load();
        assert_eq!(records.take_notices(), []);
        assert_whole(&records, version);
        assert_eq!(storage.contents().texts, before);
    }
}

#[test]
fn files_that_arrive_one_by_one_in_any_order_lose_nothing() {
    for seed in 0..6 {
        let whole = released("version-2");
        let storage = MemoryStorage::default();
        let mut device = open(&storage, seed);
        let mut names = names_in(&whole, "");
        while !names.is_empty() {
            let late = names.swap_remove(device.below(names.len()));
            deliver(&whole, &storage, |name| name == late);
            if seed % 2 == 0 {
                device = open(&storage, 100 * seed + 7 + names.len() as u64);
            }
            assert!(device.save());
        }
        assert_whole(&device.records, "version-2");
        assert_whole(&open(&storage, 999).records, "version-2");
    }
}

#[test]
fn missing_pages_and_a_missing_root_are_told() {
    for missing in ["page-", "history"] {
        let storage = copy_of(&released("version-2"), |name| !name.starts_with(missing));
        assert_eq!(open(&storage, 1).records.take_notices(), [Notice::Missing]);
    }
}

#[test]
fn a_damaged_page_costs_nothing_beside_its_spare() {
    let storage = released("version-2");
    let page = names_in(&storage, "page-").remove(0);
    storage.contents().texts.insert(page.clone(), "cut".into());
    let mut records = open(&storage, 1).records;
    assert_eq!(records.take_notices(), [Notice::Damaged { place: page.clone(), recovered: true }]);
    assert_whole(&records, "version-2");
    assert_eq!(names_in(&storage, &page).len(), 1, "the damaged file is kept");
}

#[test]
fn an_old_file_that_returns_under_any_name_takes_nothing_back() {
    let old = released("version-1");
    let storage = copy_of(&old, |_| true);
    let mut device = open(&storage, 1);
    device.play(60);
    device.records.set_settings(Settings { volume: 1, ..device.records.settings().clone() });
    let before = export(&mut device);
    for mark in ["", ".sync-conflict-20260101-120000-ABCDEFG", " (conflicted copy)"] {
        for (name, text) in old.contents().texts.clone() {
            storage.contents().texts.insert(name + mark, text);
        }
        let mut device = open(&storage, 2 + mark.len() as u64);
        assert_eq!(games_played(&device.records), 100);
        assert!(export(&mut device) == before && is_migrated(&storage));
    }
}

#[test]
fn a_conflict_copy_brings_its_games() {
    let storage = released("version-1");
    open(&storage, 1);
    for (name, text) in released("version-2").contents().texts.clone() {
        storage.contents().texts.insert(name + ".sync-conflict-1", text);
    }
    let records = open(&storage, 2).records;
    assert_eq!(games_played(&records), 40 + 17);
    assert_eq!(
        replays_in(&records),
        records.history().every_game().filter(|it| it.has_replay).count()
    );
}

#[test]
fn two_devices_that_migrate_one_folder_hold_each_game_and_each_total_once() {
    for version in VERSIONS {
        let folders = [released(version), released(version)];
        open(&folders[0], 1);
        open(&folders[1], 2);
        deliver(&folders[0], &folders[1], |_| true);
        let mut both = open(&folders[1], 3);
        assert_eq!(import(&mut both, &export_of(version)), 0);
        assert_whole(&both.records, version);
    }
}
