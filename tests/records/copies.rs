//! Copies of the game that share one storage.

use crate::device::Device;
use crate::endings::lost;
use crate::{games_played, open};
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{
    GameKind, MatchId, Origin, Play, Settings, Slot, Theme, Unranked, YatzyPlay,
};
use pipsweeper::internals::session::yatzy::{Command, Event};
use pipsweeper::internals::session::{Moment, Solutions, YatzySession};
use pipsweeper::internals::yatzy::{Game, Player, Rules};

fn two_copies_with(play: impl Fn(&mut Device) -> Play) -> (Device, Device, Play) {
    let storage = MemoryStorage::default();
    let mut first = open(&storage, 1);
    let play = play(&mut first);
    let play = first.keep(play);
    assert!(first.save());
    (first, open(&storage, 2), play)
}

#[test]
fn copies_that_take_turns_see_each_others_games() {
    let storage = MemoryStorage::default();
    let mut copies = [1, 2, 3, 4].map(|seed| open(&storage, seed));
    for turn in 1..=60 {
        let copy = &mut copies[turn * turn % 7 % 4];
        copy.play(1);
        assert!(copy.save());
        assert_eq!(games_played(&copy.records), turn as u32);
    }
}

#[test]
fn a_stale_move_never_replaces_newer_play_and_its_copy_catches_up() {
    let (mut ahead, mut behind, Play::Yatzy(play)) = two_copies_with(|device| {
        let game = Game::new(Rules::SCANDINAVIAN, vec![Player::default()], 1);
        YatzyPlay::new(device.records.new_info(), game).into()
    }) else {
        unreachable!()
    };
    let now = Moment::default();
    let [mut newer, mut stale] = [play.clone(), play].map(YatzySession::resume);
    for row in Rules::SCANDINAVIAN.rows().iter().take(5) {
        for command in [Command::Throw, Command::Score(row)] {
            newer.obey(command, &mut ahead.records, now).unwrap();
        }
    }
    assert!(ahead.save());

    stale.obey(Command::Throw, &mut behind.records, now).unwrap();
    assert!(behind.save());
    assert_eq!(stale.tick(&mut behind.records, &mut Solutions::new(1), now), [Event::CaughtUp]);
    assert_eq!(stale.game(), newer.game());
}

#[test]
fn games_that_two_copies_start_at_once_are_both_kept() {
    let storage = MemoryStorage::default();
    let plays = [open(&storage, 1), open(&storage, 2)].map(|mut copy| {
        let play = copy.mines(Spec::HARD, false, 20);
        let kept = copy.keep(play);
        assert!(copy.save());
        kept
    });
    let mut later = open(&storage, 3);
    for play in plays.into_iter().rev() {
        assert_eq!(later.records.unfinished(GameKind::Mines, Slot::Ordinary), Some(&play));
        later.end(play);
    }
    assert_eq!(games_played(&later.records), 2);
}

#[test]
fn only_the_changed_setting_is_written() {
    let storage = MemoryStorage::default();
    let mut first = open(&storage, 1);
    let mut second = open(&storage, 2);
    first.records.set_settings(Settings {
        theme: Theme::Dark,
        left_handed: true,
        ..Settings::default()
    });
    assert!(first.save());
    second.records.set_settings(Settings { volume: 1, ..Settings::default() });
    second.play(1);
    assert!(second.save());
    let all = Settings { theme: Theme::Dark, left_handed: true, volume: 1, ..Settings::default() };
    assert_eq!(*open(&storage, 3).records.settings(), all);
}

#[test]
fn a_game_that_two_copies_end_has_its_first_real_ending() {
    for is_first_given_up in [false, true] {
        let (mut first, mut second, Play::Mines(play)) =
            two_copies_with(|device| device.mines(Spec::HARD, false, 20).into())
        else {
            unreachable!()
        };
        let earlier = first.end(if is_first_given_up { play.clone() } else { lost(play.clone()) });
        assert!(first.save());
        second.clock = first.clock;
        let later = second.end(lost(play));
        assert!(second.save());
        let ended = second.records.history().games().iter().map(|entry| entry.finished);
        assert_eq!(Vec::from_iter(ended), [if is_first_given_up { later } else { earlier }]);
    }
}

#[test]
fn a_game_that_another_copy_unranks_ends_unranked() {
    let (mut window, mut other, Play::Mines(play)) =
        two_copies_with(|device| device.mines(Spec::HARD, false, 20).into())
    else {
        unreachable!()
    };
    other.records.unrank(&play.info.id, Unranked::Hint);
    assert!(other.save() && window.save());
    window.end(lost(play));
    assert_eq!(window.records.history().games()[0].info.unranked, [Unranked::Hint]);
}

#[test]
fn an_undo_stands_although_it_shortens_the_game_and_the_longer_save_returns() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    let play = device.yatzy(Rules::FORCED, vec![Player::default()], 5);
    let Play::Yatzy(mut play) = device.keep(play) else { unreachable!() };
    assert!(device.save());
    let before = crate::copy_of(&storage, |_| true);
    play.game = play.game.rewound(3);
    let undone = device.keep(play);
    assert!(device.save());
    crate::deliver(&before, &storage, |_| true);
    assert_eq!(open(&storage, 2).records.current().unfinished, [undone]);
}

#[test]
fn ordinary_daily_and_match_games_each_have_a_place() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    for origin in [Origin::Code, Origin::Daily, Origin::Match] {
        let mut play = device.yatzy(Rules::FORCED, vec![Player::default()], 2);
        play.info = play.info.with_origin(origin);
        YatzySession::start(play, &mut device.records, Moment::default());
    }
    assert!(device.save());
    let records = open(&storage, 2).records;
    for slot in [Slot::Ordinary, Slot::Daily, Slot::Match] {
        assert!(records.unfinished(GameKind::Yatzy, slot).is_some(), "{slot:?}");
    }
}

#[test]
fn text_games_that_are_cut_off_do_not_pile_up() {
    let storage = MemoryStorage::default();
    let mut device = open(&storage, 1);
    let mut ids = Vec::new();
    for number in 0..104 {
        let mut info = device.records.new_info();
        // The first is the window's, and the second is a match's.
        info.played_in_terminal = number > 0;
        info.match_id = (number == 1).then_some(MatchId::of_number(1));
        ids.push(info.id.clone());
        let game = Game::new(Rules::FORCED, vec![Player::default()], number);
        YatzySession::start(YatzyPlay::new(info, game), &mut device.records, Moment::default());
    }
    assert!(device.save());
    ids.drain(2..4);
    let records = open(&storage, 2).records;
    assert_eq!(Vec::from_iter(records.current().unfinished.iter().map(Play::id)), ids);
    assert_eq!(games_played(&records), 0);
}
