//! What a review says was at stake. `STAKE_GAMES=20` plays so many times the games.

use crate::{act, solution};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::words::{Language, stake_text};
use pipsweeper::internals::yatzy::*;
use std::collections::HashSet;
use std::mem::discriminant;
use std::rc::Rc;
use strum::VariantArray;

fn reviewed(game: &Game) -> Review {
    finish(review(game.clone(), 0, Rc::new(solution(*game.rules()).clone())))
}

/// The last choice of a first turn with these throws, which ends in a row.
fn first_turn(throws: &[[u8; 5]], row: Row) -> JudgedChoice {
    let mut game = Game::new(Rules::SCANDINAVIAN, vec![], 0);
    for pips in throws {
        act(&mut game, Action::Throw(Dice::from_iter(pips.map(|pips| Die::new(pips).unwrap()))));
    }
    act(&mut game, Action::Score(row));
    *reviewed(&game).steps.last().unwrap()
}

fn reason(throws: &[[u8; 5]], row: Row) -> String {
    stake_text(first_turn(throws, row).stake.unwrap(), Language::English)
}

#[test]
fn a_reason_names_the_bonus_an_unused_throw_or_a_hard_row() {
    assert_eq!(
        reason(&[[6, 6, 6, 6, 1]; 3], Row::FourKind),
        "The bonus was at stake: the better choice gets more out of Sixes."
    );
    assert_eq!(
        reason(&[[6, 1, 1, 3, 4]; 3], Row::Sixes),
        "The bonus was at stake: too few points in Sixes put it at risk."
    );
    // One die in six is a fifth four, and that goes to Yatzy.
    assert_eq!(
        reason(&[[4, 4, 4, 1, 4]; 2], Row::Fours),
        "A throw was left unused. With it, you score in Yatzy 17% of the time."
    );
    assert_eq!(
        reason(&[[2, 3, 4, 5, 6]; 3], Row::Chance),
        "Large straight is hard to fill later, and these dice had it."
    );
    assert!(first_turn(&[[1, 2, 3, 4, 6]; 3], Row::Yatzy).chosen_is_zero);
}

/// Takes one of the four best choices at random.
fn careless_game(rules: Rules, chance: &mut Chance) -> Game {
    let mut game = Game::new(rules, vec![], chance.next_u64());
    while !game.is_over() {
        if let Some((situation, dice)) = Situation::of(&game).zip(game.dice()) {
            let advice = finish(solution(rules).advise(&situation));
            let choice = advice[chance.below(advice.len().min(4) as u32) as usize].choice;
            let held = match choice {
                Choice::Keep(keep) => dice.places_of(keep, game.held()),
                Choice::Score(_) => rules.all_places(),
            };
            let _ = game.play(Move { action: Action::Hold(held), at: 0 });
            if let Choice::Score(row) = choice {
                act(&mut game, Action::Score(row));
                continue;
            }
        }
        let throw = game.throw();
        act(&mut game, throw);
    }
    game
}

fn assert_is_true(stake: Stake, step: &JudgedChoice, before: &Game) {
    let points = |row| before.preview(row, step.dice.counts());
    let holds = match stake {
        Stake::BonusCloser(row) | Stake::BonusAtRisk(row) => {
            row.face().is_some() && before.card().bonus().is_none()
        }
        Stake::ThrowAdds { row, points: Contrast { better, chosen } } => {
            step.chosen == Choice::Score(row) && chosen == f64::from(points(row)) && better > chosen
        }
        Stake::ThrowReaches { row, chance } => step.chosen != Choice::Score(row) && chance > 0.0,
        Stake::ThrowWasFree => before.throws_left() > 0,
        Stake::AlreadyEnough { row, points: had } => points(row) == had,
        Stake::SaveThrows => before.rules().saved_throws,
        Stake::BetterOdds { chance: it, .. } | Stake::BetterMean { points: it, .. } => {
            it.better > it.chosen
        }
        Stake::HardRow(row) => {
            step.best == Choice::Score(row) && points(row) > 0 && row.face().is_none()
        }
        Stake::MorePoints(more) => more > 0 && !step.best_is_zero,
        Stake::CrossOut { row, .. } => points(row) == 0 && step.best_is_zero,
        Stake::RowForLater(row) => {
            step.best != Choice::Score(row) && before.card().row(row).is_none()
        }
    };
    assert!(holds, "{step:?} under {:?}", before.rules());
}

#[test]
fn every_mistake_has_a_true_reason_under_every_rule_set_and_a_review_repeats_none() {
    let mut chance = Chance::new(23);
    let mut kinds = HashSet::new();
    let house =
        ["scandinavian,saved-throws=yes", "scandinavian,bonus=25,yatzy=100,large-straight=40"];
    let others = house
        .map(|text| text.parse().unwrap())
        .into_iter()
        .chain([Rules::MAXI, Rules::FINNISH_MAXI]);
    let count = std::env::var("STAKE_GAMES").map_or(1, |count| count.parse().unwrap());
    let rule_sets = Vec::from_iter([Rules::CLASSIC; 6].concat().into_iter().chain(others));
    for rules in rule_sets.repeat(count) {
        let game = careless_game(rules, &mut chance);
        let review = reviewed(&game);
        for step in review.mistakes_by_cost() {
            let stake = step.stake.unwrap_or_else(|| panic!("{step:?} under {rules:?}"));
            assert_is_true(stake, &step, &game.rewound(step.move_index));
            kinds.insert(discriminant(&stake));
        }
        let by_kind: f64 = ChoiceKind::VARIANTS.iter().map(|&kind| review.lost_to(kind)).sum();
        assert!((by_kind - review.mistakes).abs() < 0.01);
        let shown = review.costliest();
        let turns = HashSet::<usize>::from_iter(shown.iter().map(|step| step.turn));
        let text = |step: &JudgedChoice| stake_text(step.stake.unwrap(), Language::English);
        let sentences = HashSet::<String>::from_iter(shown.iter().map(text));
        assert_eq!([turns.len(), sentences.len()], [shown.len(); 2]);
    }
    assert!(kinds.len() >= 11, "{}", kinds.len());
}

#[test]
fn a_mean_is_said_to_be_of_the_turns_that_end_in_its_row() {
    let row = Row::Chance;
    let points = Contrast { better: 24.0, chosen: 20.0 };
    for stake in [Stake::ThrowAdds { row, points }, Stake::BetterMean { row, points }] {
        let text = stake_text(stake, Language::English);
        assert!(text.contains("turns that end in Chance average 24 instead of 20"), "{text}");
    }
}
