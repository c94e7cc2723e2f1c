//! The computer players.

use crate::{act, plain, solution, totals};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::*;

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Perfect];

/// What the player does with a first throw: the dice that it keeps, or the row that it scores.
fn first_choice(skill: Skill, rules: Rules, pips: [u8; 5]) -> Choice {
    let mut game = Game::new(rules, vec![], 0);
    let dice = Dice::from_iter(pips.map(|pips| Die::new(pips).unwrap()));
    act(&mut game, Action::Throw(dice));
    loop {
        match finish(computer_move(skill, &game, solution(rules))).unwrap() {
            Action::Throw(_) => return Choice::Keep(dice.counts_at(game.held())),
            Action::Score(row) => return Choice::Score(row),
            hold => act(&mut game, hold),
        }
    }
}

#[test]
fn each_level_averages_within_its_band() {
    let usual = [0.65..0.78, 0.85..0.92, 0.975..1.025];
    let classic = Rules::CLASSIC.map(|rules| (rules, 1000, usual.clone()));
    // Fewer games leave Perfect more room, and the others save few throws.
    let maxi = [
        (Rules::FINNISH_MAXI, 300, [0.65..0.78, 0.85..0.92, 0.97..1.03]),
        (Rules::MAXI, 100, [0.53..0.63, 0.7..0.79, 0.97..1.03]),
    ];
    for (rules, games, bands) in classic.into_iter().chain(maxi) {
        for (skill, band) in SKILLS.into_iter().zip(bands) {
            let sum: f64 = totals(skill, rules, games).into_iter().map(f64::from).sum();
            let share = sum / games as f64 / solution(rules).mean();
            assert!(band.contains(&share), "{skill:?} has {share} under {rules}");
        }
    }
}

#[test]
fn every_level_plays_whole_games_from_what_a_player_sees() {
    for (rules, seed) in Rules::CLASSIC.into_iter().cycle().zip(0..40) {
        let solution = solution(rules);
        let players = SKILLS.map(|skill| Player { name: String::new(), computer: Some(skill) });
        let mut game = Game::new(rules, players.to_vec(), seed);
        // The same table, but other dice to come.
        let mut twin = Game::new(rules, players.to_vec(), !seed);
        while let Some(action) = finish(computer_move(SKILLS[game.seat()], &game, solution)) {
            let twins = finish(computer_move(SKILLS[game.seat()], &twin, solution)).unwrap();
            match action {
                Action::Throw(_) => assert_eq!((action, twins), (game.throw(), twin.throw())),
                _ => assert_eq!(action, twins),
            }
            if let Action::Score(_) = action {
                assert_eq!(game.scoring_dice(), game.dice().map(Dice::counts));
            }
            let moves = game.moves().len();
            act(&mut game, action);
            act(&mut twin, action);
            assert_eq!(game.moves().len(), moves + 1, "a hold was changed");
        }
        assert!(game.cards().iter().all(Card::is_full));
        assert_eq!(autoplay(Skill::Easy, seed, solution).card(), &game.cards()[0]);
    }
}

#[test]
fn no_level_takes_a_zero_with_a_throw_left() {
    for (rules, seed) in Rules::CLASSIC.into_iter().cycle().zip(0..400) {
        for skill in SKILLS {
            let game = autoplay(skill, seed, solution(rules));
            let mut replay = game.rewound(0);
            for &step in game.moves() {
                let throws_left = replay.throws_left();
                if let Ok(Outcome::Scored { points: 0, yatzy: false, .. }) = replay.play(step) {
                    assert_eq!(throws_left, 0, "{skill:?} under {rules:?} with seed {seed}");
                }
            }
        }
    }
}

#[test]
fn the_lower_levels_err_as_people_do() {
    let choices = |rules, pips| SKILLS.map(|skill| first_choice(skill, rules, pips));
    let keep = |pips: &[u8]| Choice::Keep(plain::counts(pips));
    // Easy breaks up a pair of sixes for a straight, or clings to a pair of ones where those pay.
    let [easy, _, perfect] = choices(Rules::SCANDINAVIAN, [6, 6, 3, 4, 1]);
    assert_eq!([easy, perfect], [keep(&[3, 4, 6]), keep(&[6, 6])]);
    let [easy, _, perfect] = choices(Rules::AMERICAN, [1, 1, 3, 4, 6]);
    assert_eq!([easy, perfect], [keep(&[1, 1]), keep(&[4])]);
    // Both take a full house rather than build towards the bonus.
    let house = Choice::Score(Row::FullHouse);
    assert_eq!(choices(Rules::AMERICAN, [4, 4, 4, 1, 1]), [house, house, keep(&[4, 4, 4])]);
    // Nobody misses the obvious.
    assert_eq!(choices(Rules::UPPER_FIRST, [4, 4, 4, 1, 4]), [keep(&[4; 4]); 3]);
    assert_eq!(choices(Rules::SCANDINAVIAN, [2; 5]), [Choice::Score(Row::Yatzy); 3]);
    assert_eq!(choices(Rules::AMERICAN, [2, 3, 4, 5, 6]), [Choice::Score(Row::LargeStraight); 3]);
}

#[test]
fn a_hasty_player_overlooks_only_a_new_die_that_is_easy_to_miss() {
    let mut overlooked = 0;
    for seed in 0..100 {
        let game = autoplay(Skill::Easy, seed, solution(Rules::FORCED));
        let mut replay = game.rewound(0);
        let mut held_before = 0;
        for &step in game.moves() {
            let Some(face) = Die::ALL.get(replay.card().filled().len()).copied() else {
                break;
            };
            match (step.action, replay.dice()) {
                (Action::Throw(_), Some(dice)) => {
                    let shown = dice.counts().of(face);
                    let held = dice.counts_at(replay.held()).of(face);
                    assert!(held == shown || (held + 1 == shown && shown < 3), "seed {seed}");
                    assert!(held >= held_before, "a held die is let go with seed {seed}");
                    overlooked += usize::from(held < shown);
                    held_before = held;
                }
                (Action::Throw(_), None) => held_before = 0,
                _ => {}
            }
            replay.play(step).unwrap();
        }
    }
    assert!((300..700).contains(&overlooked), "{overlooked} in 1,200 keeps");
}
