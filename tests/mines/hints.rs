//! Hints and their words.

use crate::brute_force::Arrangements;
use crate::grids::at;
use crate::samples::{play, position, small};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;
use pipsweeper::internals::words::{Language, hint_text, hint_text_with_squares, risk_text};
use std::collections::HashSet;
use std::mem::discriminant;
use strum::VariantArray;

fn hint_for(mines: usize, rows: &str) -> Hint {
    finish(hint(position(mines, rows))).unwrap()
}

fn assert_says(mines: usize, rows: &str, expected: &str) {
    assert_eq!(hint_text_with_squares(&hint_for(mines, rows), Language::English), expected);
}

#[test]
fn one_number_gives_a_mine_and_then_a_safe_square() {
    assert_says(
        2,
        "1?1???",
        "The 1 has only one unopened neighbour, so that is a mine. Numbers: (0,0). Mines: (1,0).",
    );
    assert_says(
        2,
        "1F1???",
        "The 1 already touches its mine, so its other neighbours are safe. Numbers: (2,0). Safe: (3,0).",
    );
}

#[test]
fn two_numbers_give_the_subset_and_overlap_patterns() {
    let one_one = hint_for(3, "????? ????? 11???");
    assert_eq!(one_one.reason, Reason::Subset { inner: 1, outer: 1 });
    assert_eq!(
        (one_one.numbers, one_one.safe),
        (vec![at(0, 2), at(1, 2)], vec![at(2, 1), at(2, 2)])
    );

    let one_two = hint_for(5, "?????? ?????? ?13???");
    assert_eq!(one_two.reason, Reason::Overlap { greater: 3, lesser: 1, shared: 1 });
    assert_eq!(one_two.mines, [at(3, 1), at(3, 2)]);
    assert_eq!(one_two.safe, [at(0, 1), at(0, 2)]);
}

#[test]
fn the_mine_count_is_named_when_only_it_decides() {
    let hint = hint_for(1, "?1?1??");
    assert_eq!(hint.reason, Reason::MineCount { left: 1 });
    assert!(hint.safe.contains(&at(5, 0)));
    assert_eq!(hint_for(1, "1F??").reason, Reason::AllMinesFound);
}

#[test]
fn a_disproved_flag_comes_first_and_an_unproven_one_proves_nothing() {
    let wrong = hint_for(2, "0?1F1F??");
    assert_eq!(wrong.reason, Reason::WrongFlag { by_count: false });
    assert_eq!(wrong.safe, [at(5, 0)]);
    assert_eq!(hint_for(1, "1??F").reason, Reason::WrongFlag { by_count: true });
    assert_eq!(hint_for(1, "F1?").reason, Reason::Guess { exact: true });
}

#[test]
fn with_nothing_certain_it_gives_the_best_guess_and_its_odds() {
    assert_says(
        1,
        "?1?",
        "No square is certainly safe. This guess gives the best chance to win; its risk of a mine is 50%. Dig: (2,0).",
    );
    assert_eq!(risk_text(0.000_01, Language::English), "0.1%");
    assert_eq!(risk_text(0.999_99, Language::Finnish), "99,9 %");
}

#[test]
fn the_first_and_last_positions_have_hints_too() {
    let start = finish(hint(Game::new(Spec::HARD, true).position())).unwrap();
    assert_eq!((start.reason, start.guess), (Reason::Start, Some((at(3, 3), 0.0))));
    assert_eq!(hint_for(1, "1?").reason, Reason::OnlyMines);
    assert_eq!(hint_for(0, "00").reason, Reason::OnlyMines);
}

fn assert_reads_well(hint: &Hint) {
    for &language in Language::VARIANTS {
        let text = hint_text(hint, language);
        assert!(text.chars().count() <= 150, "{text}");
        assert!(text.starts_with(char::is_uppercase) && text.ends_with('.'), "{text}");
        assert!(
            !text.contains(['{', '?']) && !text.contains("  ") && !text.contains(" 0 m"),
            "{text}"
        );
    }
}

#[test]
fn a_hint_follows_from_just_the_numbers_that_it_shows() {
    let mut chance = Chance::new(6);
    let mut reasons = HashSet::new();
    for _ in 0..6000 {
        let mut position = small(12, &mut chance);
        if chance.below(4) > 0 {
            let unflagged = |square| match position.cell(square) {
                Cell::Flagged => Cell::Hidden,
                cell => cell,
            };
            position = Position::new(position.size(), position.mine_count(), unflagged);
        }
        let hint = finish(hint(position.clone())).unwrap();
        let text = format!("{hint:?}\n{}", write_position(&position));
        assert_reads_well(&hint);
        reasons.insert(discriminant(&hint.reason));
        let truth = Arrangements::of(&position);
        let (safe, mines) = (truth.with_risk(0.0), truth.with_risk(1.0));
        let is_flagged = |square: &Square| position.cell(*square) == Cell::Flagged;
        assert_eq!(
            matches!(hint.reason, Reason::WrongFlag { .. }),
            safe.iter().any(is_flagged),
            "{text}"
        );
        assert!(hint.mines.iter().all(|mine| mines.contains(mine) && !is_flagged(mine)), "{text}");
        if safe.is_empty() {
            assert_eq!(
                hint.guess.map(|(square, _)| square),
                finish(best(position)).unwrap(),
                "{text}"
            );
            assert!(hint.guess.is_none_or(|(at, risk)| (risk - truth.risk(&[at])).abs() < 1e-12));
            continue;
        }
        let (decided, plain) = hint.mines.split_at(hint.decided_mines);
        assert!(hint.safe.len() + decided.len() > 0 && hint.guess.is_none(), "{text}");
        let by_count = matches!(
            hint.reason,
            Reason::AllMinesFound | Reason::MineCount { .. } | Reason::WrongFlag { by_count: true }
        );
        let mut shown = Arrangements::fitting(&position, &hint.numbers, by_count);
        let given = mines.iter().filter(|mine| is_flagged(mine) || plain.contains(mine));
        let given: u32 = given.map(|&mine| shown.bit(mine)).sum();
        shown.all.retain(|mines| mines & given == given);
        assert!(hint.safe.iter().all(|&square| shown.risk(&[square]) == 0.0), "{text}");
        assert!(decided.iter().all(|&square| shown.risk(&[square]) == 1.0), "{text}");
        assert!(hint.reason != Reason::Chain || hint.numbers.len() > 2, "{text}");
        if matches!(hint.reason, Reason::MineCount { .. }) {
            let numbers: Vec<Square> = position.size().squares().collect();
            let mut uncounted = Arrangements::fitting(&position, &numbers, false);
            uncounted.all.retain(|mines| mines & given == given);
            assert_eq!(uncounted.with_risk(0.0), [], "{text}");
        }
    }
    assert_eq!(reasons.len(), 10, "every reason but the start is met");
}

#[test]
fn following_the_hints_wins_a_no_guess_board() {
    let dense = Spec::new(9, 9, 30).unwrap();
    for (seed, spec) in (0..).zip([Spec::HARD, Spec::HARD, Spec::MEDIUM, Spec::EASY, dense]) {
        let board = finish(no_guess_board(spec, at(0, 0), seed)).unwrap();
        let end = play(&board, |game| {
            let hint = finish(hint(game.position())).unwrap();
            assert_reads_well(&hint);
            let flags = hint.mines[..hint.decided_mines].iter().map(|&mine| (Action::Flag, mine));
            flags.chain(hint.safe.iter().map(|&safe| (Action::Dig, safe))).collect()
        });
        assert_eq!(end, State::Won(Win::Cleared));
    }
}
