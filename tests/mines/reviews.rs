//! Whole games in review.

use crate::grids::at;
use crate::samples::hidden;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::practice::delays;
use pipsweeper::internals::mines::review::{Overall, review};
use pipsweeper::internals::mines::*;
use pipsweeper::internals::words::{Language, finding_text, judgement_text, step_text};
use std::collections::HashSet;

/// Flags and chords, safe digs and guesses, with a long think now and then.
fn uneven_game(seed: u64) -> Game {
    let mut chance = Chance::new(seed);
    let spec = Spec::new(12, 9, 22).unwrap();
    let board = uniform_board(spec, spec.size().centre(), seed);
    let mut game = Game::on_board(board.clone(), false);
    game.play(Move { action: Action::Dig, square: spec.size().centre(), at: 0 }).unwrap();
    while game.state() == State::Playing {
        let certain = finish(analyse(game.position())).unwrap();
        let (action, squares) = match chance.below(30) {
            0..6 => (Action::Flag, certain.mines),
            6..14 => (Action::Chord, spec.size().squares().collect()),
            14 => (Action::Dig, hidden(&game.position())),
            _ => (Action::Dig, certain.safe),
        };
        let at = game.last_move_at()
            + if chance.below(4) == 0 { 2_000 + chance.below(5_000) } else { 300 };
        if let Some(&square) = squares.get(chance.below(squares.len().max(1) as u32) as usize) {
            let _ = game.play(Move { action, square, at });
        }
    }
    game
}

#[test]
fn a_review_judges_each_move_as_its_position_alone_is_judged() {
    for game in (0..25).map(uneven_game) {
        for step in finish(review(&game, &Default::default())).steps {
            let before = game.rewound(step.index);
            let dug = before.targets(step.made.action, step.made.square).unwrap();
            let alone = finish(judge(before.position(), dug));
            let judged = step.judgement;
            assert_eq!((judged.grade, judged.is_mistake()), (alone.grade, alone.is_mistake()));
            assert!((judged.risk - alone.risk).abs() < 1e-9 && judged.exact);
        }
    }
}

#[test]
fn a_review_shows_no_spot_and_no_sentence_twice_and_its_verdict_fits_the_game() {
    let mut with_three = 0;
    for game in (0..60).map(uneven_game) {
        let review = finish(review(&game, &Default::default()));
        let mut sentences = HashSet::new();
        for (place, finding) in review.findings.iter().enumerate() {
            let proof = finding.proof.iter().map(|it| step_text(it, &it.last, Language::English));
            for sentence in proof.chain([finding_text(finding, Language::English)]) {
                assert!(sentence.is_empty() || sentences.insert(sentence), "{sentences:?}");
            }
            let square = finding.step.made.square;
            assert!(
                review.findings[..place].iter().all(|it| it.step.made.square.distance(square) > 2)
            );
        }
        with_three += usize::from(review.findings.len() == 3);
        let is_loss = matches!(review.overall(), Overall::LostByLuck | Overall::LostByMistake);
        assert_eq!(is_loss, game.state() == State::Lost);

        let cost: u32 = finish(delays(&game)).iter().map(|delay| delay.millis).sum();
        assert!(cost <= game.last_move_at());
        if review.overall() == Overall::LostByMistake && review.findings[0].proof.is_some() {
            assert_eq!(cost, game.last_move_at());
        }
    }
    assert!(with_three > 5, "{with_three}");
}

#[test]
fn a_think_that_ends_in_a_flag_and_a_chord_goes_to_the_pattern_that_proved_the_flag() {
    let mines = [at(1, 0), at(3, 0)];
    let mut game = Game::on_board(Board::new(Size::new(5, 3).unwrap(), mines), false);
    for (action, square, at) in [
        (Action::Dig, at(2, 2), 0),
        (Action::Flag, at(1, 0), 5_000),
        (Action::Chord, at(0, 1), 5_200),
        (Action::Dig, at(2, 0), 5_300),
        (Action::Dig, at(4, 0), 5_400),
    ] {
        game.play(Move { action, square, at }).unwrap();
    }
    let found = finish(delays(&game));
    assert!(found.len() == 1 && found[0].millis == 5_000, "{found:?}");
    assert_eq!(found[0].pattern.grade(), Grade::Patterns);
}

#[test]
fn an_estimate_is_never_told_as_a_mistake_or_as_bad_luck() {
    let is_lost = |game: &Game| game.state() == State::Lost;
    let game = (0..25).map(uneven_game).find(is_lost).unwrap();
    let mut review = finish(review(&game, &Default::default()));
    let verdict = Verdict::MissedSafe { risk: 0.2, safe: Square::new(0, 0) };
    let exact = Judgement { verdict, risk: 0.2, ..Judgement::LUCKY };
    let rough = Judgement { exact: false, ..exact };
    assert!(exact.is_mistake() && !rough.is_mistake());
    assert!(judgement_text(&rough, Language::English).contains("estimated at 20%"));

    review.findings[0].step.judgement = rough;
    assert_eq!(review.overall(), Overall::Unsure);
    assert!(finding_text(&review.findings[0], Language::English).contains("estimated"));
    review.steps = vec![review.findings.remove(0).step];
    review.findings.clear();
    assert_eq!(review.overall(), Overall::Unsure);
    review.steps[0].judgement = exact;
    assert_eq!(review.overall(), Overall::Gambled(1));
}
