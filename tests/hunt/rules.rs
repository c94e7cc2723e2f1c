//! Random play, with every kind of move and mistake, beside the plain game.

use crate::free_fields;
use crate::plain::{PlainHunt, place};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::hunt::{
    Action, Cell, Field, FieldSize, Game, Level, Move, Outcome, Variant, review,
};
use pipsweeper::internals::records::{HuntSummary, Name};
use pipsweeper::internals::yatzy::{Die, Row};
use strum::VariantArray;

/// Mostly right, so that marks add up and chords go off.
pub fn random_action(field: &Field, chance: &mut Chance) -> Action {
    let square = field.size.square(chance.below(field.size.area() as u32) as usize);
    let any = Die::new(chance.below(7) as u8);
    let die = if chance.below(6) == 0 { any } else { field.die(square) };
    match chance.below(8) {
        0 => die.map_or(Action::Dig(square), |die| Action::Take(square, die)),
        1 => Action::Score(Row::VARIANTS[chance.below(Row::COUNT as u32) as usize]),
        2..5 => Action::Mark(square, die),
        _ => Action::Chord(square),
    }
}

fn assert_alike(game: &Game, plain: &PlainHunt) {
    let position = game.position();
    for square in position.size.squares() {
        let at = place(square);
        let cell = match plain.marks.get(&at).and_then(|&pips| Die::new(pips)) {
            _ if plain.open.contains(&at) => Cell::Open(plain.number(at)),
            Some(die) if plain.shown.contains(&at) => Cell::Shown(die),
            Some(die) => Cell::Marked(die),
            None => Cell::Hidden,
        };
        assert_eq!(position.cell(square), cell, "{square:?} after {:?}", game.moves().last());
    }
    assert_eq!(Vec::from_iter(position.hand.iter().map(|die| die.pips())), plain.hand);
    assert_eq!(position.tally, plain.dice.values().filter_map(|&pips| Die::new(pips)).collect());
    assert_eq!((game.score(), game.is_over()), (plain.score(), plain.open_rows().is_empty()));
}

#[test]
fn random_games_go_as_the_rules_say() {
    let mut chance = Chance::new(1);
    let mut chords = [0, 0];
    for field in free_fields(3).chain(Level::all().take(10).map(Level::field)) {
        let mut game = Game::new(field.clone());
        let mut plain = PlainHunt::new(&field);
        while !game.is_over() {
            let action = random_action(&field, &mut chance);
            assert_eq!(
                Action::of_code(action.code(field.size), field.size).map(|it| it.square()),
                Some(action.square())
            );
            let played = game.play(Move { action, at: 0 });
            assert_eq!(played.is_ok(), plain.play(action), "{action:?}");
            if let Ok(outcome) = played {
                assert_alike(&game, &plain);
                if matches!(action, Action::Chord(_)) {
                    chords[usize::from(matches!(outcome, Outcome::Mistake(_)))] += 1;
                }
            }
        }
        assert_eq!(game.rewound(usize::MAX), game);
        let lost: i32 = review(&game).iter().map(|loss| i32::from(loss.points)).sum();
        assert_eq!(game.score() + lost, i32::from(field.par()));
    }
    assert!(chords.iter().all(|&count| count > 0), "{chords:?}");
}

#[test]
fn the_review_puts_each_loss_on_the_move_that_made_it() {
    let mut chance = Chance::new(2);
    for field in free_fields(3).filter(|field| field.card.len() < 6) {
        let mut game = Game::new(field.clone());
        let mut plain = PlainHunt::new(&field);
        let mut reach = plain.within_reach();
        let mut losses = Vec::new();
        while !game.is_over() {
            let action = random_action(&field, &mut chance);
            let played = game.play(Move { action, at: 0 });
            if plain.play(action) && !matches!(played, Ok(Outcome::Marked | Outcome::Opened(_))) {
                let lost = std::mem::replace(&mut reach, plain.within_reach()) - reach;
                losses.extend((lost > 0).then_some((game.moves().len() - 1, lost as u16)));
            }
        }
        assert_eq!(
            Vec::from_iter(review(&game).iter().map(|it| (it.moves_before, it.points))),
            losses
        );
    }
}

#[test]
fn stars_go_by_three_quarters_of_par_and_by_help() {
    let variant = Variant::Free(FieldSize::Small);
    for (score, par, was_helped, stars) in [
        (-5, 40, false, 1),
        (29, 40, false, 1),
        (30, 40, true, 2),
        (30, 41, false, 1),
        (31, 41, false, 2),
        (40, 40, true, 2),
        (40, 40, false, 3),
    ] {
        let game =
            HuntSummary { variant, score, par, mistakes: 0, millis: 0, name: Name::default() };
        assert_eq!(game.stars(was_helped), stars, "{score} of {par}");
    }
}
