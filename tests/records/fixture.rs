//! A data folder and its export in each format version, with every kind of record.
//! Every later release must read them. They are never written again.

use crate::device::Device;
use crate::{fresh, games_played, import, lists};
use pipsweeper::internals::platform::open_storage;
use pipsweeper::internals::records::{Export, Records};
use serde_json::Value;
use std::path::Path;

const EXPORT: &str = include_str!("version-1/export.json");
const LISTS: &str = include_str!("version-1/lists.txt");

/// Later releases may add fields.
fn assert_holds(found: &Value, stored: &Value) {
    match (found, stored) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, value)| assert_holds(&found[name], value));
        }
        (Value::Array(found), Value::Array(stored)) if found.len() == stored.len() => {
            found.iter().zip(stored).for_each(|(found, stored)| assert_holds(found, stored));
        }
        _ => assert_eq!(found, stored),
    }
}

pub fn assert_whole(records: &mut Records) {
    assert_eq!(records.take_notices(), []);
    assert_eq!(lists(records), Vec::from_iter(LISTS.lines()));
    assert_eq!(games_played(records), 40);
    for entry in records.history().games().iter().filter(|entry| entry.moves.is_kept()) {
        assert!(
            records.mines_game(entry).is_some() || records.yatzy_game(entry).is_some(),
            "{}",
            entry.id()
        );
    }
    let found = serde_json::from_slice(&records.export().to_json()).unwrap();
    assert_holds(&found, &serde_json::from_str(EXPORT).unwrap());
}

fn copy_of(version: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in Path::new("tests/records").join(version).join("data").read_dir().unwrap() {
        let file = file.unwrap();
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

#[test]
fn the_folder_and_the_export_of_version_2_are_read_whole() {
    let (folder, export) =
        (copy_of("version-2"), std::fs::read("tests/records/version-2/export.json").unwrap());
    let mut imported = fresh(1);
    import(&mut imported, &Export::from_json(&export).unwrap());
    for mut records in [Device::on(open_storage(Some(folder.path())), 1).records, imported.records]
    {
        assert_eq!(records.take_notices(), []);
        let (current, journal) = (records.current(), records.journal());
        assert_eq!((games_played(&records), current.unfinished.len()), (17, 3));
        assert_eq!((journal.drills.len(), journal.attempts.len()), (1, 2));
        for entry in records.history().games().iter().filter(|entry| entry.moves.is_kept()) {
            assert!(records.mines_game(entry).is_some() || records.yatzy_game(entry).is_some());
        }
        let found = serde_json::from_slice(&records.export().to_json()).unwrap();
        assert_holds(&found, &serde_json::from_slice(&export).unwrap());
    }
}

#[test]
fn the_folder_of_version_1_is_read_whole() {
    let folder = copy_of("version-1");
    assert_whole(&mut Device::on(open_storage(Some(folder.path())), 1).records);
}

#[test]
fn the_export_of_version_1_is_read_whole() {
    let mut device = fresh(1);
    import(&mut device, &Export::from_json(EXPORT.as_bytes()).unwrap());
    assert_whole(&mut device.records);
}
