//! What is kept, and how large it gets.

use crate::{games_played, lists, open};
use pipsweeper::internals::mines::Level;
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::Ranking;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Entry, MAX_NAME_CHARS, Notice};
use pipsweeper::internals::yatzy::{Player, Rules};
use std::sync::Arc;

fn assert_within_2_mb(storage: &MemoryStorage) {
    // Each file adds its name and a few brackets.
    let size: usize = storage.contents().texts.values().map(|text| text.len() + 40).sum();
    assert!(size <= 2_000_000, "{size} bytes");
}

#[test]
fn summaries_and_moves_are_bounded_but_totals_and_lists_cover_all_time() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    device.play(6_000);
    let (totals, listed) = (device.records.history().totals(), lists(&device.records));
    let ids = |games: &[_]| Vec::from_iter(games.iter().map(|it: &Arc<Entry>| it.info.id.clone()));
    let latest = ids(&device.records.history().games()[1_000..]);
    assert!(device.save());

    let records = open(&storage, 2).records;
    let history = records.history();
    assert!(ids(history.games()) == latest);
    assert_eq!((history.totals(), lists(&records)), (totals, listed.clone()));
    let listed: Vec<_> = listed.iter().filter_map(|line| history.find(&line[..16])).collect();
    assert!(listed.iter().any(|entry| !latest.contains(&entry.info.id)));
    assert!(
        listed
            .iter()
            .all(|it| records.mines_game(it).is_some() || records.yatzy_game(it).is_some())
    );
    let mut listed = listed;
    for ranking in [Ranking::Time, Ranking::Speed, Ranking::Efficiency] {
        for any_flags in [true, false] {
            let counts = |entry: &Entry| {
                entry.mines().is_some_and(|game| {
                    game.level != Level::Custom && (any_flags || game.had_flags == Some(false))
                })
            };
            listed.extend(
                history.best_wins(ranking, &counts).into_values().flatten().map(|it| it.entry),
            );
        }
    }
    let played = history.games().iter().rev().filter(|entry| !entry.is_false_start());
    for (age, entry) in played.enumerate() {
        assert_eq!(entry.moves.is_kept(), age < 100 || listed.contains(&&**entry));
    }
    assert_within_2_mb(&storage);
}

#[test]
fn five_thousand_games_of_six_players_all_fit() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    let players = Vec::from_iter(
        (1..=6).map(|seat| Player { name: format!("Pitkä nimi nro {seat}"), computer: None }),
    );
    for _ in 0..5_000 {
        let play = device.yatzy(Rules::SCANDINAVIAN, players.clone(), 90);
        device.end(play.clone());
    }
    assert!(device.save());
    assert_eq!(device.records.history().games().len(), 5_000);
    assert_within_2_mb(&storage);
}

#[test]
fn the_largest_games_and_random_names_stay_within_the_bound_and_are_all_counted() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    for _ in 0..2_500 {
        let mut letter = || char::from_u32(0x20000 + device.chance.below(40_000)).unwrap();
        let mut name = || (0..MAX_NAME_CHARS).map(|_| letter()).collect();
        let players = (0..6).map(|_| Player { name: name(), computer: None }).collect();
        let play = device.yatzy(Rules::AMERICAN, players, 78);
        device.end(play.clone());
    }
    let largest = Spec::new(100, 100, 3_000).unwrap();
    for _ in 0..12 {
        let play = device.mines(largest, false, 20_000);
        device.end(play.clone());
    }
    let mut endless = device.mines(largest, false, 10);
    for _ in 0..4 {
        for _ in 0..15_000 {
            let square = largest.size().square(device.below(10_000));
            let action = endless.game.next_mark(square, true);
            endless.millis += device.below(60_000) as u32;
            crate::device::act(&mut endless, action, square);
        }
        endless.revision = device.keep(endless.clone()).revision();
        // The last rounds are more than the browser has room for.
        assert!(device.save() || device.records.failure() == Some(&Notice::TooLong));
        assert_within_2_mb(&storage);
    }
    let records = open(&storage, 2).records;
    assert_eq!(games_played(&records), 2_512);
    assert!(crate::unfinished_mines(&records).is_some());
}
