//! Yatzy's rules, against a plain scorer and by example.

use crate::chi_square::assert_chi_square;
use crate::plain;
use pipsweeper::internals::chance::{Chance, Seeds};
use pipsweeper::internals::yatzy::*;
use strum::VariantArray;

fn dice(digits: &str) -> Dice {
    Dice::from_iter(digits.bytes().map(|digit| Die::new(digit - b'0').unwrap()))
}

fn act(game: &mut Game, action: Action) -> Result<Outcome, Refusal> {
    game.play(Move { action, at: 0 })
}

fn alone(rules: Rules) -> Game {
    Game::new(rules, vec![], 1)
}

fn seated(computers: &[Option<Skill>], seed: u64) -> Game {
    let players = computers.iter().map(|&computer| Player { name: String::new(), computer });
    Game::new(Rules::SCANDINAVIAN, players.collect(), seed)
}

/// A turn of one throw, all held.
fn turn(game: &mut Game, thrown: Dice, row: Row) -> Result<Outcome, Refusal> {
    act(game, Action::Throw(thrown))?;
    act(game, Action::Hold(Places::first(5)))?;
    act(game, Action::Score(row))
}

/// A turn of two throws from the seed, scored in the first row that is allowed.
fn seeded_turn(game: &mut Game) {
    for _ in 0..2 {
        let throw = game.throw();
        act(game, throw).unwrap();
    }
    let row = game.legal_rows().iter().next().unwrap();
    act(game, Action::Score(row)).unwrap();
}

#[test]
fn every_throw_and_every_held_part_scores_as_the_plain_scorer_says() {
    for rules in Rules::CLASSIC {
        let rows = plain::rows(rules);
        assert_eq!(rules.rows().iter().collect::<Vec<_>>(), rows);
        let mut checked = 0;
        for thrown in (0..=5).flat_map(plain::throws) {
            for &row in &rows {
                let ours = plain::counts(&thrown);
                let plain = plain::points(rules, row, &thrown);
                assert_eq!(rules.points(row, ours), plain, "{rules:?} {row:?} {thrown:?}");
            }
            checked += 1;
        }
        assert_eq!(checked, 7776 + 1296 + 216 + 36 + 6 + 1);
    }
}

#[test]
fn known_hands_score_by_their_own_rule_set() {
    for (digits, row, scandinavian, american) in [
        ("12334", Row::SmallStraight, 0, 30),
        ("12345", Row::SmallStraight, 15, 30),
        ("12345", Row::LargeStraight, 0, 40),
        ("55512", Row::ThreeKind, 15, 18),
        ("22333", Row::FullHouse, 13, 25),
        ("44444", Row::FullHouse, 0, 0),
    ] {
        let points = |rules: Rules| rules.points(row, dice(digits).counts());
        assert_eq!([Rules::SCANDINAVIAN, Rules::AMERICAN].map(points), [scandinavian, american]);
    }
    assert_eq!(Rules::SCANDINAVIAN.points(Row::TwoPairs, dice("66661").counts()), 0);
}

#[test]
fn only_upper_first_leaves_unheld_dice_out() {
    for rules in Rules::CLASSIC {
        for bits in 0..32 {
            let mut game = alone(rules);
            act(&mut game, Action::Throw(dice("12111"))).unwrap();
            act(&mut game, Action::Hold(Places::from_bits(bits))).unwrap();
            act(&mut game, Action::Score(Row::Ones)).unwrap();
            let counted = if rules == Rules::UPPER_FIRST { bits } else { 31 };
            let ones = plain::points(rules, Row::Ones, &plain::subset(&[1, 2, 1, 1, 1], counted));
            assert_eq!(game.card().row(Row::Ones), Some(ones));
        }
    }
}

#[test]
fn a_turn_has_three_throws_and_held_dice_stay() {
    let mut game = alone(Rules::UPPER_FIRST);
    assert_eq!(act(&mut game, Action::Score(Row::Ones)), Err(Refusal::NotThrown));
    assert_eq!(act(&mut game, Action::Hold(Places::first(5))), Err(Refusal::NotThrown));
    act(&mut game, Action::Throw(dice("12345"))).unwrap();
    act(&mut game, Action::Hold(Places::first(5))).unwrap();
    assert_eq!(act(&mut game, Action::Throw(dice("66666"))), Err(Refusal::AllHeld));
    act(&mut game, Action::Hold(Places::from_bits(0b00101))).unwrap();
    act(&mut game, Action::Throw(dice("66666"))).unwrap();
    assert_eq!(game.dice(), Some(dice("16366")));
    act(&mut game, Action::Hold(Places::from_bits(0b00010))).unwrap();
    act(&mut game, Action::Throw(dice("44444"))).unwrap();
    assert_eq!((game.dice(), game.held()), (Some(dice("46444")), Places::first(5)));
    assert_eq!(act(&mut game, Action::Throw(dice("11111"))), Err(Refusal::NoThrowsLeft));
    assert_eq!(act(&mut game, Action::Hold(Places::NONE)), Err(Refusal::NoThrowsLeft));
    assert_eq!(act(&mut game, Action::Score(Row::Chance)), Err(Refusal::RowLocked));
}

