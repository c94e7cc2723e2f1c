//! Maxi, house rules and real dice.

use crate::{act, plain, solution, totals};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::words::{Language, Problem};
use pipsweeper::internals::yatzy::{
    Action, Game, Move, Player, Refusal, Row, RuleKey, Rules, Scores, Skill, autoplay, review,
};
use std::collections::HashMap;
use std::rc::Rc;

/// A rule text, and its values as a plain scorer reads them.
fn random_house(base: &str, chance: &mut Chance) -> (String, HashMap<&'static str, u16>) {
    let yatzy = if base == "maxi" { 100 } else { 50 };
    let usual =
        [("small-straight", 15), ("large-straight", 20), ("full-house", 0), ("yatzy", yatzy)];
    let mut values = HashMap::from(usual);
    let mut text = base.to_owned();
    let full = (base == "maxi").then_some(("full-straight", 21));
    for (key, usual) in usual.into_iter().chain(full) {
        values.insert(key, usual);
        if chance.below(2) == 0 {
            values.insert(key, 1 + chance.below(100) as u16);
            text += &format!(", {key} = {}", values[key]);
        }
    }
    values.insert("adds", chance.below(2) as u16);
    (format!("{text},yatzy-adds-dice={}", if values["adds"] == 1 { "yes" } else { "no" }), values)
}

/// The most that sets of these sizes can give, by trying every face for each.
fn best_sets(dice: &[u8], sizes: &[usize]) -> Option<u16> {
    let Some((&size, rest)) = sizes.split_first() else { return Some(0) };
    let with_face = |face: u8| {
        let others: Vec<u8> = dice.iter().copied().filter(|&die| die != face).collect();
        (dice.len() - others.len() >= size)
            .then(|| Some(u16::from(face) * size as u16 + best_sets(&others, rest)?))?
    };
    (1..=6).filter_map(with_face).max()
}

fn plain_points(row: &str, dice: &[u8], values: &HashMap<&str, u16>) -> u16 {
    let sum: u16 = dice.iter().map(|&die| u16::from(die)).sum();
    let straight =
        |from: u8, to: u8| (from..=to).all(|face| dice.contains(&face)).then(|| values[row]);
    let uppers = ["ones", "twos", "threes", "fours", "fives", "sixes"];
    let points = match row {
        "pair" => best_sets(dice, &[2]),
        "two-pairs" => best_sets(dice, &[2, 2]),
        "three-pairs" => best_sets(dice, &[2, 2, 2]),
        "three-kind" => best_sets(dice, &[3]),
        "four-kind" => best_sets(dice, &[4]),
        "five-kind" => best_sets(dice, &[5]),
        "small-straight" => straight(1, 5),
        "large-straight" => straight(2, 6),
        "full-straight" => straight(1, 6),
        "full-house" => {
            best_sets(dice, &[2, 3]).map(|sum| if values[row] == 0 { sum } else { values[row] })
        }
        "villa" => best_sets(dice, &[3, 3]),
        "tower" => best_sets(dice, &[2, 4]),
        "chance" => Some(sum),
        "yatzy" => {
            dice.iter().all(|&die| die == dice[0]).then(|| values[row] + values["adds"] * sum)
        }
        _ => Some(
            dice.iter()
                .filter(|&&die| uppers[usize::from(die) - 1] == row)
                .map(|&die| u16::from(die))
                .sum(),
        ),
    };
    points.unwrap_or(0)
}

#[test]
fn every_hand_scores_as_a_plain_scorer_says_under_random_house_rules() {
    let mut chance = Chance::new(12);
    for (base, dice_count, rows) in [("scandinavian", 5, 15), ("maxi", 6, 20)].repeat(3) {
        let (text, values) = random_house(base, &mut chance);
        let rules: Rules = text.parse().unwrap();
        assert_eq!((rules.dice(), rules.rows().len()), (dice_count, rows));
        for plain::Hand { dice, .. } in plain::hands(dice_count) {
            for row in rules.rows().iter() {
                let points = rules.points(row, plain::counts(dice));
                assert_eq!(
                    points,
                    plain_points(row.name(), dice, &values),
                    "{text} {row:?} {dice:?}"
                );
            }
        }
    }
}

#[test]
fn rules_come_back_from_their_text_and_from_a_code_with_their_seats() {
    let mut chance = Chance::new(5);
    for mut rules in [Rules::SCANDINAVIAN, Rules::MAXI].repeat(100) {
        for key in RuleKey::all_for(&rules) {
            if chance.below(3) == 0 {
                let most = u32::from(*key.range(&rules).end());
                key.set(&mut rules, chance.below(most + 1) as u16);
            }
        }
        let rules = rules.simplified();
        assert_eq!(rules.to_string().parse(), Ok(rules));
        let players = [None, Some(Skill::Easy), None]
            .map(|computer| Player { computer, ..Player::default() });
        let shared = Shared::Yatzy { rules, seed: chance.next_u64(), players: players.to_vec() };
        assert_eq!(Shared::from_code(&shared.code()), Ok(shared));
    }
    assert_eq!("Scandinavian, order=forced, bonus-from=42".parse(), Ok(Rules::FORCED));
}

