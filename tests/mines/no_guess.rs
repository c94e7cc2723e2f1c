//! No-guess boards.

use crate::grids::{at, board};
use crate::plain_solver::solves;
use crate::samples::sliced;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::{Job, finish};
use pipsweeper::internals::mines::*;

fn checked_board(spec: Spec, first: Square, seed: u64) -> Board {
    let board = finish(no_guess_board(spec, first, seed)).unwrap();
    assert_eq!((board.size(), board.mine_count()), (spec.size(), spec.mines()));
    assert_eq!((board.first(), board.number(first)), (Some(first), Some(0)));
    assert!(solves(&board), "{}", write_text(&board));
    assert_eq!(is_no_guess(&board), Some(true));
    board
}

fn any_square(size: Size, chance: &mut Chance) -> Square {
    size.square(chance.below(size.area() as u32) as usize)
}

#[test]
fn a_plain_solver_finishes_the_levels_and_dense_boards_from_every_corner() {
    let mut chance = Chance::new(7);
    let dense = [(9, 9, 30), (30, 16, 130), (30, 16, 170), (30, 30, 240)];
    let dense = dense.map(|(width, height, mines)| Spec::new(width, height, mines).unwrap());
    for spec in [Spec::EASY, Spec::MEDIUM, Spec::HARD].into_iter().chain(dense) {
        let size = spec.size();
        let right = size.width() as u8 - 1;
        let bottom = size.height() as u8 - 1;
        let corners = [at(0, 0), at(right, 0), at(0, bottom), at(right, bottom)];
        for first in corners.into_iter().chain([size.centre(), any_square(size, &mut chance)]) {
            checked_board(spec, first, chance.next_u64());
        }
    }
    checked_board(Spec::new(100, 100, 2000).unwrap(), at(99, 0), 1);
}

#[test]
fn a_plain_solver_finishes_any_size_at_any_density_up_to_the_limit() {
    let mut chance = Chance::new(8);
    for round in 0..200 {
        let mut side = || 5 + chance.below(if round % 10 == 0 { 30 } else { 9 }) as usize;
        let (width, height) =
            [(5, 100), (100, 5), (5, 5)].get(round).copied().unwrap_or((side(), side()));
        let size = Size::new(width, height).unwrap();
        let most = no_guess_limit(size);
        let mines = if round < 60 { most } else { 1 + chance.below(most as u32) as usize };
        let spec = Spec::new(width, height, mines).unwrap();
        checked_board(spec, any_square(size, &mut chance), chance.next_u64());
    }
}

#[test]
fn too_many_mines_are_refused_with_the_limit() {
    let most = no_guess_limit(Spec::HARD.size());
    let spec = Spec::new(30, 16, most + 1).unwrap();
    assert_eq!(finish(no_guess_board(spec, at(3, 3), 1)), Err(TooDense { most }));
}

#[test]
fn dense_boards_come_in_few_slices() {
    for (width, height, mines, most) in [(9, 9, 30, 5), (30, 30, 240, 5), (100, 100, 2000, 60)] {
        let spec = Spec::new(width, height, mines).unwrap();
        for seed in 0..10 {
            let (_, slices) = sliced(no_guess_board(spec, at(0, 0), seed));
            assert!(slices <= most && (width < 100 || slices > 1), "{spec:?} took {slices}");
        }
    }
}

#[test]
fn long_narrow_boards_at_their_limit_come_without_a_long_wait() {
    let mut chance = Chance::new(10);
    for (width, height) in [(100, 5), (6, 100), (100, 11), (12, 100), (30, 5)] {
        let size = Size::new(width, height).unwrap();
        let spec = Spec::new(width, height, no_guess_limit(size)).unwrap();
        for seed in 0..4 {
            let mut job = Job::new(no_guess_board(spec, any_square(size, &mut chance), seed));
            assert!((0..600).any(|_| !job.advance()), "{spec:?} with seed {seed}");
        }
    }
}

#[test]
fn repaired_boards_are_still_real_puzzles() {
    let spec = Spec::new(30, 16, 170).unwrap();
    let bbbv = |seed| finish(no_guess_board(spec, at(15, 8), seed)).unwrap().workload().bbbv;
    let mean = (0..200).map(bbbv).sum::<u32>() / 200;
    assert!(mean >= 190, "{mean}");
}

#[test]
fn a_level_is_the_first_solvable_one_of_a_series_of_uniform_boards() {
    let mut passed_over = 0;
    for (spec, seeds) in [(Spec::EASY, 0..40), (Spec::MEDIUM, 0..10), (Spec::HARD, 0..3)] {
        for seed in seeds {
            let mut chance = Chance::stream(seed, 3);
            let mut series =
                std::iter::repeat_with(|| uniform_board(spec, at(3, 3), chance.next_u64()));
            let kept = series.by_ref().inspect(|_| passed_over += 1).find(solves);
            assert_eq!(finish(no_guess_board(spec, at(3, 3), seed)).ok(), kept);
            passed_over -= 1;
        }
    }
    assert!(passed_over > 10, "{passed_over}");
}

#[test]
fn is_no_guess_agrees_with_the_plain_solver() {
    let spec = Spec::new(7, 6, 9).unwrap();
    let mut solvable = 0;
    for seed in 0..600 {
        let board = uniform_board(spec, spec.size().square(seed % 42), seed as u64);
        assert_eq!(is_no_guess(&board), Some(solves(&board)), "{}", write_text(&board));
        solvable += usize::from(solves(&board));
    }
    assert!((100..500).contains(&solvable), "{solvable}");
    assert_eq!(is_no_guess(&board("o.*..")), Some(true), "the count clears what a wall hides");
    assert_eq!(is_no_guess(&board("o.*.*")), Some(false));
    assert_eq!(is_no_guess(&board("..*..")), None);
}
