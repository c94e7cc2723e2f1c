//! Grades, puzzles, reviews and lucky guesses, against the plain solver and brute force.

use crate::brute_force::Arrangements;
use crate::grids::at;
use crate::plain_solver::grades;
use crate::samples::{position, small};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::review::{FindingKind, fatal_move, review};
use pipsweeper::internals::mines::*;
use pipsweeper::internals::words::{Language, finding_text, finding_title};
use strum::VariantArray;

fn act(game: &mut Game, action: Action, square: Square, wait: u32) {
    let _ = game.play(Move { action, square, at: game.last_move_at() + wait });
}

/// Digs the easiest squares at each step.
fn plain_grade(board: &Board) -> Option<Grade> {
    let mut game = Game::on_board(board.clone(), false);
    let mut highest = Grade::Simple;
    act(&mut game, Action::Dig, board.first()?, 0);
    while game.state() == State::Playing {
        let grades = grades(&game.position());
        let easiest = *grades.values().min()?;
        highest = highest.max(easiest);
        for (&square, _) in grades.iter().filter(|&(_, &grade)| grade == easiest) {
            act(&mut game, Action::Dig, square, 0);
        }
    }
    Some(highest)
}

#[test]
fn a_graded_board_has_exactly_its_grade() {
    for (spec, seeds) in [(Spec::EASY, 12), (Spec::MEDIUM, 2), (Spec::new(8, 8, 20).unwrap(), 3)] {
        for (&grade, seed) in
            Grade::VARIANTS.iter().flat_map(|it| (0..seeds).map(move |seed| (it, seed)))
        {
            let board = finish(graded_board(spec, at(3, 3), seed, grade)).unwrap();
            assert_eq!((board.mine_count(), board.number(at(3, 3))), (spec.mines(), Some(0)));
            assert_eq!((plain_grade(&board), board_grade(&board)), (Some(grade), Some(grade)));
        }
    }
    for board in (0..60).map(|seed| uniform_board(Spec::EASY, at(4, 4), seed)) {
        assert_eq!(board_grade(&board), plain_grade(&board));
    }
}

#[test]
fn a_grade_that_a_size_cannot_have_is_refused() {
    let refused = finish(graded_board(Spec::new(5, 5, 1).unwrap(), at(2, 2), 1, Grade::Deep));
    assert_eq!(refused, Err(NoBoard::OfGrade(Grade::Deep)));
}

#[test]
fn each_puzzle_has_its_pattern_its_grade_and_its_answers() {
    let mut chance = Chance::new(3);
    for &pattern in Pattern::VARIANTS {
        for _ in 0..4 {
            let puzzle = finish(Puzzle::generate(pattern.grade(), Some(pattern), &mut chance));
            let grades = grades(&puzzle.position);
            assert_eq!((puzzle.pattern, grades.values().min()), (pattern, Some(&pattern.grade())));
            assert_eq!(puzzle.safe.len(), grades.len());
            assert!(
                puzzle
                    .safe
                    .iter()
                    .chain(&puzzle.proof.last.safe)
                    .all(|square| grades.contains_key(square))
            );
        }
    }
}

#[test]
fn each_dig_has_the_risks_and_the_grade_that_trying_everything_gives() {
    let mut chance = Chance::new(8);
    for _ in 0..500 {
        let position = small(10, &mut chance);
        let truth = Arrangements::of(&position);
        let grades = grades(&position);
        let least = truth.hidden.iter().map(|&it| truth.risk(&[it])).fold(1.0, f64::min);
        for &square in &truth.hidden {
            let judged = finish(judge(position.clone(), vec![square]));
            let text = write_position(&position);
            assert_eq!(judged.grade, grades.get(&square).copied(), "{square:?} in {text}");
            assert!(
                (judged.risk - truth.risk(&[square])).abs() + (judged.least_risk - least).abs()
                    < 1e-9,
                "{text}"
            );
        }
    }
}

#[test]
fn a_much_riskier_guess_is_poor_and_the_better_one_is_shown() {
    let before = position(3, "?????\n?????\n?????\n2????");
    let poor = finish(judge(before.clone(), vec![at(0, 2)]));
    let fair = finish(judge(before, vec![at(4, 0)]));
    assert!(
        poor.is_mistake()
            && poor.better.is_some_and(|it| !it.touches(at(0, 3)))
            && poor.least_risk == 1.0 / 16.0
    );
    assert!(!fair.is_mistake());
}

/// A 1-2-1 under two mines, with the rest open.
fn one_two_one() -> Game {
    let mut game =
        Game::on_board(Board::new(Size::new(5, 3).unwrap(), [at(1, 0), at(3, 0)]), false);
    act(&mut game, Action::Dig, at(2, 2), 0);
    game
}

