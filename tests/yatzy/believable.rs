//! Easy and Normal make no move that a person would not, judged by trying every throw.

use crate::{plain, solution};
use pipsweeper::internals::yatzy::*;

const GAMES: u64 = 40;

fn pips(dice: Counts) -> Vec<u8> {
    dice.dice().map(Die::pips).collect()
}

/// Each different hand that throwing the other dice can give.
fn hands_from(kept: &[u8], rules: &Rules) -> impl Iterator<Item = Vec<u8>> {
    plain::hands(rules.dice() - kept.len()).iter().map(move |thrown| [kept, &thrown.dice].concat())
}

/// Whether every kept die can come to count in one row that may be scored.
fn has_use(kept: &[u8], game: &Game) -> bool {
    let rules = game.rules();
    let counts_in = |row, place| {
        hands_from(kept, rules).any(|mut hand| {
            let with = rules.points(row, plain::counts(&hand));
            hand.remove(place);
            with > rules.points(row, plain::counts(&hand))
        })
    };
    let mut rows = rules.rows_in_turn(game.card().filled()).iter();
    rows.any(|row| (0..kept.len()).all(|place| counts_in(row, place)))
}

/// Whether some throw may bring the row more points, and cannot bring it fewer.
fn could_only_gain(row: Row, dice: Dice, game: &Game) -> bool {
    let now = game.preview(row, dice.counts());
    (0..game.rules().all_places().bits()).any(|held| {
        let kept = pips(dice.counts_at(Places::from_bits(held)));
        let points = || {
            hands_from(&kept, game.rules()).map(|it| game.rules().points(row, plain::counts(&it)))
        };
        points().all(|points| points >= now) && points().any(|points| points > now)
    })
}

/// Whether a made full house or straight is broken up, though no row could then pay more.
fn breaks_for_nothing(kept: &[u8], dice: Dice, game: &Game) -> bool {
    let rules = game.rules();
    let rows = || rules.rows_in_turn(game.card().filled()).iter();
    let whole = [Row::SmallStraight, Row::LargeStraight, Row::FullStraight, Row::FullHouse];
    rows().filter(|row| whole.contains(row)).any(|made| {
        let now = rules.points(made, dice.counts());
        let hands = || hands_from(kept, rules).map(|hand| plain::counts(&hand));
        now > 0
            && hands().any(|hand| rules.points(made, hand) < now)
            && hands().all(|hand| rows().all(|row| rules.points(row, hand) <= now))
    })
}

/// The first move of a game that nobody would make.
fn absurd_move(game: &Game) -> Option<String> {
    let mut replay = game.rewound(0);
    for &step in game.moves() {
        let is_absurd = match (step.action, replay.dice()) {
            (Action::Throw(_), Some(dice)) => {
                let kept = pips(dice.counts_at(replay.held()));
                !has_use(&kept, &replay) || breaks_for_nothing(&kept, dice, &replay)
            }
            (Action::Score(row), Some(dice)) => {
                replay.throws_left() > 0 && could_only_gain(row, dice, &replay)
            }
            _ => false,
        };
        if is_absurd {
            return Some(format!("{:?} with {:?}", step.action, replay.dice()));
        }
        replay.play(step).unwrap();
    }
    None
}

#[test]
fn every_held_die_has_a_use_and_no_free_throw_is_left() {
    for rules in Rules::CLASSIC.into_iter().chain([Rules::MAXI, Rules::FINNISH_MAXI]) {
        for skill in [Skill::Easy, Skill::Normal] {
            for seed in 0..GAMES {
                let absurd = absurd_move(&autoplay(skill, seed, solution(rules)));
                assert_eq!(absurd, None, "{skill} under {rules} with seed {seed}");
            }
        }
    }
}

#[test]
fn the_judge_knows_an_absurd_move() {
    let judged = |held: u8, last: Action| {
        let mut game = Game::new(Rules::UPPER_FIRST, vec![], 0);
        let dice = [4, 4, 4, 1, 4].into_iter().filter_map(Die::new).collect();
        for action in [Action::Throw(dice), Action::Hold(Places::from_bits(held)), last] {
            crate::act(&mut game, action);
        }
        absurd_move(&game).is_some()
    };
    let throw = Action::Throw(Dice::fated(5, 0, 0, 0, 1));
    assert!(!judged(0b10111, throw), "the fours");
    assert!(judged(0b01111, throw), "three fours and the one");
    assert!(judged(0b11111, Action::Score(Row::Fours)), "a throw is left");
}

#[test]
fn the_judge_knows_a_straight_that_is_broken_for_nothing() {
    let game = Game::new(Rules::SCANDINAVIAN, vec![], 0);
    let straight = [2, 3, 4, 5, 6].into_iter().filter_map(Die::new).collect();
    assert!(breaks_for_nothing(&[2, 3, 4, 5], straight, &game));
    assert!(!breaks_for_nothing(&[5, 6], straight, &game), "a full house would pay more");
}
