//! A data folder and its export in each format version, with every kind of record.
//! Every later release must read them. They are never written again.

use crate::device::Device;
use crate::{TESTS, exported, fresh, games_played, import, lists, replays_in};
use pipsweeper::internals::hunt::{FieldSize, Variant};
use pipsweeper::internals::matches::{self, Deal};
use pipsweeper::internals::mines::Grade;
use pipsweeper::internals::platform::open_storage;
use pipsweeper::internals::records::{
    CustomBoard, GameKind, Marks, Origin, Play, Records, Score, Settings, TileSet, Unranked,
};
use serde_json::Value;

const UNFINISHED_YATZY: &str = "2:oJSztJrAr8FgthGwCJcKUfoSgJMD3gn5Ac8PCsoVoLoBlgfhAaYVkIMClA2JAcUR4NcC3Qb5AfsNKqIT8LMBjhBh6wPgwQGRA7kBxwjo1QO9FfkBhQUi0QP43wK6BPkBlxYq+xTI4AL2BPkB0AECIdBC9QLBAagFoO8CjQX5Ac4CCvcU+NwC7gOhAacFuEHXEnGOC9jRAfsI+QGFDQqhBrD+AqgN+QGyA3rnCuiKAiFJsA7AB9QP+QE";
const EDITED_POSITION: &str = "Q3AGX-BYAWH-XQHT9-ZFA6Z-BBX69-7E5NA-25WAM-JF8JH";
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
    let json = std::fs::read(format!("{TESTS}/records/{version}/export.json"));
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
            assert_eq!((games_played(records), counts), (72, [9, 2, 2]));
            assert_eq!(records.my_name(), "Åsa");
            let tables = matches::tables(records);
            let mut people = tables.iter().flat_map(|table| table.others());
            assert!(people.any(|it| it.score.number() == Some(15) && it.marks.hint));
            assert_eq!(current.people.merged_into(current.me.unwrap()).count(), 1);
            assert_finished_games(records);
            assert_daily_results(records);
            assert_matches(records);
            assert_unfinished_games(records);
            assert_settings(records.settings());
        }
    }
}

fn assert_finished_games(records: &Records) {
    let game = |id| records.history().find(id).unwrap();
    let from_file = game("f71f7224b824915f");
    assert!(from_file.info.origin == Origin::File && from_file.mines().unwrap().had_auto_flags);
    // This one was deleted, and then imported again.
    assert_eq!(game("cef0891149e1e93a").info.origin, Origin::Code);

    let reviewed = game("5d8fe4cabcebcb71");
    assert_eq!(reviewed.info.unranked, [Unranked::Daily, Unranked::Late]);
    assert_eq!(reviewed.yatzy().unwrap().players[0].lost_tenths, Some(1234));

    let in_match = game("b1e0d2a641d12c3b");
    assert_eq!(in_match.info.match_id, "4cad42f3470c".parse().ok());
    let hunt = in_match.hunt().unwrap();
    assert_eq!(
        (hunt.variant, hunt.mistakes, hunt.score),
        (Variant::Free(FieldSize::Large), 20, -80)
    );
}

fn assert_daily_results(records: &Records) {
    let result = |day: &str, kind| {
        let found = records.history().daily_result(day.parse().unwrap(), kind).unwrap();
        (found.result, found.abandoned, found.is_late)
    };
    assert_eq!(result("2026-12-28", GameKind::Yatzy), (None, true, true));
    assert_eq!(result("2026-12-30", GameKind::Yatzy), (Some(63), false, true));
    assert_eq!(result("2026-12-31", GameKind::Hunt), (Some(2), false, false));
}

fn assert_matches(records: &Records) {
    let none = Marks::default();
    for (id, own, friends, marks) in [
        ("331dc2fe6629", Score::Points(2), Score::Points(7), none),
        ("5c1962341cc7", Score::Millis(3_200), Score::Millis(4_100), none),
        ("caf8020dda0e", Score::Lost, Score::Millis(8_550), Marks { undo: true, ..none }),
        ("4cad42f3470c", Score::Points(-80), Score::Points(20), Marks { practice: true, ..none }),
        ("8b5b98023b21", Score::Unfinished, Score::Points(41), Marks { forked: true, ..none }),
    ] {
        let id = id.parse().unwrap();
        let table = matches::table_of(records, id).unwrap();
        assert_eq!(table.own().unwrap().score, own);
        assert_eq!(
            Vec::from_iter(table.others().map(|it| (it.score, it.marks))),
            [(friends, marks)]
        );
        // A table has the stored results, so the packed logs are played too.
        let game = matches::load(records, id).unwrap();
        for standing in &table.standings {
            assert_eq!(game.attempt(standing.person).unwrap().score(), standing.score);
        }
    }
    let load = |id: &str| matches::load(records, id.parse().unwrap());
    assert_eq!(load("331dc2fe6629").unwrap().day, "2026-12-31".parse().ok());
    assert!(matches!(load("5c1962341cc7").unwrap().deal, Deal::Puzzle(_)));
    assert_eq!(load("b959e2538f88"), None, "it was removed");
}

fn assert_unfinished_games(records: &Records) {
    let current = records.current();
    let play = |id| current.find(id).unwrap();
    assert!(current.daily_attempt("2026-12-31".parse().unwrap(), GameKind::Yatzy).is_some());
    assert_eq!(play("c08805a15855e39f").info().corrects.as_deref(), Some("ad5e90cb154fa4ce"));

    let Play::Yatzy(scorepad) = play("798cab230fef8668") else { panic!("another game") };
    assert_eq!(Vec::from_iter(scorepad.entered.iter().map(|die| die.pips())), [6, 2, 5]);
    assert_eq!(scorepad.entering_throws, [1]);
    let liisa = current.people.called("Liisa").unwrap().id;
    assert_eq!(scorepad.info.people, [current.me, Some(liisa)]);

    let Play::Mines(paused) = play("0b6bc4053f9e95e2") else { panic!("another game") };
    assert!(paused.game.has_lucky_guesses() && paused.flag_mode);
    assert!(paused.had_auto_flags && paused.was_ever_paused);
    assert_ne!(paused.trace, Default::default());
    let Play::Mines(next) = play("0a27fb7a94cbac33") else { panic!("another game") };
    assert_eq!(next.replaces.as_deref(), Some("0b6bc4053f9e95e2"));
}

fn assert_settings(settings: &Settings) {
    let chosen = Settings {
        knows_storage_risk: true,
        shows_figures: true,
        custom: CustomBoard::new(24, 14, 60),
        grade: Some(Grade::Patterns),
        is_lucky: true,
        square_size: Some(40),
        flags: false,
        auto_flags: true,
        dim_numbers: true,
        live_figures: true,
        tile_set: TileSet::Ice,
        real_dice: true,
        sorted_dice: true,
        hunt_size: FieldSize::Large,
        ..settings.clone()
    };
    assert_eq!(*settings, chosen);
    // The folder also has "Mökki", which was removed.
    assert_eq!(Vec::from_iter(settings.house_rules.iter().map(|it| &it.name)), ["Stugan"]);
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
        if version == "version-3" {
            // An import leaves out what was open on the other device, and what was told there.
            imported.records.set_settings(Settings {
                on_screen: Some(GameKind::Yatzy),
                edited_position: Some(EDITED_POSITION.into()),
                knows_storage_risk: true,
                ..imported.records.settings().clone()
            });
        }
        for mut device in [open(1), open(2), imported] {
            assert_eq!(device.records.take_notices(), [], "{version}");
            assert_whole(&device.records, version);
        }
    }
}
