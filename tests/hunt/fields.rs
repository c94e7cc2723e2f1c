//! Fields are fair, and the same everywhere. `benches/hunt.rs` confirms a thousand of each size.

use crate::free_fields;
use crate::plain::PlainHunt;
use crate::plain_solver::{Proved, confirm, greedy_score};
use pipsweeper::internals::hunt::{Action, Field, FieldSize, Level, Sight, Variant};
use pipsweeper::internals::hunt::{generate, greed_may_reach_par, solve};
use pipsweeper::internals::job::{Job, Pace, finish};
use pipsweeper::internals::records::{Day, GameKind, Key};
use pipsweeper::internals::share::Shared;

fn solution(field: &Field) -> Vec<Action> {
    finish(solve(field, &mut Pace::default())).expect("a way to par").moves
}

#[test]
fn every_move_to_par_is_forced_on_free_fields_and_on_every_level() {
    for field in free_fields(4).chain(Level::all().map(Level::field)) {
        assert_eq!(confirm(&field, &solution(&field)), Ok(()), "{field:?}");
    }
}

#[test]
fn the_plain_solver_notices_a_guess_and_a_missed_par() {
    let field = finish(generate(FieldSize::Medium, 1));
    let game = PlainHunt::new(&field);
    let is_far = |at| game.around(at).iter().all(|it| !game.open.contains(it));
    let far = field.size.squares().find(|it| is_far((it.x, it.y)) && field.die(*it).is_none());
    assert!(!Proved::default().forces(&game, Action::Dig(far.unwrap())));

    let mut moves = solution(&field);
    let scorings = Vec::from_iter((0..moves.len()).filter(|&at| moves[at].square().is_none()));
    moves.swap(scorings[0], scorings[1]);
    assert!(confirm(&field, &moves).is_err());
}

#[test]
fn the_best_hand_on_offer_misses_par_on_medium_and_large() {
    for field in free_fields(4).filter(|it| it.variant != Variant::Free(FieldSize::Small)) {
        assert!(greedy_score(&field) < i32::from(field.par()), "{field:?}");
    }
}

#[test]
fn each_later_chapter_brings_its_idea() {
    for level in Level::all() {
        let field = level.field();
        let pace = &mut Pace::default();
        let solution = finish(solve(&field, pace)).unwrap();
        let must_leave = !finish(greed_may_reach_par(&field, Sight::TwoNumbers, pace));
        let has_idea = match level.chapter() {
            0 | 1 => !solution.is_deep,
            2 => must_leave,
            3 => solution.takes_to_see >= 2,
            4 => solution.is_deep,
            _ => must_leave && solution.takes_to_see > 0 && solution.is_deep,
        };
        assert!(has_idea, "{level:?}");
        assert!(level.chapter() == 0 || field.hand.is_empty());
    }
}

fn digest(fields: impl Iterator<Item = Field>) -> String {
    Key::of(
        &fields
            .map(|it| format!("{:?} {:?} {:?}", it.rows(), it.start, it.card.bits()))
            .collect::<String>(),
    )
    .to_string()
}

/// Seeds, daily games and codes that people have shared rest on these.
#[test]
fn seeds_days_and_levels_give_the_fields_that_they_always_have() {
    let monday: Day = "2026-03-16".parse().unwrap();
    let week = Vec::from_iter((0..7).map(|days| {
        match finish(Shared::of_day(monday.plus(days), GameKind::Hunt)) {
            Ok(Shared::Hunt(field)) => field,
            other => panic!("{other:?}"),
        }
    }));
    assert_eq!(Vec::from_iter(week.iter().map(|it| it.card.len())), [2, 2, 4, 4, 4, 6, 6]);
    let digests =
        [digest(free_fields(3)), digest(week.into_iter()), digest(Level::all().map(Level::field))];
    assert_eq!(digests, ["fae8737478ef83d1", "685c00c1a163fd22", "623c525808b41adf"]);
}

#[test]
fn a_large_field_is_made_in_slices() {
    let mut job = Job::new(generate(FieldSize::Large, 0));
    let slices = std::iter::from_fn(|| job.advance().then_some(())).count();
    assert!(slices > 5, "{slices}");
}

#[test]
fn a_code_gives_its_field_back() {
    for field in free_fields(2).chain([Level::new(60).unwrap().field()]) {
        let shared = Shared::Hunt(field);
        let message = format!("Try this: {}!", shared.code());
        assert_eq!(Shared::from_code(&message).as_ref(), Ok(&shared));
        assert_eq!(Shared::from_file(shared.code().as_bytes()).ok(), Some(shared));
    }
}

#[test]
fn a_code_for_a_field_against_the_rules_is_refused() {
    let sound = finish(generate(FieldSize::Small, 0));
    let mut short = sound.clone();
    *short.dice.iter_mut().find(|die| die.is_some()).unwrap() = None;
    let start = sound.size.squares().find(|&it| sound.die(it).is_some()).unwrap();
    for field in [short, Field { start, ..sound }] {
        assert!(Shared::from_code(&Shared::Hunt(field).code()).is_err());
    }
}
