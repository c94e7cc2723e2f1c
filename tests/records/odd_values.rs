//! Values that this version does not know, in an import and in the store.

use crate::{export, fresh, games_played, import, open};
use pipsweeper::internals::records::store::envelope::{self, Packing};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Export, Settings, Theme};
use serde_json::{Value, json};

fn edit(storage: &MemoryStorage, name: &str, change: impl FnOnce(&mut Value)) {
    let mut document = document(storage, name);
    change(&mut document);
    let text = envelope::wrap(document.to_string().as_bytes(), Packing::Quick);
    storage.contents().texts.insert(name.into(), text);
}

fn document(storage: &MemoryStorage, name: &str) -> Value {
    serde_json::from_str(&envelope::unwrap(&storage.contents().texts[name]).unwrap().json).unwrap()
}

#[test]
fn an_odd_value_in_an_import_costs_that_value_alone() {
    let mut first = fresh(1);
    first.records.set_settings(Settings { theme: Theme::Dark, ..Settings::default() });
    first.play(9);
    let mut file: Value = serde_json::from_slice(&export(&mut first).to_json()).unwrap();
    file["current"]["settings"]["language"] = "xx".into();
    for game in file["games"].as_array_mut().unwrap() {
        game["name"] = "Seventeen letters".into();
        game["clicks"] = json!([1]);
    }
    let mut second = fresh(2);
    assert_eq!(import(&mut second, &Export::from_json(file.to_string().as_bytes()).unwrap()), 9);
    let settings = second.records.settings();
    assert_eq!((settings.theme, settings.language), (Theme::Dark, None));
    let mines = second.records.history().games().iter().find_map(|it| it.mines()).unwrap();
    assert_eq!(mines.name.text, "Seventeen letter");
}

#[test]
fn a_newer_releases_values_survive_saves_and_travel_with_an_export() {
    let storage = MemoryStorage::default();
    let mut first = open(&storage, 1);
    first.records.set_settings(Settings { theme: Theme::Dark, ..Settings::default() });
    first.play(3);
    assert!(first.save());
    first.play(1);
    assert!(first.save());
    let chess = json!({ "id": "c", "game": "chess" });
    edit(&storage, "current", |current| {
        current["settings"]["language"] = "xx".into();
        current["settings"]["music"] = json!({ "on": true });
        current["unfinished"] = json!([chess]);
        current["pets"] = 2.into();
    });
    edit(&storage, "history", |root| {
        root["recent"]["games"][0]["mood"] = "calm".into();
        root["recent"]["games"].as_array_mut().unwrap().push(chess.clone());
        root["recent"]["leagues"] = json!([1]);
    });

    let mut second = open(&storage, 2);
    assert_eq!((second.records.take_notices(), games_played(&second.records)), (vec![], 4));
    second.records.set_settings(Settings { volume: 1, ..second.records.settings().clone() });
    second.play(60);
    assert!(second.save());

    let current = document(&storage, "current");
    assert_eq!(current["settings"]["language"], "xx");
    assert_eq!(current["settings"]["music"], json!({ "on": true }));
    assert_eq!((&current["unfinished"], &current["pets"]), (&json!([chess]), &json!(2)));
    let file: Value = serde_json::from_slice(&export(&mut open(&storage, 3)).to_json()).unwrap();
    assert_eq!((&file["unknown_games"], &file["leagues"]), (&json!([chess]), &json!([1])));
    assert_eq!(file["games"][3]["mood"], "calm");
}
