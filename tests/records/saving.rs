//! Saves that fail, and copies that share one storage.

use crate::{games_played, open};
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::memory::MemoryStorage;
use pipsweeper::internals::records::{Kind, Notice, Settings, Unranked, envelope};

#[test]
fn a_failed_save_is_told_once_and_its_games_are_stored_when_saving_works_again() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    storage.contents().failure = Some("full".into());
    for _ in 0..3 {
        device.play(1);
        assert!(!device.save() && device.records.is_failing());
    }
    assert_eq!(device.records.take_notices(), [Notice::CannotSave("full".into())]);
    assert_eq!(games_played(&device.records), 3);
    storage.contents().failure = None;
    assert!(device.save() && !device.records.is_failing());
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
    assert_eq!(storage.contents().texts["history-damaged-1"], "cut");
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
        storage.contents().texts.insert(name.into(), "pipsweeper 2 new".into());
        device.play(1);
        assert!(!device.save());
        assert_eq!(device.records.take_notices(), [Notice::Newer]);
        assert_eq!(Vec::from_iter(storage.contents().texts.values()), ["pipsweeper 2 new"]);
    }
}

#[test]
fn copies_that_take_turns_see_each_others_games() {
    let storage = MemoryStorage::default();
    let mut copies = [1, 2, 3, 4].map(|seed| open(&storage, seed));
    for turn in 1..=40 {
        let copy = &mut copies[turn * turn % 7 % 4];
        copy.play(1);
        assert!(copy.save());
        assert_eq!(games_played(&copy.records), turn as u32);
    }
}

#[test]
fn a_game_that_two_copies_resume_has_its_first_ending() {
    let storage = MemoryStorage::default();
    let mut first = open(&storage, 1);
    let play = first.mines(Spec::HARD, false, 20);
    first.records.keep_mines(&play);
    assert!(first.save());
    let mut second = open(&storage, 2);
    let ended = first.later();
    first.records.abandon(Kind::Mines, ended);
    assert!(first.save());
    second.records.keep_mines(&play);
    assert!(second.save());
    assert_eq!(open(&storage, 3).records.unfinished_mines(), None);
    let later = first.later();
    second.records.end_mines(&play, later);
    assert!(second.save());
    let games = second.records.history().games();
    assert_eq!(Vec::from_iter(games.iter().map(|entry| entry.finished)), [ended]);
}

#[test]
fn a_game_that_another_copy_exports_ends_unranked() {
    let storage = MemoryStorage::default();
    let mut window = open(&storage, 1);
    let play = window.mines(Spec::HARD, false, 20);
    window.records.keep_mines(&play);
    assert!(window.save());
    let mut command = open(&storage, 2);
    command.records.export();
    assert!(command.save());
    window.records.keep_mines(&play);
    assert!(window.save());
    let now = window.later();
    window.records.end_mines(&play, now);
    assert!(window.save());
    assert_eq!(window.records.history().games()[0].unranked, [Unranked::Exported]);
}
