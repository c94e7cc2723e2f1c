//! A data folder and its export in each format version, with every kind of record.
//! Every later release must read them. They are never written again.

use crate::device::Device;
use crate::{exported, fresh, games_played, import, lists, replays_in};
use pipsweeper::internals::platform::open_storage;
use pipsweeper::internals::records::Records;
use serde_json::Value;
use std::path::Path;

const UNFINISHED_YATZY: &str = "2:oJSztJrAr8FgthGwCJcKUfoSgJMD3gn5Ac8PCsoVoLoBlgfhAaYVkIMClA2JAcUR4NcC3Qb5AfsNKqIT8LMBjhBh6wPgwQGRA7kBxwjo1QO9FfkBhQUi0QP43wK6BPkBlxYq+xTI4AL2BPkB0AECIdBC9QLBAagFoO8CjQX5Ac4CCvcU+NwC7gOhAacFuEHXEnGOC9jRAfsI+QGFDQqhBrD+AqgN+QGyA3rnCuiKAiFJsA7AB9QP+QE";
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

pub fn export_of(version: &str) -> Value {
    let json = std::fs::read(Path::new("tests/records").join(version).join("export.json"));
    serde_json::from_slice(&json.unwrap()).unwrap()
}

/// An export now lists every game in `games`.
fn assert_exports(records: &Records, version: &str) {
    let mut stored = export_of(version);
    let games = ["older_best", "games"].map(|list| stored[list].take().as_array().unwrap().clone());
    stored["games"] = games.concat().into();
    stored["older_best"] = Value::Array(Vec::new());
    let settings = stored["current"]["settings"].as_object_mut().unwrap();
    // These two switches are gone.
    settings.remove("mode_switch");
    if settings.remove("muted") == Some(true.into()) {
        settings["volume"] = 0.into();
    }
    if version == "version-1" {
        // Writing it unranked the unfinished games, after the folder had been copied.
        for kind in ["mines", "yatzy"] {
            stored["current"][kind]["standing"].as_object_mut().unwrap().remove("unranked");
        }
        // The same moves, in the layout that is written now.
        stored["current"]["yatzy"]["game"]["moves"] = UNFINISHED_YATZY.into();
    }
    assert_holds(&exported(records), &stored);
    let with_moves = games.concat().into_iter().filter(|game| game["moves"].is_string());
    assert_eq!(replays_in(records), with_moves.count());
}

pub fn assert_whole(records: &Records, version: &str) {
    assert_exports(records, version);
    let current = records.current();
    let journal = records.journal();
    let counts = [current.unfinished.len(), journal.drills.len(), journal.challenges.len()];
    match version {
        "version-1" => {
            assert_eq!(lists(records), Vec::from_iter(LISTS.lines()));
            assert_eq!(games_played(records), 40);
        }
        "version-2" => assert_eq!((games_played(records), counts), (17, [3, 1, 2])),
        _ => {
            assert_eq!((games_played(records), counts), (60, [4, 1, 2]));
            assert_eq!(records.my_name(), "Åsa");
            let tables = pipsweeper::internals::matches::tables(records);
            let mut people = tables.iter().flat_map(|table| table.others());
            assert!(people.any(|it| it.score.number() == Some(15) && it.marks.hint));
            assert_eq!(current.people.merged_into(current.me.unwrap()).count(), 1);
        }
    }
}

fn copy_of(version: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut copy = open_storage(Some(folder.path()));
    for (name, text) in &crate::migration::released(version).contents().texts {
        copy.write(name, text).unwrap();
    }
    folder
}

#[test]
fn each_versions_folder_and_export_are_read_whole() {
    for version in ["version-1", "version-2", "version-3"] {
        let folder = copy_of(version);
        let open = |seed| Device::on(open_storage(Some(folder.path())), seed);
        let mut imported = fresh(1);
        import(&mut imported, &export_of(version));
        for mut device in [open(1), open(2), imported] {
            assert_eq!(device.records.take_notices(), [], "{version}");
            assert_whole(&device.records, version);
        }
    }
}
