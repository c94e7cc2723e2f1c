//! Hints are true, lead to par, and never run out.

use crate::free_fields;
use crate::plain::PlainHunt;
use crate::plain_solver::Proved;
use crate::rules::random_action;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::hunt::{Game, Hint, Level, Move, Outcome, Told};
use pipsweeper::internals::words::{self, Language};

/// Makes the hinted move, and checks each step on the way to it.
fn follow_hint(game: &mut Game) -> Hint {
    let hint = Hint::of(game.position()).expect("a hint");
    assert!(!hint.parts.is_empty());
    for part in &hint.parts {
        assert!(words::hunt::told(part, game.position(), Language::English).ends_with('.'));
        if let Told::Proof(step) = part {
            assert!(step.squares.iter().all(|&square| game.field().die(square) == step.die));
        }
    }
    let outcome = game.play(Move { action: hint.action, at: 0 }).unwrap();
    assert!(!matches!(outcome, Outcome::Mistake(_)));
    hint
}

#[test]
fn following_the_hints_from_the_start_gives_par() {
    for field in free_fields(3).chain(Level::all().map(Level::field)) {
        let mut game = Game::new(field);
        while !game.is_over() {
            follow_hint(&mut game);
        }
        assert_eq!(game.score(), i32::from(game.field().par()), "{:?}", game.field().variant);
    }
}

#[test]
fn after_any_guesses_and_wrong_marks_a_hint_still_has_a_forced_move() {
    let mut chance = Chance::new(3);
    for field in free_fields(3).filter(|field| field.card.len() < 6) {
        let mut game = Game::new(field.clone());
        let mut plain = PlainHunt::new(&field);
        let mut proved = Proved::default();
        while !game.is_over() {
            let hint = follow_hint(&mut game);
            assert!(proved.forces(&plain, hint.action) && plain.play(hint.action), "{hint:?}");
            for _ in 0..4 {
                let action = random_action(&field, &mut chance);
                assert_eq!(game.play(Move { action, at: 0 }).is_ok(), plain.play(action));
            }
        }
    }
}
