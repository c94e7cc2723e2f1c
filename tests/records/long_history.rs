//! Nothing is dropped by count or size, and a long history slows no start and no save.

use crate::endings::lost;
use crate::{export, fresh, games_played, import, names_in, open, replays_in};
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::mines::replay::SampleKind;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Day, Origin, Store, Timestamp};
use pipsweeper::internals::{matches, session::Dealer, yatzy::Rules};
use serde_json::json;

#[test]
fn every_game_and_replay_is_kept_and_neither_a_start_nor_a_save_touches_the_old_ones() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.play(6_000);
    assert!(device.save());
    let whole = storage.contents().bytes_written;
    let old_files = names_in(&storage, "games-");
    for _ in 0..100 {
        device.play(1);
        assert!(device.save());
    }
    let written = storage.contents().bytes_written - whole;
    assert!(written < 4 * whole / 60, "{written} bytes for 100 games, {whole} for 6,000");
    let new_files = names_in(&storage, "games-");
    assert!(old_files.iter().filter(|name| !new_files.contains(name)).count() <= 2);
    assert!(new_files.len() < old_files.len() + 40);

    storage.contents().bytes_read = 0;
    let started = Store::new(Box::new(storage.clone()), 2, Timestamp::default()).start();
    assert!(!started.has_been_read() && storage.contents().bytes_read < 5_000);
    assert_eq!(replays_in(&open(&storage, 3).records), 6_100);
}

#[test]
fn games_after_one_from_the_far_future_are_the_latest_and_keep_their_order() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    let game = |serial: u32| {
        let finished = if serial == 1 { "2099-01-01T00:00:00Z" } else { "2025-01-01T00:00:00Z" };
        json!({"id": format!("g{serial}"), "game": "mines", "finished": finished, "level": "easy",
               "result": "lost", "millis": 1, "origin": "o", "serial": serial})
    };
    import(&mut device, &json!({"version": 1, "games": Vec::from_iter((1..=5_101).map(game))}));
    let mut ids = Vec::from_iter((1..=5_101).map(|serial| format!("g{serial}")));
    for turn in 0..25 {
        let play = lost(device.mines(Spec::EASY, false, 30));
        ids.push(play.info.id.clone());
        device.clock -= turn % 2 * 86_400_000;
        device.end(play);
    }
    let mut elsewhere = fresh(2);
    import(&mut elsewhere, &export(&mut device));
    for records in [open(&storage, 3).records, elsewhere.records] {
        assert!(records.history().every_game().map(|entry| entry.id()).eq(&ids));
        assert_eq!(replays_in(&records), 25);
    }
}

#[test]
fn no_match_and_no_unfinished_game_is_dropped() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    let mut dealer = Dealer::new(None, 1);
    for _ in 0..400 {
        let now = device.later();
        matches::create(&mut device.records, dealer.yatzy_match(Rules::FORCED, false), now);
    }
    let first_day: Day = "2026-01-01".parse().unwrap();
    for day in 0..30 {
        let mut play = device.mines(Spec::MEDIUM, false, 20);
        play.info = play.info.with_origin(Origin::Daily);
        play.info.daily = Some(first_day.plus(day));
        // Twelve minutes of the pointer's path.
        for step in 0..if day == 0 { 48_000 } else { 0 } {
            play.trace.push(SampleKind::Moved, step * 15, (device.below(250) as i32, 9));
        }
        device.keep(play);
    }
    assert!(device.save());
    let records = open(&storage, 2).records;
    assert_eq!(matches::tables(&records).len(), 400);
    assert_eq!((records.current().unfinished.len(), games_played(&records)), (30, 0));
    assert_eq!(records.current().unfinished, device.records.current().unfinished);
}
