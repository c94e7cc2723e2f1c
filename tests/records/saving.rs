//! Saves that fail, and copies that share one storage.

use crate::{games_played, open};
use pipsweeper::internals::records::store::envelope;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Notice, Settings};

#[test]
fn a_failed_save_is_told_once_and_its_games_are_stored_when_saving_works_again() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    storage.contents().failure = Some("full".into());
    for _ in 0..3 {
        device.play(1);
        assert!(!device.save() && device.records.failure().is_some());
    }
    assert_eq!(device.records.take_notices(), [Notice::CannotSave("full".into())]);
    assert_eq!(games_played(&device.records), 3);
    storage.contents().failure = None;
    assert!(device.save() && device.records.failure().is_none());
    assert_eq!(games_played(&open(&storage, 2).records), 3);
}

#[test]
fn damage_that_cannot_be_set_aside_is_not_overwritten() {
    let storage = MemoryStorage::default();
    let mut first = open(&storage, 1);
    first.play(2);
    assert!(first.save());
    storage.contents().texts.insert("history".into(), "cut".into());
    storage.contents().failure = Some("read-only".into());
    let mut second = open(&storage, 2);
    assert_eq!(second.records.take_notices(), [Notice::Damaged("read-only".into())]);
    second.play(1);
    assert!(!second.save());
    storage.contents().failure = None;
    assert!(second.save());
    assert_eq!(storage.contents().texts["history.damaged-1"], "cut");
    assert_eq!(games_played(&open(&storage, 3).records), 3);
}

#[test]
fn every_cut_and_every_changed_letter_of_a_store_is_noticed_or_harmless() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.play(2);
    assert!(device.save());
    let good = storage.contents().texts["history"].clone();
    let json = envelope::unwrap(&good).unwrap();
    for place in 0..good.len() {
        assert!(envelope::unwrap(&good[..place]).is_err());
        let changed = format!("{}x{}", &good[..place], &good[place + 1..]);
        assert!(envelope::unwrap(&changed).ok().is_none_or(|read| read == json));
    }
}

#[test]
fn damaged_settings_come_back_from_the_spare() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.records.set_settings(Settings { volume: 2, ..Settings::default() });
    assert!(device.save());
    storage.contents().texts.insert("current".into(), String::new());
    let mut records = open(&storage, 2).records;
    assert!(matches!(records.take_notices()[..], [Notice::SetAside { recovered: true, .. }]));
    assert_eq!(records.settings().volume, 2);
}

#[test]
fn a_running_copy_stops_saving_once_a_newer_version_has_written() {
    for name in ["history", "current"] {
        let storage = MemoryStorage::default();
        let mut device = open(&storage, 1);
        storage.contents().texts.insert(name.into(), "pipsweeper 3 new".into());
        device.play(1);
        assert!(!device.save());
        assert_eq!(device.records.take_notices(), [Notice::Newer]);
        assert_eq!(Vec::from_iter(storage.contents().texts.values()), ["pipsweeper 3 new"]);
    }
}

#[test]
fn a_held_lock_keeps_no_one_from_reading_and_only_delays_the_save() {
    let storage = MemoryStorage::default();
    let mut first = open(&storage, 1);
    first.play(2);
    assert!(first.save());
    storage.contents().is_locked = true;
    let mut second = open(&storage, 2);
    assert_eq!((games_played(&second.records), second.records.failure()), (2, None));
    second.play(1);
    assert!(!second.save());
    assert_eq!(second.records.failure(), Some(&Notice::Locked));
    storage.contents().is_locked = false;
    assert!(second.save());
    assert_eq!(games_played(&open(&storage, 3).records), 3);
}

#[test]
fn a_damaged_page_comes_back_from_its_spare_and_a_lost_root_from_the_pages() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.play(500);
    assert!(device.save());
    let good = storage.contents().texts.clone();
    for name in good.keys().filter(|name| name.starts_with("page-") && !name.ends_with("spare")) {
        storage.contents().texts.insert(name.clone(), "cut".into());
        let mut records = open(&storage, 2).records;
        assert!(matches!(records.take_notices()[..], [Notice::SetAside { recovered: true, .. }]));
        assert_eq!(games_played(&records), 500);
    }
    storage.contents().texts.retain(|name, _| !name.starts_with("history"));
    assert_eq!(games_played(&open(&storage, 3).records), 500);
}

#[test]
fn ending_a_game_writes_little_however_long_the_history_is() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.play(5_000);
    assert!(device.save());
    let whole = std::mem::take(&mut storage.contents().bytes_written);
    for _ in 0..100 {
        device.play(1);
        assert!(device.save());
    }
    let written = storage.contents().bytes_written;
    assert!(written / 100 < whole / 50, "{written} bytes for 100 games, {whole} in all");
}