#[test]
fn a_loss_names_its_real_cause() {
    let told = |game: &Game| finding_text(&finish(fatal_move(game)).unwrap(), Language::English);
    let mut dug = one_two_one();
    act(&mut dug, Action::Dig, at(1, 0), 100);
    assert!(told(&dug).starts_with("This was certainly a mine."), "{}", told(&dug));
    assert_eq!(
        finish(fatal_move(&dug)).unwrap().proof.unwrap().pattern(),
        Some(Pattern::OneTwoOne)
    );
    let mut chorded = one_two_one();
    act(&mut chorded, Action::Flag, at(0, 0), 100);
    act(&mut chorded, Action::Chord, at(0, 1), 100);
    assert!(told(&chorded).contains("flag was wrong"), "{}", told(&chorded));
}

#[test]
fn a_finding_s_pictures_show_the_move_and_what_was_safe() {
    let mut with_two = 0;
    for seed in 0..60 {
        let board = uniform_board(Spec::HARD, at(15, 8), seed);
        let mine = board.mines().nth(seed as usize).unwrap();
        let mut game = Game::on_board(board, false);
        act(&mut game, Action::Dig, at(15, 8), 0);
        act(&mut game, Action::Dig, mine, 100);
        let finding = finish(fatal_move(&game)).unwrap();
        let parts = finding.parts_to_show(Size::new(7, 5).unwrap());
        assert!(parts[0].contains(mine), "seed {seed}");
        if let Some(proven) = finding.proof.and_then(|proof| proof.square()) {
            assert!(parts.iter().any(|part| part.contains(proven)), "seed {seed}");
        }
        with_two += parts.len() - 1;
    }
    assert!(with_two > 10);
}

#[test]
fn a_stall_names_what_was_there_to_see() {
    let mut game = one_two_one();
    for (x, wait) in [(4, 4_100), (2, 300), (0, 300)] {
        act(&mut game, Action::Dig, at(x, 0), wait);
    }
    let review = finish(review(&game, &Default::default()));
    assert_eq!((review.findings.len(), review.findings[0].kind), (1, FindingKind::Stall));
    assert_eq!(finding_title(&review.findings[0], Language::English), "A long think: 4.1 s");
    assert_eq!(review.findings[0].proof.as_ref().unwrap().pattern(), Some(Pattern::OneTwoOne));
    assert_eq!(
        (review.time_on(Some(Grade::Patterns)), review.time_on(Some(Grade::Simple))),
        (4_100, 600)
    );
}

#[test]
fn a_hint_gives_a_safe_square_near_the_last_move_without_any_flag() {
    for seed in 0..20 {
        let board = finish(no_guess_board(Spec::MEDIUM, at(8, 8), seed)).unwrap();
        let mut game = Game::on_board(board, false);
        let mut last = at(8, 8);
        act(&mut game, Action::Dig, last, 0);
        while game.state() == State::Playing {
            last = finish(hint_near(game.position(), last)).unwrap().last.safe[0];
            game.play(Move { action: Action::Dig, square: last, at: 0 }).unwrap();
        }
        assert_eq!(game.state(), State::Won(Win::Cleared));
    }
    let both_ends = position(0, "?0000000?");
    assert_eq!(finish(hint_near(both_ends, at(7, 0))).unwrap().last.safe, [at(8, 0)]);
}

#[test]
fn a_lucky_game_is_never_lost_to_a_forced_guess_and_still_replays() {
    let mut moved = 0;
    for seed in 0..15 {
        let mut game =
            Game::on_board(uniform_board(Spec::new(9, 9, 24).unwrap(), at(4, 4), seed), false);
        act(&mut game, Action::Dig, at(4, 4), 0);
        while game.state() == State::Playing {
            let analysis = finish(analyse(game.position())).unwrap();
            let doubtful = game
                .size()
                .squares()
                .find(|&it| analysis.probability(it).is_some_and(|risk| risk > 0.0 && risk < 1.0));
            let relaid = doubtful
                .and_then(|dug| finish(lucky_board(game.position(), vec![dug], Chance::new(seed))));
            assert_eq!(relaid.is_some(), analysis.safe.is_empty());
            if let Some(board) = relaid {
                moved += 1;
                game.move_mines(board);
            }
            act(&mut game, Action::Dig, analysis.safe.first().copied().or(doubtful).unwrap(), 10);
        }
        assert_eq!((game.state(), &game.rewound(usize::MAX)), (State::Won(Win::Cleared), &game));
    }
    assert!(moved > 15);
}
