//! Only the player deletes, and that holds on every copy.

use crate::endings::won;
use crate::fixture::{assert_whole, export_of};
use crate::migration::released;
use crate::{copy_of, deliver, export, fresh, games_played, import, lists, open, replays_in};
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::store::envelope;
use pipsweeper::internals::records::store::memory::MemoryStorage;

fn mentions(storage: &MemoryStorage, text: &str) -> bool {
    let content = |it: &String| String::from_utf8(envelope::unwrap(it).unwrap().content).unwrap();
    storage.contents().texts.values().any(|it| content(it).contains(text))
}

#[test]
fn a_deleted_game_leaves_the_files_and_stays_away_when_old_ones_return() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.play(5);
    let mut play = device.mines(Spec::EASY, false, 20);
    let day = "2026-01-01".parse().unwrap();
    play.info.daily = Some(day);
    let id = play.info.id.clone();
    device.keep(play.clone());
    assert!(device.save());
    let while_playing = copy_of(&storage, |_| true);
    device.end(won(play));
    assert!(device.save() && mentions(&storage, &id));
    let after_the_game = copy_of(&storage, |_| true);

    device.records.delete(&id);
    assert!(device.save() && !mentions(&storage, &id));
    for old in [while_playing, after_the_game] {
        deliver(&old, &storage, |_| true);
        let records = open(&storage, 2).records;
        assert_eq!((games_played(&records), replays_in(&records)), (5, 5));
        assert!(records.current().unfinished.is_empty() && !mentions(&storage, &id));
        assert_eq!(records.history().daily_streak(day), 0);
    }
}

#[test]
fn clearing_takes_only_the_games_that_its_device_had_seen() {
    let home = MemoryStorage::default();
    let mut device = open(&home, 1);
    device.play(10);
    assert!(device.save());
    let away = copy_of(&home, |_| true);
    let mut other = open(&away, 2);
    // Its clock is behind, so its games seem older than the clearing.
    other.clock -= 365 * 86_400_000;
    other.play(3);
    device.records.clear();
    assert!(device.save() && other.save());
    deliver(&away, &home, |_| true);
    deliver(&home, &away, |_| true);
    for device in [&mut device, &mut other] {
        assert!(device.save());
        assert_eq!((games_played(&device.records), replays_in(&device.records)), (3, 3));
    }
}

#[test]
fn a_backup_works_after_each_clearing() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.play(30);
    let backup = export(&mut device);
    let before = lists(&device.records);
    for seed in 2..5 {
        device.records.clear();
        assert!(device.save() && games_played(&device.records) == 0);
        assert_eq!(import(&mut device, &backup), 30);
        device = open(&storage, seed);
        assert_eq!(lists(&device.records), before);
        assert!(export(&mut device) == backup);
    }
}

#[test]
fn cleared_released_records_stay_away_until_their_export_is_imported() {
    for version in ["version-1", "version-2"] {
        let storage = released(version);
        let mut device = open(&storage, 1);
        let settings = device.records.settings().clone();
        device.records.clear();
        device.records.set_settings(settings);
        assert!(device.save());
        deliver(&released(version), &storage, |_| true);
        let mut device = open(&storage, 2);
        let records = &device.records;
        assert_eq!((games_played(records), records.history().games().len()), (0, 0));
        assert!(
            records.history().daily_results().is_empty() && records.journal().drills.is_empty()
        );
        import(&mut device, &export_of(version));
        assert_whole(&open(&storage, 3).records, version);
    }
}

#[test]
fn a_game_that_was_given_up_stays_away_unless_it_was_played_on_elsewhere() {
    for more_turns in [0, 2] {
        let home = MemoryStorage::default();
        let mut device = open(&home, 1);
        let rules = Default::default();
        let mut play = device.yatzy(rules, vec![Default::default()], 5);
        let whole = play.game.clone();
        play.game = whole.rewound(4);
        device.keep(play.clone());
        assert!(device.save());
        let away = copy_of(&home, |_| true);
        let mut other = open(&away, 2);
        play.game = whole.rewound(4 + more_turns);
        other.keep(play.clone());
        device.records.give_up(&play.info.id, Default::default());
        assert!(device.save() && other.save());
        deliver(&away, &home, |_| true);
        assert_eq!(open(&home, 3).records.current().unfinished.len(), more_turns / 2);
    }
}

#[test]
fn an_export_after_clearing_has_no_trace_of_the_games() {
    let mut device = fresh(1);
    import(&mut device, &export_of("version-1"));
    device.records.clear();
    let file = export(&mut device);
    for list in ["games", "archives", "daily"] {
        assert_eq!(file[list], serde_json::json!([]));
    }
}
