//! A stored game plays again as it went, and an unfinished one comes back as it was left.

use crate::{export, fresh, open, try_import};
use pipsweeper::internals::mines::replay::SampleKind;
use pipsweeper::internals::mines::{Game, Spec};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{MinesPlay, MinesResult, MinesSummary};
use pipsweeper::internals::yatzy::{Player, Rules};
use std::collections::BTreeSet;
use strum::VariantArray;

#[test]
fn any_minesweeper_game_replays_to_its_stored_result() {
    let mut endings = BTreeSet::new();
    for seed in 0..400 {
        let storage = MemoryStorage::default();
        let mut device = open(&storage, seed);
        let width = 5 + device.below(20);
        let height = 5 + device.below(12);
        let spec = Spec::new(width, height, 1 + device.below(width * height - 9)).unwrap();
        let tries = 30 + device.below(10 * width * height);
        let play = device.mines(spec, seed % 3 == 0, tries);
        device.end(play.clone());
        assert!(device.save());

        let records = open(&storage, 0).records;
        let entry = &records.history().games()[0];
        let replay = records.mines_game(entry).unwrap();
        let stored = entry.mines().unwrap();
        assert_eq!(replay, play.game);
        assert_eq!(replay.rewound(usize::MAX), replay);
        assert_eq!(*stored, MinesSummary { name: stored.name.clone(), ..play.summary() });
        assert_eq!(stored.result, MinesResult::of(replay.state()));
        endings.insert(format!("{:?}", replay.state()));
    }
    assert_eq!(endings.len(), 4, "{endings:?}");
}

#[test]
fn any_yatzy_game_resumes_and_replays_to_its_stored_scores() {
    for seed in 0..200 {
        let storage = MemoryStorage::default();
        let mut device = open(&storage, seed);
        let rules = [&Rules::CLASSIC[..], &[Rules::MAXI]].concat()[seed as usize % 5];
        let players = 1 + device.below(6);
        let mut play = device.yatzy(rules, vec![Player::default(); players], usize::MAX);
        device.end(play.clone());
        let whole = play.game.clone();
        play.game = whole.rewound(device.below(whole.moves().len()));
        play.info = device.records.new_info();
        let kept = device.keep(play);
        assert!(device.save());

        let records = open(&storage, 0).records;
        assert_eq!(records.current().unfinished, [kept]);
        let entry = &records.history().games()[0];
        assert_eq!(records.yatzy_game(entry).as_ref(), Some(&whole));
        let scores = entry.yatzy().unwrap().players.iter().map(|seat| seat.score);
        assert!(scores.eq(whole.cards().iter().map(|card| card.total())));
    }
}

#[test]
fn board_flags_counter_and_time_come_back_exactly_and_so_does_an_untouched_board() {
    for tries in [0, 1, 2, 3, 50, 300] {
        let storage = MemoryStorage::default();
        let mut device = open(&storage, tries as u64);
        let laid = MinesPlay { was_ever_paused: true, ..device.mines(Spec::HARD, false, tries) };
        let given = laid.game.board().map(|board| Game::on_board(board.clone(), true));
        for game in [Some(laid.game.clone()), given].into_iter().flatten() {
            let play = MinesPlay { game, info: device.records.new_info(), ..laid.clone() };
            let kept = device.keep(play);
            assert!(device.save());
            assert_eq!(open(&storage, 0).records.current().unfinished.last(), Some(&kept));
        }
    }
}

#[test]
fn an_edited_result_has_no_replay() {
    let mut device = fresh(1);
    let play = device.mines(Spec::HARD, true, 999);
    device.end(play.clone());
    let json = export(&mut device).to_string().replace("\"lost\"", "\"won\"");
    let mut other = fresh(2);
    try_import(&mut other, json.as_bytes()).unwrap();
    assert_eq!(other.records.mines_game(&other.records.history().games()[0]), None);
}

#[test]
fn a_pointers_path_comes_back_exactly() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    let mut play = device.mines(Spec::HARD, true, 999);
    for step in 0..5_000 {
        let kind = SampleKind::VARIANTS[device.below(SampleKind::VARIANTS.len())];
        play.trace.push(kind, step * 15, (device.below(600) as i32 - 50, device.below(300) as i32));
    }
    device.end(play.clone());
    assert!(device.save());
    let records = open(&storage, 2).records;
    assert_eq!(records.trace(&records.history().games()[0]), Some(play.trace));
}
