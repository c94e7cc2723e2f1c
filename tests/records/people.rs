//! A person is an identity, which outlasts names and merges.

use crate::device::Device;
use crate::endings::won;
use crate::{export, fresh, import, open};
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{PersonId, Play, Records, Settings, Timestamp};
use pipsweeper::internals::yatzy::{Player, Rules};
use serde_json::json;

fn seated(names: &[&str]) -> Vec<Player> {
    names.iter().map(|&name| Player { name: name.into(), computer: None }).collect()
}

fn play_yatzy(device: &mut Device, names: &[&str]) -> String {
    let play = device.yatzy(Rules::FORCED, seated(names), usize::MAX);
    device.end(play.clone());
    play.info.id
}

fn win(device: &mut Device) -> String {
    let play = won(device.mines(Spec::EASY, false, 20));
    device.end(play.clone());
    play.info.id
}

fn id_of(records: &Records, name: &str) -> PersonId {
    records.history().people().into_iter().find(|it| it.name == name).expect(name).id
}

fn rename(device: &mut Device, from: &str, to: &str) {
    let now = device.later();
    device.records.rename_person(id_of(&device.records, from), to, now);
}

/// Each person's name and number of Yatzy games.
fn table(records: &Records) -> Vec<(String, u32)> {
    let history = records.history();
    let line = |it: pipsweeper::internals::records::ListedPerson| {
        (it.name, history.figures_of(it.id, None).games)
    };
    let mut lines = Vec::from_iter(history.people().into_iter().map(line));
    lines.sort();
    lines
}

fn lines<const N: usize>(lines: [(&str, u32); N]) -> Vec<(String, u32)> {
    lines.map(|(name, games)| (name.to_owned(), games)).into()
}

fn name_on(records: &Records, id: &str) -> String {
    records.history().find(id).unwrap().names()[0].text.clone()
}

fn released_games(names: &[&str]) -> serde_json::Value {
    let game = |(name, number)| {
        json!({"id": format!("old{number}"), "game": "yatzy", "finished": "2025-01-01T00:00:00Z",
               "rules": "forced", "players": [{"name": name, "score": 100}]})
    };
    json!({"version": 1, "games": Vec::from_iter(names.iter().zip(0..).map(game))})
}

#[test]
fn a_game_alone_is_mine_unless_its_ending_names_another() {
    let mut device = fresh(1);
    let unnamed = win(&mut device);
    let easy = win(&mut device);
    device.records.rename(&easy, 0, "Matti", Timestamp::default());
    let yatzy = play_yatzy(&mut device, &["Player 1"]);
    assert_eq!(name_on(&device.records, &yatzy), "Matti");
    device.records.rename(&yatzy, 0, "Liisa", Timestamp::default());
    let hard = win(&mut device);
    let names = [unnamed, easy, yatzy, hard].map(|id| name_on(&device.records, &id));
    assert_eq!(names, ["Matti", "Matti", "Liisa", "Matti"]);
}

#[test]
fn a_new_name_reaches_unfinished_games_and_the_seats_and_frees_the_old_one() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device
        .records
        .set_settings(Settings { players: seated(&["Bo", "Cara"]), ..Settings::default() });
    play_yatzy(&mut device, &["Bo", "Cara"]);
    let whole = device.yatzy(Rules::FORCED, seated(&["Bo", "Cara"]), usize::MAX);
    let mut begun = whole.clone();
    begun.game = whole.game.rewound(5);
    device.keep(begun);
    rename(&mut device, "Bo", "Bosse");
    assert!(device.save());

    let mut device = open(&storage, 2);
    let Play::Yatzy(kept) = &device.records.current().unfinished[0] else { unreachable!() };
    assert_eq!(kept.game.players(), seated(&["Bosse", "Cara"]));
    assert_eq!(device.records.settings().players, seated(&["Bosse", "Cara"]));
    // As a copy that was open all along ends it.
    device.end(whole);
    play_yatzy(&mut device, &["Bo"]);
    assert_eq!(table(&device.records), lines([("Bo", 1), ("Bosse", 2), ("Cara", 2)]));
}

#[test]
fn two_who_have_met_count_each_game_once_when_merged_and_can_be_parted_anywhere() {
    let mut device = fresh(1);
    device
        .records
        .set_settings(Settings { players: seated(&["Bo", "Cara"]), ..Settings::default() });
    for names in [&["Bo", "Cara"][..], &["Bo"], &["Cara"]] {
        play_yatzy(&mut device, names);
    }
    let before = table(&device.records);
    rename(&mut device, "Bo", "cara");
    assert_eq!(table(&device.records), lines([("Cara", 3)]));
    assert_eq!(device.records.settings().players, seated(&["Cara"]));
    let names = device.records.history().games()[0].names();
    assert_eq!([&names[0].text, &names[1].text], ["Bo", "Cara"]);

    let mut elsewhere = fresh(2);
    import(&mut elsewhere, &export(&mut device));
    for records in [&mut device.records, &mut elsewhere.records] {
        let merged = records.current().people.merged_into(id_of(records, "Cara"));
        let [bo] = Vec::from_iter(merged.map(|person| person.id))[..] else { panic!() };
        records.undo_merge(bo);
        assert_eq!(table(records), before);
    }
}

#[test]
fn released_games_join_by_name_in_any_case_and_follow_a_new_name() {
    for is_imported_first in [false, true] {
        let mut device = fresh(1);
        let long = ["Maximiliana von Wüst", "Maximiliana von Wald"];
        let old = released_games(&["ÄINO", "äino", long[0], long[1]]);
        if is_imported_first {
            import(&mut device, &old);
        }
        play_yatzy(&mut device, &["Äino"]);
        import(&mut device, &old);
        assert_eq!(table(&device.records), lines([(long[1], 1), (long[0], 1), ("Äino", 3)]));
        rename(&mut device, "Äino", "Aino");
        assert_eq!(table(&device.records)[0], ("Aino".to_owned(), 3));
        assert_eq!(name_on(&device.records, "old0"), "Aino");
    }
}

#[test]
fn one_name_on_two_devices_is_one_person_once_they_have_exchanged_exports() {
    let mut devices = [fresh(1), fresh(2)];
    let exports = devices.each_mut().map(|device| {
        play_yatzy(device, &["Aino", "Bo"]);
        export(device)
    });
    import(&mut devices[0], &exports[1]);
    import(&mut devices[1], &exports[0]);
    // Each has now merged the other's people into its own.
    let exports = devices.each_mut().map(export);
    import(&mut devices[0], &exports[1]);
    import(&mut devices[1], &exports[0]);
    for device in &devices {
        assert_eq!(table(&device.records), lines([("Aino", 2), ("Bo", 2)]));
    }
}

#[test]
fn naming_a_numbered_player_takes_only_the_games_so_far() {
    let mut device = fresh(1);
    play_yatzy(&mut device, &["Aino", "Player 2"]);
    rename(&mut device, "Player 2", "Bo");
    play_yatzy(&mut device, &["Aino", "Player 2"]);
    assert_eq!(table(&device.records), lines([("Aino", 2), ("Bo", 1), ("Player 2", 1)]));
}