#[test]
fn a_code_with_rules_and_seats_is_frozen() {
    let players =
        [None, Some(Skill::Perfect)].map(|computer| Player { computer, ..Player::default() });
    let shared =
        Shared::Yatzy { rules: Rules::FINNISH_MAXI, seed: 123_456_789, players: players.to_vec() };
    assert_eq!(shared.code(), "Z6E19-Q5D80-JWS80-KK43J-J4");
}

#[test]
fn a_wrong_rule_text_names_the_key_and_what_it_allows() {
    for (text, words) in [
        ("maxi,bonus=201", "bonus cannot be \"201\". It allows: 0 to 200."),
        ("scandinavian,bonus-from=106", "1 to 105"),
        ("maxi,full-house=0", "sum, 1 to 100"),
        ("maxi,order=random", "free, upper-first, forced"),
        ("scandinavian,full-straight=30", "\"full-straight\" is no key"),
        ("american,bonus=1", "not from american"),
        ("maxi,bonus=1,bonus=2", "bonus is given twice"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().describe(Language::English);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn house_rules_are_solved_to_the_known_means() {
    for (text, mean) in [
        ("scandinavian,bonus=25,full-house=25", 230.0103),
        ("scandinavian,small-straight=30,large-straight=40,yatzy-adds-dice=yes", 274.0728),
        ("maxi,order=forced", 286.6910),
    ] {
        let solved = solution(text.parse().unwrap()).mean();
        assert!((solved - mean).abs() < 2e-4, "{text}: {solved}");
    }
}

#[test]
fn the_estimates_are_within_a_percent_of_the_known_means() {
    for (text, mean) in [
        ("scandinavian,saved-throws=yes", 280.4109),
        ("maxi", 496.6333),
        ("maxi,saved-throws=no", 394.5575),
        ("maxi,saved-throws=no,bonus=50,bonus-from=75", 383.3054),
    ] {
        let solved = solution(text.parse().unwrap()).mean();
        assert!((solved / mean - 1.0).abs() < 0.01, "{text}: {solved}");
    }
    let mut scores = Scores::default();
    for total in totals(Skill::Perfect, Rules::FINNISH_MAXI, 500) {
        scores.add(total);
    }
    assert!(scores.mean() > 374.0, "{}", scores.mean());
}

#[test]
fn unused_throws_are_saved_for_the_same_player() {
    let mut game = Game::new(Rules::MAXI, vec![Player::default(); 2], 1);
    for (throws, row, left_for_next) in
        [(1, Row::Ones, 3), (3, Row::Ones, 5), (5, Row::Twos, 3), (1, Row::Twos, 3)]
    {
        for _ in 0..throws {
            let throw = game.throw();
            act(&mut game, throw);
        }
        act(&mut game, Action::Score(row));
        assert_eq!(game.throws_left(), left_for_next);
    }
}

#[test]
fn a_review_of_maxi_adds_up_and_says_that_it_is_an_estimate() {
    let solution = Rc::new(solution(Rules::MAXI).clone());
    let game = autoplay(Skill::Normal, 3, &solution);
    let review = finish(review(game.clone(), 0, solution));
    let sum = review.best_mean + review.luck - review.mistakes;
    assert!(
        (sum - f64::from(game.card().total())).abs() < 1e-6
            && review.mistakes > 5.0
            && !review.is_exact
    );
}

#[test]
fn a_scorepad_takes_only_possible_points_in_any_cell_and_ends_when_it_is_signed() {
    let mut game = Game::with_real_dice(Rules::AMERICAN, vec![Player::default(); 2]);
    let write = |seat, row, points| Action::Write { seat, row, points };
    for wrong in [
        write(0, Row::Twos, Some(5)),
        write(2, Row::Twos, Some(4)),
        write(0, Row::Pair, Some(4)),
        Action::Sign,
    ] {
        assert_eq!(game.play(Move { action: wrong, at: 0 }), Err(Refusal::NotWritable));
    }
    for row in Rules::AMERICAN.rows().iter() {
        for seat in [0, 1] {
            assert_eq!(game.seat(), seat);
            act(
                &mut game,
                write(seat, row, Some(row.face().map_or(0, |face| 3 * u16::from(face.pips())))),
            );
        }
    }
    act(&mut game, write(1, Row::Ones, None));
    assert_eq!((game.seat(), game.is_full()), (1, false));
    act(&mut game, write(1, Row::Ones, Some(2)));
    act(&mut game, write(0, Row::Yatzy, Some(150)));
    assert!(game.is_full() && !game.is_over());
    act(&mut game, Action::Sign);
    assert!(game.is_over());
    assert_eq!([0, 1].map(|seat| game.cards()[seat].total()), [63 + 35 + 150, 62]);
}
