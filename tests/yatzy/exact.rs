//! The solver's numbers, and its manners.

use crate::slow::{Slow, State};
use crate::{plain, solution};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::{Job, finish};
use pipsweeper::internals::yatzy::Row::*;
use pipsweeper::internals::yatzy::*;
use std::cell::Cell;
use std::rc::Rc;
use strum::VariantArray;

#[test]
fn the_means_are_the_known_ones() {
    for (rules, mean) in Rules::CLASSIC.into_iter().zip([202.7120, 248.4400, 150.2168, 254.5877]) {
        assert!((solution(rules).mean() - mean).abs() < 1e-4, "{rules:?}");
    }
}

#[test]
fn every_choice_in_endgames_is_priced_as_the_slow_solver_prices_it() {
    let mut chance = Chance::new(6);
    for (rules, open, upper_sum, yatzy_scored) in [
        (Rules::UPPER_FIRST, &[FullHouse, Yatzy][..], 63, false),
        (Rules::UPPER_FIRST, &[TwoPairs, SmallStraight, Chance], 64, false),
        (Rules::SCANDINAVIAN, &[Twos, Sixes], 45, false),
        (Rules::SCANDINAVIAN, &[Fives, Pair], 37, false),
        (Rules::SCANDINAVIAN, &[Fives, ThreeKind], 38, false),
        (Rules::SCANDINAVIAN, &[Ones, LargeStraight], 70, true),
        (Rules::FORCED, &[FullHouse, Chance, Yatzy], 41, false),
        (Rules::AMERICAN, &[Threes, LargeStraight], 54, true),
        (Rules::AMERICAN, &[Ones, FullHouse], 60, false),
        (Rules::AMERICAN, &[FourKind, SmallStraight, Yatzy], 20, false),
    ] {
        let mut slow = Slow::new(rules);
        let state = State { open: open.to_vec(), upper_sum, yatzy_scored };
        let filled = plain::rows(rules).into_iter().filter(|row| !open.contains(row)).collect();
        let alike = (1..=6).map(|pips| [pips; 5]);
        let random = (0..60).map(|_| [0; 5].map(|_| chance.below(6) as u8 + 1));
        for (dice, left) in alike.chain(random).flat_map(|dice| [0, 1, 2].map(|left| (dice, left)))
        {
            let counts = plain::counts(&dice);
            let situation = Situation::new(rules, filled, upper_sum, yatzy_scored, counts, left);
            let advice = finish(solution(rules).advise(&situation.unwrap()));
            let choices = slow.choices(&state, &dice, left);
            assert!(advice.is_sorted_by(|a, b| a.expected >= b.expected));
            assert!(advice.iter().all(|ours| choices.iter().any(|slow| slow.0 == ours.choice)));
            for (choice, mean) in choices {
                let ours: Vec<_> = advice.iter().filter(|advice| advice.choice == choice).collect();
                assert_eq!(ours.len(), 1, "{choice:?} with {dice:?} in {state:?}");
                assert!((ours[0].expected - mean).abs() < 2e-5, "{ours:?}, not {mean}: {state:?}");
            }
        }
    }
}

#[test]
fn a_made_row_is_scored_rather_than_thrown_at_for_nothing() {
    let filled = Rules::FORCED.rows().iter().take_while(|&row| row != FourKind).collect();
    let dice = plain::counts(&[6, 6, 6, 6, 1]);
    let situation = Situation::new(Rules::FORCED, filled, 42, false, dice, 2).unwrap();
    let advice = finish(solution(Rules::FORCED).advise(&situation));
    assert_eq!(
        (advice[0].choice, advice[0].expected),
        (Choice::Score(FourKind), advice[1].expected)
    );
}

#[test]
fn situations_that_no_game_reaches_are_refused() {
    let refusal = |rules, filled: &[Row], upper_sum, yatzy_scored, dice: &[u8], left| {
        let filled = filled.iter().copied().collect();
        let dice = plain::counts(dice);
        Situation::new(rules, filled, upper_sum, yatzy_scored, dice, left).err()
    };
    let dice = &[1, 2, 3, 6, 6];
    for (rules, filled, upper_sum, why) in [
        (Rules::AMERICAN, &[Pair][..], 0, Impossible::NoSuchRow(Pair)),
        (Rules::UPPER_FIRST, &[Ones, Chance], 0, Impossible::OutOfOrder(Chance)),
        (Rules::FORCED, &[Twos], 0, Impossible::OutOfOrder(Twos)),
        (Rules::SCANDINAVIAN, &plain::rows(Rules::SCANDINAVIAN), 0, Impossible::NoOpenRow),
        (Rules::SCANDINAVIAN, &[Twos, Fours], 7, Impossible::UpperSum),
        (Rules::SCANDINAVIAN, &[Ones], 6, Impossible::UpperSum),
        (Rules::SCANDINAVIAN, &[Ones], u16::MAX, Impossible::UpperSum),
    ] {
        assert_eq!(refusal(rules, filled, upper_sum, false, dice, 0), Some(why));
    }
    assert_eq!(refusal(Rules::AMERICAN, &[], 0, true, dice, 0), Some(Impossible::YatzyRowOpen));
    assert_eq!(refusal(Rules::FORCED, &[], 0, false, &dice[..4], 0), Some(Impossible::DiceCount));
    assert_eq!(
        refusal(Rules::FORCED, &[], 0, false, dice, 3),
        Some(Impossible::TooManyThrows { most: 2 })
    );
    assert_eq!(refusal(Rules::FORCED, &Row::VARIANTS[..6], 105, false, dice, 2), None);
    assert_eq!(Situation::of(&Game::new(Rules::FORCED, vec![], 0)), None);
}

#[test]
fn a_solve_comes_in_small_slices_with_rising_progress() {
    let progress = Rc::new(Cell::new(0.0));
    let mut job = Job::new(solve(Rules::AMERICAN, 1, progress.clone()));
    let mut last = 0.0;
    while job.advance() {
        assert!((0.0..0.02).contains(&(progress.get() - last)), "{last} to {}", progress.get());
        last = progress.get();
    }
    assert_eq!((last, job.result().unwrap().mean()), (1.0, solution(Rules::AMERICAN).mean()));
}