#[test]
fn the_bonus_starts_exactly_at_its_threshold() {
    for (rules, others, ones, bonus) in [
        (Rules::UPPER_FIRST, 3, 3, 0),
        (Rules::UPPER_FIRST, 3, 4, 50),
        (Rules::SCANDINAVIAN, 3, 2, 0),
        (Rules::SCANDINAVIAN, 3, 3, 50),
        (Rules::FORCED, 2, 1, 0),
        (Rules::FORCED, 2, 2, 50),
        (Rules::AMERICAN, 3, 2, 0),
        (Rules::AMERICAN, 3, 3, 35),
    ] {
        let mut game = alone(rules);
        for (row, face) in RowSet::UPPER.iter().zip(Die::ALL) {
            assert_eq!(game.card().bonus(), None);
            let mut thrown = [Die::ALL[(face.index() + 1) % 6]; 5];
            thrown[..if row == Row::Ones { ones } else { others }].fill(face);
            let outcome = turn(&mut game, Dice::from_iter(thrown), row).unwrap();
            let announced = matches!(outcome, Outcome::Scored { bonus: true, .. });
            assert_eq!(announced, row == Row::Sixes && bonus > 0);
        }
        assert_eq!(game.card().bonus(), Some(bonus), "{rules:?} with {ones} ones");
        assert_eq!(game.card().total(), (20 * others + ones) as u16 + bonus);
    }
}

#[test]
fn upper_first_writes_an_early_bonus_with_the_sixth_row() {
    for (rules, early) in [(Rules::UPPER_FIRST, None), (Rules::SCANDINAVIAN, Some(50))] {
        let mut game = alone(rules);
        for (done, face) in Die::ALL.into_iter().rev().enumerate() {
            assert_eq!(game.card().bonus(), early.filter(|_| done >= 3));
            turn(&mut game, Dice::from_iter([face; 5]), Row::VARIANTS[face.index()]).unwrap();
        }
        assert_eq!(game.card().bonus(), Some(50));
    }
}

#[test]
fn a_joker_takes_its_own_row_then_a_lower_one_then_a_zero() {
    for (first, extra) in [("66666", 100), ("12346", 0)] {
        let mut game = alone(Rules::AMERICAN);
        let fours = dice("44444");
        assert_eq!(turn(&mut game.clone(), fours, Row::Pair), Err(Refusal::NoSuchRow));
        turn(&mut game, dice(first), Row::Yatzy).unwrap();
        for (refused, row, points) in [
            (Row::Chance, Row::Fours, 20),
            (Row::Ones, Row::FullHouse, 25),
            (Row::Ones, Row::SmallStraight, 30),
            (Row::Ones, Row::LargeStraight, 40),
            (Row::Ones, Row::ThreeKind, 20),
            (Row::Ones, Row::FourKind, 20),
            (Row::Ones, Row::Chance, 20),
        ] {
            assert_eq!(turn(&mut game.clone(), fours, refused), Err(Refusal::RowLocked));
            turn(&mut game, fours, row).unwrap();
            assert_eq!(game.card().row(row), Some(points));
        }
        turn(&mut game, fours, Row::Ones).unwrap();
        assert_eq!((game.card().row(Row::Ones), game.card().extra()), (Some(0), 8 * extra));
    }
}

/// Half of the throws are five of a kind, so that jokers and bonuses are common.
#[test]
fn random_games_allow_and_total_what_the_plain_rules_do() {
    let mut chance = Chance::new(4);
    for rules in Rules::CLASSIC.into_iter().cycle().take(1200) {
        let mut game = alone(rules);
        let mut open = plain::rows(rules);
        let mut total = 0;
        let mut upper_sum = 0;
        let mut yatzy_scored = false;
        while !open.is_empty() {
            let mut pips = [0; 5].map(|_| chance.below(6) as u8 + 1);
            if chance.below(2) == 0 {
                pips = [pips[0]; 5];
            }
            let thrown = Dice::from_iter(pips.map(|pips| Die::new(pips).unwrap()));
            let allowed = plain::scorings(rules, &open, yatzy_scored, &pips);
            let accepted = |&row: &Row| turn(&mut game.clone(), thrown, row).is_ok();
            assert!(
                Row::VARIANTS
                    .iter()
                    .copied()
                    .filter(accepted)
                    .eq(allowed.iter().map(|(row, ..)| *row))
            );
            let (row, points, extra) = allowed[chance.below(allowed.len() as u32) as usize];
            turn(&mut game, thrown, row).unwrap();
            assert_eq!(game.card().row(row), Some(points));
            open.retain(|&other| other != row);
            total += points + extra;
            upper_sum += if plain::is_upper(row) { points } else { 0 };
            yatzy_scored |= row == Row::Yatzy && points == 50;
        }
        assert_eq!(game.card().total(), total + plain::bonus(rules, upper_sum));
        assert_eq!(act(&mut game, Action::Throw(dice("12345"))), Err(Refusal::GameOver));
    }
}

