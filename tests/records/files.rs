//! Files that are damaged, missing, late or from a newer version.

use crate::{copy_of, deliver, export, games_played, names_in, open, replays_in};
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::store::envelope::{self, Packing};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Notice, Settings};

/// With files of every kind.
fn played(seed: u64) -> (MemoryStorage, serde_json::Value) {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, seed);
    device.records.set_settings(Settings { volume: 2, ..Settings::default() });
    for _ in 0..10 {
        device.play(1);
        assert!(device.save());
    }
    let play = device.mines(Spec::HARD, false, 20);
    device.keep(play);
    let whole = export(&mut device);
    (storage, whole)
}

#[test]
fn every_cut_and_every_changed_letter_of_a_file_is_noticed_or_harmless() {
    let (storage, _) = played(1);
    for good in storage.contents().texts.values().filter(|text| text.len() < 1_500) {
        let content = envelope::unwrap(good).unwrap();
        for place in 0..good.len() {
            assert!(envelope::unwrap(&good[..place]).is_err());
            let changed = format!("{}x{}", &good[..place], &good[place + 1..]);
            assert!(envelope::unwrap(&changed).ok().is_none_or(|read| read == content));
        }
    }
}

#[test]
fn any_one_damaged_file_costs_nothing_is_told_once_is_kept_and_gets_a_new_spare() {
    let (sound, whole) = played(1);
    for name in names_in(&sound, "") {
        let storage = copy_of(&sound, |_| true);
        storage.contents().texts.insert(name.clone(), "cut".into());
        let mut device = open(&storage, 2);
        let told = [Notice::Damaged { place: name.clone(), recovered: true }];
        assert_eq!(device.records.take_notices(), told);
        assert_eq!(storage.contents().texts.values().filter(|text| *text == "cut").count(), 1);
        for ending in ["", "-spare"] {
            let half = copy_of(&storage, |it| it.ends_with("-spare") == (ending == "-spare"));
            let mut device = open(&half, 3);
            assert!(export(&mut device) == whole, "{name}");
            assert_eq!(device.records.take_notices(), []);
        }
    }
}

#[test]
fn a_half_copied_file_that_was_set_aside_counts_once_it_is_whole() {
    let (sound, whole) = played(1);
    let storage = copy_of(&sound, |name| !name.ends_with("-spare"));
    let name = names_in(&storage, "games-").remove(0);
    let good = storage.contents().texts.insert(name.clone(), "cut".into()).unwrap();
    let told = open(&storage, 2).records.take_notices();
    assert_eq!(told, [Notice::Damaged { place: name.clone(), recovered: false }]);
    let aside = names_in(&storage, &name).remove(0);
    storage.contents().texts.insert(aside, good);
    assert!(export(&mut open(&storage, 3)) == whole);
}

#[test]
fn missing_files_are_told_and_taken_in_when_they_come() {
    for late in ["games-", "replays-"] {
        let (sound, whole) = played(1);
        let storage = copy_of(&sound, |name| !name.starts_with(late));
        assert_eq!(open(&storage, 2).records.take_notices(), [Notice::Missing]);
        assert_eq!(open(&storage, 3).records.take_notices(), []);
        deliver(&sound, &storage, |name| name.starts_with(late));
        assert!(export(&mut open(&storage, 4)) == whole, "{late}");
    }
}

#[test]
fn a_cloned_store_that_is_played_on_in_both_places_keeps_all_and_counts_none_twice() {
    let (first, _) = played(1);
    let second = copy_of(&first, |_| true);
    for (seed, storage) in [(2, &first), (3, &second)] {
        let mut device = open(storage, seed);
        for _ in 0..20 {
            device.play(1);
            assert!(device.save());
        }
    }
    deliver(&first, &second, |_| true);
    let records = open(&second, 4).records;
    assert_eq!((games_played(&records), replays_in(&records)), (50, 50));
}

#[test]
fn a_newer_versions_files_are_left_untouched_and_play_is_still_saved() {
    let (storage, _) = played(1);
    let newer = ("games-0123456789abcdef".to_owned(), "pipsweeper 4 new".to_owned());
    storage.contents().texts.extend([newer.clone()]);
    let mut device = open(&storage, 2);
    assert_eq!(device.records.take_notices(), [Notice::Newer]);
    for _ in 0..20 {
        device.play(1);
        assert!(device.save());
    }
    assert_eq!(device.records.unread(), Some(&Notice::Newer));
    assert_eq!(storage.contents().texts[&newer.0], newer.1);
}

#[test]
fn a_later_releases_events_outlast_the_merging_of_their_segment() {
    let storage = MemoryStorage::default();
    let line = "league 00000000000000ff 0 {}";
    let text = envelope::wrap(line.as_bytes(), Packing::Quick);
    storage.contents().texts.insert("games-0123456789abcdef".into(), text);
    let mut device = open(&storage, 1);
    for _ in 0..20 {
        device.play(1);
        assert!(device.save());
    }
    assert!(names_in(&storage, "games-0123456789abcdef").is_empty());
    let content =
        |text: &String| String::from_utf8(envelope::unwrap(text).unwrap().content).unwrap();
    assert!(storage.contents().texts.values().any(|text| content(text).contains(line)));
}
