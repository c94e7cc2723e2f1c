//! The review of a game.

use crate::{act, plain, solution};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::*;
use std::rc::Rc;
use strum::VariantArray;

fn reviewed(game: &Game, seat: usize) -> Review {
    finish(review(game.clone(), seat, Rc::new(solution(*game.rules()).clone())))
}

/// Random moves, among them scoring with dice left on the table, and many fives of a kind.
fn wild_game(rules: Rules, seats: usize, chance: &mut Chance) -> Game {
    let mut game = Game::new(rules, vec![Player::default(); seats], chance.next_u64());
    while !game.is_over() {
        let action = match chance.below(8) {
            0 => Action::Throw(Dice::from_iter([Die::ALL[chance.below(6) as usize]; 5])),
            1..=3 => game.throw(),
            4 | 5 => Action::Hold(Places::from_bits(chance.below(32) as u8)),
            _ => Action::Score(Row::VARIANTS[chance.below(20) as usize]),
        };
        let _ = game.play(Move { action, at: 0 });
    }
    game
}

#[test]
fn mean_luck_and_mistakes_add_up_to_the_score_exactly() {
    let mut chance = Chance::new(8);
    for (number, rules) in Rules::CLASSIC.into_iter().cycle().take(360).enumerate() {
        // Most are solo, since with a rival the time goes to the chances to win.
        let seats = if number < 40 { 2 } else { 1 };
        let game = wild_game(rules, seats, &mut chance);
        for (seat, card) in game.cards().iter().enumerate() {
            let Review { best_mean, luck, mistakes, steps, .. } = reviewed(&game, seat);
            assert_eq!(best_mean + luck - mistakes, f64::from(card.total()), "{rules:?}");
            assert_eq!(steps.iter().map(|step| step.cost).sum::<f64>(), mistakes);
            assert!(steps.iter().all(|step| step.cost >= 0.0));
            let scorings = steps.iter().filter(|step| matches!(step.chosen, Choice::Score(_)));
            assert!(scorings.map(|step| step.turn).eq(0..card.filled().len()));
            let step = steps[chance.below(steps.len() as u32) as usize];
            let then = game.rewound(step.move_index);
            assert_eq!((then.seat(), then.dice()), (seat, Some(step.dice)));
        }
    }
}

#[test]
fn perfect_play_has_no_mistakes_and_luck_evens_out_at_any_level() {
    for rules in Rules::CLASSIC {
        for skill in [Skill::Easy, Skill::Perfect] {
            let games = (0..200).map(|seed| autoplay(skill, seed, solution(rules)));
            let reviews: Vec<_> = games.map(|game| reviewed(&game, 0)).collect();
            let flawless = reviews.iter().all(|review| review.mistakes == 0.0);
            assert_eq!(flawless, skill == Skill::Perfect);
            let luck: f64 = reviews.iter().map(|review| review.luck).sum();
            let spread = reviews.iter().map(|review| review.luck.powi(2)).sum::<f64>().sqrt();
            assert!(luck.abs() < 3.0 * spread, "{skill:?} under {rules:?}: {luck}");
        }
    }
}

#[test]
fn dice_left_on_the_table_cost_what_they_would_have_given() {
    let scored = |pips: [u8; 5], held: u8| {
        let mut game = Game::new(Rules::UPPER_FIRST, vec![], 0);
        act(&mut game, Action::Throw(Dice::from_iter(pips.map(|pips| Die::new(pips).unwrap()))));
        let advice = finish(solution(Rules::UPPER_FIRST).advise(&Situation::of(&game).unwrap()));
        act(&mut game, Action::Hold(Places::from_bits(held)));
        act(&mut game, Action::Score(Row::Sixes));
        let sixes = advice.iter().find(|advice| advice.choice == Choice::Score(Row::Sixes));
        (reviewed(&game, 0).steps[0], sixes.unwrap().expected)
    };
    let (careless, with_five) = scored([6; 5], 0b00111);
    let (hasty, with_three) = scored([6, 6, 6, 1, 2], 0b00111);
    assert_eq!((careless.best, careless.dice_left_out), (Choice::Score(Row::Sixes), true));
    assert_eq!(careless.cost, with_five - with_three);
    assert!(careless.cost > 12.0, "two sixes, and the better chance of the bonus");
    assert_eq!((hasty.best, hasty.dice_left_out), (Choice::Keep(plain::counts(&[6; 3])), false));
    assert!(hasty.is_mistake() && !scored([6; 5], 0b11111).0.is_mistake());
}
