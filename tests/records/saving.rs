//! Saves that fail, and imports that cannot finish.

use crate::{copy_of, export, fresh, games_played, import, names_in, open, replays_in, try_import};
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{ImportError, Notice, Progress, Settings, Store, Timestamp};

#[test]
fn a_failed_save_is_told_once_and_its_games_are_stored_when_saving_works_again() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    storage.contents().failure = Some("refused".into());
    for _ in 0..3 {
        device.play(1);
        assert!(!device.save() && device.records.failure().is_some());
    }
    assert_eq!(device.records.take_notices(), [Notice::CannotSave("refused".into())]);
    assert_eq!(replays_in(&device.records), 3);
    storage.contents().failure = None;
    assert!(device.save() && device.records.failure().is_none());
    assert_eq!(replays_in(&open(&storage, 2).records), 3);
}

#[test]
fn a_full_storage_drops_nothing_and_an_export_still_has_every_game() {
    let storage = MemoryStorage::default();
    storage.contents().room = Some(40_000);
    let mut device = open(&storage, 1);
    let mut stored = 0;
    while device.save() {
        stored = games_played(&device.records);
        device.play(1);
    }
    device.play(5);
    assert_eq!(device.records.take_notices(), [Notice::Full]);
    assert!(stored > 10 && games_played(&open(&storage, 2).records) == stored);
    assert_eq!(import(&mut fresh(3), &crate::exported(&device.records)), stored + 6);
}

fn large_export() -> String {
    let mut device = fresh(9);
    device.play(2_000);
    export(&mut device).to_string()
}

#[test]
fn an_import_that_fills_the_storage_leaves_nothing_behind() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.play(3);
    assert!(device.save());
    let before = storage.contents().texts.clone();
    storage.contents().room = Some(1_200_000);
    let refusal = try_import(&mut device, large_export().as_bytes());
    assert_eq!(refusal, Err(ImportError::NotSaved(Notice::Full)));
    assert_eq!(storage.contents().texts, before);
    device.play(1);
    assert!(device.save() && games_played(&device.records) == 4);
}

#[test]
fn a_killed_import_is_whole_or_told_of_and_its_drafts_go_in_time() {
    let file = large_export();
    for steps in (1..).step_by(3) {
        let storage = MemoryStorage::default();
        let mut device = open(&storage, 1);
        device.clock -= 86_400_000;
        storage.contents().changes_left = Some(steps);
        let is_done = try_import(&mut device, file.as_bytes()).is_ok();
        storage.contents().changes_left = None;
        let mut later = open(&storage, 2);
        let is_told = later.records.take_notices().contains(&Notice::UnfinishedImport);
        assert!(is_told != is_done && names_in(&storage, "draft-").is_empty());
        if is_done {
            return assert!(steps > 10 && games_played(&later.records) == 2_000);
        }
        try_import(&mut later, file.as_bytes()).unwrap();
        assert_eq!(games_played(&later.records), 2_000);
    }
}

#[test]
fn a_kill_at_any_step_of_saving_and_merging_loses_no_stored_game() {
    let before = MemoryStorage::default();
    let mut device = open(&before, 1);
    for _ in 0..7 {
        device.play(1);
        assert!(device.save());
    }
    for steps in 0.. {
        let storage = copy_of(&before, |_| true);
        let mut device = open(&storage, 2);
        storage.contents().changes_left = Some(steps);
        device.play(1);
        let stored = 7 + usize::from(device.save());
        let is_done = storage.contents().changes_left.take() != Some(0);
        let mut records = open(&storage, 3).records;
        assert_eq!(records.take_notices(), [], "after {steps} steps");
        assert!((stored..=8).contains(&replays_in(&records)));
        assert_eq!(replays_in(&records), games_played(&records) as usize);
        if is_done {
            return assert!(steps > 30 && names_in(&storage, "games-").len() == 2);
        }
    }
}

#[test]
fn the_game_is_played_and_saved_while_the_storage_is_still_opening() {
    let storage = MemoryStorage::default();
    let mut earlier = open(&storage, 1);
    earlier.play(20);
    earlier.records.set_settings(Settings { volume: 2, ..Settings::default() });
    let play = earlier.mines(Spec::HARD, false, 20);
    let kept = earlier.keep(play);
    assert!(earlier.save());

    storage.contents().is_opening = true;
    let mut device = fresh(2);
    device.store = Store::new(Box::new(storage.clone()), 2, Timestamp::default());
    device.records = device.store.start();
    assert_eq!(
        (device.records.settings().volume, &device.records.current().unfinished[..]),
        (2, &[kept][..])
    );
    device.play(1);
    assert!(device.save() && !device.records.has_been_read());
    assert_eq!((device.records.progress(), games_played(&device.records)), (Progress::Waiting, 1));
    storage.contents().is_opening = false;
    assert!(device.save() && device.records.has_been_read());
    assert_eq!(replays_in(&device.records), 21);
}
