//! Every step of the proofs in seeded positions, by the plain checker.
//!
//! `PROOF_POSITIONS=10000 cargo test --test mines every_step -- --nocapture` checks so many.

use crate::plain_checker::confirm;
use crate::samples::{hidden, position, scattered, small};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;
use pipsweeper::internals::words::{Language, step_text};
use std::collections::BTreeMap;
use std::panic::catch_unwind;
use strum::VariantArray;

const LONGEST_SENTENCE: usize = 135;

/// Positions from one game, with all the hard ones and a few of the others. A third of the games
/// have flags, of which some are wrong.
fn played(spec: Spec, chance: &mut Chance) -> Vec<Position> {
    let board = uniform_board(spec, spec.size().centre(), chance.next_u64());
    let mut game = Game::on_board(board.clone(), false);
    let has_flags = chance.below(3) == 0;
    let mut digs = vec![spec.size().centre()];
    let mut positions = Vec::new();
    loop {
        for square in digs {
            let _ = game.play(Move { action: Action::Dig, square, at: 0 });
        }
        if game.state() != State::Playing {
            return positions;
        }
        let bare = game.position();
        let certain = finish(analyse(bare.clone())).unwrap();
        let is_hard = finish(hint(bare.clone())).unwrap().pattern() > Some(Pattern::OneNumber);
        if is_hard || chance.below(10) == 0 {
            positions.push(Position::new(bare.size(), bare.mine_count(), |square| {
                let per_mille = if certain.mines.contains(&square) { 900 } else { 5 };
                let is_flagged = has_flags && chance.below(1000) < per_mille;
                if is_flagged && bare.cell(square) == Cell::Hidden {
                    Cell::Flagged
                } else {
                    bare.cell(square)
                }
            }));
        }
        digs = certain.safe;
        if digs.is_empty() {
            let mut lucky = hidden(&bare);
            lucky.retain(|&square| !board.is_mine(square));
            digs.push(lucky[chance.below(lucky.len() as u32) as usize]);
        }
    }
}

/// Each has a safe square.
fn positions(count: usize) -> Vec<Position> {
    let mut chance = Chance::new(23);
    let mut all = Vec::new();
    while all.len() < count {
        let mut more = Vec::new();
        for spec in [Spec::new(9, 9, 22).unwrap(), Spec::EASY, Spec::MEDIUM, Spec::HARD] {
            more.extend(played(spec, &mut chance));
        }
        more.extend((0..20).map(|_| small(14, &mut chance)));
        more.extend((0..6).map(|_| scattered(Size::new(8, 6).unwrap(), 25, 35, &mut chance).1));
        more.retain(|position| !finish(analyse(position.clone())).unwrap().safe.is_empty());
        all.extend(more);
    }
    all.truncate(count);
    all
}

fn check(position: &Position, given: &[Square], hint: &Hint) {
    let steps: Vec<ProofStep> = hint.steps().cloned().collect();
    let is_confirmed = catch_unwind(|| confirm(position, given, &steps)).is_ok();
    assert!(is_confirmed, "{}\n{steps:?}", write_position(position));
    for (step, &language) in
        steps.iter().flat_map(|it| Language::VARIANTS.iter().map(move |l| (it, l)))
    {
        let text = step_text(hint, step, language);
        let is_well_formed = text.starts_with(|first: char| !first.is_lowercase())
            && text.ends_with('.')
            && !["{", "  ", " 0 "].iter().any(|slip| text.contains(slip));
        assert!(is_well_formed && text.chars().count() <= LONGEST_SENTENCE, "{text}");
    }
}

#[test]
fn the_plain_checker_confirms_every_step() {
    let count = std::env::var("PROOF_POSITIONS").map_or(600, |count| count.parse().unwrap());
    let mut chance = Chance::new(1);
    let mut reasons = BTreeMap::<String, usize>::new();
    let mut lengths = BTreeMap::<usize, usize>::new();
    for position in positions(count) {
        let certain = finish(analyse(position.clone())).unwrap();
        let is_flagged = |square: &Square| position.cell(*square) == Cell::Flagged;
        let right_flags: Vec<Square> = certain.mines.iter().copied().filter(is_flagged).collect();
        let squares = [&certain.safe[..], &certain.mines].concat();
        let asked = squares[chance.below(squares.len() as u32) as usize];

        let whole = finish(hint_from_scratch(position.clone())).unwrap();
        check(&position, &[], &whole);
        let near = finish(hint_near(position.clone(), asked)).unwrap();
        check(&position, &right_flags, &near);
        assert_eq!(near.wrong_flag.is_some(), certain.safe.iter().any(is_flagged));
        assert!(
            !near.last.safe.is_empty() && near.last.safe.iter().all(|it| certain.safe.contains(it))
        );
        let of_one = finish(why(position.clone(), asked)).unwrap();
        check(
            &position,
            &Vec::from_iter(right_flags.into_iter().filter(|&it| it != asked)),
            &of_one,
        );
        assert!(of_one.last.decided().any(|square| square == asked));

        *lengths.entry(near.steps().count()).or_default() += 1;
        for step in [&whole, &near, &of_one].into_iter().flat_map(Hint::steps) {
            let reason = format!("{:?}", step.reason);
            *reasons.entry(reason.split([' ', ')']).next().unwrap().into()).or_default() += 1;
        }
    }
    println!("{count} positions, {} steps: {reasons:?}", reasons.values().sum::<usize>());
    println!("hints by their number of steps: {lengths:?}");
    assert!(reasons.len() >= 12, "{reasons:?}");
}

#[test]
fn the_checker_refuses_a_step_that_leans_on_an_unproved_mine_or_claims_too_much() {
    let position = position(2, "1?1???");
    let steps: Vec<ProofStep> = finish(hint(position.clone())).unwrap().steps().cloned().collect();
    let holds = |steps: &[ProofStep]| catch_unwind(|| confirm(&position, &[], steps)).is_ok();
    let mut too_much = steps.clone();
    too_much[1].safe.push(Square::new(4, 0));
    assert_eq!([holds(&steps), holds(&steps[1..]), holds(&too_much)], [true, false, false]);
}
