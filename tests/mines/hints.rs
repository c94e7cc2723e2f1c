//! Hints and their words.

use crate::brute_force::Arrangements;
use crate::grids::at;
use crate::samples::{play, position, small};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;
use pipsweeper::internals::words::{Language, risk_text, steps_with_squares};

fn hint_for(mines: usize, rows: &str) -> Hint {
    finish(hint(position(mines, rows))).unwrap()
}

fn assert_says(mines: usize, rows: &str, expected: &[&str]) {
    assert_eq!(steps_with_squares(&hint_for(mines, rows), Language::English), expected);
}

#[test]
fn a_mine_is_proved_before_a_step_leans_on_it_unless_it_has_its_flag() {
    let mine = "The 1 has only one square for its mine, so the mine is there. Numbers: (0,0). Mines: (1,0).";
    let safe = "A number that is full: The 1 already has its mine, so its other neighbours are safe. Numbers: (2,0). Safe: (3,0).";
    assert_says(2, "1?1???", &[mine, safe]);
    assert_says(2, "1F1???", &[safe]);
    let whole = finish(hint_from_scratch(position(2, "1F1???"))).unwrap();
    assert_eq!(steps_with_squares(&whole, Language::English), [mine, safe]);
}

#[test]
fn two_numbers_shade_what_they_share_and_name_their_pattern() {
    assert_says(
        3,
        "????? ????? 11???",
        &[
            "The 1-1 pattern: The 1 needs one mine in the shaded squares, which fills the other 1, so the rest beside it are safe. Numbers: (0,2) (1,2). Shaded: (0,1) (1,1). Safe: (2,1) (2,2).",
        ],
    );
    let one_three = hint_for(5, "?????? ?????? ?13???");
    assert_eq!(one_three.lead[0].reason, Reason::Overlap { greater: 3, lesser: 1, shared: 1 });
    assert_eq!(one_three.lead[0].mines, [at(3, 1), at(3, 2)]);
    assert_eq!(one_three.last.safe, [at(0, 1), at(0, 2)]);
}

#[test]
fn the_mine_count_shows_its_groups_and_no_mines() {
    assert_says(
        2,
        "?1??1???",
        &[
            "Counting the last mines: Only 2 mines are left to find, and the shaded groups need 1 + 1, so the rest are safe. Numbers: (1,0) (4,0). Shaded: (0,0) (2,0). Shaded: (3,0) (5,0). Safe: (6,0) (7,0).",
        ],
    );
    assert_eq!(hint_for(1, "1F??").last.reason, Reason::AllMinesFound);
}

#[test]
fn a_disproved_flag_comes_first_and_an_unproven_one_proves_nothing() {
    assert_eq!(hint_for(2, "0?1F1F??").wrong_flag, Some(at(5, 0)));
    let by_count = hint_for(1, "1??F");
    assert_eq!(
        (by_count.wrong_flag, by_count.pattern()),
        (Some(at(3, 0)), Some(Pattern::MineCount))
    );
    assert_eq!(hint_for(1, "F1?").last.reason, Reason::Guess { exact: true });
}

#[test]
fn with_nothing_certain_it_gives_the_best_guess_and_its_odds() {
    assert_says(
        1,
        "?1?",
        &[
            "No square is certainly safe. This guess gives the best chance to win; its risk of a mine is 50%. Dig: (0,0).",
        ],
    );
    assert_eq!(risk_text(0.000_01, Language::English), "0.1%");
    assert_eq!(risk_text(0.999_99, Language::Finnish), "99,9 %");
}

#[test]
fn the_first_and_last_positions_have_hints_too() {
    let start = finish(hint(Game::new(Spec::HARD, true).position())).unwrap();
    assert_eq!(
        (start.last.reason, start.guess),
        (Reason::Start, Some(Guess { square: at(3, 3), risk: 0.0 }))
    );
    assert_eq!(hint_for(1, "1?").last.reason, Reason::OnlyMines);
    assert_eq!(hint_for(0, "00").last.reason, Reason::OnlyMines);
}

#[test]
fn a_hint_guesses_only_where_trying_everything_finds_nothing_safe() {
    let mut chance = Chance::new(6);
    for _ in 0..2000 {
        let position = small(12, &mut chance);
        let hint = finish(hint(position.clone())).unwrap();
        let text = format!("{hint:?}\n{}", write_position(&position));
        let truth = Arrangements::of(&position);
        let safe = truth.with_risk(0.0);
        assert_eq!(hint.last.safe.is_empty(), safe.is_empty(), "{text}");
        assert!(hint.last.safe.iter().all(|square| safe.contains(square)), "{text}");
        if safe.is_empty() {
            assert_eq!(
                hint.guess.map(|guess| guess.square),
                finish(best(position)).unwrap(),
                "{text}"
            );
            assert!(hint.guess.is_none_or(|it| (it.risk - truth.risk(&[it.square])).abs() < 1e-12));
        }
    }
}

#[test]
fn following_the_hints_wins_a_no_guess_board() {
    let dense = Spec::new(9, 9, 30).unwrap();
    for (seed, spec) in (0..).zip([Spec::HARD, Spec::HARD, Spec::MEDIUM, Spec::EASY, dense]) {
        let board = finish(no_guess_board(spec, at(0, 0), seed)).unwrap();
        let end = play(&board, |game| {
            let hint = finish(hint(game.position())).unwrap();
            let proved = hint.steps().filter(|step| !step.is_supposed);
            let flags = proved.flat_map(|step| &step.mines).map(|&mine| (Action::Flag, mine));
            flags.chain(hint.last.safe.iter().map(|&safe| (Action::Dig, safe))).collect()
        });
        assert_eq!(end, State::Won(Win::Cleared));
    }
}