#[test]
fn no_order_of_moves_breaks_a_game_or_its_record() {
    let mut chance = Chance::new(5);
    for rules in Rules::CLASSIC {
        let mut game = Game::new(rules, vec![Player::default(); 3], 9);
        while !game.is_over() {
            let before = game.clone();
            let action = match chance.below(3) {
                0 => game.throw(),
                1 => Action::Hold(Places::from_bits(chance.below(256) as u8)),
                _ => Action::Score(Row::VARIANTS[chance.below(20) as usize]),
            };
            if game.play(Move { action, at: chance.below(1000) }).is_err() {
                assert_eq!(game, before);
            }
            assert_eq!(game.rewound(game.moves().len()), game);
        }
        assert!(game.cards().iter().all(Card::is_full));
    }
}

#[test]
fn undo_passes_the_computers_and_brings_the_same_dice() {
    let mut game = seated(&[Some(Skill::Easy), None, Some(Skill::Perfect)], 7);
    seeded_turn(&mut game);
    assert_eq!(game.last_scoring_by_person(), None, "no person has scored");
    (0..6).for_each(|_| seeded_turn(&mut game));
    let mut undone = game.rewound(game.last_scoring_by_person().unwrap().0);
    assert_eq!((undone.seat(), undone.card().filled().len(), undone.throws_left()), (1, 1, 1));
    act(&mut undone, Action::Score(Row::Chance)).unwrap();
    (0..2).for_each(|_| seeded_turn(&mut undone));
    let throws = |game: &Game| -> Vec<Move> {
        game.moves()
            .iter()
            .copied()
            .filter(|step| matches!(step.action, Action::Throw(_)))
            .collect()
    };
    assert_eq!(throws(&undone), throws(&game));
    assert_eq!((undone.seat(), undone.throw()), (game.seat(), game.throw()));
}

#[test]
fn dice_do_not_depend_on_who_throws() {
    let mut people = seated(&[None, None], 11);
    let mut computers = seated(&[Some(Skill::Perfect), Some(Skill::Easy)], 11);
    while !people.is_over() {
        seeded_turn(&mut people);
        seeded_turn(&mut computers);
    }
    assert_eq!(people.moves(), computers.moves());
}

#[test]
fn a_die_shows_one_to_six() {
    assert!((0..=u8::MAX).filter_map(Die::new).map(Die::pips).eq(1..=6));
}

#[test]
fn dice_are_fair_and_independent() {
    let code = |dice: &[Die]| dice.iter().fold(0, |code, die| code * 6 + die.index());
    let mut faces = [0; 6];
    let mut throws = vec![0; 7776];
    let mut neighbours = [[0; 1296]; 4];
    for seed in (0..6000).step_by(2) {
        for (seat, turn) in
            [0, 2, 4].into_iter().flat_map(|seat| (0..7).map(move |n| (seat, 2 * n)))
        {
            let thrown = Dice::fated(5, seed, seat, turn, 0).to_vec();
            let next = [
                Dice::fated(5, seed + 1, seat, turn, 0).to_vec(),
                Dice::fated(5, seed, seat + 1, turn, 0).to_vec(),
                Dice::fated(5, seed, seat, turn + 1, 0).to_vec(),
                Dice::fated(5, seed, seat, turn, 1).to_vec(),
            ];
            for (cells, next) in neighbours.iter_mut().zip(next) {
                cells[code(&[thrown[0], thrown[4], next[0], next[4]])] += 1;
                throws[code(&next)] += 1;
                next.iter().for_each(|die| faces[die.index()] += 1);
            }
        }
    }
    assert_chi_square("faces", &faces);
    assert_chi_square("whole throws", &throws);
    for (what, cells) in ["seeds", "seats", "turns", "throws"].into_iter().zip(neighbours) {
        assert_chi_square(what, &cells);
    }
}

/// These may never change: seeds and share codes depend on them.
#[test]
fn seeds_give_frozen_dice() {
    let first = Seeds::for_yatzy(1).draw();
    let thrown = [(0, 0, 0, 0), (1, 0, 0, 1), (1, 0, 1, 0), (first, 0, 0, 0), (u64::MAX, 5, 14, 2)]
        .map(|(seed, seat, turn, throw)| Dice::fated(5, seed, seat, turn, throw).to_string());
    assert_eq!(thrown, ["65361", "35525", "41266", "25623", "42636"]);
    assert_eq!(Game::new(Rules::FORCED, vec![], first).throw(), Action::Throw(dice(&thrown[3])));
}
