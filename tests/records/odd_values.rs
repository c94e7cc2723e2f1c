//! An import keeps what it is given as it came, and says what it left out.

use crate::fixture::export_of;
use crate::{export, fresh, import, import_all, open, try_import};
use pipsweeper::internals::mines::Level;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, ImportError, Settings, Theme};
use pipsweeper::internals::yatzy::Row;
use serde_json::{Value, json};

fn mines_game(id: &str, finished: &str) -> Value {
    json!({"id": id, "game": "mines", "finished": finished, "level": "easy", "result": "won",
           "millis": 9000})
}

fn yatzy_game(id: &str) -> Value {
    json!({"id": id, "game": "yatzy", "finished": "2026-01-02T00:00:00Z", "rules": "forced",
           "players": [{"name": "Aino", "score": 120}]})
}

fn file_of(games: impl IntoIterator<Item = Value>) -> Value {
    json!({"version": 1, "games": Vec::from_iter(games)})
}

#[test]
fn any_odd_value_in_an_optional_field_costs_that_value_alone() {
    let required = ["id", "game", "finished", "level", "result", "millis", "rules", "players"];
    let clean = export_of("version-2");
    let odd_values = [json!("x"), json!(-1.5), json!([{"a": [1]}, 2]), json!({"a": [{}], "b": 1})];
    for game in clean["games"].as_array().unwrap().iter().filter(|it| it["level"] != "custom") {
        for field in game.as_object().unwrap().keys().filter(|it| !required.contains(&it.as_str()))
        {
            for odd in &odd_values {
                let mut spoiled = game.clone();
                spoiled[field] = odd.clone();
                let mut device = fresh(1);
                assert_eq!(import(&mut device, &file_of([spoiled.clone()])), 1, "{field}");
                let mut found = export(&mut device)["games"][0].take();
                if ["moves", "pointer"].contains(&field.as_str()) {
                    found[field] = odd.clone();
                }
                assert_eq!(found, spoiled);
            }
        }
    }
}

#[test]
fn numbers_times_and_boards_are_read_as_other_programs_write_them() {
    let mut small = mines_game("a", "2026-01-01T12:00:00+0200");
    for (field, value) in [("width", 8.0), ("height", 8.0), ("mines", 10.0), ("millis", 9000.0)] {
        small[field] = value.into();
    }
    let mut yatzy = yatzy_game("b");
    yatzy["players"][0]["rows"] = json!([1, null, 9]);
    let daily = |day, result| json!({"day": day, "game": "mines", "finished": "2026-01-01T00:00:00Z", "result": result});
    let mut file = file_of([small, yatzy]);
    file["version"] = 1.0.into();
    file["daily"] =
        json!([daily("2026-01-01", json!(34811.0)), daily("2026-01-02", json!("quick"))]);
    let mut device = fresh(1);
    assert_eq!(import_all(&mut device, &file).unreadable, 1);

    let history = device.records.history();
    let small = history.find("a").unwrap();
    assert_eq!(small.finished.to_string(), "2026-01-01T10:00:00.000Z");
    assert_eq!(small.mines().map(|it| (it.level, it.width)), Some((Level::Custom, 8)));
    let rows = history.find("b").unwrap().yatzy().unwrap().players[0].rows;
    assert_eq!([Row::Ones, Row::Twos, Row::Threes].map(|row| rows[row as usize]), [1, 0, 9]);
    let result = history.daily_result("2026-01-01".parse().unwrap(), GameKind::Mines);
    assert_eq!((result.unwrap().result, history.daily_results().len()), (Some(34_811), 1));
}

#[test]
fn a_player_needs_a_name() {
    let mut game = yatzy_game("a");
    game["players"] = json!([{"score": 1}]);
    let refusal = try_import(&mut fresh(1), file_of([game]).to_string().as_bytes());
    assert!(
        matches!(refusal, Err(ImportError::Malformed { cause, .. }) if cause.contains("`name`"))
    );
}

#[test]
fn different_games_with_one_id_are_all_kept_and_each_is_found() {
    let ids = ["1", "2", "3"];
    let files = [
        file_of(ids.map(yatzy_game)),
        file_of(ids.map(|id| mines_game(id, "2025-01-01T00:00:00Z"))),
        file_of(ids.map(|id| mines_game(id, "2025-02-01T00:00:00Z"))),
    ];
    let mut device = fresh(1);
    for added in [3, 0] {
        assert_eq!(files.each_ref().map(|file| import(&mut device, file)), [added; 3]);
    }
    let history = device.records.history().clone();
    assert!(history.every_game().all(|entry| history.find(entry.id()) == Some(entry)));
    assert_eq!(import(&mut fresh(2), &export(&mut device)), 9);
}

#[test]
fn two_boards_under_one_of_our_own_ids_are_two_games() {
    let mut device = fresh(1);
    let [first, mut second] = [(); 2].map(|()| {
        let mut other = fresh(device.chance.next_u64());
        let play = other.mines(pipsweeper::internals::mines::Spec::HARD, true, 999);
        other.end(play);
        export(&mut other)
    });
    second["games"][0]["id"] = first["games"][0]["id"].clone();
    assert_eq!([import(&mut device, &first), import(&mut device, &second)], [1, 1]);
    assert_eq!(crate::replays_in(&device.records), 2);
}

#[test]
fn unknown_values_of_any_size_survive_saves_and_travel_on() {
    let long = "calm ".repeat(1_000);
    let mut game = yatzy_game("a");
    game["mood"] = long.clone().into();
    game["players"][0]["hat"] = json!({"size": 7});
    let mut file = file_of([game]);
    file["leagues"] = json!([long]);
    file["current"] = json!({
        "settings": {"theme": "dark", "language": "xx", "music": {"on": true}},
        "journal": [{"quest": 3}],
        "pets": 2,
    });
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    import(&mut device, &file);
    let settings = device.records.settings().clone();
    assert_eq!((settings.theme, settings.language), (Theme::Dark, None));
    device.records.rename("a", 0, "Bo", Default::default());
    for volume in 0..10 {
        device.records.set_settings(Settings { volume, ..settings.clone() });
        device.play(1);
        assert!(device.save());
    }
    let found = export(&mut open(&storage, 2));
    let game = found["games"].as_array().unwrap().iter().find(|it| it["id"] == "a").unwrap();
    assert_eq!((&game["mood"], &game["players"][0]["hat"]["size"]), (&json!(long), &json!(7)));
    assert_eq!(game["players"][0]["name"], "Bo");
    for place in ["/leagues", "/current/pets", "/current/journal", "/current/settings/music"] {
        assert_eq!(found.pointer(place), file.pointer(place));
    }
}
