//! The best dig.

use crate::brute_force::Arrangements;
use crate::grids::at;
use crate::samples::{WALLED_COIN_FLIP, play, position, small, sound_moves};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;

#[test]
fn endgames_are_played_perfectly() {
    let mut chance = Chance::new(4);
    let mut guesses = 0;
    let mut not_the_safest = 0;
    while guesses < 600 {
        let position = small(9, &mut chance);
        let truth = Arrangements::of(&position);
        let Some(dig) = finish(best(position.clone())).unwrap() else {
            assert_eq!(truth.with_risk(1.0), truth.hidden);
            continue;
        };
        if !truth.with_risk(0.0).is_empty() {
            assert_eq!(truth.risk(&[dig]), 0.0);
            continue;
        }
        let wins = truth.wins_by_dig();
        let won = wins[truth.bit(dig).trailing_zeros() as usize];
        assert_eq!(Some(&won), wins.iter().max(), "{dig:?}\n{}", write_position(&position));
        guesses += 1;
        let safer = |&other: &Square| truth.risk(&[other]) < truth.risk(&[dig]);
        not_the_safest += usize::from(truth.hidden.iter().any(safer));
    }
    assert!(not_the_safest > 5, "{not_the_safest}");
}

#[test]
fn an_unavoidable_coin_flip_is_taken_before_a_safer_guess() {
    let position = position(17, WALLED_COIN_FLIP);
    let analysis = finish(analyse(position.clone())).unwrap();
    assert!(analysis.safe.is_empty() && analysis.probability(at(13, 0)) < Some(0.3));
    let dig = finish(best(position)).unwrap().unwrap();
    assert!([at(0, 0), at(1, 0)].contains(&dig), "{dig:?}");
}

#[test]
fn an_untouched_game_starts_a_little_way_in() {
    for (spec, start) in [(Spec::EASY, at(2, 2)), (Spec::HARD, at(3, 3))] {
        let position = Game::new(spec, true).position();
        assert_eq!(finish(best(position)), Ok(Some(start)));
    }
    let dig = finish(best(position(1, "???"))).unwrap().unwrap();
    assert!([at(0, 0), at(2, 0)].contains(&dig), "only an end can tell anything");
}

#[test]
fn autoplay_goes_as_a_player_who_sees_only_positions() {
    let spec = Spec::new(12, 10, 26).unwrap();
    let mut wins = 0;
    for seed in 0..60 {
        let board = uniform_board(spec, at(3, 3), seed);
        let won = play(&board, |game| sound_moves(game.position())) != State::Lost;
        assert_eq!(autoplay(&board, at(3, 3)), won, "seed {seed}");
        wins += usize::from(won);
    }
    assert!((20..55).contains(&wins), "{wins}");
}
