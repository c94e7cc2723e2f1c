//! Playing for the match.

use crate::solution;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::*;

fn last_turn(rules: &Rules, open: Row, total: u16) -> Standing {
    Standing::new(rules, rules.rows().without(open), 30, false, total).unwrap()
}

fn finished(rules: &Rules, total: u16) -> Standing {
    Standing::new(rules, rules.rows(), 30, false, total).unwrap()
}

/// The best chance in a last turn, by trying every keep and every throw.
fn plain_chance(dice: &[Die], throws: u8, worth: &dyn Fn(Counts) -> f64) -> f64 {
    fn thrown(kept: Vec<Die>, after: &dyn Fn(&[Die]) -> f64) -> f64 {
        match kept.len() {
            5 => after(&kept),
            _ => {
                Die::ALL.iter().map(|&die| thrown([&kept[..], &[die]].concat(), after)).sum::<f64>()
                    / 6.0
            }
        }
    }
    let now = worth(dice.iter().copied().collect());
    let keeps = (0..31)
        .filter(|_| throws > 0)
        .map(|bits| Places::from_bits(bits).iter().map(|place| dice[place]).collect());
    keeps
        .map(|kept| thrown(kept, &|dice| plain_chance(dice, throws - 1, worth)))
        .fold(now, f64::max)
}

#[test]
fn the_last_turn_of_the_last_seat_is_exact() {
    let rules = Rules::SCANDINAVIAN;
    for (seed, row, behind) in [
        (1, Row::Chance, 24),
        (2, Row::Pair, 10),
        (3, Row::FullHouse, 20),
        (4, Row::Yatzy, 50),
        (5, Row::TwoPairs, 3),
    ] {
        let dice = Dice::fated(5, seed, 0, 0, 0);
        let rivals = [finished(&rules, 120), finished(&rules, 150 + behind)];
        let turn = finish(solution(rules).match_turn(last_turn(&rules, row, 150), &rivals));
        let worth = |dice| f64::from(rules.points(row, dice).cmp(&behind) as i8 + 1) / 2.0;
        let (found, right) =
            (turn.advise(dice.counts(), 1)[0].expected, plain_chance(&dice, 1, &worth));
        assert!((found - right).abs() < 1e-7, "{row:?}: {found} for {right}");
    }
}

#[test]
fn a_rival_s_last_turn_has_its_true_spread() {
    let rules = Rules::SCANDINAVIAN;
    let chance = finish(
        solution(rules).win_chance(finished(&rules, 170), &[last_turn(&rules, Row::Yatzy, 150)]),
    );
    assert!((chance - (1.0 - 0.046_028_6)).abs() < 1e-6, "{chance}");
}

#[test]
fn when_only_a_yatzy_can_win_the_champion_throws_for_it() {
    let rules = Rules::SCANDINAVIAN;
    let filled = rules.rows().without(Row::Yatzy).without(Row::FullHouse);
    let hand: Counts = [6, 6, 6, 5, 5].into_iter().filter_map(Die::new).collect();
    let situation = Situation::new(rules, filled, 30, false, hand, 2).unwrap();
    assert_eq!(finish(solution(rules).advise(&situation))[0].choice, Choice::Score(Row::FullHouse));
    let turn = finish(
        solution(rules)
            .match_turn(Standing::in_situation(&situation, 150).unwrap(), &[finished(&rules, 195)]),
    );
    assert!(matches!(turn.advise(hand, 2)[0].choice, Choice::Keep(keep) if keep.sum() == 18));
}

#[test]
fn the_champion_plays_any_rules_and_the_review_follows_the_chances() {
    for rules in
        [Rules::AMERICAN, Rules::UPPER_FIRST, Rules::FORCED, Rules::FINNISH_MAXI, Rules::MAXI]
    {
        let game = play_match(&[Skill::Easy, Skill::Champion], 5, solution(rules));
        assert_eq!((game.is_over(), game.leaders()), (true, vec![1]), "{rules}");
        let chances = finish(review(game, 1, solution(rules).clone().into())).win_chances;
        assert_eq!((chances.len(), chances[chances.len() - 1]), (2 * rules.rows().len() + 1, 1.0));
        assert!((chances[0] - 0.5).abs() < 0.01, "{rules}: {}", chances[0]);
    }
}
