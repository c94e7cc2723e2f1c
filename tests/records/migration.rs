//! From store version 1 to version 2, with kills on the way.

use crate::fixture::assert_whole;
use crate::open;
use pipsweeper::internals::platform::open_storage;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use std::path::Path;

fn version_1() -> MemoryStorage {
    let folder = open_storage(Some(Path::new("tests/records/version-1/data")));
    let storage = MemoryStorage::default();
    for name in folder.names() {
        storage.contents().texts.insert(name.clone(), folder.read(&name).unwrap().unwrap());
    }
    storage
}

fn is_version_1(storage: &MemoryStorage, name: &str) -> bool {
    storage.contents().texts[name].starts_with("pipsweeper 1 ")
}

#[test]
fn a_kill_at_any_step_of_the_migration_loses_nothing() {
    for steps in 0.. {
        let storage = version_1();
        storage.contents().changes_left = Some(steps);
        open(&storage, 1);
        let is_done = storage.contents().changes_left.take() != Some(0);
        assert_whole(&mut open(&storage, 2).records);
        assert_whole(&mut open(&storage, 3).records);
        if is_done {
            return assert!(steps > 20);
        }
    }
}

/// Release 1.0.0 reads these before each save, and says that it cannot save over a newer version.
#[test]
fn no_document_of_the_first_release_is_left_for_it_to_write_to() {
    let storage = version_1();
    let names = ["history", "history-spare", "current", "current-spare"];
    assert!(names.iter().all(|name| is_version_1(&storage, name)));
    open(&storage, 1);
    assert!(!names.iter().any(|name| is_version_1(&storage, name)));
}

#[test]
fn a_read_only_store_of_version_1_is_read_whole_and_left_as_it_is() {
    let storage = version_1();
    let before = storage.contents().texts.clone();
    storage.contents().failure = Some("read-only".into());
    let mut records = open(&storage, 1).records;
    assert_eq!(records.take_notices().len(), 1);
    assert_whole(&mut records);
    assert_eq!(storage.contents().texts, before);
}
