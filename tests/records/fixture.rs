//! A data folder and its export as the first release wrote them, with every kind of record.
//! Every later release must read both. They are never written again.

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

#[test]
fn the_folder_of_version_1_is_read_whole() {
    let folder = tempfile::tempdir().unwrap();
    for file in Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/records/version-1/data")
        .read_dir()
        .unwrap()
    {
        let file = file.unwrap();
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    assert_whole(&mut Device::on(open_storage(Some(folder.path())), 1).records);
}

#[test]
fn the_export_of_version_1_is_read_whole() {
    let mut device = fresh(1);
    import(&mut device, &Export::from_json(EXPORT.as_bytes()).unwrap());
    assert_whole(&mut device.records);
}
